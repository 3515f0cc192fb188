"""Small tests that tell one form of list from another, and an entry from its notes and article."""

import html
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from core.languages import LANGUAGES, Language

T = TypeVar("T")

QUOTES = "\"'“”‘’„«»`"
HEADING = "title or heading"
MISFIT = "not in the list's form"
# Shares of a file's lines or cells.
SOME, HALF, MOST, NEARLY_ALL = 0.25, 0.5, 0.6, 0.9

_NUMBER = re.compile(r"[-+−(<$€£]{0,2}\d[\d.,:'/ \xa0\u202f-]*(?:[eE][-+]?\d+)?[%)$€£]?")
# Known tags only, since a word list's own notes look like them: <cheer=v>
_TAG = re.compile(r"(?i)</?(?:a|b|i|u|em|strong|span|font|sub|sup|small|code)(?:\s[^<>]*)?>")
_BREAK = re.compile(r"(?i)</?(?:div|p|br|hr|img|[uod]l|li|d[dt]|h\d|table|t[rdh])(?:[\s/][^<>]*)?>")
_ENDING_AFTER_COMMA = re.compile(r', "?[-¨]{1,2}(?:[^\W\d]-?){0,3}(?![\w-])')  # Haus, ¨-er
_NOTE = re.compile(rf" \([^()]{{1,20}}\)$| n[mf]$|{_ENDING_AFTER_COMMA.pattern}$")
# Only the usual ones, since and/or and km/h have the same shape.
_ENDING = "-?(?:as?|e|[lnstv]e|ère|euse|trice|in)"
_FEMININE_ENDING = re.compile(rf"(?<=\w{{3}})(?:/{_ENDING}|\({_ENDING}\))$")
_TOKEN = re.compile(r"[^\W\d_][^\s\d,;|/]*")

_WITH_AN_ARTICLE = re.compile(
    r"(?:de )?"  # de la viande
    r"\(?(?P<article>[^\W\d_]{1,4})"
    r"(?:/[^\W\d_]{1,4})?"  # el/la estudiante
    r"(?:\)?\s+|['’])(?P<word>\S{2,}?)"
    r"(?:(?:,| /) (?:\S+ )?\S+)?"  # Its plural or its feminine: das Kind, die Kinder
)
# Any list can have a few such as "de facto" and "Los Angeles". A learner's has many.
_FEWEST, _ONE_IN = 3, 7


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def is_token(text: str) -> bool:
    """Whether it is one word of some kind, even a name or one with an apostrophe."""
    return bool(_TOKEN.fullmatch(text))


def variants(entry: str) -> list[str]:
    """Split the spellings in an entry such as gray/grey. Any other entry stays whole."""
    if "/" not in entry:
        return [entry]
    parts = [part.strip() for part in entry.split("/")]
    are_alike = all(len(part) > 2 and part.isalpha() and part[0] == entry[0] for part in parts)
    return parts if are_alike else [entry]


def without_note(entry: str) -> str:
    """Take off what a learner's list puts after a word: "chat (m)", "rojo, -a" or "rojo/a"."""
    return entry if entry.isalpha() else _FEMININE_ENDING.sub("", _NOTE.sub("", entry))


def is_divided_by(delimiter: str, line: str) -> bool:
    """Whether a line has a delimiter. The comma of "der Hund, -e" is part of its entry."""
    return delimiter in _ENDING_AFTER_COMMA.sub("", line)


def without_html(text: str) -> str:
    """Take out the tags and entities that flashcard programs export."""
    if "<" in text or "&" in text:
        text = html.unescape(_TAG.sub("", _BREAK.sub(" ", text)))
    return text.strip()


def bare(cell: str) -> str:
    """Give a cell without markup, or the spaces and the pair of quotation marks around it."""
    cell = without_html(cell)
    if cell.startswith("**") and cell.endswith("**"):
        cell = cell.strip("*")
    if len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES:
        return cell[1:-1].strip()
    return cell


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    return sum(bool(test(item)) for item in items) / max(len(items), 1)


def in_order(words: Sequence[str]) -> bool:
    pairs = list(pairwise(word.lower() for word in words))
    return len(pairs) >= 4 and share(lambda pair: pair[0] <= pair[1], pairs) >= NEARLY_ALL


def spread(items: Sequence[T], count: int = 1000) -> Sequence[T]:
    """Take a sample from all through some items."""
    return items[:: len(items) // count + 1]


def articles_in(sample: Sequence[str]) -> set[str]:
    """Give the articles of the language that most entries begin with, if enough do."""
    matches = filter(None, map(_WITH_AN_ARTICLE.fullmatch, sample))
    starts = [match["article"].lower() for match in matches]
    uses = (
        [one for one in starts if one in known.articles.split()] for known in LANGUAGES.values()
    )
    most = max(uses, key=len)
    return set(most) if len(most) >= max(_FEWEST, len(sample) / _ONE_IN) else set()


def language_of(articles: set[str]) -> Language | None:
    """Give a language that has all these articles: English, if it does."""
    known = (LANGUAGES["en"], *LANGUAGES.values())
    fitting = (language for language in known if articles <= set(language.articles.split()))
    return next(fitting, None) if articles else None


def without_article(entry: str, articles: set[str]) -> str:
    """Give the word after one of the articles, with a capital only if the entry began with one."""
    match = _WITH_AN_ARTICLE.fullmatch(entry) if articles else None
    if not match or match["article"].lower() not in articles:
        return entry
    word = match["word"]
    if word.isupper():
        return word
    return word.capitalize() if match["article"][0].isupper() else word.lower()


def share_of_words(entries: Sequence[str]) -> float:
    """Give the share of some entries that are one word, alone or after an article."""
    entries = list(map(without_note, entries))
    articles = articles_in(entries)
    words = sum(is_token(variants(without_article(entry, articles))[0]) for entry in entries)
    return words / max(len(entries), 1)
