"""Send a reply with its files, or without them where Discord refuses those."""

import io
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

import discord
from discord import ui

from bot.interactions.components import view_of
from bot.interactions.mentions import Mentions
from bot.interactions.replies import File, Reply
from bot.runtime.network import is_automod

T = TypeVar("T")
_FILE_TOO_LARGE = (40005, 50045)


async def deliver(
    reply: Reply,
    mentions: Mentions,
    post: Callable[[ui.LayoutView, list[discord.File]], Awaitable[T]],
) -> T:
    """Post a reply with its files or, if Discord refuses those, without them."""
    files = [
        discord.File(io.BytesIO(part.make()), part.name)
        for part in reply.parts
        if isinstance(part, File)
    ]
    try:
        return await post(view_of(reply, mentions), files)
    except discord.HTTPException as error:
        refused = error.status in (HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if not files or is_automod(error) or not (refused or error.code in _FILE_TOO_LARGE):
            raise
    return await post(view_of(reply, mentions, with_files=False), [])


async def deliver_edit(
    reply: Reply, mentions: Mentions, edit: Callable[..., Awaitable[object]]
) -> None:
    """Edit a message whose picture hasn't changed. That is uploaded only if Discord lacks it."""
    try:
        await edit(view=view_of(reply, mentions))
    except discord.HTTPException as error:
        if error.status != HTTPStatus.BAD_REQUEST or is_automod(error):
            raise
        await deliver(reply, mentions, lambda view, files: edit(view=view, attachments=files))
