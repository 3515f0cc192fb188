"""Entries such as "der Hund" and "to run", which are a word with its article."""

import re
from collections.abc import Sequence

from core.languages import LANGUAGES
from core.reading.evidence import is_token, variants, without_note

_WITH_AN_ARTICLE = re.compile(
    r"(?:de )?"  # de la viande
    r"\(?(?P<article>[^\W\d_]{1,4})"
    r"(?:/[^\W\d_]{1,4})?"  # el/la estudiante
    r"(?:\)?\s+|['’])(?P<word>\S{2,}?)"
    r"(?:(?:,| /) (?:\S+ )?\S+)?"  # Its plural or its feminine: das Kind, die Kinder
)
# Any list can have a few such as "de facto" and "Los Angeles". A learner's has many.
_FEWEST, _ONE_IN = 3, 7


def articles_in(sample: Sequence[str]) -> set[str]:
    """Give the articles of the language that most entries begin with, if enough do."""
    matches = filter(None, map(_WITH_AN_ARTICLE.fullmatch, sample))
    starts = [match["article"].lower() for match in matches]
    uses = (
        [one for one in starts if one in known.articles.split()] for known in LANGUAGES.values()
    )
    most = max(uses, key=len)
    return set(most) if len(most) >= max(_FEWEST, len(sample) / _ONE_IN) else set()


def are_foreign(articles: set[str]) -> bool:
    """Whether any of some articles isn't an English one."""
    return not articles <= set(LANGUAGES["en"].articles.split())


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
