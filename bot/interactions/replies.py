"""A message before it is sent, and how it becomes Components V2."""

import io
import random
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ui

from bot.interactions.ids import ControlId
from bot.interactions.mentions import Mentions
from bot.runtime.network import is_automod

T = TypeVar("T")

BRASS = 0xE4AC3C
DOT = "\u00a0· "  # A line never begins with it.
MAX_OPTIONS = 25
MAX_TEXT = 4000  # In all of a message.
_MAX_OPTION = 100
_MAX_LABEL = 80
PRIMARY = discord.ButtonStyle.primary
SECONDARY = discord.ButtonStyle.secondary

_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]|:(?=//)")
_LIKE_A_COMMAND = re.compile(r"(?<![\w/])/(?=[a-z])")
_INVITATION = re.compile(r"(discord(?:app)?)(?=\.[a-z])", re.IGNORECASE)
_FILE_TOO_LARGE = (40005, 50045)


class Button(NamedTuple):
    label: str
    id: str | ControlId
    style: discord.ButtonStyle = SECONDARY
    disabled: bool = False


class Menu(NamedTuple):
    placeholder: str
    id: str | ControlId
    labels: dict[str, str]  # By value.
    chosen: str | None = None


class File(NamedTuple):
    """An attachment, which is made only when the reply is sent."""

    name: str
    make: Callable[[], bytes]  # Quick: a picture takes about as long as handing it to a thread.
    alt: str | None = None  # Only a picture has it.
    spoiler: bool = False
    instead: str = ""  # What to say where it can't be attached.


class Divider:
    """A line between two parts."""


Part = str | File | Divider
Row = Sequence[Button] | Menu


@dataclass
class Reply:
    """A message: its text and files in order, then a small footer, then rows of controls."""

    parts: list[Part]
    rows: list[Row] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    boxed: bool = True

    def view(self, mentions: Mentions | None = None, *, with_files: bool = True) -> ui.LayoutView:
        """Turn it into discord.py's components, within Discord's limits."""
        view = ui.LayoutView(timeout=None)
        body = self._body(with_files)
        texts = [item for item in body if isinstance(item, ui.TextDisplay)]
        if mentions:
            for text in texts:
                text.content = mentions.linked(text.content)
        _shorten_to_fit(texts)
        rows = (_action_row(row) for row in self.rows)
        items = [*body, *(row for row in rows if row.children)]
        for item in [ui.Container(*items, accent_colour=BRASS)] if self.boxed else items:
            view.add_item(item)
        view.stop()  # Or discord.py would keep it. Clicks are routed by their ids instead.
        return view

    def without_pictures(self) -> "Reply":
        parts = [
            part.instead if isinstance(part, File) and part.alt is not None else part
            for part in self.parts
        ]
        return replace(self, parts=parts)

    def _body(self, with_files: bool) -> list[ui.Item[ui.LayoutView]]:
        items: list[ui.Item[ui.LayoutView]] = []
        for part in [*self.parts, small(DOT.join(filter(None, self.footer)))]:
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


def _action_row(row: Row) -> ui.ActionRow[ui.LayoutView]:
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
        return await post(reply.view(mentions), files)
    except discord.HTTPException as error:
        refused = error.status in (HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if not files or is_automod(error) or not (refused or error.code in _FILE_TOO_LARGE):
            raise
    return await post(reply.view(mentions, with_files=False), [])


async def deliver_edit(
    reply: Reply, mentions: Mentions, edit: Callable[..., Awaitable[object]]
) -> None:
    """Edit a message whose picture hasn't changed. That is uploaded only if Discord lacks it."""
    try:
        await edit(view=reply.view(mentions))
    except discord.HTTPException as error:
        if error.status != HTTPStatus.BAD_REQUEST or is_automod(error):
            raise
        await deliver(reply, mentions, lambda view, files: edit(view=view, attachments=files))


def card(title: str, *parts: Part, rows: Iterable[Row] = (), footer: Iterable[str] = ()) -> Reply:
    """Make the usual reply: a box with a title."""
    return Reply([f"### {title}", *parts], list(rows), list(footer))


def line(text: str, *buttons: Button) -> Reply:
    """Make a short reply, with no box around it."""
    return Reply([text], [buttons], boxed=False)


def notice(text: str) -> Reply:
    """Make a short reply from a message that may quote what someone typed."""
    return line(plain(text[:900], names_commands=True))


def small(text: str) -> str:
    """Put a line in Discord's small grey type."""
    return f"-# {text}" if text else ""


def bar(filled: int, width: int) -> str:
    """Draw a progress bar in text."""
    return f"`{('█' * filled).ljust(width, '░')}`"


def plain(text: str, *, names_commands: bool = False) -> str:
    """Escape text so that Discord shows it as it is: no markup, link or mention.

    If it is one of our messages that `names_commands`, those can still become mentions.
    """
    text = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")
    text = _INVITATION.sub("\\1\u200b", text)
    return text if names_commands else _LIKE_A_COMMAND.sub(r"\\/", text)


def fitted(items: Iterable[str], room: int, between: str = DOT) -> str:
    """Join as many items as fit in `room` characters, then say how many more there are."""
    items = list(items)
    if len(text := between.join(items)) <= room:
        return text
    room -= len("and 1,000,000 more")
    kept = []
    for item in items:
        room -= len(item) + len(between)
        if room < 0:
            break
        kept.append(item)
    return between.join([*kept, f"and {len(items) - len(kept):,} more"])
