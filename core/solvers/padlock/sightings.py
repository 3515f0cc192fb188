"""Read the rows beyond a padlock's gate for what falls short of a twin."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from core.dictionaries import bundled
from core.dictionaries.dictionary import Dictionary, LeftOut
from core.engine.locks import BLANK_FACE, OTHER_FACES, Lock
from core.engine.twins import Twin, spellings_of
from core.index import bits
from core.index.groups import EVERYDAY, OPENING_LETTERS, LengthGroup
from core.letters import MAX_LETTERS, MIN_LETTERS, ONE_LETTER_WORDS

MIN_SIGHTING = 4
_NOT_A_LETTER = re.compile(f"[{OTHER_FACES}]")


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
    barrels: tuple[int, ...]


def _best_known_first(seen: Sighting) -> tuple[int, int]:
    return -(seen.familiarity or 0), -len(seen.word)


class Sightings(NamedTuple):
    """All that the rows beyond the gate show, besides twins."""

    phrases: list[Twin]
    near: list[Sighting]
    inside: list[Sighting]
    left_out: LeftOut
    unspeakable: set[int]  # The shifts whose rows would show a hidden word.

    def best(self, count: int, dictionary: Dictionary) -> list[Sighting]:
        """List the best-known words that are near a row or inside one, each once."""
        best: dict[str, Sighting] = {}
        for seen in sorted(self._offered(dictionary), key=_best_known_first):
            best.setdefault(seen.word, seen)
        return list(best.values())[:count]

    def near_miss(self, dictionary: Dictionary, *, beside_a_word: bool) -> Sighting | None:
        """Choose the word that the most barrels show, of those that can stand beside the text.

        Those are the plain things and, beside an ordinary word, the neutral words too.
        """
        seen = self._offered(dictionary)
        if dictionary.english:
            things, neutral = bundled.things(), bundled.neutral_words() if beside_a_word else ()
            seen = [one for one in seen if one.word in neutral or one.word in things]
        return max(seen, key=lambda one: len(one.barrels), default=None)

    def _offered(self, dictionary: Dictionary) -> list[Sighting]:
        return [
            seen
            for seen in self.near + self.inside
            if seen.shift not in self.unspeakable and dictionary.offers(seen.word)
        ]


def read_rows(
    rows: list[str], lengths: list[int], lock: Lock | None, dictionary: Dictionary, *, common: bool
) -> Sightings:
    """Read a padlock's rows. `lengths` are those of the words that were typed."""
    reader = _RowReader(rows, dictionary, common=common)
    phrases, near, inside = reader.phrases(lengths), [], []
    if MIN_SIGHTING <= sum(lengths) <= MAX_LETTERS:
        near, inside = reader.near(lock), reader.inside(range(MIN_SIGHTING, len(rows[0])))
    return Sightings(phrases, near, inside, reader.left_out, reader.unspeakable)


