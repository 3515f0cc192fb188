"""Read our own definitions."""

from pathlib import Path
from typing import NamedTuple

from scripts.words.senses import Sense

FILES = [Path(__file__).with_name(name) for name in ("people.txt", "places.txt", "glosses.txt")]
PARTS = {
    "n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "p": "preposition", "o": "pronoun",
    "c": "conjunction", "d": "determiner", "i": "interjection",
}  # fmt: skip


class Gloss(NamedTuple):
    """One of our own senses, for a word, a name or a phrase."""

    sense: Sense
    irregular_forms: list[str]
    keeps_wordnet: bool  # Whether WordNet's senses follow it.

    @property
    def is_of_a_word(self) -> bool:
        return self.sense.lemma.isalpha() and self.sense.lemma.islower()


def read_glosses() -> list[Gloss]:
    glosses = []
    for line in (line for path in FILES for line in content_of(path)):
        head, text = line.split(": ", 1)
        code, lemma, *irregular = (item.replace("_", " ") for item in head.split())
        sense = Sense(lemma, PARTS[code.lstrip("+")], text)
        glosses.append(Gloss(sense, irregular, keeps_wordnet=code.startswith("+")))
    return glosses


def content_of(path: Path) -> list[str]:
    """Give a data file's lines, without the comments and the empty ones."""
    lines = path.read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
