"""What counts as a letter: the one normaliser for typed input and for word lists."""

import string
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.errors import InputError
from core.wording import quote

MIN_LETTERS = 2
MAX_LETTERS = 64
MAX_ALPHABET = 128
MAX_EXTRA_LETTERS = 32
MAX_TYPED = 1000
BREAKS = " -"  # Between the words of a name or a phrase.
ONE_LETTER_WORDS = ("a", "i")  # In English phrases. No list has them.

_RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
_CYRILLIC_ORDER = "абвгґдѓђеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя"
_FIXED_ALPHABETS = {"LATIN": string.ascii_lowercase, "GREEK": "αβγδεζηθικλμνξοπρστυφχψω"}
# What Unicode doesn't decompose: some Latin letters, Hebrew's final forms, and Catalan's dot in
# l·l. Of Cyrillic's accented letters only ё folds.
_SPELLED_OUT = {
    "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h",
    "ё": "е", "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ", "·": "",
}  # fmt: skip
# These scripts' marks are accents or optional vowels. In others, such as Thai, they are letters.
_OPTIONAL_MARKS = ("COMBINING", "HEBREW", "ARABIC", "SYRIAC")
_VOWELS = "aeiouαεηιουωаеиоуыэюяєії"
_DOTLESS_I = "ı"


def script_of(letter: str) -> str:
    """Name a letter's script: `LATIN`, `CYRILLIC`, `GREEK` and so on."""
    script = unicodedata.name(letter, "UNKNOWN").split()[0]
    return "KANA" if script.startswith(("HIRAGANA", "KATAKANA")) else script


def normal(text: str) -> str:
    """Replace ligatures and full-width forms with plain letters.

    That is NFKC, except that NFKC also splits a Thai and a Lao vowel in two.
    """
    text = unicodedata.normalize("NFKC", text)
    return text.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")


def is_word(text: str) -> bool:
    """Whether text is letters alone, with any marks on them."""
    rest = text.replace("l·l", "").replace("L·L", "")
    return text[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in rest)


def _is_accent(char: str) -> bool:
    return bool(unicodedata.combining(char)) and script_of(char) in _OPTIONAL_MARKS


def _fold_character(char: str) -> str:
    category = unicodedata.category(char)
    if category[0] in "SN":  # Or ™ and Ⅳ would pass as letters.
        return char
    if category == "Cf" or _is_accent(char):
        return ""
    # In other scripts a mark makes a letter of its own: й is not и.
    plain = unicodedata.normalize("NFKD", char)
    if script_of(plain[0]) not in _FIXED_ALPHABETS:
        plain = normal(char)
    bare = "".join(part for part in plain if not _is_accent(part)).casefold()
    return "".join(_SPELLED_OUT.get(part, part) for part in bare)


class _FoldingTable(dict[int, str]):
    def __missing__(self, code: int) -> str:
        folded = _fold_character(chr(code))
        if len(self) < 1024:  # Bounded, since users can type any of a million characters.
            self[code] = folded
        return folded


@lru_cache(maxsize=16)
def _folding_table(keep: str) -> _FoldingTable:
    return _FoldingTable({ord(letter): letter for letter in keep})


def lower(text: str, keep: str = "") -> str:
    """Put text in lower case. Where ı is kept distinct, as in Turkish, it is that of I."""
    if _DOTLESS_I in keep:
        text = text.replace("I", _DOTLESS_I)
    return text.replace("İ", "i").lower()


def fold(text: str, keep: str = "") -> str:
    """Remove case, accents and width. The letters in `keep` stay distinct."""
    if text.isascii() and _DOTLESS_I not in keep:
        return text.lower()
    return lower(unicodedata.normalize("NFC", text), keep).translate(_folding_table(keep))


def capitals(text: str, keep: str = "") -> str:
    """Put text in upper case, one letter for one: ß stays ß."""
    if _DOTLESS_I in keep:
        text = text.replace("i", "İ")
    if text.isascii():
        return text.upper()
    return "".join(char if len(big := char.upper()) > 1 else big for char in text)


@lru_cache(maxsize=8)
def turns(letters: int) -> list[bytes]:
    """For each shift, the `bytes.translate` table that moves letter codes on by that many."""
    return [bytes((code + shift) % letters for code in range(256)) for shift in range(letters)]


def split_words(text: str) -> list[str]:
    """The words in text that a person typed with spaces, commas or new lines between them."""
    return normal(text).replace(",", " ").replace(";", " ").split()


