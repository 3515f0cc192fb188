"""Regular English endings, added forwards. Stripping them would make HAS a form of HA."""

import re

_CONSONANT_Y = re.compile("[^aeiou]y$")
_DOUBLES = re.compile("(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile("(qu|[^aeiou])*[aeiou][^aeiou]")


def with_s(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "z", "ch", "sh")) else f"{word}s"


def with_ending(word: str, ending: str) -> str:
    """For -ed, -ing, -er and -est, without doubling."""
    if ending == "ing":
        if word.endswith("ie"):
            return f"{word[:-2]}ying"
        return (
            word + ending if word.endswith(("ee", "oe", "ye")) else word.removesuffix("e") + ending
        )
    if _CONSONANT_Y.search(word):
        return f"{word[:-1]}i{ending}"
    return word.removesuffix("e") + ending


def spellings_with(word: str, *endings: str) -> list[str]:
    """SPIN gives SPINNING alone, while a longer word may or may not double its last letter."""
    if not _DOUBLES.search(word):
        return [with_ending(word, ending) for ending in endings]
    stems = [word + word[-1]] if _ONE_SYLLABLE.fullmatch(word) else [word, word + word[-1]]
    return [stem + ending for stem in stems for ending in endings]


def forms_of(word: str, part: str) -> list[str]:
    """What a word's inflections could be. Only a word list can say which of them exist."""
    plurals = [with_s(word), f"{word}es"] if word.endswith("o") else [with_s(word)]
    if part == "noun":
        return [*plurals, f"{word[:-3]}men"] if word.endswith("man") else plurals
    if part == "verb":
        return [*plurals, *spellings_with(word, "ed", "ing")]
    return spellings_with(word, "er", "est") if part == "adjective" else []


def derived_from(adjective: str) -> dict[str, str]:
    """Its -ly and -ness words, each with its part of speech."""
    stem = f"{adjective[:-1]}i" if _CONSONANT_Y.search(adjective) else adjective
    adverb = f"{stem}ly"
    if adjective.endswith("ic"):
        adverb = f"{adjective}ally"
    elif adjective.endswith(("able", "ible")):
        adverb = f"{adjective[:-1]}y"
    return {adverb: "adverb", f"{stem}ness": "noun", f"{stem}nesses": "noun"}
