"""The messages of the daily puzzle."""

import math

from bot.games.daily.days import Day
from bot.games.playing import spaced, tiles
from bot.interactions.meanings import meaning_of
from bot.interactions.paging import Page
from bot.interactions.replies import (
    DOT,
    PRIMARY,
    Button,
    Divider,
    Part,
    Reply,
    bar,
    card,
    fitted,
    small,
)
from core.games.daily.rules import LETTERS, SHORTEST_WORD, Progress
from core.games.daily.schedule import date_of
from core.wording import plural

_BAR = 12
_ANSWERS_A_PAGE = 10
_PLAY = Button("Play today's", "daily:", PRIMARY)
_YESTERDAY = Button("Yesterday", "daily-answers:")


def puzzle_id(day: Day) -> str:
    """The letters are in it, since a server can change its dictionary during a day."""
    return f"{day.key.day}:{day.puzzle.letters}"


def panel(day: Day, progress: Progress, streak: int, news: list[str]) -> Reply:
    puzzle = day.puzzle
    parts: list[Part] = [tiles(puzzle), *news]
    if not (news or progress.points):
        parts.append(_rules())
    parts += [Divider(), *_standing(day, progress, streak)]
    if next_rank := progress.next_rank:
        parts.append(small(f"{next_rank[1]} more to reach {next_rank[0]}"))
    if progress.found:
        parts.append(f"Your words: {fitted(progress.found, 900, ', ')}")
    if progress.bonus:
        parts.append(f"Bonus: {fitted(progress.bonus, 500, ', ')}")
    buttons = [
        Button("Enter words", f"daily-enter:{puzzle_id(day)}", PRIMARY),
        Button("Hint", "daily-hint:"),
        Button("Share", "daily-share:"),
        _YESTERDAY,
    ]
    return card(f"Daily: {spaced(puzzle)}", *parts, rows=[buttons], footer=_footer(day))


def hint(day: Day, progress: Progress) -> Reply:
    puzzle, left = day.puzzle, progress.hint(day.puzzle)
    if not left:
        return card("Nothing is left", f"You have found every {puzzle.target_noun}.")
    lengths = sorted({length for counts in left.values() for length in counts})
    grid = [" " + "".join(f"{length:>3}" for length in lengths)]
    grid += [
        puzzle.capitals(letter) + "".join(f"{counts.get(length, '·'):>3}" for length in lengths)
        for letter, counts in left.items()
    ]
    return card(
        f"{plural(len(progress.left), puzzle.target_noun)} to go",
        small("First letters down the side, lengths along the top."),
        "\n".join(["```", *grid, "```"]),
    )


def shared(day: Day, progress: Progress, name: str, streak: int) -> Reply:
    return card(f"{name}'s daily, {_date(day)}", *_standing(day, progress, streak), rows=[[_PLAY]])


def post(day: Day, best: list[str]) -> Reply:
    """`best` has a line for each of yesterday's best players."""
    yesterday: list[Part] = [Divider(), "**Yesterday's best**", *best] if best else []
    targets = plural(sum(map(day.dictionary.offers, day.puzzle.targets)), day.puzzle.target_noun)
    return card(
        f"Daily: {spaced(day.puzzle)}",
        tiles(day.puzzle),
        f"{_rules()} There are {targets} to find.",
        *yesterday,
        rows=[[_PLAY, _YESTERDAY]],
        footer=_footer(day),
    )


async def answers(day: Day, progress: Progress, page_number: int) -> Reply:
    puzzle = day.puzzle
    words = sorted(
        filter(day.dictionary.offers, puzzle.targets),
        key=lambda word: not puzzle.uses_every_letter(word),
    )
    page = Page.of(len(words), _ANSWERS_A_PAGE, page_number)
    meanings = await day.dictionary.meanings(words[page.start : page.start + page.size])
    lines = [
        f"{'✅ ' if word in progress.found else ''}**{word}**"
        f"{' ★' if puzzle.uses_every_letter(word) else ''}{DOT}{meaning_of(word, senses, 60)}"
        for word, senses in meanings.items()
    ]
    buttons = page.buttons(lambda move, number: f"daily-answers:{number}:{move}")
    return card(
        f"{_date(day)}: {spaced(puzzle)}",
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


def _date(day: Day) -> str:
    date = date_of(day.key.day)
    return f"{date.day} {date:%B}"


def _footer(day: Day) -> list[str]:
    return [_date(day), day.dictionary.name, f"ends <t:{round(day.ends_at)}:R>"]
