"""Put first the sense that a reader chose or wrote, where the rules lead with a poor one."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from scripts.words.glosses import PARTS, content_of
from scripts.words.senses import Sense

FIRST_SENSES = Path(__file__).with_name("first-senses.txt")

CHOOSES, ADDS, REPLACES = ">", "+", "="
_LINE = re.compile(r"(?P<words>.+?) (?P<sign>[>+=]) (?P<part>\w) (?P<lemma>\S+): (?P<text>.+)")
_SAYS_LITTLE = {"that", "with", "from", "into", "used", "something", "someone", "especially"}


def with_first_senses(senses: Mapping[str, list[Sense]]) -> dict[str, list[Sense]]:
    """Apply the file to those of its words, names and phrases that `senses` has."""
    mended = dict(senses)
    for word, sign, sense in _read():
        if word in mended:
            mended[word] = _led_by(sense, sign, mended[word], word)
    return mended


def _read() -> Iterator[tuple[str, str, Sense]]:
    for line in content_of(FIRST_SENSES):
        if not (match := _LINE.fullmatch(line)):
            raise ValueError(f"{FIRST_SENSES.name}: can't read {line!r}")
        sense = Sense(match["lemma"].replace("_", " "), PARTS[match["part"]], match["text"])
        for word in match["words"].split():
            yield word.replace("_", " "), match["sign"], sense


def _led_by(first: Sense, sign: str, senses: list[Sense], word: str) -> list[Sense]:
    if sign == CHOOSES:
        for sense in senses:
            if sense[:2] == first[:2] and sense.text.startswith(first.text):
                return list(dict.fromkeys([sense, *senses]))
        raise ValueError(f"{FIRST_SENSES.name}: no sense of {word} begins {first.text!r}")
    others = senses[1:] if sign == REPLACES else senses
    return [first, *(sense for sense in others if not _repeats(sense, first))]


def _repeats(sense: Sense, gloss: Sense) -> bool:
    """Whether one of WordNet's senses says much the same as our gloss."""
    ours, theirs = (set(re.findall("[a-z]{4,}", one.text.lower())) for one in (gloss, sense))
    ours -= _SAYS_LITTLE
    return sense.part == gloss.part and len(ours & theirs) >= max(len(ours) / 2, 2)
