"""A message before it is sent: its text, its files and its controls."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import discord

from bot.interactions.ids import ControlId
from bot.interactions.markup import escaped

MAX_OPTIONS = 25
PRIMARY = discord.ButtonStyle.primary
SECONDARY = discord.ButtonStyle.secondary


class Button(NamedTuple):
    label: str
    id: ControlId
    style: discord.ButtonStyle = SECONDARY
    disabled: bool = False


class Menu(NamedTuple):
    placeholder: str
    id: ControlId
    labels: dict[str, str]  # By value.
    chosen: str | None = None


class File(NamedTuple):
    """An attachment, which is made only when the reply is sent."""

    name: str
    make: Callable[[], bytes]
    alt: str | None = None  # Only a picture has it.
    spoiler: bool = False
    instead: str = ""  # What to say where it can't be attached.
    is_slow: bool = False  # Most take about as long to make as to hand to a thread.


class Divider:
    """A line between two parts."""


Part = str | File | Divider
Controls = Sequence[Button] | Menu


@dataclass
class Reply:
    """A message: its text and files in order, then a small footer, then rows of controls."""

    parts: list[Part]
    rows: list[Controls] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    boxed: bool = True
    hidden: int | None = None  # The hidden words that it would have shown, if not all of them.
    words: list[str] = field(default_factory=list)  # Those on it that Meanings would explain.
    # What it shows of a person's text where no word can be masked, as in a title or a picture.
    echoes: list[str] = field(default_factory=list)
    is_secret: bool = False  # Whether only its asker may see it.

    def without_pictures(self) -> "Reply":
        parts = [
            part.instead if isinstance(part, File) and part.alt is not None else part
            for part in self.parts
        ]
        return replace(self, parts=parts)


def card(
    title: str,
    *parts: Part,
    rows: Iterable[Controls] = (),
    footer: Iterable[str] = (),
    words: Iterable[str] = (),
) -> Reply:
    """Make the usual reply: a box with a title."""
    return Reply([f"### {title}", *parts], list(rows), list(footer), words=list(words))


def line(text: str, *buttons: Button) -> Reply:
    """Make a short reply, with no box around it."""
    return Reply([text], [buttons], boxed=False)


def notice(text: str) -> Reply:
    """Make a short reply from a message that may quote what someone typed."""
    return line(escaped(text[:900], names_commands=True))
