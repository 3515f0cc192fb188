"""The headings and keys that say what a column holds."""

import re

from core.languages import LANGUAGES, Language

# Each is in order of preference, for a table that has several.
OF_WORDS = (
    "word", "words", "headword", "spelling", "term", "entry", "token", "lemma",
    "mot", "mots", "wort", "wörter", "palabra", "palabras", "parola", "palavra", "woord", "слово",
    "name", "names",
)  # fmt: skip
OF_MEANINGS = (
    "definition", "definitions", "meaning", "meanings", "gloss", "glosses", "def", "defn", "clue",
    "hint", "explanation", "translation", "trans",
    "définition", "signification", "traduction", "bedeutung", "übersetzung", "definición",
    "significado", "traducción", "significato", "traduzione", "tradução", "betekenis", "значение",
    "перевод",
)  # fmt: skip
_OTHER_NAMES = {
    "de": "deutsch allemand alemán",
    "en": "englisch anglais inglés",
    "es": "español spanisch espagnol",
    "fr": "français französisch francés",
    "it": "italiano",
    "nl": "nederlands",
    "pt": "português",
}
OF_LANGUAGES = {
    **{language.name.lower(): language for language in LANGUAGES.values()},
    **{name: LANGUAGES[code] for code, names in _OTHER_NAMES.items() for name in names.split()},
    **{name.lower(): Language(name) for name in ("Chinese", "Japanese", "Latin")},
}
_OF_CODES = re.compile(
    r"code|abbr|symbol|alpha.?\d|phone|pronunc|^(id|iso\d*|ipa|pron|article|artikel)\b|[ _]id$"
)
_OTHERS = ("country", "state", "city", "capital", "category", "description", "example", "notes")
_LONGEST = 3  # Words. Beside a longer cell, as in "word, a unit of language", it is an entry.


def names_codes(heading: str) -> bool:
    return bool(_OF_CODES.search(heading.lower()))


def names_a_language(heading: str) -> bool:
    return heading.lower() in OF_LANGUAGES or heading.lower() in LANGUAGES


def is_a_heading(row: list[str]) -> bool:
    """Whether a row is short, and has one of the usual headings."""
    usual = {*OF_WORDS, *OF_MEANINGS, *OF_LANGUAGES, *_OTHERS, "code", "abbreviation", "id"}
    is_short = all(len(cell.split()) <= _LONGEST for cell in row)
    return is_short and any(cell.lower() in usual for cell in row)
