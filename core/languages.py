"""Each language's rules for reading a word list."""

from string import ascii_lowercase
from typing import NamedTuple

from core.errors import InputError
from core.letters import Alphabet, fold, parse_extra_letters
from core.wording import listing, quote


class Language(NamedTuple):
    name: str
    letters: str = ascii_lowercase  # The distinct ones, in order. With ı comes Turkish casing.
    articles: str = ""  # With whatever marks an infinitive. A list may have them before its words.
    capitalised_words: bool = False  # Whether capitalised entries are words, and not names.

    @property
    def extra(self) -> str:
        """The letters that would otherwise be folded into another."""
        return "".join(sorted(letter for letter in self.letters if fold(letter) != letter))


# A Latin alphabet keeps all of A–Z, or its loanwords would be lost.
LANGUAGES = {
    "ca": Language("Catalan", "abcçdefghijklmnopqrstuvwxyz", articles="el la l els les un una"),
    "cs": Language("Czech", "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž"),
    "da": Language("Danish", ascii_lowercase + "æøå", articles="en et at"),
    "de": Language(
        "German",
        "aäbcdefghijklmnoöpqrstuüvwxyz",
        articles="der die das ein eine",
        capitalised_words=True,
    ),
    "el": Language("Greek", "αβγδεζηθικλμνξοπρστυφχψω", articles="ο η το οι τα"),
    "en": Language("English", articles="a an the to"),
    "es": Language("Spanish", "abcdefghijklmnñopqrstuvwxyz", articles="el la los las un una"),
    "fi": Language("Finnish", ascii_lowercase + "åäö"),
    "fr": Language("French", articles="le la l les un une du des se s"),
    "he": Language("Hebrew", "אבגדהוזחטיכלמנסעפצקרשת"),
    "it": Language("Italian", articles="il lo la l i gli le un uno una"),
    "nl": Language("Dutch", articles="de het een"),
    "no": Language("Norwegian", ascii_lowercase + "æøå", articles="en ei et å"),
    "pl": Language("Polish", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż"),
    "pt": Language("Portuguese", "abcçdefghijklmnopqrstuvwxyz", articles="o a os as um uma"),
    "ru": Language("Russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
    "sv": Language("Swedish", ascii_lowercase + "åäö", articles="en ett att"),
    "tr": Language("Turkish", "abcçdefgğhıijklmnoöpqrsştuüvwxyz"),
    "uk": Language("Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
}


class ReadingRules(NamedTuple):
    """How to read a file."""

    extra: str = ""  # The letters to keep distinct.
    keep_names: bool | None = None  # None: skip them if they are the minority.
    alphabet: Alphabet | None = None  # None: work it out from the words.
    # Each is a heading, a key or a column's number. None: guess.
    words_from: str | None = None
    definitions_from: str | None = None
    heading: bool | None = None  # Whether the first row is one. None: guess.
    partial: bool = False  # Whether to take its words, however many other entries are skipped.
    sheet: str | None = None  # A workbook's sheet, or "all". None: the first.
    language: Language | None = None  # As given.

    def with_columns(
        self, words_from: str | None, definitions_from: str | None, heading: bool | None = None
    ) -> "ReadingRules":
        return self._replace(
            words_from=words_from, definitions_from=definitions_from, heading=heading
        )

    @classmethod
    def parse(
        cls, language: str | None = None, letters: str = "", keep_names: bool | None = None
    ) -> "ReadingRules":
        """What is given for `letters` and `keep_names` wins over the language's own."""
        extra = parse_extra_letters(letters)
        if not language:
            return cls(extra, keep_names)
        known = _language(language)
        keep_names = True if keep_names is None and known.capitalised_words else keep_names
        alphabet: Alphabet | None = Alphabet(known.letters, known.extra)
        if letters and extra != known.extra:
            kept = "".join(c for c in known.letters if c not in known.extra or c in extra)
            alphabet = Alphabet(kept, extra) if set(extra) <= set(kept) else None
        extra = extra if letters else known.extra
        return cls(extra, keep_names, alphabet, language=known)


def _language(typed: str) -> Language:
    wanted = typed.strip().lower().replace("_", "-").partition("-")[0]
    for code, language in LANGUAGES.items():
        if wanted in (code, language.name.lower()):
            return language
    raise InputError(
        f"I have no rules for the language {quote(typed)}. Choose {listing(LANGUAGES, 'or')}, "
        "or leave it out and name any letters to keep distinct."
    )
