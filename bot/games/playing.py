"""What the games share: their letters, the form for words, its verdict, and players' names."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from discord import TextStyle, ui

from bot.app import App
from bot.interactions.context import Context
from bot.interactions.controls import Form
from bot.interactions.ids import ControlId
from bot.interactions.markup import fitted, theirs
from bot.interactions.replies import File
from core.games.puzzle import MAX_ENTRY_CHARACTERS, Puzzle, Verdict, points
from core.pictures.canvas import can_draw
from core.pictures.keys import draw_tiles
from core.store import leaderboards

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LONGEST_NAME = 32


def spaced(puzzle: Puzzle) -> str:
    """Write a puzzle's letters in capitals, with spaces between them."""
    return " ".join(puzzle.capitals(puzzle.letters))


def tiles(puzzle: Puzzle) -> File | str:
    """Make the picture of a puzzle's letters, or nothing if the font lacks them."""
    if not can_draw(puzzle.letters):
        return ""
    draw = partial(draw_tiles, puzzle.capitals(puzzle.letters))
    return File("letters.png", draw, f"Letter tiles: {spaced(puzzle)}")


def shuffled(puzzle: Puzzle) -> Puzzle:
    """Put a puzzle's letters in another order, to show."""
    return replace(puzzle, letters="".join(random.sample(puzzle.letters, len(puzzle.letters))))


def in_order(puzzle: Puzzle, letters: str) -> Puzzle:
    """Show a puzzle in the order that a control's id gives, if those are its letters."""
    return replace(puzzle, letters=letters) if sorted(letters) == sorted(puzzle.letters) else puzzle


class WordsForm(Form):
    """The form for words. The letters are its title, for on a phone it covers the channel."""

    words: ui.Label[Form] = ui.Label(
        text="Your words",
        component=ui.TextInput(
            custom_id="words",
            style=TextStyle.paragraph,
            placeholder="One word or many, with spaces between them",
            max_length=MAX_ENTRY_CHARACTERS,
        ),
    )

    def __init__(self, context: Context, puzzle: Puzzle, control: ControlId, advice: str) -> None:
        super().__init__(context, control, spaced(puzzle))
        self.words.description = advice


def verdict_lines(puzzle: Puzzle, judged: Verdict) -> list[str]:
    """Say which words scored, and why each of the others didn't."""
    scored = (f"**{puzzle.spelling(word)}**\u00a0+{points(word)}" for word in judged.scored)
    return [
        fitted(scored, 900),
        *(
            f"{miss.value}: {fitted((theirs(word[:24]) for word in words), 200)}"
            for miss, words in judged.missed.items()
        ),
    ]


def shown_name(name: str) -> str:
    """Make a display name safe to put in a reply. A mention could show as an unknown user."""
    printable = "".join(filter(str.isprintable, name[:_LONGEST_NAME])).strip()
    return theirs(printable) if printable else "A player"


def shown_place(place: int) -> str:
    """Write a place on a leaderboard, as a medal for the first three."""
    return _MEDALS.get(place, f"`#{place}`")


async def names_in(app: App, guild_id: int, known: Mapping[int, str]) -> dict[int, str]:
    """Give players' names, ready to show.

    Those that are empty in `known` come from the server's stored names. Someone who has none there
    is mentioned, which pings nobody.
    """
    by_id = {user_id: name for user_id, name in known.items() if name}
    if missing := known.keys() - by_id.keys():
        by_id |= await leaderboards.names_of(app.services.database, guild_id, missing)
    return {
        user_id: shown_name(by_id[user_id]) if user_id in by_id else f"<@{user_id}>"
        for user_id in known
    }
