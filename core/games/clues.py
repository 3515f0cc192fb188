"""A clue to a word, which never gives that word away."""

import re

from core.dictionaries.dictionary import MASK
from core.dictionaries.meanings import Definition
from core.letters import fold

_SHORTEST_ROOT = 4
_SHARED_START = 6  # Words that begin with so many letters alike are taken for relatives.
_ENDINGS: dict[str, dict[str, str | None]] = {
    "noun": {"ing": None, "ed": None, "": "plural"},  # None: the sense is of another word.
    "verb": {"ing": "-ing form", "s": "ends in S", "ed": "past tense", "": "a past form"},
    "adjective": {"est": "superlative", "er": "comparative"},
}


def clue_to(word: str, senses: list[Definition]) -> str:
    """Give a word's meaning as a clue or, where that won't do, its letters."""
    letters = sorted(word, reverse=sorted(word) == list(word))
    return meaning_as_clue(word, senses) or f"Unscramble {' '.join(letters).upper()}"


def meaning_as_clue(word: str, senses: list[Definition]) -> str:
    """Give a word's first meaning, or the first clause of that, unless it gives the word away.

    A later sense would mislead: BLOOD's is "temperament".
    """
    for sense in senses[:1]:
        form = _form_of(word, sense)
        for text in (sense.text, sense.text.partition("; ")[0]):
            clue = f"{text} ({form})" if form else text
            if form is not None and _is_whole(text) and not names_its_word(clue, word, sense.lemma):
                return clue
    return ""


def names_its_word(clue: str, word: str, lemma: str) -> bool:
    """Whether a clue has the word or its lemma, a word built on one, or the word they come from."""
    clue_words = re.findall(r"[^\W\d_]+", fold(clue))
    return any(
        _are_related(fold(answer), other) for answer in {word, lemma} for other in clue_words
    )


def _are_related(answer: str, other: str) -> bool:
    shorter, longer = sorted([answer, other], key=len)
    if len(shorter) >= _SHORTEST_ROOT and shorter in longer:
        return True
    stem = answer.rstrip("ey")
    starts = [answer, f"{stem}ing", answer[:_SHARED_START]]
    return other.startswith((*starts, stem) if len(stem) >= _SHORTEST_ROOT else tuple(starts))


def _form_of(word: str, sense: Definition) -> str | None:
    """Name the word's inflection. It is empty for a base form, and None for a misfit sense."""
    if fold(sense.lemma) in (fold(word), f"{word}l"):  # FULFIL is only another spelling.
        return ""
    endings = _ENDINGS.get(sense.part, {})
    return next((form for ending, form in endings.items() if word.endswith(ending)), None)


def _is_whole(text: str) -> bool:
    return MASK not in text and text.count("(") == text.count(")")
