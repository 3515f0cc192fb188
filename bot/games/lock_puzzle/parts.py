"""What a puzzle's public card and its private replies share."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import ui

from bot.games.lock_puzzle.ids import TryAWord
from bot.interactions.replies import File, Part
from core import LockPuzzle
from core.pictures.canvas import can_draw
from core.pictures.lock_puzzle import draw_lock_puzzle


def picture_of(puzzle: LockPuzzle, rows: list[str], right: Sequence[bool] = ()) -> Part:
    """Make the picture of a puzzle with these rows showing, if the font has its letters."""
    if not can_draw("".join(rows)):
        return ""
    rows = list(map(puzzle.alphabet.capitals, rows))
    alt = f"A letter padlock. From the gate down, its rows read {', '.join(rows)}."
    return File("puzzle.png", partial(draw_lock_puzzle, rows, right), alt)


def try_id(puzzle: LockPuzzle, tries: int = 0, card_id: int = 0) -> TryAWord:
    """Make the id of the control for the next try. The card's own button has no `card_id`."""
    return TryAWord(tries, f"{card_id:x}", puzzle.code)


def lines_of(message: discord.Message | None) -> list[str]:
    """Read the text of one of our messages."""
    items = ui.LayoutView.from_message(message).walk_children() if message else ()
    texts = [item.content for item in items if isinstance(item, ui.TextDisplay)]
    return "\n".join(texts).splitlines()
