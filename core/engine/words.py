"""An ordered answer that stays a handful of bitsets: only the words on a page are spelled out."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import groupby, islice
from operator import attrgetter
from typing import Any, Literal, Self, TypeVar

from core.dictionaries.dictionary import Dictionary
from core.engine.answer import AnswerSequence, Fields, wrapped
from core.engine.matches import (
    Match,
    Run,
    alphabetical,
    as_json,
    blanks_shown,
    legend_of,
    marked,
    ranked,
    runs_of,
    spell,
)
from core.engine.query import Query, options_of
from core.engine.racks import BINGO_POINTS, Rack, by_face_value
from core.index.groups import LengthGroup, WordSets
from core.wording import plural

T = TypeVar("T")
Sort = Literal["length", "score", "alpha", "familiar"]

# "common" has the everyday words first. "score" counts each bingo's 50.
Order = Sort | Literal["common"]

_KNOWN = 3  # The least familiarity of a word that isn't called rare.


class Words(AnswerSequence[Match]):
    """The words that a query found, in order. It is a sequence, and `in` takes a word.

    `total` counts those that are shown, and `hidden` those that are not. `lengths` counts each
    length, longest first, and `pangrams` those that use every letter of a rack. Where no word could
    fit the question, `hint` says why. Only the words that are asked for, by an index, a slice or a
    `page`, are spelled out, each as a `Match`.

    >>> words = MakeAWord("dog", mode="anagram").solve(english)
    >>> len(words), "god" in words, sorted(match.word for match in words[:2])
    (2, True, ['dog', 'god'])
    """

    def __init__(
        self,
        dictionary: Dictionary,
        found: WordSets,
        *,
        common: bool = False,
        order: Order = "length",
        rack: Rack | None = None,
        query: Query[Any] | None = None,
    ) -> None:
        self.dictionary = dictionary
        self.order = order
        self.total = self.hidden = self.held_back = 0
        self.lengths: dict[int, int] = {}  # How many words there are of each, longest first.
        self._query = query
        self._rack = rack or Rack(dictionary)
        self._runs: list[Run] = []
        self._hidden_sets: list[tuple[LengthGroup, int]] = []
        for group, fitting in found:
            words, hidden, held_back = dictionary.shown(group, fitting, common=common)
            if hidden or held_back:
                self.hidden += hidden
                self.held_back += held_back
                self._hidden_sets.append((group, fitting & dictionary.hidden[group.length]))
            if words:
                count = group.size if words is group.everything else words.bit_count()
                self.lengths[group.length] = count
                self.total += count
                self._runs.append((group, words, count))

    @property
    def pangrams(self) -> int:
        return self.only_pangrams().total

    @property
    def why_empty(self) -> str:
        """Why there are no words, and which option to leave out to get some."""
        if self.total or self.hint:
            return self.hint
        if self.has_left_out_words:
            return "The only words that fit are hidden."
        option, total = self.too_narrow
        fit = plural(total, "word fits", "words fit")
        if option == "common":
            return f"No everyday word fits. Among the rarer ones, {fit}."
        if option:
            return f"Nothing fits with that “{option}”. Without it, {fit}."
        return f"No word in {self.dictionary.name} fits."

    @cached_property
    def too_narrow(self) -> tuple[str, int]:
        """The option that leaves an answer empty, if any, and how many words fit without it."""
        for option, wider in _wider(self._query) if self._query else ():
            if total := wider.solve(self.dictionary).total:
                return option, total
        return "", 0

    def of_length(self, length: int) -> Self:
        """Give the same answer with only the words of one length."""
        return self._keeping(
            (group, words) for group, words, _ in self._runs if group.length == length
        )

    def only_pangrams(self) -> Self:
        """Give the same answer with only the words that use every letter of a reusable rack."""
        rack = self._rack
        if not (rack.reuse and rack.letters):
            return self._keeping([])
        return self._keeping(
            (group, rack.uses_every_letter(group, words))
            for group, words, _ in self._runs
            if group.length >= len(rack.counts)
        )

    def only_offered(self, *, common: bool = False) -> Self:
        """Give the same answer without its tactless words, and with `common` its rare ones."""
        return self._keeping(
            (group, self._offered(group, words, common)) for group, words, _ in self._runs
        )

    def best_of_length(self, length: int, count: int) -> list[Match]:
        """Give the best-known words of one length, with any crude ones last."""
        for group, words, _ in self._runs:
            if group.length == length:
                crude = words & self.dictionary.crude[length]
                best = spell(self._rack, group, words ^ crude, limit=count)
                return best + spell(self._rack, group, crude, limit=count - len(best))
        return []

    def _offered(self, group: LengthGroup, words: int, common: bool) -> int:
        words ^= words & self.dictionary.tactless[group.length]
        return words & group.flags.common if common else words

    def only_everyday(self) -> Self:
        """Give the same answer without its rare words. Outside English, none is known to be."""
        if not self.dictionary.english:
            return self
        return self._keeping((group, words & group.flags.common) for group, words, _ in self._runs)

    def only_hidden(self) -> Self:
        """Give the words that fit but are hidden, to count those that a reply would have had."""
        return self._keeping(self._hidden_sets)

    def in_order(self, order: Order) -> Self:
        """Give the same words in another order."""
        reordered = copy.copy(self)
        reordered.order = order
        return reordered

    def _keeping(self, word_sets: Iterable[tuple[LengthGroup, int]]) -> Self:
        narrowed = copy.copy(self)
        narrowed._runs = list(runs_of(word_sets))
        narrowed.lengths = {group.length: count for group, _, count in narrowed._runs}
        narrowed.total = sum(narrowed.lengths.values())
        return narrowed

    @property
    def heads_everyday_words(self) -> bool:
        """Whether the headings of its sections say which words are everyday ones."""
        return self.order in ("familiar", "common")

    def sections(self, page: list[Match]) -> Iterator[tuple[str, Iterator[Match]]]:
        """A page's words under the headings that suit this answer's order."""
        return groupby(page, self._heading)

    def _heading(self, match: Match) -> str:
        if self.order == "score" and match.bingo:
            return f"{match.score_with_bingo} points, with {BINGO_POINTS} for a bingo"
        if self.order == "score":
            return plural(match.score or 0, "point")
        if self.order == "alpha":
            alphabet = self.dictionary.alphabet
            return alphabet.capitals(alphabet.fold(match.word)[0])
        if self.order == "length" or match.familiarity is None:
            return _length_heading(match.length, self.lengths)
        if self.order == "common":
            return f"{'Everyday' if match.common else 'Other'} words of {match.length} letters"
        if match.common:
            return "Everyday words"
        return "Less common words" if match.familiarity >= _KNOWN else "Rare words"

    def __contains__(self, wanted: object) -> bool:
        word = wanted.word if isinstance(wanted, Match) else wanted
        if not isinstance(word, str):
            return False
        folded = self.dictionary.alphabet.fold(word)
        spellings = self.dictionary.find(folded)
        return any(
            words & spellings for group, words, _ in self._runs if group.length == len(folded)
        )

    def _is_written(self, result: Match, text: str) -> bool:
        fold = self.dictionary.alphabet.fold
        return fold(result.word) == fold(text)

    def page(self, start: int = 0, count: int = 50) -> list[Match]:
        """Up to `count` words, from the one at `start`."""
        if start < 0 or count < 0:
            raise ValueError("start and count can't be negative")
        count = min(count, self.total - start)
        if count <= 0:
            return []
        if self.order == "alpha":
            matches = alphabetical(self._runs, self._rack, start, count)
        else:
            matches = []
            for group, words, size in self._ordered_runs():
                if start < size:
                    wanted = min(count - len(matches), size - start)
                    matches += spell(self._rack, group, words, start, wanted)
                    if len(matches) == count:
                        break
                start = max(start - size, 0)
        return matches

    def _ordered_runs(self) -> Iterable[Run]:
        runs = self._runs
        if self.order == "score":
            return ranked(runs, (self._by_score(group, words) for group, words, _ in runs))
        if self.order == "familiar":
            return ranked(runs, (group.by_familiarity for group, _, _ in runs))
        if self.order == "common":
            commons = (group.flags.common for group, _, _ in runs)
            return ranked(runs, ({True: common, False: ~common} for common in commons))
        return runs

    def _by_score(self, group: LengthGroup, words: int) -> dict[int, int]:
        rack = self._rack
        by_score = rack.by_score(group, words) if rack.blanks else by_face_value(group)
        if group.length == rack.bingo_length:
            return {score + BINGO_POINTS: part for score, part in by_score.items()}
        return by_score

    def fields(self, limit: int) -> Fields:
        return {"lengths": self.lengths, "results": list(map(self._result, self.page(0, limit)))}

    def _result(self, match: Match) -> Fields:
        return as_json(match)

    def text(self, limit: int) -> Iterator[str]:
        page = self.page(0, limit)
        for heading, matches in self.sections(page):
            yield wrapped(heading, map(marked, matches))
        if not page:
            yield self.why_empty
        yield self.summary(limit, legend_of(page))

    def lines(self, limit: int) -> Iterator[str]:
        return (match.word for match in islice(self, limit))

    def download(self) -> Iterator[str]:
        if self.order != "score":
            return self.lines(self.total)
        return (
            f"{match.word}\t{match.score_with_bingo}\t{blanks_shown(match)}".rstrip()
            for match in self
        )


def _wider(query: Query[Any]) -> Iterator[tuple[str, Query[Any]]]:
    """The query without each option that narrows it, in turn."""
    for name, option in options_of(type(query)).items():
        if option.narrows and not option.is_required and getattr(query, name) != option.default:
            without: dict[str, Any] = {name: option.default}
            yield name, replace(query, **without)


def by_length(page: Iterable[T], lengths: Mapping[int, int]) -> Iterator[tuple[str, Iterator[T]]]:
    """Words, or groups of them, under a heading for each `length`."""
    for length, alike in groupby(page, attrgetter("length")):
        yield _length_heading(length, lengths), alike


def _length_heading(length: int, lengths: Mapping[int, int]) -> str:
    return f"{length} letters ({lengths[length]:,})"