class _RowReader:
    """Finds words on the rows beyond the gate.

    On the way it counts the words that it leaves out, and notes the rows that would show one.
    """

    def __init__(self, rows: list[str], dictionary: Dictionary, *, common: bool) -> None:
        self._barrels = len(rows[0])
        self._rows = list(enumerate(rows))[1:]
        self._dictionary, self._common = dictionary, common
        self.left_out = LeftOut()
        self.unspeakable = {shift for shift, row in self._rows if not dictionary.shows(row)}

    def phrases(self, lengths: list[int]) -> list[Twin]:
        """Find the rows that split into words of these lengths, the everyday ones first."""
        if len(lengths) < 2 or max(lengths) < MIN_LETTERS:
            return []
        phrases = []
        spans = list(pairwise(accumulate(lengths, initial=0)))
        for shift, row in self._rows:
            parts = [row[start:end] for start, end in spans]
            words = [word for part in parts if (word := self._word_of(part, shift))]
            is_phrase = len(words) == len(parts)
            if not all(map(self._dictionary.shows, parts)):
                self.unspeakable.add(shift)
                self.left_out += self._dictionary.left_out([" ".join(parts)] if is_phrase else [])
            elif is_phrase:
                text = " ".join(word.word for word in words)
                phrases.append(Twin(text, shift, all(word.common for word in words)))
        return sorted(phrases, key=lambda phrase: not phrase.common)

    def near(self, lock: Lock | None) -> list[Sighting]:
        """Find the words that are one barrel off a row, the best known first."""
        index = self._dictionary.index
        if lock:
            word_sets = lock.words_in(index)
        elif group := index.groups.get(self._barrels):
            word_sets = [(group, group.everything)]
        else:
            return []
        sightings: list[tuple[int, Sighting]] = []
        for group, among in word_sets:
            for shift, row in self._rows:
                if words := self._one_barrel_off(row, group, among):
                    sightings += self._sightings(group, words, shift, row, 0)
        return _in_order(sightings)

    def inside(self, lengths: range) -> list[Sighting]:
        """Find words of these lengths on neighbouring barrels of a row, the best known first."""
        sightings: list[tuple[int, Sighting]] = []
        for shift, row in self._rows:
            for group, words, start in self._words_inside(row, lengths):
                # SPICY is a twin to show, whatever is inside it.
                is_hidden = words & self._dictionary.hidden[group.length]
                if is_hidden and not self._dictionary.find(row.rstrip(BLANK_FACE)):
                    self.unspeakable.add(shift)
                sightings += self._sightings(group, words, shift, row, start)
        once_a_row: dict[tuple[str, int], Sighting] = {}
        for seen in _in_order(sightings):
            once_a_row.setdefault((seen.word, seen.shift), seen)
        return list(once_a_row.values())

    def _words_inside(self, row: str, lengths: range) -> Iterator[tuple[LengthGroup, int, int]]:
        """Give each set of spellings that is inside a row, with its group and its first barrel."""
        index, alphabet = self._dictionary.index, self._dictionary.alphabet
        whole_length, first_barrel = len(row.rstrip(BLANK_FACE)), 0
        for stretch in _NOT_A_LETTER.split(row):
            codes = alphabet.encode(stretch)
            for start in range(len(codes) - lengths.start + 1):
                rest = codes[start:]
                if tuple(rest[:OPENING_LETTERS]) not in index.openings:
                    continue  # As most of a row is gibberish, this saves most of the work.
                for length in range(lengths.start, min(lengths.stop, whole_length, len(rest) + 1)):
                    group = index.groups.get(length)
                    if group and (words := group.starting_with(rest, group.everything)):
                        yield group, words, first_barrel + start
            first_barrel += len(stretch) + 1

    def _word_of(self, folded: str, shift: int) -> Twin | None:
        if self._dictionary.english and folded in ONE_LETTER_WORDS:
            return Twin(folded, shift, common=True)
        matches = spellings_of(folded, self._dictionary, common=self._common)
        return Twin(matches[0].word, shift, matches[0].common) if matches else None

    def _one_barrel_off(self, row: str, group: LengthGroup, among: int) -> int:
        # The barrels after a word's end have to show blanks, so a letter there is a miss already.
        misses_beyond = len(row[group.length :].replace(BLANK_FACE, ""))
        if misses_beyond == 0:
            exact, one_off = among, 0
        elif misses_beyond == 1:
            exact, one_off = 0, among
        else:
            return 0
        letters = self._dictionary.alphabet.letters
        for by_letter, face in zip(group.at, row, strict=False):
            agreeing = 0 if face in OTHER_FACES else by_letter[letters.index(face)]
            still_exact = exact & agreeing
            one_off = (one_off & agreeing) | (exact ^ still_exact)
            exact = still_exact
            if not (exact or one_off):
                break
        return one_off

    def _sightings(
        self, group: LengthGroup, words: int, shift: int, row: str, start: int
    ) -> Iterator[tuple[int, Sighting]]:
        """Spell some words that were seen on a row from the barrel `start`, each with its slot."""
        dictionary = self._dictionary
        words, hidden, held_back = dictionary.shown(group, words, common=self._common)
        if hidden or held_back:
            self.left_out += LeftOut(hidden, held_back)
        for slot in bits.slots(words, group.size, limit=words.bit_count()):
            word, grade = group.spelling_at(slot), group.familiarity[slot]
            letters = enumerate(dictionary.alphabet.fold(word), start)
            barrels = tuple([barrel for barrel, letter in letters if row[barrel] == letter])
            familiarity = grade if dictionary.english else None
            yield slot, Sighting(word, shift, grade >= EVERYDAY, familiarity, barrels)


def _in_order(slotted: list[tuple[int, Sighting]]) -> list[Sighting]:
    """Sort sightings. Between equals, the earlier slot has the word that is used more."""
    slotted.sort(key=lambda pair: (_best_known_first(pair[1]), pair[0]))
    return [seen for _, seen in slotted]
