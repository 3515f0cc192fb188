"""What shows on a padlock, and that as text and JSON."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from core.dictionaries import bundled
from core.dictionaries.dictionary import Dictionary
from core.engine.answer import Fields, Listing, wiktionary, wrapped
from core.engine.locks import Lock
from core.engine.shifts import Twin
from core.errors import InputError
from core.letters import MAX_LETTERS
from core.solvers.padlock.caesar import Decoded
from core.solvers.padlock.lettering import GAP, name_to_letter, rows_of_a_message, rows_of_a_name
from core.solvers.padlock.made_lock import MOST_ROWS, MadeLock
from core.solvers.padlock.sightings import (
    MIN_SIGHTING,
    Sighting,
    Sightings,
    best_known_first,
    read_rows,
)
from core.wording import plural, quote, signed

LONGEST_PHRASE = 24
_SHORTEST_NAME_WITH_A_TWIN = 4  # A shorter one has several, and they are scraps: BEN has FIR.
_SIGHTINGS_IN_TEXT = 12
_TWINS_IN_A_REPR = 3


@dataclass(frozen=True, repr=False)
class PadlockAnswer(Listing):
    """What shows on a padlock with `word` in its gate.

    `twins` are the words on other rows, by shift; `total` counts them, and `hidden` those left out.
    They share the `steps` between the word's letters, which `key` writes as letters. `rows` is what
    shows at each shift, or None where a hidden word would. `lock` is the real lock, if any, and
    `only_letters_used` says that digits or punctuation were dropped from what was typed.

    `near` holds the words that are one barrel off a row, and `inside` those on neighbouring barrels
    of one, both best known first. `phrases` are the rows that split into words where the typed text
    had spaces. `hidden_sightings` counts the words left out of those three.

    `typed_words` are the parts of `word` that had spaces between them. `decoded` is the Caesar
    shift that reads well, if one does, and `reads_as_typed` says that several words need none.
    `made_lock` is there if it was asked for, and `revealed` are the words that were chosen for it.

    `picture()` draws the lock as a PNG, which a notebook shows by itself.

    >>> answer = Padlock("fizzy").solve(english)
    >>> answer.key, answer.rows[5]
    ('DRAZ', 'kneed')
    """

    dictionary: Dictionary
    word: str
    key: str
    steps: list[int]
    twins: list[Twin]
    total: int
    hidden: int
    lock: Lock | None
    decoded: Decoded | None
    reads_as_typed: bool
    made_lock: MadeLock | None
    only_letters_used: bool
    typed_words: tuple[str, ...]
    revealed: tuple[str, ...]
    _typed: str
    _pasted: MadeLock | None
    _every_row: list[str]  # With the hidden words too.
    _masked: int  # The hidden words in the decoded text.
    _common: bool

    @cached_property
    def _sightings(self) -> Sightings:
        """They take most of the work, and most replies show none, so they are read on demand."""
        lengths = list(map(len, self.typed_words))
        return read_rows(self._every_row, lengths, self.lock, self.dictionary, common=self._common)

    @cached_property
    def rows(self) -> list[str | None]:
        unspeakable = self._sightings.unspeakable
        if self.decoded and self._masked:
            unspeakable = unspeakable | {self.decoded.shift}
        return [None if shift in unspeakable else row for shift, row in enumerate(self._every_row)]

    @property
    def phrases(self) -> list[Twin]:
        return self._sightings.phrases

    @property
    def near(self) -> list[Sighting]:
        return self._sightings.near

    @property
    def inside(self) -> list[Sighting]:
        return self._sightings.inside

    @property
    def hidden_sightings(self) -> int:
        return self._sightings.hidden + self._masked

    @property
    def left_out(self) -> int:
        return self.hidden + self.hidden_sightings

    @cached_property
    def name(self) -> str:
        """What was typed, as a made lock has it: with its digits, and a space at each gap."""
        return GAP.join(name_to_letter(self._typed, self.dictionary.alphabet))

    @cached_property
    def typed_rows(self) -> list[str]:
        """The rows of a made lock that hold the name: a long one takes several."""
        return rows_of_a_name(self.name.split())

    @property
    def fits_one_row(self) -> bool:
        """Whether it is short enough to be shown on an A–Z lock. A sentence isn't."""
        return len(self.word) <= (LONGEST_PHRASE if len(self.typed_words) > 1 else MAX_LETTERS)

    @property
    def message_rows(self) -> list[str]:
        """The rows of a made lock that hold the words that were chosen for it."""
        return rows_of_a_message(self.revealed, MOST_ROWS - len(self.typed_rows))

    def as_pasted(self) -> "PadlockAnswer | None":
        """Give the answer that made its `lock`, if that is a made lock's barrels, pasted back.

        The words that were dealt come last, so whatever is between them and the name is a message.
        """
        pasted, dictionary = self._pasted, self.dictionary
        if not (pasted and all(map(dictionary.offers_entry, pasted.rows))):
            return None
        message = pasted.rows[len(self.typed_rows) :]
        are_words = [bool(dictionary.find(row)) for row in message]
        if not (all(are_words[-1:]) or 2 * sum(are_words) > len(message)):
            return None  # These are a real lock's barrels, which happen to begin with the word.
        is_dealt = bundled.things().__contains__ if dictionary.is_bundled else dictionary.find
        while message and is_dealt(message[-1]):
            message.pop()
        return replace(self, made_lock=pasted, revealed=tuple(message))

    def picture(self) -> bytes:
        """Draw the lock as a PNG, or raise `InputError` if no picture can hold it."""
        from core.pictures.padlock import can_draw_padlock, draw_padlock  # Pillow is slow to load.

        if not can_draw_padlock(self):
            raise InputError(
                f"A picture holds {MAX_LETTERS} letters, in the alphabets that its font has. "
                "Do without one."
            )
        return draw_padlock(self)

    def _repr_png_(self) -> bytes | None:
        """Give a notebook the picture to show."""
        try:
            return self.picture()
        except InputError:
            return None

    def nearest_turn(self, shift: int) -> int:
        """Give a shift the short way round: +23 of 26 is −3."""
        faces = len(self._every_row)
        return shift if 2 * shift <= faces else shift - faces

    @cached_property
    def is_a_name(self) -> bool:
        """Whether it is a known first name, somebody's handle, or anything else but a word."""
        is_a_handle = self._typed.startswith("@") or self._has_digits
        return (
            is_a_handle or self.word in bundled.first_names() or not self.dictionary.find(self.word)
        )

    @property
    def _has_digits(self) -> bool:
        return any(map(str.isdigit, self.name))

    @cached_property
    def tactless_shifts(self) -> set[int]:
        """The rows of the twins that are crude or unfit, or that are unkind beside a name."""
        unkind = bundled.unkind_words() if self.is_a_name and self.dictionary.english else ()
        return {
            twin.shift
            for twin in self.twins
            if twin.word in unkind or not self.dictionary.offers(twin.word)
        }

    @property
    def leads_with_twins(self) -> bool:
        """Whether its twins come before a made lock. A name's have to be fit to show off."""
        if not self.is_a_name:
            return bool(self.twins)
        if len(self.word) < _SHORTEST_NAME_WITH_A_TWIN or self._has_digits:
            return False
        return any(twin.common for twin in self.twins) and not self.tactless_shifts

    @cached_property
    def closest(self) -> Sighting | None:
        """The everyday word that the most barrels show, where there is no twin.

        Beside a name it has to be a warm word: JEAN is one barrel from UGLY.
        """
        if self.twins or self.decoded:
            return None
        seen = [one for one in self.near + self.inside if self._is_offered(one)]
        if self.dictionary.english:
            warm = bundled.things()
            seen = [one for one in seen if (one.word in warm if self.is_a_name else one.common)]
        return max(seen, key=lambda one: len(one.barrels), default=None)

    def best_sightings(self, count: int) -> list[Sighting]:
        """List the near twins and inside words to show when there is no twin, best known first."""
        if self.twins or self.phrases:
            return []
        best: dict[str, Sighting] = {}
        for seen in sorted(self.near + self.inside, key=best_known_first):
            if len(best) < count and self._is_offered(seen):
                best.setdefault(seen.word, seen)
        return list(best.values())

    def _is_offered(self, seen: Sighting) -> bool:
        return self.rows[seen.shift] is not None and self.dictionary.offers(seen.word)

    def _gist(self) -> str:
        if self.made_lock:
            return f"a lock made for {self.name}"
        if self.decoded:
            return f"decoded as {quote(self.decoded.text)}"
        twins = ", ".join(twin.word for twin in self.twins[:_TWINS_IN_A_REPR])
        return f"{quote(self.word)} has {plural(self.total, 'twin')}{twins and f' ({twins})'}"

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
            "phrases": [{"words": row.word.split(), "shift": row.shift} for row in self.phrases],
            "decoded": self.decoded._asdict() if self.decoded else None,
        }
        if len(self.word) >= MIN_SIGHTING:
            fields["near"] = list(map(_as_json, self.near))
            fields["inside"] = list(map(_as_json, self.inside))
        if self.made_lock:
            fields["made_lock"] = self.made_lock._asdict()
        return fields

    def text(self, limit: int) -> Iterator[str]:
        capitals = self.dictionary.alphabet.capitals
        if self.made_lock:
            yield f"A lock made for {capitals(self.name)}, with a word on every row:"
            yield from (f"  {capitals(row)}" for row in self.made_lock.rows)
            yield f"Its barrels: {' '.join(self.made_lock.dials)}"
            return
        if self.decoded:
            yield f"{signed(self.nearest_turn(self.decoded.shift)):>4}  {self.decoded.text}"
            return
        if self.reads_as_typed:
            yield "That reads as words already, so there is no shift to undo."
        yield f"{capitals(self.word)} has the key {self.key}."
        if self._pasted and self.as_pasted():
            yield wrapped("Its rows", [", ".join(map(capitals, self._pasted.rows))])
        for twin in self.twins[:limit]:
            yield f"{signed(twin.shift):>4}  {capitals(twin.word)}  {wiktionary(twin.word)}"
        best = self.best_sightings(min(limit, _SIGHTINGS_IN_TEXT))
        for heading, kind in (("One barrel off", self.near), ("Inside a row", self.inside)):
            if shown := [f"{seen.word}({signed(seen.shift)})" for seen in best if seen in kind]:
                yield wrapped(heading, shown)
        yield self.summary(limit, noun="twin")

    def lines(self, limit: int) -> Iterator[str]:
        if self.made_lock:
            return iter(self.made_lock.rows)
        lines = [twin.word for twin in self.twins + self.phrases]
        if self.decoded:
            text = self.decoded.text
            # A phrase that was typed all in capitals has no case to keep, and its line stands.
            if not (text.isupper() and text.lower() in lines):
                lines = [
                    text,
                    *(
                        row.word
                        for row in self.twins + self.phrases
                        if row.shift != self.decoded.shift
                    ),
                ]
        return iter(lines[:limit])

    def download(self) -> Iterator[str]:
        return self.lines(self.total + len(self.phrases) + 1)


def _as_json(seen: Sighting) -> Fields:
    return {
        "word": seen.word,
        "shift": seen.shift,
        "common": seen.common,
        "familiarity": seen.familiarity,
    }
