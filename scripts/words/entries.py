"""Names and phrases from WordNet and SCOWL, with how well known each is and what it means."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from core.dictionaries.entries import entry_letters, words_in
from core.dictionaries.meanings import MAX_SENSES
from core.index.groups import EVERYDAY
from core.letters import MIN_LETTERS
from scripts.words import language_model, scowl, wordnet
from scripts.words.first_senses import with_first_senses
from scripts.words.glosses import content_of, read_glosses
from scripts.words.inflecting import forms_of
from scripts.words.senses import Sense, is_indelicate

OFFENSIVE = Path(__file__).with_name("offensive-entries.txt")
KNOWN_NAMES = Path(__file__).with_name("known-names.txt")

_LONGEST = 25  # Letters. No crossword has room for more.
_WRITTEN_PLAINLY = re.compile(r"[^\W\d_]+(?:(?:[ '-]|\. ?|' )[^\W\d_]+)*[.']?")
_TAXON = re.compile(r"(sub|super)?(genus|family|order|class|phylum|division|kingdom) [A-Z]")
_LIVING_THINGS = (5, 20)  # WordNet's topics, where a name is nearly always a Latin one.
_JOINED_BY = {"of", "in", "the", "and", "a", "on", "to", "for", "de"}
# The least log probability of each grade, from 9 down to 2. What the model lacks is graded 1 or 0.
_LEAST_PROBABILITY = (-10.5, -12, -13.5, -15, -16.5, -18.5, -22, -math.inf)
_WELL_KNOWN_SCOWL_SIZE = 50
_JUST_EVERYDAY = _LEAST_PROBABILITY[9 - EVERYDAY]


def collect(words: Collection[str], slurs: Collection[str]) -> dict[str, list[Sense]]:
    """Give every name and phrase as it is written, with its senses."""
    offensive = set(map(entry_letters, content_of(OFFENSIVE))) | set(slurs)
    entries: defaultdict[str, list[Sense]] = defaultdict(list)
    irregular = wordnet.read_irregular_forms()
    for (lemma, part), candidates in wordnet.read_candidates(slurs).items():
        if not candidates:  # Every sense of it offends.
            offensive |= {entry_letters(lemma)} if "_" in lemma else set()
        for synset, _ in candidates:
            text = next(word for word in synset.words if word.lower() == lemma).replace("_", " ")
            is_latin = _TAXON.match(text) or (
                synset.topic in _LIVING_THINGS and not _is_english(text, words)
            )
            sense = Sense(text, part, synset.text)
            is_word = text.isalpha() and text.islower()
            if not (
                is_word
                or is_latin
                or entry_letters(text) in offensive
                or (text.islower() and is_indelicate(sense))
            ):
                for form in [text, *_inflections(text, part, words, irregular)]:
                    entries[form].append(sense)
    for name in scowl.read_names():
        entries.setdefault(name, [])
    entries.update(_our_own(words, irregular))
    return {
        text: senses
        for text, senses in with_first_senses(entries).items()
        if _WRITTEN_PLAINLY.fullmatch(text)
        and re.fullmatch(f"[a-z]{{{MIN_LETTERS},{_LONGEST}}}", entry_letters(text))
        and entry_letters(text) not in offensive
    }


def _our_own(
    words: Collection[str], irregular: Mapping[tuple[str, str], list[str]]
) -> dict[str, list[Sense]]:
    """Give the names and phrases that we define ourselves, in place of WordNet."""
    entries = defaultdict(list)
    for gloss in read_glosses():
        if not gloss.is_of_a_word:
            text, part, _ = gloss.sense
            forms = [text, *gloss.irregular_forms, *_inflections(text, part, words, irregular)]
            for form in dict.fromkeys(forms):
                entries[form].append(gloss.sense)
    return entries


def _is_english(text: str, words: Collection[str]) -> bool:
    return text.islower() or (words_in(text)[-1] in words and " " in text)


def _inflections(
    text: str, part: str, words: Collection[str], irregular: Mapping[tuple[str, str], list[str]]
) -> Iterator[str]:
    """Inflect a phrase's last word if it is a noun, or its first if it is a verb."""
    parts = text.split()
    if (
        len(parts) < 2
        or part not in ("noun", "verb")
        or not all(word in words or word == "a" for word in parts)
    ):
        return
    if part == "noun" and not _JOINED_BY.isdisjoint(parts):
        return
    place = -1 if part == "noun" else 0
    known = irregular.get((parts[place], part), [])
    is_strong = any(not form.endswith(("ed", "ing", "s")) for form in known)
    for form in dict.fromkeys([*known, *forms_of(parts[place], part)]):
        if form in words and not (is_strong and form.endswith("ed")):
            yield " ".join([*parts[:-1], form] if part == "noun" else [form, *parts[1:]])


def as_text(entries: Mapping[str, list[Sense]], words: Mapping[str, int]) -> str:
    """Write each grade after a #, then its entries, the most used first."""
    wanted = {pair for text in entries for pair in pairwise(words_in(text))}
    pairs = {
        (before, word): chance
        for before, word, chance in language_model.read_pairs()
        if (before, word) in wanted
    }
    sizes = scowl.read_names()
    probabilities = {text: _probability(text, pairs, words) for text in entries}
    for name in " ".join(content_of(KNOWN_NAMES)).split():
        probabilities[name] = max(probabilities[name], _JUST_EVERYDAY)

    def grade(text: str) -> int:
        if probabilities[text] == -math.inf:
            is_listed_widely = entries[text] or sizes.get(text, math.inf) <= _WELL_KNOWN_SCOWL_SIZE
            return 1 if is_listed_widely else 0
        return 9 - next(
            place for place, least in enumerate(_LEAST_PROBABILITY) if probabilities[text] >= least
        )

    by_grade = defaultdict(list)
    for text in sorted(entries, key=lambda text: (-round(max(probabilities[text], -99)), text)):
        by_grade[grade(text)].append(text)
    return "".join(
        f"#{grade}\n" + "\n".join(by_grade[grade]) + "\n"
        for grade in sorted(by_grade, reverse=True)
    )


def _probability(
    text: str, pairs: Mapping[tuple[str, str], float], words: Mapping[str, int]
) -> float:
    """Estimate an entry's log probability. The model knows no capitals, so Will borrows will's."""
    parts = words_in(text)
    total = language_model.probability_of(parts[0])
    if len(parts) == 1 and words.get(parts[0], math.inf) <= _WELL_KNOWN_SCOWL_SIZE:
        return min(total, -17)
    for before, word in pairwise(parts):
        total += pairs.get((before, word), language_model.probability_of(word) - 2)
    return total


def senses_by_letters(entries: Mapping[str, list[Sense]]) -> dict[str, list[Sense]]:
    """File the senses under their entries' letters, which is how they are looked up."""
    by_letters: defaultdict[str, list[Sense]] = defaultdict(list)
    for text, senses in entries.items():
        by_letters[entry_letters(text)] += senses
    return {
        letters: list(dict.fromkeys(senses))[:MAX_SENSES]
        for letters, senses in by_letters.items()
        if senses
    }
