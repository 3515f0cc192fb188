"""The data that ships with Wordbarrel: the `english` dictionary and the list of slurs."""

import hashlib
from collections.abc import Collection
from functools import cache
from pathlib import Path

ENGLISH = "english"
DATA = Path(__file__).with_name("data")
COMMON_FILE = "english-common.txt"
RARE_FILE = "english-rare.txt"

# French shares about a twentieth of its words with English; tournament lists share most.
_MIN_SHARE_OF_LIST = 0.25
_MIN_SHARE_OF_COMMON = 0.8


def _read(name: str) -> list[str]:
    return (DATA / name).read_text("utf-8").split()


def common_words() -> frozenset[str]:
    return frozenset(_read(COMMON_FILE))


def english_words() -> list[str]:
    return _read(COMMON_FILE) + _read(RARE_FILE)


def looks_english(words: Collection[str]) -> bool:
    """Whether a list is largely English, or holds most everyday English."""
    spellings = set(words)
    shared = len(spellings.intersection(english_words()))
    common = common_words()
    return shared > _MIN_SHARE_OF_LIST * len(spellings) or len(
        spellings & common
    ) > _MIN_SHARE_OF_COMMON * len(common)


@cache
def fingerprint() -> bytes:
    """Changes with the bundled words, which every index takes its commonness from."""
    both = (DATA / COMMON_FILE).read_bytes() + b"\0" + (DATA / RARE_FILE).read_bytes()
    return hashlib.sha256(both).digest()


@cache
def slurs(*, english: bool) -> frozenset[str]:
    """The words hidden by default in an English list, or in a list of another language."""
    lines = (DATA / "slurs.txt").read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    return frozenset(entry.rstrip("*") for entry in entries if english or not entry.endswith("*"))
