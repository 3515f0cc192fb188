"""The words that show elsewhere on a padlock's barrels when one word is in the gate."""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from core.dictionaries.dictionary import Dictionary
from core.engine import flags
from core.engine.answer import Fields, Listing, wiktionary, wrapped
from core.engine.locks import BLANK_FACE, Lock
from core.engine.matches import spell
from core.engine.query import Query
from core.engine.racks import Rack
from core.engine.twins import Twin, spellings_of, twins_in
from core.errors import InputError
from core.index.groups import LengthGroup
from core.letters import MIN_LETTERS, ONE_LETTER_WORDS, split_words
from core.wording import signed

MIN_SIGHTING = 4
_SIGHTINGS_SHOWN = 4
_LONGEST_QUICK_WORD = 16
_SIGHTINGS_IN_TEXT = 12


class Sighting(NamedTuple):
    """A `word` that is nearly on another row of a padlock, or inside one.

    That row is `shift` faces onwards from the gate, and `barrels` are those that show the word's
    letters, counted from 0. `common` and `familiarity` are as for a `Match`.

    >>> combed = Padlock("secret").solve(english).near[0]
    >>> combed.shift, len(combed.barrels)
    (10, 5)
    """

    word: str
    shift: int
    common: bool
    familiarity: int | None
    barrels: tuple[int, ...]  # Those that show its letters.


@dataclass(frozen=True)
class PadlockAnswer(Listing):
    """What shows on a padlock with `word` in its gate.

    `twins` are the words on other rows, by shift; `total` counts them, and `hidden` those left out.
    They share the word's `key`, the steps between its letters. `rows` is what shows at each shift,
    or None where a hidden word would. `lock` is the real lock that was asked for, if any.

    `phrases` are rows that split into words where the typed text had spaces. `near` holds the words
    that are one barrel off a row, and `inside` those on neighbouring barrels of one, both best
    known first. `hidden_sightings` counts the words left out of those three.

    >>> answer = Padlock("fizzy").solve(english)
    >>> answer.key, answer.rows[5]
    ('DRAZ', 'kneed')
    """

    dictionary: Dictionary
    word: str
    key: str  # The steps between its letters, which its twins share.
    twins: list[Twin]  # By shift.
    total: int
    hidden: int
    rows: list[str | None]  # What shows at each shift; None where a hidden word would.
    lock: Lock | None
    phrases: list[Twin]  # Rows that split into words where the typed text had spaces.
    near: list[Sighting]  # One barrel off another row. The best known come first.
    inside: list[Sighting]  # On neighbouring barrels of another row.
    hidden_sightings: int

    @property
    def left_out(self) -> int:
        return self.hidden + self.hidden_sightings

    def nearest_turn(self, shift: int) -> int:
        """The short way round: +23 of 26 is −3."""
        return shift if 2 * shift <= len(self.rows) else shift - len(self.rows)

    @cached_property
    def sightings_shown(self) -> list[Sighting]:
        """Those that a reply names and its picture lights."""
        return self.best_sightings(_SIGHTINGS_SHOWN)

    def best_sightings(self, count: int) -> list[Sighting]:
        """What is worth showing when there is no twin, best known first."""
        if self.twins or self.phrases:
            return []
        offered = (
            seen
            for seen in sorted(self.near + self.inside, key=_best_known)
            if self.rows[seen.shift] and self.dictionary.offers(seen.word)
        )
        best: dict[str, Sighting] = {}
        for seen in offered:
            best.setdefault(seen.word, seen)
            if len(best) == count:
                break
        return list(best.values())

    def fields(self, limit: int) -> Fields:
        results = [
            twin._asdict()
            | {"familiarity": self.dictionary.familiarity(twin.word), "link": wiktionary(twin.word)}
            for twin in self.twins[:limit]
        ]
        fields: Fields = {
            "word": self.word,
            "key": self.key,
            "results": results,
            "phrases": [{"words": one.word.split(), "shift": one.shift} for one in self.phrases],
        }
        if len(self.word) >= MIN_SIGHTING:
            for name, sightings in (("near", self.near), ("inside", self.inside)):
                fields[name] = [
                    {
                        "word": seen.word,
                        "shift": seen.shift,
                        "common": seen.common,
                        "familiarity": seen.familiarity,
                    }
                    for seen in sightings
                ]
        return fields

    def text(self, limit: int) -> Iterator[str]:
        capitals = self.dictionary.alphabet.capitals
        yield f"{capitals(self.word)} has the key {self.key}."
        for phrase in self.phrases:
            yield f"{signed(phrase.shift):>4}  {capitals(phrase.word)}"
        for twin in self.twins[:limit]:
            yield f"{signed(twin.shift):>4}  {capitals(twin.word)}  {wiktionary(twin.word)}"
        best = self.best_sightings(min(limit, _SIGHTINGS_IN_TEXT))
        for heading, kind in (("One barrel off", self.near), ("Inside a row", self.inside)):
            if shown := [f"{seen.word}({signed(seen.shift)})" for seen in best if seen in kind]:
                yield wrapped(heading, shown)
        yield self.summary(limit, noun="twin")

    def lines(self, limit: int) -> Iterator[str]:
        return (twin.word for twin in (self.twins + self.phrases)[:limit])

    def download(self) -> Iterator[str]:
        return self.lines(self.total + len(self.phrases))


