"""/makeaword's screens of rows: the first one, and those of the games that want every word."""

from dataclasses import replace

from bot.interactions.markup import DOT, fitted, small
from bot.interactions.paging import lines_taken
from bot.interactions.replies import Button, Divider, Part, Reply, card
from bot.solvers.makeaword.parts import (
    back_button,
    conditions_of,
    game_menu,
    game_on,
    phrases_button,
    rule_and_count,
    title_of,
)
from bot.solvers.overview import SHORTEST_ROW, LengthRow, Overview, fill_rows
from bot.solvers.screen import STAR, Screen
from core import MadeWords, MakeAWord
from core.solvers.makeaword import Mode

_WHOLE_ANSWER_LINES = 10  # An answer that takes no more is shown with its rare words.
_LINES = 19  # As many as a phone shows, with the rest of the reply.
_LINES_IN_A_GAME = 105  # As many as a message holds.
_MOST_ROWS = 12
_ROWS_OF_REUSE = 2
_PANGRAMS_SHOWN = 8
_LESS_COMMON_SHOWN, _ROOM_FOR_OTHERS = 20, 260


async def first_screen(query: MakeAWord, words: MadeWords, screen: Screen) -> Reply:
    """Show the best-known words of each length, under one rule or, if none was given, under two."""
    overview, hidden = Overview(screen), words.only_hidden()
    parts: list[Part] = [small(conditions_of(words))]
    # Someone who names a required letter is playing Spelling Bee, and wants one list.
    once, reusing = words.readings() if query.mode is None and not words.must else (words, words)
    if words.mode == "reuse" and 0 < once.total < words.total:
        parts += await _reading("tiles", once, overview, _LINES)
        parts += await _longest_with_reuse(reusing, overview)
        hidden = hidden.readings()[0]
        buttons = [
            _pages_button(f"All {once.total:,}", replace(query, mode="tiles"), screen),
            _pages_button(f"All {words.total:,}, with reuse", replace(query, mode="reuse"), screen),
        ]
        downloads = []  # Each reading's pages have their own.
    else:
        lines = _LINES_IN_A_GAME if game_on(screen) or words.must else _LINES
        parts.append("" if once.total else rule_and_count("tiles", once))
        parts += await _reading(words.mode, words, overview, lines)
        parts += (
            [*_less_common(words, overview, screen), *_pangrams(words, screen)]
            if words.must
            else []
        )
        is_whole = len(overview.words) == words.total
        buttons = [] if is_whole else [screen.switch(f"All {words.total:,}", overview=False)]
        buttons += phrases_button(words, screen)
        downloads = screen.download_button(overview.words)

    if game_on(screen):
        menus = screen.length_menu(words.lengths, words.pangrams)
        buttons.insert(0, back_button(query, screen))
    else:
        menus = await game_menu(query, words, screen)
    buttons += screen.meanings_button(overview.words) + downloads
    buttons += screen.everyday_switch(words) if query.common else []
    rows = screen.controls(menus=menus, buttons=buttons)
    reply = card(
        title_of(words, screen), *parts, rows=rows, footer=[overview.legend], words=overview.words
    )
    reply.hidden = overview.would_have_shown(hidden)
    return reply


async def _reading(mode: Mode, words: MadeWords, overview: Overview, lines: int) -> list[Part]:
    """Give all of a few words. Of many, give the everyday ones, and the longest if it is rare."""
    heading, shown = rule_and_count(mode, words), words.without_crude()
    everyday = shown.only_everyday()
    if lines_taken(words.lengths) <= _WHOLE_ANSWER_LINES or mode == "anagram" or not everyday.total:
        shown = words if mode == "anagram" else shown  # Whoever asks for anagrams wants them all.
        rows = fill_rows(shown, list(shown.lengths)[:_MOST_ROWS], lines, words)
        return [heading, *await overview.section(rows, explained=True)]

    parts: list[Part] = [heading]
    offered = words.only_offered()
    if (longest := max(offered.lengths, default=0)) > max(everyday.lengths) and not words.must:
        parts += await overview.section(fill_rows(offered, [longest], 1, words), explained=True)
    lengths = list(everyday.lengths)
    if lines_taken(everyday.lengths) > lines:
        lengths = [length for length in lengths if length >= SHORTEST_ROW][:_MOST_ROWS] or lengths
    every_everyday_word = words.only_everyday()
    rows = fill_rows(everyday, lengths, lines, every_everyday_word)
    return [*parts, small(_extent(rows, every_everyday_word)), *await overview.section(rows)]


def _extent(rows: list[LengthRow], everyday: MadeWords) -> str:
    """Say how many of the everyday words some rows have."""
    if not everyday.dictionary.english:
        return ""
    shown = sum(len(row.matches) for row in rows)
    if shown < everyday.total:
        return f"{shown:,} of the {everyday.total:,} everyday ones"
    return f"The {shown:,} everyday ones" if shown > 1 else "The everyday one"


async def _longest_with_reuse(reusing: MadeWords, overview: Overview) -> list[Part]:
    """Give the longest words that need a letter twice, and the longest everyday ones."""
    offered = reusing.only_offered()
    everyday = offered.only_everyday()
    rows = fill_rows(everyday, list(everyday.lengths)[:_ROWS_OF_REUSE], 1, reusing)
    if (longest := max(offered.lengths, default=0)) > max(everyday.lengths, default=0):
        rows = fill_rows(offered, [longest], 1, reusing) + rows[: _ROWS_OF_REUSE - 1]
    heading = f"Reusing letters: {reusing.total:,} more"
    return [Divider(), heading, *await overview.section(rows, explained=True)]


def _less_common(words: MadeWords, overview: Overview, screen: Screen) -> list[Part]:
    """Give the best known of the words that the rows left out. A Spelling Bee takes many such."""
    shown = set(overview.words)
    best_known = words.only_offered().in_order("familiar").page(0, len(shown) + _LESS_COMMON_SHOWN)
    others = [match.word for match in best_known if match.word not in shown and not match.common]
    if not (others and words.dictionary.english):
        return []
    return [small("The best known of the rest"), screen.veiled(fitted(others, _ROOM_FOR_OTHERS))]


def _pangrams(words: MadeWords, screen: Screen) -> list[Part]:
    pangrams = words.only_pangrams()
    best = pangrams.only_offered().in_order("familiar").page(0, _PANGRAMS_SHOWN)
    if not best:
        return []
    more = f"\u00a0+{pangrams.total - len(best):,}" if pangrams.total > len(best) else ""
    listed = screen.veiled(DOT.join(match.word for match in best))
    return [Divider(), f"{STAR} Use every letter: {listed}{more}"]


def _pages_button(label: str, query: MakeAWord, screen: Screen) -> Button:
    return screen.switch(label, query, overview=False, from_both_readings=True)