def parse_extra_letters(text: str) -> str:
    """The letters, such as `ñ` or `äöü`, that a word list keeps distinct."""
    typed = "".join(split_words(text[:MAX_TYPED]))
    turkish = not set(typed).isdisjoint("ğĞıİ")
    letters = set(lower(typed, _DOTLESS_I if turkish else ""))
    for char in sorted(letters):
        if not char.isalpha():
            raise InputError(f"{quote(char)} isn't a letter. Give letters such as ñ or äöü.")
    letters -= set(string.ascii_lowercase)
    if len(letters) > MAX_EXTRA_LETTERS:
        raise InputError(f"A word list can keep at most {MAX_EXTRA_LETTERS} extra letters.")
    return "".join(sorted(letters))


@dataclass(frozen=True)
class Alphabet:
    """A dictionary's letters in order. A letter's code is its place in that order."""

    letters: str = string.ascii_lowercase
    extra: str = ""

    @classmethod
    def of_script(cls, script: str, used: Iterable[str], extra: str = "") -> "Alphabet":
        """The alphabet of a list that is written in `script` and uses these folded letters."""
        letters = set(_FIXED_ALPHABETS.get(script) or (c for c in used if script_of(c) == script))
        if script == "CYRILLIC" and letters <= set(_RUSSIAN + extra):
            letters = set(_RUSSIAN)
        letters |= set(extra)
        if len(letters) > MAX_ALPHABET:
            raise InputError(
                f"This list uses {len(letters):,} different letters. "
                f"Wordbarrel handles alphabets of up to {MAX_ALPHABET}."
            )
        return cls("".join(sorted(letters, key=usual_place)), extra)

    def __len__(self) -> int:
        return len(self.letters)

    @cached_property
    def _codes(self) -> dict[int, int]:
        return {ord(letter): code for code, letter in enumerate(self.letters)}

    @cached_property
    def _members(self) -> frozenset[str]:
        return frozenset(self.letters)

    @property
    def span(self) -> str:
        """Its first and last letters: `A–Z`."""
        return self.capitals(f"{self.letters[0]}–{self.letters[-1]}")

    @property
    def vowels(self) -> str:
        """Its vowels. A script has none here if it writes none, or if they aren't known."""
        return "".join(letter for letter in self.letters if fold(letter)[:1] in _VOWELS)

    @property
    def has_marks(self) -> bool:
        """Whether some of its letters are combining marks, which can't stand alone."""
        return any(unicodedata.category(letter).startswith("M") for letter in self.letters)

    def capitals(self, text: str) -> str:
        """Put text in upper case. ß is SS, unless it is a letter of its own here."""
        if "ß" not in self.letters:
            text = text.replace("ß", "ss")
        return capitals(text, self.extra)

    def fold(self, text: str) -> str:
        return fold(text, self.extra)

    def spells(self, folded: str) -> bool:
        """Whether all of some folded text is in this alphabet."""
        return self._members.issuperset(folded)

    def encode(self, folded: str) -> bytes:
        """Turn folded letters into their codes."""
        return folded.translate(self._codes).encode("latin-1")

    def decode(self, codes: Iterable[int]) -> str:
        return "".join([self.letters[code] for code in codes])

    def parse(self, text: str, what: str, *, symbols: str = "", most: int = MAX_LETTERS) -> str:
        """Fold typed text, and refuse any of it that isn't a letter or one of `symbols`.

        `what` names the text in a refusal.
        """
        typed = "".join(self.fold(text[: MAX_TYPED + 1]).replace(",", " ").split())
        if len(typed) > most or len(text) > MAX_TYPED:
            raise InputError(f"There are too many letters in {what}. Use at most {most}.")
        if not typed:
            raise InputError(f"There are no letters in {what}. Type some from {self.span}.")
        if not self.spells(typed):
            for char in typed:
                if char not in self._members and char not in symbols:
                    also = f", or {quote(' '.join(symbols))}" if symbols else ""
                    raise InputError(
                        f"{quote(char)} in {what} is {_describe(char)}. "
                        f"Use only the letters {self.span}{also}."
                    )
        return typed

    def parse_words(self, text: str, what: str) -> list[str]:
        """Several typed words, each folded."""
        if len(text) > MAX_TYPED:
            raise InputError(f"{what} is too long. Type at most {MAX_TYPED:,} characters.")
        return [self.parse(word, what) for word in split_words(text)]


def usual_place(letter: str) -> tuple[int, str, str]:
    """Cyrillic has an order of its own. Elsewhere an accented letter follows its plain one."""
    known = _CYRILLIC_ORDER.index(letter) if letter in _CYRILLIC_ORDER else len(_CYRILLIC_ORDER)
    return known, fold(letter), letter


def _describe(char: str) -> str:
    if char.isnumeric():
        return "a digit"
    if char.isalpha():
        return "not in this dictionary's alphabet"
    if unicodedata.category(char).startswith("P"):
        return "punctuation"
    return "an emoji or symbol"
