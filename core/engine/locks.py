"""A lock's barrels: the presets, barrels typed out, and the words that they spell."""

import math
import re
import string
from dataclasses import dataclass
from functools import cached_property

from core.errors import InputError
from core.index.groups import Index, WordSets
from core.letters import MAX_TYPED, Alphabet, lower, normal
from core.wording import listing, plural, quote

BLANK_FACE = "_"
OTHER_FACES = BLANK_FACE + string.digits  # Those that aren't letters.
MIN_DIALS = 2
MAX_DIALS = 16
PRESETS = {
    # From Peter Norvig's bike-lock notebook.
    "wordlock-4": "SPHMTWDLFB LEYHNRUOAI ENMLRTAOSK DSNMPYLKTE",
    # From Room Escape Artist: models 643DWD, 175DWD and 1535DWD.
    "masterlock-4": "LNBDMJPRST OUYRTLHAEI CDEORSTLNA KYRSTLNEDH",
    # From Room Escape Artist: the WordLock PL-004.
    "wordlock-5": "LSWBPFMDTA APORILCETN SERILANUTO ELDAOSKNRT RLSNTHYD_E",
}
_LONGEST_NAME = 3  # In words.
# What people put between barrels, or between faces, the likeliest between barrels first.
_SEPARATORS = (r"[;|\n]", "/", ",", r"\s")
_ANY_SEPARATOR = re.compile(r"[;|/,\s]+")
# A barrel's number, as in "Dial 1", "1st wheel:", "1:", "(1)", "1.", "1 LBTS" and "1-LBTS".
_BARREL = r"(?:barrel|dial|wheel|ring|dis[ck]|reel|tumbler|col(?:umn)?|row|slot|position)"
_LABEL = re.compile(
    rf"""(?<!\w)(?:
        {_BARREL}\s*\#?(\d+)\s*[:.)=–—-]?
      | (\d+)(?:st|nd|rd|th)\b(?:\s+{_BARREL}\b)?\s*[:.)=–—-]?
      | [(\#]?(\d+)(?:\s*[:.)=]|\s+[–—-]\s|[\s-]+(?=[^\W\d]{{2}}))
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def _squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.partition(":")[0].lower()))


def _is_a_name(typed: str) -> bool:
    """Whether someone is naming a lock. BIKE LOCK could be two barrels, but nobody means that."""
    words = typed.lower().replace("-", " ").split()
    return len(words) <= _LONGEST_NAME and any(word.endswith("lock") for word in words)


def _barrels_in(typed: str) -> list[str]:
    """Split typed barrels, whether their faces are run together or set apart: `B C F, A E O`."""
    text = normal(typed).replace("`", "")  # As when they are copied from a reply.
    if numbered := _numbered_barrels(text):
        return numbered
    text = text.replace("-", "")  # As in B-C-F.
    pieces = [piece for piece in _ANY_SEPARATOR.split(text) if piece]
    if any(len(piece) > 1 for piece in pieces):
        return pieces
    readings = []
    for separator in _SEPARATORS:
        barrels = [_ANY_SEPARATOR.sub("", part) for part in re.split(separator, text)]
        barrels = [barrel for barrel in barrels if barrel]
        if MIN_DIALS <= len(barrels) < len(pieces):
            readings.append(barrels)
    even = [barrels for barrels in readings if len(set(map(len, barrels))) == 1]
    return next(iter(even + readings), pieces)


def _numbered_barrels(text: str) -> list[str]:
    """Split barrels that each follow their number, or give none if they aren't written so."""
    labels = list(_LABEL.finditer(text))
    if len(labels) < MIN_DIALS or text[: labels[0].start()].strip():
        return []
    numbers = [int("".join(label.groups(""))) for label in labels]
    if numbers != list(range(1, len(labels) + 1)):
        raise InputError(
            f"Those barrels are numbered {listing(map(str, numbers[:MAX_DIALS]))}. "
            "Give them all, in order from 1."
        )
    ends = [label.start() for label in labels[1:]] + [len(text)]
    written = (text[label.end() : end] for label, end in zip(labels, ends, strict=True))
    return [_ANY_SEPARATOR.sub("", faces).replace("-", "").rstrip(".") for faces in written]


def nearest_turn(shift: int, faces: int) -> int:
    """Give a shift the short way round: +23 of 26 faces is −3."""
    return shift if 2 * shift <= faces else shift - faces


def presets_like(typed: str) -> list[str]:
    """Suggest the presets that someone may be typing the name of."""
    alike = [name for name in PRESETS if _squashed(typed) in _squashed(name)]
    return alike or (list(PRESETS) if _is_a_name(typed) else [])


@dataclass(frozen=True)
class Lock:
    """Barrels of equal size, each a string of faces in the order that they turn."""

    dials: tuple[str, ...]
    alphabet: Alphabet
    preset: str | None = None
    accented: tuple[str, ...] = ()  # The barrels as they were typed: Ñ is matched as N.

    @classmethod
    def with_every_letter(cls, barrels: int, alphabet: Alphabet) -> "Lock":
        return cls((alphabet.letters,) * barrels, alphabet)

    @classmethod
    def parse(cls, typed: str, alphabet: Alphabet) -> "Lock":
        """Read a preset's name, or barrels with spaces, commas, slashes or semicolons between."""
        if len(typed) > MAX_TYPED:
            raise InputError(f"That lock is too long. Type at most {MAX_TYPED:,} characters.")
        preset = next((name for name in PRESETS if _squashed(name) == _squashed(typed)), None)
        parts = _barrels_in(PRESETS[preset].lower() if preset else typed)
        if len(parts) < MIN_DIALS or (not preset and _is_a_name(typed)):
            raise InputError(
                f"{quote(typed)} isn't a lock that I know. Choose {listing(PRESETS, 'or')}, "
                "or type the letters of each barrel with spaces between the barrels, like: BCF "
                "AEO DGT"
            )
        if len(parts) > MAX_DIALS:
            raise InputError(f"That lock has {len(parts)} barrels. The most is {MAX_DIALS}.")
        dials: list[str] = []
        accented = []
        for number, part in enumerate(parts, 1):
            dial = alphabet.parse(part, f"barrel {number}", symbols=OTHER_FACES)
            if dials and len(dial) != len(dials[0]):
                raise InputError(
                    f"Barrel {number} has {plural(len(dial), 'face')} but barrel 1 has "
                    f"{len(dials[0])}. All must be the same size; type {BLANK_FACE} for a blank."
                )
            dials.append(dial)
            accented.append(lower(part, alphabet.extra) if len(part) == len(dial) else dial)
        return cls(tuple(dials), alphabet, preset, tuple(accented))

    @property
    def faces(self) -> int:
        return len(self.dials[0])

    @property
    def settings(self) -> int:
        """How many different things the gate can show."""
        return math.prod(len(set(dial)) for dial in self.dials)

    @property
    def name(self) -> str:
        return self.preset or f"{len(self.dials)} barrels of {self.faces}"

    @property
    def typed_out(self) -> str:
        """Its barrels, in the form that `parse` reads."""
        return self.alphabet.capitals(" ".join(self.accented or self.dials))

    @property
    def lengths(self) -> range:
        """The lengths of word that fit, longest first: one may end where blanks fill the rest."""
        shortest = len(self.dials)
        while shortest > 1 and BLANK_FACE in self.dials[shortest - 1]:
            shortest -= 1
        return range(len(self.dials), shortest - 1, -1)

    def setting(self, word: str) -> list[int]:
        """Say where each barrel stands with `word` in the gate, or refuse a word it can't show.

        Where a barrel has a letter twice, the first is used, unless the word is one of the rows as
        the barrels were typed: that is how a made lock's words line up.
        """
        capitals = self.alphabet.capitals
        if len(word) > len(self.dials):
            raise InputError(
                f"{capitals(word)} has {len(word)} letters, but this lock ends at barrel "
                f"{len(self.dials)}. Give one letter for each barrel."
            )
        places = []
        faces = word.ljust(len(self.dials), BLANK_FACE)
        if faces in self._rows_as_typed:
            return [self._rows_as_typed.index(faces)] * len(self.dials)
        for number, (dial, face) in enumerate(zip(self.dials, faces, strict=True), 1):
            if face not in dial and number > len(word):
                raise InputError(
                    f"{capitals(word)} has {plural(len(word), 'letter')}, but the lock has "
                    f"{len(self.dials)} barrels and barrel {number} has no blank. "
                    "Give one letter for each barrel."
                )
            if face not in dial:
                raise InputError(
                    f"{capitals(face)} isn't on barrel {number}, which has {capitals(dial)}. "
                    "Choose one of those."
                )
            places.append(dial.index(face))
        return places

    @cached_property
    def _rows_as_typed(self) -> list[str]:
        return self.rows([0] * len(self.dials))

    def rows(self, setting: list[int]) -> list[str]:
        """Read what shows all round the lock: the gate, then each turn onwards."""
        turned = (dial[at:] + dial[:at] for dial, at in zip(self.dials, setting, strict=True))
        return list(map("".join, zip(*turned, strict=True)))

    def words_in(self, index: Index) -> WordSets:
        """Find the words that the barrels spell."""
        word_sets = []
        dials = [
            self.alphabet.encode("".join(filter(self.alphabet.spells, dial))) for dial in self.dials
        ]
        for length in self.lengths:
            if group := index.groups.get(length):
                words = group.everything
                for place, dial in enumerate(dials[:length]):
                    words &= group.with_any_at(place, dial)
                word_sets.append((group, words))
        return word_sets
