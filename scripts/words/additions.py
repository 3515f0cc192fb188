"""Read the words that we add to SCOWL's, and the ones that we grade afresh."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.words.glosses import PARTS, content_of
from scripts.words.senses import Sense

KNOWN_WORDS = Path(__file__).with_name("known-words.txt")
RECOGNISED_WORDS = Path(__file__).with_name("recognised-words.txt")
NEW_WORDS = Path(__file__).with_name("new-words.txt")

_LINE = re.compile(r"(?P<words>[a-z ]+) (?P<grade>\d) (?P<part>\w) (?P<lemma>\w+): (?P<text>.+)")


class NewWord(NamedTuple):
    """A word that SCOWL lacks or takes for obscure."""

    word: str
    familiarity: int
    sense: Sense


def read_known_words() -> list[str]:
    """Give the words of SCOWL's middle sizes that an ordinary adult knows."""
    return " ".join(content_of(KNOWN_WORDS)).split()


def read_recognised_words() -> list[str]:
    """Give the words that aren't everyday, but that a well-read adult recognises."""
    return " ".join(content_of(RECOGNISED_WORDS)).split()


def read_new_words() -> Iterator[NewWord]:
    for line in content_of(NEW_WORDS):
        if not (match := _LINE.fullmatch(line)):
            raise ValueError(f"{NEW_WORDS.name}: can't read {line!r}")
        sense = Sense(match["lemma"], PARTS[match["part"]], match["text"])
        yield from (NewWord(word, int(match["grade"]), sense) for word in match["words"].split())