@dataclass(frozen=True)
class Padlock(Query[PadlockAnswer]):
    """Find the words that show elsewhere on a letter padlock's barrels when `word` is in the gate.

    Each barrel has the whole alphabet, unless `lock` names a real one or gives its letters.

    >>> [twin.word for twin in Padlock("fred", lock="wordlock-4").solve(english).twins]
    ['buns', 'palm', 'teal']
    """

    name = command = "padlock"
    summary = "The words that show on a letter padlock when yours is in the gate"

    word: str
    _: KW_ONLY
    lock: str | None = None  # A preset or dials; without it, each barrel has the whole alphabet.

    @staticmethod
    def add_flags(parser: ArgumentParser) -> None:
        parser.add_argument("word", nargs="+", help="the letters in the gate")
        parser.add_argument("--lock", help=flags.LOCK)
        parser.add_argument("--picture", type=Path, metavar="FILE", help="also draw it, as a PNG")

    def is_slow(self) -> bool:
        return len(self.word) > _LONGEST_QUICK_WORD

    def find_answer(self, dictionary: Dictionary) -> PadlockAnswer:
        alphabet = dictionary.alphabet
        real = Lock.parse(self.lock, alphabet) if self.lock else None
        word = alphabet.parse(self.word, "the word", symbols=BLANK_FACE if real else "")
        if len(word) < MIN_LETTERS and not real:
            raise InputError("A padlock needs at least two letters. Try a longer word.")
        lock = real or Lock.with_every_letter(len(word), alphabet)
        setting = lock.setting(word)
        steps = alphabet.letters + BLANK_FACE
        key = "".join(steps[(after - before) % lock.faces] for before, after in pairwise(setting))

        rows = lock.rows(setting)
        twins, hidden = twins_in(rows, dictionary, common=self.common)
        barrels = _Barrels(rows, dictionary, self.common)
        phrases = barrels.phrases([len(alphabet.fold(part)) for part in split_words(self.word)])
        long_enough = len(word) >= MIN_SIGHTING
        near = barrels.near(real) if long_enough else []
        inside = barrels.inside() if long_enough else []
        return PadlockAnswer(
            dictionary=dictionary,
            word=word,
            key=alphabet.capitals(key),
            twins=twins,
            total=len(twins),
            hidden=hidden,
            rows=[None if at in barrels.unspeakable else row for at, row in enumerate(rows)],
            lock=real,
            phrases=phrases,
            near=near,
            inside=inside,
            hidden_sightings=barrels.hidden,
        )


