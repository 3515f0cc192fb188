"""Send a reply with its files, or without them where Discord refuses those."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar

import discord
from discord import ui

from bot.interactions.components import view_of
from bot.interactions.mentions import Mentions
from bot.interactions.replies import File, Reply
from bot.runtime.logs import describe, log
from bot.runtime.network import is_automod

T = TypeVar("T")
_ABOUT_A_FILE = (40005, 50045, 50035)  # Too large, twice over, and an invalid form.
_drawing = ThreadPoolExecutor(1)  # Each thread that draws a GIF keeps megabytes of its own.


async def deliver(
    reply: Reply,
    mentions: Mentions,
    post: Callable[[ui.LayoutView, list[discord.File]], Awaitable[T]],
) -> T:
    """Post a reply with its files or, if Discord refuses those, without them."""
    files = [await _made(part) for part in reply.parts if isinstance(part, File)]
    try:
        return await post(view_of(reply, mentions), files)
    except discord.HTTPException as error:
        refused = error.status in (HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if not files or is_automod(error) or not (refused or error.code in _ABOUT_A_FILE):
            raise
        # A channel may well forbid files. A 400 is ours to look into.
        level = logging.WARNING if error.status == HTTPStatus.BAD_REQUEST else logging.INFO
        log.log(level, "Discord refused a reply's file (%s), so it goes as text", describe(error))
    return await post(view_of(reply, mentions, with_files=False), [])


async def _made(file: File) -> discord.File:
    loop = asyncio.get_running_loop()
    contents = await loop.run_in_executor(_drawing, file.make) if file.is_slow else file.make()
    return discord.File(io.BytesIO(contents), file.name)


async def deliver_edit(
    reply: Reply, mentions: Mentions, edit: Callable[..., Awaitable[object]]
) -> None:
    """Edit a message whose picture hasn't changed. That is uploaded only if Discord lacks it."""
    try:
        await edit(view=view_of(reply, mentions))
    except discord.HTTPException as error:
        if error.status != HTTPStatus.BAD_REQUEST or is_automod(error):
            raise
        log.info("An edit has to upload its picture again (%s)", describe(error))
        await deliver(reply, mentions, lambda view, files: edit(view=view, attachments=files))
