"""Send a reply as Discord's components, within its limits, and with its files where it can."""

import asyncio
import io
import logging
import random
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

import discord
from discord import ui

from bot.app import App
from bot.interactions import dictionaries
from bot.interactions.markup import DOT, is_marked, small, unmarked
from bot.interactions.mentions import Mentions
from bot.interactions.replies import MAX_OPTIONS, Controls, Divider, File, Menu, Reply
from bot.runtime.logs import describe, log
from bot.runtime.network import is_automod
from core import Dictionary

T = TypeVar("T")
_ABOUT_A_FILE = (40005, 50045, 50035)  # Too large, twice over, and an invalid form.
_drawing = ThreadPoolExecutor(1)  # Each thread that draws a GIF keeps megabytes of its own.

_HAS_A_HIDDEN_WORD = "That has a word that is hidden here, so only you see this."
BRASS = 0xE4AC3C
MAX_TEXT = 4000  # In all of a message.
_MAX_OPTION = 100
_MAX_LABEL = 80


async def screened(
    reply: Reply, app: App, guild_id: int, dictionary: Dictionary | None = None
) -> Reply:
    """Check the people's text in a reply against a dictionary, by default the server's own.

    Every reply comes through here. A hidden word in what is marked as `theirs` is masked, and one
    in its echoes makes it a secret. The bot's own words aren't read again.
    """
    texts = [part for part in [*reply.parts, *reply.footer] if isinstance(part, str)]
    if not (reply.echoes or any(map(is_marked, texts))):
        return reply
    if dictionary is None:
        name = (await app.services.settings(guild_id)).dictionary
        dictionary = await dictionaries.of_a_game(app, guild_id, name)
    has_one = any(map(dictionary.hidden_in, dict.fromkeys(reply.echoes)))
    mask = str if has_one else dictionary.masked
    parts = [unmarked(part, mask) if isinstance(part, str) else part for part in reply.parts]
    return replace(
        reply,
        parts=[*parts, small(_HAS_A_HIDDEN_WORD if has_one else "")],
        footer=[unmarked(text, mask) for text in reply.footer],
        echoes=[],
        is_secret=reply.is_secret or has_one,
    )


async def deliver(
    reply: Reply,
    app: App,
    guild_id: int,
    post: Callable[[ui.LayoutView, list[discord.File]], Awaitable[T]],
) -> T:
    """Post a reply in a server, with its files or, if Discord refuses those, without them."""
    reply, mentions = await screened(reply, app, guild_id), app.mentions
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
    reply: Reply, app: App, guild_id: int, edit: Callable[..., Awaitable[object]]
) -> None:
    """Edit a message. Its picture goes again, as Discord may refuse an edit that only names it."""
    await deliver(reply, app, guild_id, lambda view, files: edit(view=view, attachments=files))


def edit_in_a_channel(
    app: App, channel_id: int, message_id: int
) -> Callable[..., Awaitable[object]]:
    """Give the call that edits a message through its channel, which needs no interaction."""
    message = app.client.get_partial_messageable(channel_id).get_partial_message(message_id)
    # This call ignores the client's default, and would ping.
    return partial(message.edit, allowed_mentions=discord.AllowedMentions.none())


def view_of(
    reply: Reply, mentions: Mentions | None = None, *, with_files: bool = True
) -> ui.LayoutView:
    """Lay a reply out. With `mentions`, the commands that it names can be tapped."""
    view = ui.LayoutView(timeout=None)
    body = _body(reply, with_files)
    texts = [item for item in body if isinstance(item, ui.TextDisplay)]
    if mentions:
        for text in texts:
            text.content = mentions.linked(text.content)
    _shorten_to_fit(texts)
    rows = (_action_row(row) for row in reply.rows)
    items = [*body, *(row for row in rows if row.children)]
    for item in [ui.Container(*items, accent_colour=BRASS)] if reply.boxed else items:
        view.add_item(item)
    view.stop()  # Or discord.py would keep it. Clicks are routed by their ids instead.
    return view


def _body(reply: Reply, with_files: bool) -> list[ui.Item[ui.LayoutView]]:
    items: list[ui.Item[ui.LayoutView]] = []
    for part in [*reply.parts, small(DOT.join(filter(None, reply.footer)))]:
        if isinstance(part, File) and not with_files:
            part = part.instead
        if isinstance(part, Divider):
            items.append(ui.Separator())
        elif isinstance(part, File):
            items.append(_attached(part))
        elif part and items and isinstance(last := items[-1], ui.TextDisplay):
            last.content += f"\n{part}"
        elif part:
            items.append(ui.TextDisplay(part))
    return items


def _shorten_to_fit(texts: list[ui.TextDisplay[Any]]) -> None:
    """Cut the ends off the longest texts, until together they fit in a message."""
    while (excess := sum(len(text.content) for text in texts) - MAX_TEXT) > 0:
        longest = max(texts, key=lambda text: len(text.content))
        size = len(longest.content)
        kept = longest.content[: max(size - excess, size // 2) - len("…||")].rstrip("|\\")
        is_in_a_spoiler = kept.count("||") % 2
        longest.content = f"{kept}…||" if is_in_a_spoiler else f"{kept}…"


def _attached(file: File) -> ui.Item[ui.LayoutView]:
    address = f"attachment://{file.name}"
    if file.alt is None:
        return ui.File(address, spoiler=file.spoiler)
    picture = discord.MediaGalleryItem(address, description=file.alt[:256], spoiler=file.spoiler)
    return ui.MediaGallery(picture)


def _action_row(row: Controls) -> ui.ActionRow[ui.LayoutView]:
    if isinstance(row, Menu):
        options = [
            discord.SelectOption(
                label=label[:_MAX_OPTION], value=value, default=value == row.chosen
            )
            for value, label in row.labels.items()
            if len(value) <= _MAX_OPTION
        ][:MAX_OPTIONS]
        if not options:
            return ui.ActionRow()
        # The demo's page remembers a menu's last choice by this number, so each has a new one.
        number = random.randrange(1000, 1 << 31)
        return ui.ActionRow(
            ui.Select(
                custom_id=str(row.id), placeholder=row.placeholder, options=options, id=number
            )
        )
    return ui.ActionRow(
        *(
            ui.Button(label=label[:_MAX_LABEL], custom_id=str(id_), style=style, disabled=disabled)
            for label, id_, style, disabled in row
        )
    )
