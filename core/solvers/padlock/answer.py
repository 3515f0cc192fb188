"""What shows on a padlock, and that as text and JSON."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from core.dictionaries import bundled
from core.dictionaries.dictionary import Dictionary, LeftOut
from core.engine.answer import Fields, Listing, wiktionary, wrapped
from core.engine.locks import BLANK_FACE, Lock, nearest_turn
from core.engine.twins import Twin, example_of_twins
from core.errors import InputError
from core.letters import MAX_LETTERS
from core.solvers.padlock import caesar
from core.solvers.padlock.caesar import Decoded
from core.solvers.padlock.made_lock import Lettering, MadeLock
from core.solvers.padlock.sightings import MIN_SIGHTING, Sighting, Sightings, read_rows
from core.wording import plural, quote, signed

_SIGHTINGS_IN_TEXT = 12
_TWINS_IN_A_REPR = 3


@dataclass(frozen=True, repr=False)
class PadlockAnswer(Listing):
    """What shows on a padlock with `word` in its gate.

    `twins` are the words on other rows, by shift; `total` counts them, and `hidden` those left out.
    They share the `steps` between the word's letters, which `key` writes as letters. `rows` is what
    shows at each shift, or None where a hidden word would. `lock` is the real lock, if any, and
    `only_letters_used` says that digits or punctuation were dropped from what was typed.
    `as_written` is the word with its spaces and accents.

    `near` holds the words that are one barrel off a row, and `inside` those on neighbouring barrels
    of one, both best known first. `phrases` are the rows that split into words where the typed text
    had spaces. `hidden_sightings` counts the words left out of those three.

    `typed_words` are the parts of `word` that had spaces between them. `decoded` is the Caesar
    shift that reads well, if one does, and `reads_as_typed` says that several words need none.
    `shifts` has that one or, if the query set cipher, all of them, the likeliest first.

    `made_lock` is there if it was asked for, and `revealed` are the words that were chosen for it.
    `is_a_person` says that a known first name alone was typed, or an @name. `pasted_rows` has every
    row of a real lock whose barrels begin with what was typed, as a made lock's do.

    `picture()` draws the lock as a PNG, which a notebook shows by itself.

    >>> answer = Padlock("fizzy").solve(english)
    >>> answer.key, answer.rows[5]
    ('DRAZ', 'kneed')
    """

    dictionary: Dictionary
    word: str
    typed_words: tuple[str, ...]
    only_letters_used: bool
    lock: Lock | None
    steps: list[int]
    twins: list[Twin]
    total: int
    hidden: int
    revealed: tuple[str, ...]
    is_a_person: bool
    as_written: str
    shifts: list[Decoded]
    pasted_rows: list[str]
    _masked: dict[int, LeftOut]  # In each of the shifts.
    _asked_for: Lettering | None  # Of the made lock, if one was asked for.
    _letter_a_lock: Callable[..., Lettering]
    _every_row: list[str]  # With the hidden words too.
    _common: bool
    held_back: int = 0

    @property
    def key(self) -> str:
        alphabet = self.dictionary.alphabet
        faces = (
            alphabet.letters + BLANK_FACE
        )  # A real lock can have more faces than there are letters.
        return alphabet.capitals("".join(faces[min(step, len(alphabet))] for step in self.steps))

    @property
    def decoded(self) -> Decoded | None:
        return next(iter(self.shifts), None)

    @property
    def reads_as_typed(self) -> bool:
        return not self.decoded and caesar.reads_as_typed(list(self.typed_words), self.dictionary)

    @property
    def made_lock(self) -> MadeLock | None:
        return self._asked_for.made_lock if self._asked_for else None

    @property
    def gets_a_lock_unasked(self) -> bool:
        """Whether Discord shows a made lock first. Only English has words that suit anybody."""
        return self.is_a_person and self.dictionary.english and not self.lock

    @cached_property
    def lettering(self) -> Lettering | None:
        """The made lock that was asked for, or else the one that could be."""
        return self._asked_for or (None if self.why_no_lock else self._letter_a_lock())

    @cached_property
    def why_no_lock(self) -> str:
        """Why no lock can be made for what was typed, if none can."""
        try:
            self._letter_a_lock(as_a_trial=True)
        except InputError as error:
            return str(error)
        return ""

    @cached_property
    def example(self) -> tuple[str, str] | None:
        """A word of this dictionary and its twin, to explain twins with."""
        return example_of_twins(self.dictionary, common=self._common)

    @cached_property
    def _sightings(self) -> Sightings:
        """They take most of the work, and not every reply shows any, so they are read on demand."""
        lengths = list(map(len, self.typed_words))
        seen = read_rows(self._every_row, lengths, self.lock, self.dictionary, common=self._common)
        seen.unspeakable.update(shift for shift, count in self._masked.items() if count)
        return seen

    @cached_property
    def rows(self) -> list[str | None]:
        unspeakable = self._sightings.unspeakable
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
        return sum(self._masked.values(), self._sightings.left_out).hidden

    def count_held_back(self) -> int:
        return self.held_back + sum(self._masked.values(), self._sightings.left_out).held_back

    @cached_property
    def near_miss(self) -> Sighting | None:
        """The word that comes closest to being a twin, where there is none."""
        if self.twins or self.decoded:
            return None
        dictionary = self.dictionary
        is_a_word = self.word in dictionary and dictionary.offers(self.word)
        return self._sightings.near_miss(
            dictionary, beside_a_word=is_a_word and not self.is_a_person
        )

    @property
    def may_be_a_name(self) -> bool:
        """Whether it is a person, has a first name in it, or is one word that the list lacks."""
        has_a_name = any(word in bundled.first_names() for word in self.typed_words)
        is_unknown = len(self.typed_words) == 1 and not self.dictionary.find(self.word)
        return self.is_a_person or has_a_name or is_unknown

    @cached_property
    def tactless_shifts(self) -> set[int]:
        """The rows whose words are crude or unfit, or are unkind beside what may be a name."""
        dictionary, shifts = self.dictionary, self.shifts
        # Among all the shifts, some scrap of gibberish is always an unkind word.
        is_delicate = self.may_be_a_name and dictionary.english and len(shifts) <= 1
        unkind = bundled.unkind_words() if is_delicate else frozenset()
        found = [*(Decoded(twin.word, twin.shift) for twin in self.twins), *shifts]
        return {
            shift
            for text, shift in found
            if not dictionary.offers(text)
            or not unkind.isdisjoint(re.findall(r"\w+", text.lower()))
            or caesar.spans_inside(text, dictionary, dictionary.offers)
        }

    def nearest_turn(self, shift: int) -> int:
        """Give a shift the short way round: +23 of 26 is −3."""
        return nearest_turn(shift, len(self._every_row))

    @property
    def lit(self) -> dict[int, Collection[int]]:
        """The barrels that a picture lights, by their row's shift. The best known come first."""
        if self.near_miss:
            return {self.near_miss.shift: self.near_miss.barrels}
        shifts = [twin.shift for twin in self.best_known_twins]
        if self.decoded and self.rows[self.decoded.shift]:
            shifts.insert(0, self.decoded.shift)
        return dict.fromkeys(shifts, range(len(self._every_row[0])))

    @property
    def best_known_twins(self) -> list[Twin]:
        return sorted(self.twins, key=lambda twin: -(self.dictionary.familiarity(twin.word) or 0))

    def faces(self, *, tactful: bool = False) -> list[str]:
        """Give each row as a picture has it: in capitals, or as dots if a hidden word would show.

        If it is to be `tactful`, that goes for tactless words too, even inside a row of gibberish.
        """
        dotted = set()
        if tactful:
            inside = {seen.shift for seen in self.inside if not self.dictionary.offers(seen.word)}
            dotted = self.tactless_shifts | (inside - self.lit.keys())
        dots, capitals = "•" * len(self._every_row[0]), self.dictionary.alphabet.capitals
        return [
            dots if row is None or shift in dotted else capitals(row)
            for shift, row in enumerate(self.rows)
        ]

    def picture(self) -> bytes:
        """Draw the lock as a PNG, or raise `InputError` if no picture can hold it."""
        from core.pictures import canvas, padlock  # Pillow is slow to load.

        if not (canvas.can_draw(self.word) and (self._asked_for or len(self.word) <= MAX_LETTERS)):
            raise InputError(
                f"A picture holds {MAX_LETTERS} letters, in the alphabets that its font has. "
                "Do without one."
            )
        if self._asked_for:
            return self._asked_for.picture()
        return padlock.draw_padlock(self.faces(), self.lit)

    def _repr_png_(self) -> bytes | None:
        """Give a notebook the picture to show."""
        try:
            return self.picture()
        except InputError:
            return None

    def _gist(self) -> str:
        if self._asked_for:
            return f"a lock made for {self._asked_for.name}"
        if self.decoded:
            return f"decoded as {quote(self.decoded.text)}"
        twins = ", ".join(twin.word for twin in self.twins[:_TWINS_IN_A_REPR])
        return f"{quote(self.word)} has {plural(self.total, 'twin')}{twins and f' ({twins})'}"

    def _link(self, twin: Twin) -> str:
        return wiktionary(self.dictionary.index.capitalised(twin.word))

    def fields(self, limit: int) -> Fields:
        results = [
            twin._asdict()
            | {"familiarity": self.dictionary.familiarity(twin.word), "link": self._link(twin)}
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
        if made := self._asked_for:
            yield f"A lock made for {capitals(made.name)}, with a word on every row:"
            yield from (f"  {capitals(row)}" for row in made.rows)
            yield f"Its barrels: {' '.join(made.made_lock.dials)}"
            return
        if self.decoded:
            yield f"{signed(self.nearest_turn(self.decoded.shift)):>4}  {self.decoded.text}"
            return
        if self.reads_as_typed:
            yield "That reads as words already, so there is no shift to undo."
        yield f"{capitals(self.word)} has the key {self.key}."
        if self.pasted_rows:
            rows = map(self.dictionary.masked, self.pasted_rows)
            yield wrapped("Its rows", [", ".join(map(capitals, rows))])
        for twin in self.twins[:limit]:
            yield f"{signed(twin.shift):>4}  {capitals(twin.word)}  {self._link(twin)}"
        count = 0 if self.twins or self.phrases else min(limit, _SIGHTINGS_IN_TEXT)
        best = self._sightings.best(count, self.dictionary)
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
