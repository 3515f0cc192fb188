"""The data that ships with Wordbarrel: the `english` dictionary, and lists of kinds of word."""

import hashlib
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

from core.index.groups import EVERYDAY

ENGLISH = "english"
DATA = Path(__file__).with_name("data")
WORDS_FILE = "english-words.txt"
MEANINGS_FILE = "english-meanings.txt"
ENTRIES_FILE = "english-entries.txt"
ENTRY_MEANINGS_FILE = "english-entry-meanings.txt"
USAGE_FILE = "english-usage.txt"
PAIRS_FILE = "english-pairs.bin"
# By the size of the smallest SCOWL list that has a word. One that no list has gets 0.
FAMILIARITY = {10: 9, 20: 8, 35: 7, 40: EVERYDAY, 50: 5, 55: 4, 60: 3, 70: 2, 80: 1}

# French shares about a twentieth of its words with English; tournament lists share most.
# Real English lists share at least 88% of their words with ours, and others at most 39%.
_MIN_SHARE_OF_LIST = 2 / 3
_MIN_SHARE_OF_COMMON = 0.8


def english_words() -> dict[str, int]:
    """Read every bundled word with its familiarity. Within a grade, the most used come first."""
    words: dict[str, int] = {}
    for section in (DATA / WORDS_FILE).read_text("utf-8").split("#")[1:]:
        size, *of_that_size = section.split()
        words |= dict.fromkeys(of_that_size, FAMILIARITY[int(size)])
    return words


def english_entries() -> dict[str, int]:
    """Read each bundled name and phrase, with its familiarity, best known first."""
    entries: dict[str, int] = {}
    for section in (DATA / ENTRIES_FILE).read_text("utf-8").split("#")[1:]:
        grade, *of_that_grade = section.splitlines()
        entries |= dict.fromkeys(of_that_grade, int(grade))
    return entries


def looks_english(words: Collection[str], english: Mapping[str, int]) -> bool:
    """Whether a list is largely English, or holds most everyday English."""
    shared = [english[word] for word in words if word in english]
    if len(shared) >= _MIN_SHARE_OF_LIST * len(words):
        return True
    everyday = sum(grade >= EVERYDAY for grade in english.values())
    return sum(grade >= EVERYDAY for grade in shared) > _MIN_SHARE_OF_COMMON * everyday


@cache
def fingerprint(file: str) -> str:
    """Hash a bundled file, to tell when what was built from it is out of date."""
    return hashlib.sha256((DATA / file).read_bytes()).hexdigest()[:16]


def slurs(*, english: bool) -> frozenset[str]:
    """The words hidden by default in an English list, or in a list of another language."""
    return _labelled("slurs.txt", english)


def crude_words(*, english: bool) -> frozenset[str]:
    """Give the obscene and demeaning words, in an English list or in another."""
    return _labelled("crude.txt", english)


@cache
def tactless_words(*, english: bool) -> frozenset[str]:
    """Give the words that are never volunteered: the crude ones, and others such as EUNUCH."""
    unfit = _labelled("unfit.txt", english=True) if english else frozenset()
    return crude_words(english=english) | unfit


def praise() -> frozenset[str]:
    """Give the English compliments that suit anybody, such as BRAVE."""
    return _labelled("praise.txt", english=True)


def things() -> frozenset[str]:
    """Give the plain things that can stand beside any text, such as OTTER."""
    return _labelled("things.txt", english=True)


def neutral_words() -> frozenset[str]:
    """Give the short everyday words that say nothing of a text that they stand beside."""
    return _labelled("neutral.txt", english=True)


def unkind_words() -> frozenset[str]:
    """Give the words that nobody wants beside their name, such as PUKE."""
    return _labelled("unkind.txt", english=True)


@cache
def first_names() -> dict[str, str]:
    """Give the bundled first names as they are written, by their folded letters."""
    return {name.lower(): name for name in sorted(_labelled("first-names.txt", english=True))}


@cache
def _labelled(file: str, english: bool) -> frozenset[str]:
    lines = (DATA / file).read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    return frozenset(entry.rstrip("*") for entry in entries if english or not entry.endswith("*"))
