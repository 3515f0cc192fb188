"""The messages of the daily puzzle, and the ids of their controls."""

import math
from collections import Counter
from dataclasses import dataclass

from bot.games.daily.days import Day
from bot.games.playing import spaced, tiles
from bot.interactions.ids import ControlId
from bot.interactions.markup import DOT, bar, escaped, fitted, small, theirs
from bot.interactions.meanings import meaning_of
from bot.interactions.paging import Page
from bot.interactions.replies import PRIMARY, Button, Divider, Part, Reply, card
from core.games.clues import clue_to
from core.games.daily.rules import LETTERS, SHORTEST_WORD, Progress
from core.games.daily.schedule import date_of, end_of
from core.games.daily.store import Together
from core.games.puzzle import Puzzle
from core.wording import plural


class Play(ControlId):
    action = "daily"


class ShuffleDaily(ControlId):
    action = "daily-shuffle"


@dataclass(frozen=True)
class EnterDailyWords(ControlId):
    action = "daily-enter"
    day: int
    letters: str  # As they are shown. A server can change its list, and with it its puzzle.


@dataclass(frozen=True)
class Hint(ControlId):
    action = "daily-hint"
    clue: int | None = None  # None for only the count of what is left.


@dataclass(frozen=True)
class Share(ControlId):
    action = "daily-share"
    day: int


@dataclass(frozen=True)
class Yesterday(ControlId):
    action = "daily-answers"
    page: int = 0
    move: str = ""  # Which button turns to that page. It is empty on a panel or a post.


_BAR = 12
_ANSWERS_A_PAGE = 10
_LAST_COLUMN = 9  # Longer words share it, so that the grid fits a narrow phone.
_CLUE_LETTERS = 2
_PLAY = Button("Play today's", Play(), PRIMARY)
_YESTERDAY = Button("Yesterday", Yesterday())


def _enter_button(day: Day, shown: Puzzle) -> Button:
    return Button("Enter words", EnterDailyWords(day.key.day, shown.letters), PRIMARY)


def panel(
    day: Day, progress: Progress, streak: int, news: list[str], shown: Puzzle | None = None
) -> Reply:
    """Build a player's own view of the puzzle. `shown` has its letters in another order."""
    puzzle = shown or day.puzzle
    parts: list[Part] = [tiles(puzzle), *news]
    if not (news or progress.points):
        parts.append(_rules())
    parts += [Divider(), *_standing(day, progress, streak)]
    if next_rank := progress.next_rank:
        rank, words = next_rank
        parts.append(
            small(f"Find {plural(words, f'more {puzzle.target_noun}')} for the next rank, {rank}.")
        )
    if progress.found:
        parts.append(f"Your words: {fitted(progress.found, 900, ', ')}")
    if progress.bonus:
        parts.append(f"Bonus: {fitted(progress.bonus, 500, ', ')}")
    buttons = [
        _enter_button(day, puzzle),
        Button("Shuffle", ShuffleDaily()),
    ]
    others = [
        Button("Hint", Hint()),
        Button("Share", Share(day.key.day)),
        _YESTERDAY,
    ]
    return card(f"Daily: {spaced(puzzle)}", *parts, rows=[buttons, others], footer=_footer(day))


def celebrations(day: Day, before: Progress, after: Progress) -> list[str]:
    """Cheer whatever the latest words have achieved."""
    puzzle, had = day.puzzle, before.pangrams(day.puzzle)
    lines = [
        f"★ **{puzzle.capitals(word)}** uses every letter!"
        for word in after.pangrams(puzzle)
        if word not in had
    ]
    if before.left and not after.left:
        lines.append(f"🏆 You have found every {puzzle.target_noun}!")
    elif after.rank != before.rank:
        lines.append(f"🎉 New rank: **{after.rank}**!")
    return lines


async def hint(day: Day, progress: Progress, clue_number: int | None = None) -> Reply:
    """Count the words that are left and, if asked, give a clue to one of them."""
    puzzle = day.puzzle
    if not progress.left:
        return card("Nothing is left", f"You have found every {puzzle.target_noun}.")
    parts = [small("First letters down the side, lengths along the top."), _grid(puzzle, progress)]
    next_clue = Button("A clue", Hint(0))
    if clue_number is not None:
        shortest_first = sorted(progress.left, key=len)
        parts.append(await _clue(day, shortest_first[clue_number % len(shortest_first)]))
        next_clue = Button("Another clue", Hint(clue_number + 1))
    title = f"{plural(len(progress.left), puzzle.target_noun)} to go"
    return card(
        title, *parts, rows=[[_enter_button(day, puzzle), next_clue]], footer=[date_text(day)]
    )


