"""How a word's meaning is written, wherever one is shown."""

import re

from bot.interactions.replies import plain, shortened
from core import Definition
from core.engine.answer import wiktionary

_LONGEST_ADDRESS = 200
_ASIDE = re.compile(r" ?\([^()]*\)")


def linked(label: str, word: str) -> str:
    address = wiktionary(word)
    return f"[{label}]({address})" if len(address) <= _LONGEST_ADDRESS else label


def sense_of(word: str, sense: Definition, room: int) -> str:
    lemma = "" if word in (sense.lemma, f"{sense.lemma}s") else f"*{sense.lemma}*: "
    text = sense.text
    if len(text) > room:  # Asides and second wordings go before anything is cut off.
        text = _ASIDE.sub("", text).partition("; ")[0].strip() or text
    return lemma + plain(shortened(text, room))


def meaning_of(word: str, senses: list[Definition], room: int = 70) -> str:
    """The first sense, in a line."""
    if not senses:
        return f"no meaning on file ({linked('look it up', word)})"
    return sense_of(word, senses[0], room)
