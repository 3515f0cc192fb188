"""A lock's dials: the presets, and dials typed out."""

from dataclasses import dataclass

from core.errors import InputError
from core.letters import MAX_TYPED, Alphabet, capitals, split_words
from core.phrases import listing, plural, quote

BLANK_FACE = "_"
MIN_DIALS = 2
MAX_DIALS = 16
PRESETS = {
    # From Peter Norvig's bike-lock notebook.
    "wordlock-4": "SPHMTWDLFB LEYHNRUOAI ENMLRTAOSK DSNMPYLKTE",
    # From Room Escape Artist: models 643DWD, 175DWD and 1535DWD.
    "masterlock-4": "LNBDMJPRST OUYRTLHAEI CDEORSTLNA KYRSTLNEDH",
}


@dataclass(frozen=True)
class Lock:
    """Dials of equal size, each a string of faces in the order that they turn."""

    dials: tuple[str, ...]
    preset: str | None = None

    @classmethod
    def parse(cls, typed: str, alphabet: Alphabet) -> "Lock":
        name = typed.strip().lower()
        if len(typed) > MAX_TYPED:
            raise InputError(f"That lock is too long. Type at most {MAX_TYPED:,} characters.")
        parts = split_words(PRESETS.get(name, typed))
        if len(parts) < MIN_DIALS:
            raise InputError(
                f"{quote(typed)} isn't a lock. Choose {listing(PRESETS, 'or')}, or type the "
                "letters of each dial with spaces between the dials, like: BCF AEO DGT"
            )
        if len(parts) > MAX_DIALS:
            raise InputError(f"That lock has {len(parts)} dials. The most is {MAX_DIALS}.")
        dials: list[str] = []
        for number, part in enumerate(parts, 1):
            dial = alphabet.parse(part, f"dial {number}", symbols=BLANK_FACE)
            if repeated := [face for face in dial if dial.count(face) > 1]:
                raise InputError(
                    f"Dial {number} has {capitals(repeated[0])} more than once. "
                    "Type each face of a dial once."
                )
            if dials and len(dial) != len(dials[0]):
                raise InputError(
                    f"Dial {number} has {plural(len(dial), 'face')} but dial 1 has "
                    f"{len(dials[0])}. All must be the same size; type {BLANK_FACE} for a blank."
                )
            dials.append(dial)
        return cls(tuple(dials), name if name in PRESETS else None)

    @property
    def faces(self) -> int:
        return len(self.dials[0])

    @property
    def name(self) -> str:
        return self.preset or f"{len(self.dials)} dials of {self.faces}"

    @property
    def lengths(self) -> range:
        """The lengths of word that fit, longest first: one may end where blanks fill the rest."""
        shortest = len(self.dials)
        while shortest > 1 and BLANK_FACE in self.dials[shortest - 1]:
            shortest -= 1
        return range(len(self.dials), shortest - 1, -1)

    def setting(self, word: str) -> list[int]:
        """Where each dial stands when `word` is in the gate."""
        if len(word) > len(self.dials):
            raise InputError(
                f"{capitals(word)} has {len(word)} letters, but this lock ends at dial "
                f"{len(self.dials)}. Give one letter for each dial."
            )
        places = []
        faces = word.ljust(len(self.dials), BLANK_FACE)
        for number, (dial, face) in enumerate(zip(self.dials, faces, strict=True), 1):
            if face not in dial and number > len(word):
                raise InputError(
                    f"{capitals(word)} has {plural(len(word), 'letter')}, but the lock has "
                    f"{len(self.dials)} dials and dial {number} has no blank. "
                    "Give one letter for each dial."
                )
            if face not in dial:
                raise InputError(
                    f"{capitals(face)} isn't on dial {number}, which has {capitals(dial)}. "
                    "Choose one of those."
                )
            places.append(dial.index(face))
        return places

    def rows(self, setting: list[int]) -> list[str]:
        """What shows all round the lock: the gate, then each turn onwards."""
        turned = (dial[at:] + dial[:at] for dial, at in zip(self.dials, setting, strict=True))
        return list(map("".join, zip(*turned, strict=True)))