def _grid(puzzle: Puzzle, progress: Progress) -> str:
    counts: Counter[tuple[str, int]] = Counter()
    left = progress.hint(puzzle)
    for letter, by_length in left.items():
        for length, count in by_length.items():
            counts[letter, min(length, _LAST_COLUMN)] += count
    lengths = sorted({length for _, length in counts})
    headings = (f"{length}+" if length == _LAST_COLUMN else length for length in lengths)
    rows = [" " + "".join(f"{heading:>3}" for heading in headings)]
    for letter in left:
        cells = (counts.get((letter, length), "·") for length in lengths)
        rows.append(puzzle.capitals(letter) + "".join(f"{cell:>3}" for cell in cells))
    return "\n".join(["```", *rows, "```"])


async def _clue(day: Day, word: str) -> str:
    start = day.puzzle.capitals(word[:_CLUE_LETTERS]).ljust(len(word), "_")
    senses = (await day.dictionary.meanings([word]))[word]
    return f"`{' '.join(start)}` ({len(word)})\n{escaped(clue_to(word, senses))}"


def shared(day: Day, progress: Progress, name: str, streak: int) -> Reply:
    star = "★ Used every letter" if progress.pangrams(day.puzzle) else ""
    standing = _standing(day, progress, streak)
    return card(f"{name}'s daily, {date_text(day)}", *standing, star, rows=[[_PLAY]])


def post(day: Day, together: Together, pangram_by: str, best: list[str]) -> Reply:
    """Build a server's post. `best` has a line for each of yesterday's best players."""
    targets = len(day.targets)
    parts: list[Part] = [
        tiles(day.puzzle),
        f"{_rules()} There are {plural(targets, day.puzzle.target_noun)} to find.",
    ]
    if together.players:
        parts += [
            Divider(),
            f"{bar(_BAR * together.found // max(targets, 1), _BAR)} **{together.found} of "
            f"{targets}**",
            f"Found so far, by {plural(together.players, 'player')} here.",
            f"★ {pangram_by} was first to use every letter." if pangram_by else "",
        ]
    if best:
        parts += [Divider(), "**Yesterday's best**, by words found", *best]
    title = f"Daily: {spaced(day.puzzle)}"
    return card(title, *parts, rows=[[_PLAY, _YESTERDAY]], footer=_footer(day))


async def answers(day: Day, progress: Progress, page_number: int) -> Reply:
    puzzle = day.puzzle
    words = sorted(
        day.targets,
        key=lambda word: not puzzle.uses_every_letter(word),
    )
    page = Page.of(len(words), _ANSWERS_A_PAGE, page_number)
    meanings = await day.dictionary.meanings(words[page.start : page.start + page.size])
    lines = [
        f"{'✅ ' if word in progress.found else ''}**{word}**"
        f"{' ★' if puzzle.uses_every_letter(word) else ''}{DOT}{meaning_of(word, senses, 60)}"
        for word, senses in meanings.items()
    ]
    buttons = page.buttons(lambda move, number: Yesterday(number, move))
    return card(
        f"{date_text(day)}: {spaced(puzzle)}",
        small(
            f"You found {len(progress.found)} of {plural(progress.targets, puzzle.target_noun)}."
        ),
        *lines,
        rows=[buttons],
        footer=[page.label, "★ uses every letter"],
    )


def _rules() -> str:
    return (
        f"Make words of {SHORTEST_WORD} letters or more, reusing letters freely. "
        f"At least one uses all {LETTERS}."
    )


def _standing(day: Day, progress: Progress, streak: int) -> list[str]:
    filled = math.ceil(_BAR * len(progress.found) / max(progress.targets, 1))
    filled = min(filled, _BAR - 1) if progress.left else _BAR
    facts = [
        f"{len(progress.found)} of {plural(progress.targets, day.puzzle.target_noun)}",
        f"{len(progress.bonus)} bonus" if progress.bonus else "",
        plural(progress.points, "point"),
        f"🔥\u00a0{streak}-day streak" if streak else "",
    ]
    return [f"{bar(filled, _BAR)} **{progress.rank}**", DOT.join(filter(None, facts))]


def date_text(day: Day) -> str:
    date = date_of(day.key.day)
    return f"{date.day} {date:%B}"


def _footer(day: Day) -> list[str]:
    return [date_text(day), theirs(day.dictionary.name), f"deadline <t:{end_of(day.key.day)}:R>"]
