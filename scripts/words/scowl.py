"""The words of `english`, each with the size of the smallest SCOWL list that has it."""

import gzip
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from core.dictionaries.bundled import FAMILIARITY
from core.letters import fold
from scripts.words.additions import read_known_words, read_new_words, read_recognised_words
from scripts.words.inflecting import with_ending, with_s
from scripts.words.language_model import probability_of

LISTS = Path("/usr/share/dict/scowl")
README = Path("/usr/share/doc/scowl/README.gz")
CORRECTIONS = Path(__file__).with_name("corrections.txt")

# Variant lists rank odd spellings, and Australian ones local slang, among everyday words.
_SMALLEST_VARIANT_SIZE = 50
_COMMON_SIZE, _RARE_SIZE, _ADDED_RARE_SIZE = 35, 60, 70
_KNOWN_SIZE = 40
_SIZE_IF_RECOGNISED = {50: 50, 55: 55, 60: 50, 70: 55, 80: 60}  # From 60, two grades better.
_LENGTHS_READ = range(3, 10)


def read_sizes() -> dict[str, int]:
    sizes: dict[str, int] = {}
    for path in LISTS.glob("*-words.*"):
        size = int(path.suffix[1:])
        if size not in FAMILIARITY:
            continue
        if re.search("variant|australian", path.name):
            size = max(size, _SMALLEST_VARIANT_SIZE)
        for entry in path.read_text("utf-8").split():
            if entry.islower() and re.fullmatch("[a-z]{2,}", word := fold(entry)):
                sizes[word] = min(size, sizes.get(word, size))
    return sizes


@cache
def read_names() -> dict[str, int]:
    """Read the capitalised entries, without possessives, each with its smallest size."""
    sizes: dict[str, int] = {}
    for path in sorted([*LISTS.glob("*-upper.*"), *LISTS.glob("*-proper-names.*")]):
        if (size := int(path.suffix[1:])) in FAMILIARITY:
            for name in path.read_text("utf-8").split():
                if not name.endswith("'s"):
                    sizes[name] = min(size, sizes.get(name, size))
    return sizes


def read_corrections() -> dict[str, set[str]]:
    corrections: defaultdict[str, set[str]] = defaultdict(set)
    for line in CORRECTIONS.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            action, *entries = line.split()
            corrections[action].update(form for entry in entries for form in _expanded(entry))
    return corrections


def _expanded(entry: str) -> list[str]:
    word, _, mark = entry.partition("/")
    stem = word + word[-1] if mark == "d" else word
    endings = {"v": ["ed", "ing"], "d": ["ed", "ing"], "a": ["er", "est"]}.get(mark, [])
    plural = [with_s(word)] if mark in ("s", "v", "d") else []
    return [word, *plural, *(with_ending(stem, ending) for ending in endings)]


def corrected_sizes() -> dict[str, int]:
    sizes, corrections = read_sizes(), read_corrections()
    for word in corrections["rare"]:
        sizes[word] = max(sizes.get(word, _ADDED_RARE_SIZE), _RARE_SIZE)
    for word in corrections["common"]:
        sizes[word] = min(sizes.get(word, _COMMON_SIZE), _COMMON_SIZE)
    sizes |= _regraded(sizes)
    size_of = {familiarity: size for size, familiarity in FAMILIARITY.items()}
    for word, familiarity, _ in read_new_words():
        sizes[word] = min(sizes.get(word, max(FAMILIARITY)), size_of[familiarity])
    return {word: size for word, size in sizes.items() if word not in corrections["remove"]}


def _regraded(sizes: dict[str, int]) -> dict[str, int]:
    """Grade the words that were read: everyday, recognised, or else rare at best."""
    unrecognised = {
        word: _RARE_SIZE
        for word, size in sizes.items()
        if _KNOWN_SIZE < size < _RARE_SIZE and len(word) in _LENGTHS_READ
    }
    recognised = {word: _SIZE_IF_RECOGNISED[sizes[word]] for word in read_recognised_words()}
    return unrecognised | recognised | dict.fromkeys(read_known_words(), _KNOWN_SIZE)


def as_text(sizes: dict[str, int]) -> str:
    """Write each size after a #, then its words, the most used first."""
    lines = []
    in_order = sorted(sizes, key=lambda word: (-probability_of(word), word))
    for size in FAMILIARITY:
        lines += [f"#{size}", *(word for word in in_order if sizes[word] == size)]
    return "\n".join(lines) + "\n"


def notice() -> str:
    about = gzip.decompress(README.read_bytes()).decode("utf-8")
    start, end = about.index("COPYRIGHT, SOURCES, and CREDITS:"), about.index("FUTURE PLANS:")
    return about[start:end].rstrip() + "\n"