class _Barrels:
    """Reads the rows beyond the gate, and notes those that would show a hidden word."""

    def __init__(self, rows: list[str], dictionary: Dictionary, common: bool) -> None:
        self._rows = list(enumerate(rows))[1:]
        self._dictionary, self._common, self._rack = dictionary, common, Rack(dictionary)
        self.unspeakable = {at for at, row in self._rows if dictionary.hides(row.strip(BLANK_FACE))}
        self.hidden = 0

    def phrases(self, lengths: list[int]) -> list[Twin]:
        if len(lengths) < 2 or max(lengths) < MIN_LETTERS:
            return []
        dictionary, phrases = self._dictionary, []
        spans = list(pairwise(accumulate(filter(None, lengths), initial=0)))
        for shift, row in self._rows:
            parts = [row[start:end] for start, end in spans]
            words = list(map(self._word_of, parts))
            if any(map(dictionary.hides, parts)):
                self.unspeakable.add(shift)
                self.hidden += all(words)
            elif all(words):
                found = list(filter(None, words))
                text = " ".join(word for word, _ in found)
                phrases.append(Twin(text, shift, all(common for _, common in found)))
        return sorted(phrases, key=lambda phrase: not phrase.common)

    def _word_of(self, folded: str) -> tuple[str, bool] | None:
        if self._dictionary.english and folded in ONE_LETTER_WORDS:
            return folded, True
        matches = spellings_of(folded, self._dictionary, common=self._common)
        return (matches[0].word, matches[0].common) if matches else None

    def near(self, lock: Lock | None) -> list[Sighting]:
        index, size = self._dictionary.index, len(self._rows[0][1]) if self._rows else 0
        whole_alphabet = [
            (group, words) for group, words in index.everything if group.length == size
        ]
        found: list[Sighting] = []
        for group, among in lock.words_in(index) if lock else whole_alphabet:
            for shift, row in self._rows:
                words = self._one_barrel_off(row, group, among)
                found += self._sightings(group, words, shift, row, 0)
        return sorted(found, key=_best_known)

    def _one_barrel_off(self, row: str, group: LengthGroup, among: int) -> int:
        # The barrels after a word's end have to show blanks.
        beyond = len(row[group.length :].replace(BLANK_FACE, ""))
        if beyond == 0:
            exact, one_off = among, 0
        elif beyond == 1:
            exact, one_off = 0, among
        else:
            return 0
        letters = self._dictionary.alphabet.letters
        for by_letter, face in zip(group.at, row, strict=False):
            here = 0 if face == BLANK_FACE else by_letter[letters.index(face)]
            still_exact = exact & here
            exact, one_off = still_exact, (one_off & here) | (exact ^ still_exact)
            if not (exact or one_off):
                break
        return one_off

    def inside(self) -> list[Sighting]:
        dictionary = self._dictionary
        found: dict[tuple[str, int], Sighting] = {}
        for shift, row in self._rows:
            for length in range(MIN_SIGHTING, len(row.rstrip(BLANK_FACE))):
                for start in range(len(row) - length + 1):
                    if words := dictionary.find(row[start : start + length]):
                        group = dictionary.index.groups[length]
                        if words & dictionary.hidden[length]:
                            self.unspeakable.add(shift)
                        for seen in self._sightings(group, words, shift, row, start):
                            found.setdefault((seen.word, shift), seen)
        return sorted(found.values(), key=_best_known)

    def _sightings(
        self, group: LengthGroup, words: int, shift: int, row: str, start: int
    ) -> Iterator[Sighting]:
        words, hidden = self._dictionary.sift(group, words, common=self._common)
        self.hidden += hidden
        if words:
            for match in spell(self._rack, group, words, limit=words.bit_count()):
                letters = enumerate(self._dictionary.alphabet.fold(match.word), start)
                barrels = tuple(at for at, letter in letters if row[at] == letter)
                yield Sighting(match.word, shift, match.common, match.familiarity, barrels)


def _best_known(seen: Sighting) -> tuple[int, int, int]:
    return -(seen.familiarity or 0), -len(seen.word), seen.shift
