"""How a word's meaning is written, wherever one is shown."""

import re

from bot.interactions.markup import escaped
from core import Definition
from core.dictionaries.entries import entry_letters
from core.engine.answer import wiktionary

_LONGEST_ADDRESS = 200
_ASIDE = re.compile(r" ?\([^()]*\)")


def linked(label: str, word: str) -> str:
    """Make a link to a word's page in Wiktionary."""
    address = wiktionary(word)
    return f"[{label}]({address})" if len(address) <= _LONGEST_ADDRESS else label


def sense_of(word: str, sense: Definition, room: int) -> str:
    """Write one sense. To come near `room` characters it drops asides, but never half a thought."""
    is_same = entry_letters(word) in (entry_letters(sense.lemma), entry_letters(f"{sense.lemma}s"))
    lemma = "" if is_same else f"*{sense.lemma}*: "
    text = sense.text
    if len(text) > room:
        text = _ASIDE.sub("", text).partition("; ")[0].strip(" ;,") or text
    return lemma + escaped(text)


def meaning_of(word: str, senses: list[Definition], room: int = 70) -> str:
    """Write a word's first sense, or a link where it has none."""
    if not senses:
        return f"no meaning on file ({linked('look it up', word)})"
    return sense_of(word, senses[0], room)
