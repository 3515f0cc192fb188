"""/makeaword's first screen: every word if they fit a phone, or every everyday one, or the best."""

from dataclasses import replace
from functools import partial

from bot.interactions.markup import DOT, small
from bot.interactions.paging import lines_taken
from bot.interactions.replies import Controls, Divider, Part, Reply, card
from bot.solvers.makeaword.parts import mode_switch, order_menu, rules_of, title_of, written
from bot.solvers.overview import SHORTEST_ROW, LengthRow, best_row, meaning_line, row_lines, rows_of
from bot.solvers.screen import STAR, Screen
from bot.solvers.word_lists import describe_filters
from core import MadeWords, MakeAWord, Match
from core.engine.racks import BINGO_POINTS
from core.wording import plural

MOST_EVERYDAY_WORDS = 70  # Enough for a Spelling Bee, and nearly any rack of seven tiles.
_WHOLE_ANSWER_LINES = 18  # An answer that takes no more is shown whole.
_LINES = 18  # For all the rows, when the everyday words don't fit.
_LINES_OF_REUSE = 3  # Of those, when it is the second reading.
_MOST_LENGTHS = 12
_MOST_RARE_ROWS = 2  # Above the longest everyday word.
_PANGRAM_ROOM = 100
_TOP_SCORES = 3
_SHORT_PLAYS = 6


