"""An ordered answer that stays a handful of bitsets: only the words on a page are spelled out."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.index import bits
from core.index.shard import Shard
from core.letters import capitals
from core.phrases import plural
from core.solvers.racks import TILE_VALUES, Rack, by_face_value

Sort = Literal["length", "score", "alpha"]
Run = tuple[Shard, int, int]  # Some words of a shard, and how many they are.

_CHUNK = 5000


class Match(NamedTuple):
    """One word of an answer."""

    word: str  # In lower case, with its accents.
    length: int  # In letters as they match: straße has seven.
    common: bool
    score: int | None  # None in a list that isn't English.
    blanks: str = ""  # The letters that blanks stand for.
    pangram: bool = False  # Whether it uses every letter, when letters can be reused.


def spell(
    dictionary: Dictionary, shard: Shard, words: int, skip: int = 0, limit: int | None = None
) -> list[Match]:
    """Some words of one shard as matches: the common ones, then the rest."""
    matches: list[Match] = []
    length, width, codes, spellings = shard.length, shard.width, shard.codes, shard.spellings
    english, new = dictionary.english, tuple.__new__  # Match(...) would double the time.
    everyday = words & shard.flags.common
    for common, part in ((True, everyday), (False, words ^ everyday)):
        if skip and skip >= (count := part.bit_count()):
            skip -= count
        elif part:
            for slot in bits.slots(part, shard.size, skip, limit and limit - len(matches)):
                word = spellings[slot * width : (slot + 1) * width].rstrip()
                tiles = codes[slot * length : (slot + 1) * length]
                score = sum(tiles.translate(TILE_VALUES)) if english else None
                matches.append(new(Match, (word, length, common, score, "", False)))
            if len(matches) == limit:
                break
            skip = 0
    return matches


class Words:
    """The words that a query found.

    `total` counts those that are shown, and `hidden` those that are not. Iterate, or take a `page`.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        found: Iterable[tuple[Shard, int]],
        *,
        common: bool = False,
        order: Sort | Literal["common"] = "length",
        rack: Rack | None = None,
    ) -> None:
        self.dictionary = dictionary
        self.order = order
        self.total = self.hidden = 0
        self._rack = rack
        self._runs: list[Run] = []
        for shard, words in found:
            if common:
                words &= shard.flags.common
            if hidden := words & dictionary.hidden[shard.length]:
                self.hidden += hidden.bit_count()
                words ^= hidden
            if words:
                count = words.bit_count()
                self.total += count
                self._runs.append((shard, words, count))

    @cached_property
    def lengths(self) -> dict[int, int]:
        """How many words there are of each length, longest first."""
        return {shard.length: count for shard, _, count in self._runs}

    @property
    def widest(self) -> int:
        """No word has more letters, or is spelled with more characters, than this."""
        return max((max(shard.width, shard.length) for shard, _, _ in self._runs), default=0)

    @property
    def pangrams(self) -> int:
        rack = self._rack
        if rack is None or not (rack.reuse and rack.letters):
            return 0
        return sum(rack.uses_every_letter(shard, run).bit_count() for shard, run, _ in self._runs)

    def heading(self, match: Match) -> str:
        """What a word is listed under, in this answer's order."""
        if self.order == "score":
            return plural(match.score or 0, "point")
        if self.order == "alpha":
            return capitals(self.dictionary.alphabet.fold(match.word)[0])
        if self.order == "common" and self.dictionary.english:
            return f"{'Everyday' if match.common else 'Other'} words of {match.length} letters"
        return f"{match.length} letters ({self.lengths[match.length]:,})"

    def __iter__(self) -> Iterator[Match]:
        for start in range(0, self.total, _CHUNK):
            yield from self.page(start, _CHUNK)

    def page(self, start: int = 0, count: int = 50) -> list[Match]:
        """Up to `count` words, from the one at `start`."""
        if start < 0 or count < 0:
            raise ValueError("start and count can't be negative")
        count = min(count, self.total - start)
        if count <= 0:
            return []
        if self.order == "alpha":
            matches = self._alphabetical(self._runs, 0, start, count)
        else:
            matches = []
            for shard, words, size in self._ordered_runs():
                if start < size:
                    matches += spell(self.dictionary, shard, words, start, count - len(matches))
                    if len(matches) == count:
                        break
                start = max(start - size, 0)
        return self._as_played(matches)

    def _ordered_runs(self) -> Iterable[Run]:
        if self.order == "score":
            return self._by_score()
        if self.order == "common":
            return _runs_of(
                (shard, words & (shard.flags.common if everyday else ~shard.flags.common))
                for everyday in (True, False)
                for shard, words, _ in self._runs
            )
        return self._runs

    def _by_score(self) -> Iterator[Run]:
        rack = self._rack if self._rack and self._rack.blanks else None
        tables = [
            (shard, words, rack.by_score(shard, words) if rack else by_face_value(shard))
            for shard, words, _ in self._runs
        ]
        return _runs_of(
            (shard, words & table[score])
            for score in range(max(max(table) for _, _, table in tables), -1, -1)
            for shard, words, table in tables
            if score in table
        )

    def _alphabetical(self, runs: list[Run], depth: int, start: int, count: int) -> list[Match]:
        """A page of words that share `depth` first letters, found by skipping whole initials."""
        alphabet = self.dictionary.alphabet
        longer = [(shard, words) for shard, words, _ in runs if shard.length > depth]
        if not longer or sum(size for _, _, size in runs) <= 2 * count + 50:
            every = [
                match for shard, run, _ in runs for match in spell(self.dictionary, shard, run)
            ]
            every.sort(key=lambda match: (alphabet.encode(alphabet.fold(match.word)), match.word))
            return every[start : start + count]
        matches: list[Match] = []
        for code in range(-1, len(alphabet)):
            if code < 0:
                branch = [run for run in runs if run[0].length == depth]
            else:
                branch = list(
                    _runs_of((shard, run & shard.at[depth][code]) for shard, run in longer)
                )
            if start < (size := sum(size for _, _, size in branch)):
                matches += self._alphabetical(branch, depth + 1, start, count - len(matches))
                if len(matches) == count:
                    break
            start = max(start - size, 0)
        return matches

    def _as_played(self, matches: list[Match]) -> list[Match]:
        """Add what depends on the rack: the blanks, and whether every letter is used."""
        rack = self._rack
        if rack is None or not (rack.blanks or rack.reuse):
            return matches
        alphabet, letters = rack.alphabet, frozenset(rack.letters if rack.reuse else ())
        for place, (word, length, common, score, _, _) in enumerate(matches):
            if not rack.blanks and length < len(letters):
                continue
            folded = alphabet.fold(word)
            pangram = bool(letters) and letters.issubset(folded)
            blanks = rack.blanks_for(alphabet.encode(folded)) if rack.blanks else b""
            if blanks or pangram:
                if score is not None:
                    score -= sum(blanks.translate(TILE_VALUES))
                matches[place] = Match(
                    word, length, common, score, alphabet.decode(blanks), pangram
                )
        return matches


def _runs_of(found: Iterable[tuple[Shard, int]]) -> Iterator[Run]:
    return ((shard, words, words.bit_count()) for shard, words in found if words)
