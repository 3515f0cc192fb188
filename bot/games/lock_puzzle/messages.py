"""The messages and forms of a lock to crack, and the ids of their controls."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from discord import ButtonStyle, ui

from bot.games.playing import shown_name
from bot.interactions.context import Context
from bot.interactions.controls import Form
from bot.interactions.ids import Cancel, ControlId
from bot.interactions.markup import DOT, escaped, small, theirs
from bot.interactions.replies import PRIMARY, Button, File, Part, Reply, card, line
from core import LockPuzzle
from core.games.lock_puzzle.puzzle import PuzzleGame
from core.games.lock_puzzle.setting import (
    MAX_CLUE,
    SECRET_LENGTHS,
    words_with_secret,
)
from core.games.lock_puzzle.store import Opener, SetPuzzle
from core.pictures.canvas import can_draw
from core.pictures.padlock import draw_lock_puzzle, draw_opened_puzzle
from core.wording import plural

_ROOM_FOR_A_SECRET = 30  # With spaces and hyphens. A longer one is refused with its length.
_ROOM_FOR_A_WORD = 30
_OPENERS_SHOWN = 5
_TRIES_SHOWN = 8


@dataclass(frozen=True)
class TryAWord(ControlId):
    action = "lock-try"
    puzzle_id: int
    card_id: int | None = None  # The card's own button has none.


@dataclass(frozen=True)
class GiveUp(ControlId):
    action = "lock-give-up"
    puzzle_id: int


class ReallyGiveUp(GiveUp):
    action = "lock-reveal"


class PuzzleForm(Form):
    secret: ui.Label[Form] = ui.Label(
        text="The secret",
        description=f"A word or a name of {SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]} letters",
        component=ui.TextInput(
            custom_id="secret",
            required=False,
            placeholder="Leave it empty, and you can play too",
            max_length=_ROOM_FOR_A_SECRET,
        ),
    )
    clue: ui.Label[Form] = ui.Label(
        text="A clue",
        description="Optional",
        component=ui.TextInput(
            custom_id="clue", required=False, placeholder="Where we met", max_length=MAX_CLUE
        ),
    )


class TryForm(Form):
    """The form for a try. On a phone it covers the card and the tries, so it repeats them."""

    so_far: ui.TextDisplay[Any] = ui.TextDisplay("")
    word: ui.Label[Form] = ui.Label(
        text="Your letters", component=ui.TextInput(custom_id="word", max_length=_ROOM_FOR_A_WORD)
    )

    def __init__(self, context: Context, game: PuzzleGame, button: TryAWord, clue: str) -> None:
        super().__init__(context, button, "Try a word")
        puzzle = game.puzzle
        grid = "\n".join("  ".join(puzzle.alphabet.capitals(row)) for row in puzzle.rows)
        lines = [f"**Clue:** {escaped(clue)}"] if clue else []
        lines += ["Take one letter from each column.", f"```\n{grid}\n```", *_latest_tries(game)]
        self.so_far.content = "\n".join(lines)
        self.word.text = f"Your {len(puzzle.barrels)} letters"


def public_card(stored: SetPuzzle, openers: list[Opener]) -> Reply:
    puzzle = stored.puzzle
    setter = _name_to_show(stored.setter, puzzle)
    buttons = [
        Button("Try a word", TryAWord(stored.id), PRIMARY),
        Button("Give up", GiveUp(stored.id)),
    ]
    return card(
        f"Crack {shown_name(setter)}'s lock" if setter else "Crack this lock",
        f"**Clue:** {theirs(stored.clue)}" if stored.clue else "",
        _picture(puzzle, puzzle.rows),
        "Each column is a barrel. Take one letter from each, to spell the secret "
        f"{'word or name' if stored.setter_knows else 'word'}. "
        "Each try shows, only to you, which letters are right.",
        small(f"Each barrel's letters: `{puzzle.alphabet.capitals(' '.join(puzzle.barrels))}`"),
        _opened_by(openers, puzzle),
        rows=[buttons],
    )


def _opened_by(openers: list[Opener], puzzle: LockPuzzle) -> str:
    names = [
        f"{shown_name(_name_to_show(name, puzzle))} in {plural(tries, 'try', 'tries')}"
        for name, tries in openers[:_OPENERS_SHOWN]
    ]
    more = f", and {len(openers) - len(names)} more" if len(openers) > len(names) else ""
    return f"🔓 Opened by {', '.join(names)}{more}" if openers else ""


def _name_to_show(name: str, puzzle: LockPuzzle) -> str:
    """Leave out a name that would give the secret away."""
    return "" if words_with_secret(name, puzzle.secret, puzzle.alphabet) else name


def still_shut(game: PuzzleGame, again: TryAWord, refusal: str = "") -> Reply:
    """Show someone's tries so far, and why the latest wasn't one, if it was refused."""
    button = Button("Try again", again, PRIMARY)
    warning = f"⚠️ {escaped(refusal)}" if refusal else ""
    if not game.tries:
        return line(warning, button)
    puzzle = game.puzzle
    attempt = puzzle.attempt(game.tries[-1])
    count = sum(attempt.right)
    advice = "The green circles are the right letters." if count else ""
    if puzzle.secret in attempt.rows:
        advice = "Every row is a word now, so the secret is on one of the other rows."
    verb = "is" if count == 1 else "are"
    return card(
        f"Still shut: {count} of {len(puzzle.barrels)} letters {verb} right",
        _picture(puzzle, attempt.rows, attempt.right),
        *_latest_tries(game),
        warning or small(advice),
        rows=[[button]],
    )


def about_giving_up(stored: SetPuzzle) -> Reply:
    confirm = Button("Show the secret", ReallyGiveUp(stored.id), ButtonStyle.danger)
    question = "Give up? You'll see the secret, and your game will be over."
    return line(question, confirm, Button("Keep playing", Cancel()))


def _latest_tries(game: PuzzleGame) -> list[str]:
    """Write a line for each of the latest tries, with its number and its right letters."""
    lines = []
    for number, word in enumerate(game.tries, 1):
        shown, right = game.puzzle.alphabet.capitals(word), game.puzzle.attempt(word).right
        known = (letter if is_right else "_" for letter, is_right in zip(shown, right, strict=True))
        lines.append(f"`#{number}` `{shown}` → `{' '.join(known)}`")
    return lines[-_TRIES_SHOWN:]


def game_over(game: PuzzleGame, *, is_listed: bool) -> Reply:
    """Show the open lock, to someone who opened it or gave up."""
    puzzle, tries = game.puzzle, plural(len(game.tries), "try", "tries")
    secret, attempt = puzzle.alphabet.capitals(puzzle.secret), puzzle.attempt(puzzle.secret)
    note = "" if is_listed else "You set it, so the card doesn't list you."
    return card(
        f"You opened it in {tries}" if game.is_won else f"The secret is {secret}",
        f"With {secret} in the gate, every row is a word.",
        _picture(puzzle, attempt.rows, attempt.right),
        DOT.join(attempt.rows[1:]),
        small(note if game.is_won else "You gave up, so your game is over."),
    )


def _picture(puzzle: LockPuzzle, rows: list[str], right: Sequence[bool] = ()) -> Part:
    """Make the picture of a puzzle with these rows showing, if the font has its letters."""
    if not can_draw("".join(rows)):
        return ""
    rows = list(map(puzzle.alphabet.capitals, rows))
    alt = f"A letter padlock. From the gate down, its rows read {', '.join(rows)}."
    if right and all(right):
        draw = partial(draw_opened_puzzle, rows, puzzle.alphabet.capitals(puzzle.rows[0]))
        return File("puzzle.gif", draw, f"{alt} Its barrels turn into line.", is_slow=True)
    return File("puzzle.png", partial(draw_lock_puzzle, rows, right), alt)