class FirstScreen:
    """Builds the reply, and notes the words on it for Meanings."""

    def __init__(self, query: MakeAWord, words: MadeWords, screen: Screen) -> None:
        self._query, self._words, self._screen = query, words, screen
        self._is_whole = lines_taken(words.lengths) <= _WHOLE_ANSWER_LINES
        # Someone who names a required letter is playing Spelling Bee, and wants one list.
        self._has_two_readings = query.mode is None and words.mode == "reuse" and not words.must
        self._everyday_lengths = words.only_everyday().lengths
        self._once: MadeWords | None = None  # The first reading, if there are two.
        self._listed: list[Match] = []
        self._has_headline = False  # Whether a word of the greatest length is on it yet.

    async def reply(self) -> Reply:
        parts = await (self._two_readings() if self._has_two_readings else self._one_reading())
        parts += self._pangrams()
        title = title_of(self._words, self._screen)
        listed = [match.word for match in self._listed]
        return card(
            title, *parts, rows=self._controls(listed), footer=[self._screen.legend], words=listed
        )

    async def _one_reading(self) -> list[Part]:
        words = self._words
        parts: list[Part] = [small(rules_of(words))]
        if words.mode != "reuse":
            parts += [self._top_scores(), self._short_plays(words)]
        extent, rows = self._main_rows(words)
        return [*parts, Divider(), small(extent.capitalize()), *await self._lines(rows)]

    async def _two_readings(self) -> list[Part]:
        once, reusing = self._words.readings()
        self._once = once
        parts: list[Part] = [small(describe_filters(self._words.filters))]
        main, name = (once, "Each letter once") if once.total else (reusing, "Reusing letters")
        extent, rows = self._main_rows(main)
        parts.append(small(f"{name}: {extent}" if extent else f"{name} ({main.total:,})"))
        parts += await self._lines(rows)
        if extent and once.total and not self._is_whole:
            parts.append(self._short_plays(once))
        if once.total and reusing.total:
            rows = rows_of(reusing) if self._is_whole else self._longest_rows(reusing)
            parts += [Divider(), small(f"Reusing letters ({reusing.total:,} more)")]
            parts += await self._lines(rows)
        return parts

    def _main_rows(self, words: MadeWords) -> tuple[str, list[LengthRow]]:
        """Choose the rows of the reading that gets the room, and say so if they are complete."""
        if self._is_whole:
            return "", rows_of(words)
        everyday = words.only_everyday()
        if 0 < everyday.total <= MOST_EVERYDAY_WORDS:
            return self._all_everyday_rows(words, everyday)
        lengths = self._lengths_worth_a_row(words)[:_MOST_LENGTHS]
        lines = _LINES - _LINES_OF_REUSE if self._has_two_readings else _LINES
        lines_each = lines // max(len(lengths), 1)
        return "", [self._best_row(words, length, lines_each) for length in lengths]

    def _all_everyday_rows(
        self, words: MadeWords, everyday: MadeWords
    ) -> tuple[str, list[LengthRow]]:
        """Give every everyday word but the crude ones, below any rare words that are longer."""
        shown = everyday.without_crude()
        rows = {
            length: LengthRow(length, matches, everyday.lengths[length] - len(matches))
            for length, matches, _ in rows_of(shown)
        }
        for length in self._lengths_worth_a_row(words):
            if self._uses_every_tile(words, length):
                rows[length] = best_row(words, length, _LINES, everyday=False)
            elif length > max(everyday.lengths):
                rows[length] = best_row(words, length, 1, everyday=False)
        count = plural(everyday.total, "everyday word" if words.dictionary.english else "word")
        if shown.total < everyday.total:
            extent = f"{shown.total} of {count}"
        else:
            extent = f"all {count}" if everyday.total > 1 else count
        return extent, [rows[length] for length in sorted(rows, reverse=True)]

    def _longest_rows(self, words: MadeWords) -> list[LengthRow]:
        lengths = self._lengths_worth_a_row(words)[:_LINES_OF_REUSE]
        rows = (self._best_row(words, length, 1) for length in lengths)
        return [row for row in rows if row.matches]

    def _lengths_worth_a_row(self, words: MadeWords) -> list[int]:
        """List the longest length, then the others from near the longest everyday word down."""
        lengths = list(words.only_offered().lengths)
        with_everyday = (length for length in lengths if length in self._everyday_lengths)
        rare_rows = lengths.index(next(with_everyday, lengths[0])) if lengths else 0
        if rare_rows > _MOST_RARE_ROWS:
            lengths = [lengths[0], *lengths[rare_rows:]]
        return [length for length in lengths if length >= SHORTEST_ROW] or lengths

    def _best_row(self, words: MadeWords, length: int, lines: int) -> LengthRow:
        """Make a row in which no rare word takes the place of an everyday one.

        The longest word and the words that use every tile are wanted whatever their grade.
        """
        has_everyday = words.dictionary.english and length in self._everyday_lengths
        is_wanted = length == max(self._words.lengths) or self._uses_every_tile(words, length)
        lines = lines if length in self._everyday_lengths or is_wanted else 1
        row = best_row(words, length, lines, everyday=has_everyday and not is_wanted)
        if not row.matches and length == max(words.lengths):
            return best_row(words, length, 1, everyday=False)
        return row

    def _uses_every_tile(self, words: MadeWords, length: int) -> bool:
        return length == words.size and (words.mode != "reuse" or words is self._once)

    async def _lines(self, rows: list[LengthRow]) -> list[str]:
        """Write some rows. If they have the longest word of all, say what it means."""
        lines = row_lines(rows, self._screen, partial(written, self._screen))
        has_longest = rows and rows[0].matches and rows[0].length == max(self._words.lengths)
        if has_longest and not self._has_headline:
            lines.insert(1, await meaning_line(rows[0], self._screen))
            self._has_headline = True
        self._listed += [match for row in rows for match in row.matches]
        return lines

    def _top_scores(self) -> str:
        plays = self._words.best_plays(_TOP_SCORES) if self._screen.dictionary.english else []
        if not plays:
            return ""
        self._listed += plays
        scores = (f"{written(self._screen, play)}\u00a0{play.score_with_bingo}" for play in plays)
        bingo = f", with {BINGO_POINTS} for a bingo" if plays[0].bingo else ""
        return f"Top scores{bingo}: {self._screen.veiled(DOT.join(scores))}"

    def _short_plays(self, words: MadeWords) -> str:
        """Name words such as QI and QAT, which rows of everyday words would leave out."""
        plays = [] if self._is_whole else words.short_plays()[:_SHORT_PLAYS]
        plays = [play for play in plays if play not in self._listed]
        return f"Short plays: {self._joined(plays)}" if plays else ""

    def _pangrams(self) -> list[Part]:
        pangrams = self._words.only_pangrams()
        if self._is_whole:
            best = list(pangrams) if pangrams.total < self._words.total else []
        else:
            best, room = [], _PANGRAM_ROOM // 2 if self._has_two_readings else _PANGRAM_ROOM
            for match in pangrams.only_offered().in_order("familiar").page(0, room // 7):
                room -= match.length + len(DOT)
                if room >= 0 or not best:
                    best.append(match)
        if not best:
            return []
        others = pangrams.total - len(best)
        where = " in the menu" if len(self._words.lengths) > 1 else ""
        more = f"{DOT}and {others:,} more{where}" if others else ""
        return [Divider(), f"{STAR} Use every letter: {self._joined(best)}{more}"]

    def _joined(self, matches: list[Match]) -> str:
        self._listed += matches
        return self._screen.veiled(DOT.join(written(self._screen, match) for match in matches))

    def _controls(self, listed: list[str]) -> list[Controls]:
        query, words, screen = self._query, self._words, self._screen
        buttons = [] if self._is_whole else [screen.switch("All words", overview=False)]
        if self._has_two_readings:
            once = replace(query, mode="tiles")
            buttons.insert(0, screen.switch("Each letter once", once, overview=False))
        buttons += [*screen.everyday_switch(), *screen.meanings_button(listed)]
        buttons += [] if self._has_two_readings else [mode_switch(query, words, screen)]
        buttons += screen.download_button(listed)
        menus = [*screen.length_menu(words.lengths, words.pangrams), *order_menu(words, screen)]
        return screen.controls(menus=menus, buttons=buttons)
