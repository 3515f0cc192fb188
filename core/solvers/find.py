"""The words that fit a pattern."""

import re
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from itertools import chain, islice
from typing import Annotated

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Fields, wrapped
from core.engine.entries import find_entries
from core.engine.filters import Filters
from core.engine.patterns import Pattern, with_hyphens_as_breaks
from core.engine.query import PATTERN, Longest, Must, Option, Query, Shortest
from core.engine.words import Words
from core.errors import InputError
from core.index.groups import EVERYDAY
from core.wording import plural

_ENTRIES_IN_TEXT = 30
_LIKE_AN_AFFIX = re.compile(r"-[^\W\d_]+|[^\W\d_]+-")  # As a dictionary writes -tion and un-.


class FoundWords(Words):
    """The `Words` that fit a pattern, best known first.

    `entries` are the names and phrases that fit it too, each an `Entry`: the best known, up to
    1,000, with `more_entries` if there are others. They aren't among the words, nor in `total`.
    `wants_a_phrase` says whether the pattern has a break, which the words themselves ignore.

    >>> Find("xyl?phone").solve(english).total
    1
    """

    def __init__(self, query: "Find", dictionary: Dictionary) -> None:
        self.filters = Filters.parse(
            dictionary.alphabet, query.min, query.max, query.pattern, query.must, query.without
        )
        fitting = self.filters.narrow(dictionary.index.everything)
        super().__init__(dictionary, fitting, common=query.common, order="familiar", query=query)
        with_breaks = Pattern.parse(query.pattern, dictionary.alphabet, with_breaks=True)
        self.wants_a_phrase = " " in with_breaks.text
        self._pipes_entries, self._typed = query.entries, query.pattern.strip()
        entries, left_out, self.more_entries = find_entries(
            dictionary, self.filters._replace(pattern=with_breaks).narrow, common=query.common
        )
        self.hidden += left_out.hidden
        self.held_back += left_out.held_back
        # Any word can be somebody's name, so only a well-known one stands beside its word: China.
        self.entries = [
            entry
            for entry in entries
            if entry.familiarity >= EVERYDAY or (dictionary.familiarity(entry.text) or 0) < EVERYDAY
        ]

    def _gist(self) -> str:
        entries = plural(len(self.entries), "name or phrase", "names and phrases")
        return super()._gist() + (f", and {entries} in .entries" if self.entries else "")

    def fields(self, limit: int) -> Fields:
        return super().fields(limit) | {
            "entries": [entry._asdict() for entry in self.entries[:limit]]
        }

    def text(self, limit: int) -> Iterator[str]:
        if self.entries:
            best = (entry.text for entry in self.entries[: min(limit, _ENTRIES_IN_TEXT)])
            yield wrapped("Names and phrases", [", ".join(best)])
        if self.wants_a_phrase and self.total:
            yield self.about_the_break
        if self.about_the_hyphen:
            yield self.about_the_hyphen
        yield from super().text(limit)

    def lines(self, limit: int) -> Iterator[str]:
        entries = [entry.text for entry in self.entries] if self._pipes_entries else []
        return islice(chain(super().lines(limit), entries), limit)

    @property
    def missing_from_lines(self) -> str:
        if self._pipes_entries or not self.entries:
            return ""
        count = plural(len(self.entries), "name or phrase is", "names and phrases are")
        return f"{'Over ' if self.more_entries else ''}{count} left out. Add --entries for those."

    @property
    def about_the_break(self) -> str:
        """Say that the words aren't what a pattern with a break asks for."""
        no_phrase = "" if self.entries else "No phrase breaks where the pattern does. "
        return f"{no_phrase}These are single words, with no break."

    @property
    def about_the_hyphen(self) -> str:
        """Say how to ask for an ending or a beginning, if that may be what a hyphen meant."""
        if not _LIKE_AN_AFFIX.fullmatch(self._typed):
            return ""
        return "A hyphen is one letter. For any number of letters, put a star in its place."

    @property
    def hint(self) -> str:
        return self.filters.conflict()


@dataclass(frozen=True)
class Find(Query[FoundWords]):
    """Find the words that fit a `pattern`.

    In it ? is a letter, * any run, [abc] and [^abc] are sets, @ is a vowel and # any other letter.
    Digits are a cryptogram: the same digit is the same letter. A space is a break between words,
    which a name or a phrase has to match. A hyphen is a break too if one of those fits so, as in
    x-r?y, and otherwise a letter, as in h---o.
    `must` gives letters that appear, `without` those that don't, and `min` and `max` bound the
    length. With `entries`, the answer's `lines` have the names and phrases too, after the words.

    >>> Find("c?o??w?r?", without="kt").solve(english).page()
    [<Match 'crossword'>]
    """

    name = command = "find"
    summary = "The words, names and phrases that fit a pattern, for crosswords and Wordle"
    reads_files = True

    pattern: Annotated[str, PATTERN]
    _: KW_ONLY
    must: Must = None
    without: Annotated[
        str | None, Option("Letters that don't appear, or don't appear again", narrows=True)
    ] = None
    min: Shortest = None
    max: Longest = None
    entries: Annotated[bool, Option("In a pipe, write names and phrases too")] = False

    def find_answer(self, dictionary: Dictionary) -> FoundWords:
        if not self.pattern:
            raise InputError("The pattern is empty. Type one such as c?t*.")
        found = FoundWords(self, dictionary)
        if with_breaks := with_hyphens_as_breaks(self.pattern):
            hyphened = FoundWords(replace(self, pattern=with_breaks), dictionary)
            fits_only_so = (hyphened or hyphened.has_left_out_words) and not (
                found or found.entries
            )
            if hyphened.entries or fits_only_so:
                return hyphened
        return found
