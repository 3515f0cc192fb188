"""A message, before it is sent."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import discord

BRASS = 0xE4AC3C
DOT = "\u00a0· "  # A line never begins with it.

_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]|:(?=//)")


class Button(NamedTuple):
    label: str
    id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False

    def payload(self) -> dict[str, Any]:
        label, id_, style, disabled = self
        return {
            "type": _BUTTON,
            "label": label,
            "custom_id": id_,
            "style": style.value,
            "disabled": disabled,
        }


class File(NamedTuple):
    name: str
    make: Callable[[], bytes]  # Called in a thread, and only where files can be attached.
    alt: str | None = None


@dataclass
class Reply:
    content: str | None = None
    embed: discord.Embed | None = None
    rows: list[list[Button]] = field(default_factory=list)
    file: File | None = None
    instead_of_file: str | None = None

    def show(self, picture: File, *, spoiler: bool = False) -> None:
        """Discord blurs a picture only outside an embed."""
        self.file = picture._replace(name=f"SPOILER_{picture.name}") if spoiler else picture
        if self.embed and not spoiler:
            self.embed.set_image(url=f"attachment://{picture.name}")

    def without_file(self) -> "Reply":
        if self.file is None:
            return self
        embed = self.embed and self.embed.copy().set_image(url=None)
        return replace(self, content=self.instead_of_file or self.content, embed=embed, file=None)

    def payload(self) -> dict[str, Any]:
        """As Discord's JSON. Every part is given, so that an edit leaves nothing of the old."""
        attachments = []
        if self.file:
            described = {"description": self.file.alt} if self.file.alt else {}
            attachments.append({"id": 0, "filename": self.file.name, **described})
        return {
            "content": self.content or "",
            "embeds": [] if self.embed is None else [self.embed.to_dict()],
            "components": [
                {"type": _ROW, "components": [button.payload() for button in row]}
                for row in self.rows
                if row
            ],
            "attachments": attachments,
            "allowed_mentions": {"parse": []},  # Nothing that the bot says pings anyone.
        }


def card(title: str, lines: Iterable[str] = (), footer: Iterable[str] = ()) -> discord.Embed:
    embed = discord.Embed(title=title, description="\n".join(lines).strip(), colour=BRASS)
    return embed.set_footer(text=DOT.join(filter(None, footer)) or None)


def plain(text: str) -> str:
    """Text that Discord shows as it is: no markup, link or mention."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def notice(text: str) -> Reply:
    return Reply(plain(text[:900]))


def fitted(items: Iterable[str], room: int, between: str = DOT) -> str:
    """As many items as fit in `room` characters, then how many more there are."""
    items = list(items)
    if len(text := between.join(items)) <= room:
        return text
    used, count = 0, 0
    while (used := used + len(items[count]) + len(between)) <= room - 20:
        count += 1
    return between.join([*items[:count], f"and {len(items) - count:,} more"])
