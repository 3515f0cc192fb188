"""Choose the senses that each bundled word is shown with."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from core.dictionaries.meanings import MAX_SENSES
from scripts.words import wordnet
from scripts.words.inflecting import derived_from, forms_of, with_s
from scripts.words.wordnet import Entry, Sense

GLOSSES = Path(__file__).with_name("glosses.txt")

_PARTS = {
    "n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "p": "preposition", "o": "pronoun",
    "c": "conjunction", "d": "determiner", "i": "interjection",
}  # fmt: skip
_ABOVE_WORDNET = 10**9
# A word's own entry leads, unless the word is far more often a form of another: SAID, SHOES.
_OWN_ENTRY_WEIGHT = 10
# A second sense comes before another part of speech only if that is this many times rarer.
_LATER_SENSE_WEIGHT = 12
_SEXUAL = re.compile("sexual|sperm|penis|have sex|orgasm|genital|prostitut|erection|homosexual")

Forms = dict[tuple[str, str], list[str]]


def read_glosses() -> tuple[list[Entry], Forms, set[str]]:
    """The project's own entries, their irregular forms, and the words that WordNet must leave."""
    entries: list[Entry] = []
    forms, taken = {}, set()
    for line in GLOSSES.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            head, text = line.split(": ", 1)
            code, lemma, *irregular = head.split()
            part = _PARTS[code.lstrip("+")]
            entries.append(Entry([Sense(lemma, part, text)], _ABOVE_WORDNET - len(entries)))
            forms[lemma, part] = irregular
            if not code.startswith("+"):
                taken.add(lemma)
    return entries, forms, taken


def choose(words: Collection[str], slurs: Collection[str]) -> dict[str, list[Sense]]:
    glosses, gloss_forms, taken = read_glosses()
    entries = glosses + [e for e in wordnet.read_entries(slurs) if e.senses[0].lemma not in taken]
    entries = [e for e in entries if e.senses[0].lemma in words and e.senses[0].lemma not in slurs]
    irregular = wordnet.read_irregular_forms()
    readings: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        lemma, part, _ = entry.senses[0]
        readings[lemma].append(entry._replace(uses=(entry.uses + 1) * _OWN_ENTRY_WEIGHT))
        # Short words have few regular forms, and many look-alikes: BE and BED, HI and HIS.
        regular = forms_of(lemma, part) if len(lemma) > 2 else []
        known = [*irregular.get((lemma, part), ()), *gloss_forms.get((lemma, part), ())]
        # A verb with an irregular past seldom has a regular one too: SEED is no form of SEE.
        strong = part == "verb" and any(not form.endswith(("ed", "ing", "s")) for form in known)
        for form in {*regular, *known} - taken - {lemma}:
            doubtful = strong and form.endswith("ed") and form not in known
            readings[form].append(entry._replace(uses=0) if doubtful else entry)
    for word, entry in _last_resorts(sorted(entries, key=lambda entry: -entry.uses)):
        readings.setdefault(word, [entry])
    return {
        word: _best(found)
        for word, found in readings.items()
        if word in words and word not in slurs
    }


def _last_resorts(entries: list[Entry]) -> Iterator[tuple[str, Entry]]:
    """For words with no other reading: nouns used as verbs, adjectives as nouns, -ly and -ness."""
    for entry in entries:
        lemma, part, text = entry.senses[0]
        if part == "noun" and len(lemma) > 2:
            yield from ((form, entry) for form in forms_of(lemma, "verb"))
        elif part == "adjective":
            yield with_s(lemma), entry
            for word, its_part in derived_from(lemma).items():
                lead = "in a way that is" if its_part == "adverb" else "the quality of being"
                yield word, Entry([Sense(lemma, its_part, f"{lead} {lemma}: {text}")], 0)


def _best(entries: list[Entry]) -> list[Sense]:
    weighed = [
        ((entry.uses + 1) / _LATER_SENSE_WEIGHT**place, sense)
        for entry in entries
        for place, sense in enumerate(entry.senses)
    ]
    first, *rest = dict.fromkeys(sense for _, sense in sorted(weighed, key=lambda one: -one[0]))
    # An innocent word isn't shown with its sexual slang.
    return [first, *(sense for sense in rest if not _SEXUAL.search(sense.text))][:MAX_SENSES]


def as_text(chosen: Mapping[str, list[Sense]]) -> str:
    """A line for each sense: its lemma, part and text, then the words that show it, and where."""
    shown_by = defaultdict(list)
    for word in sorted(chosen):
        for place, sense in enumerate(chosen[word]):
            shown_by[sense].append(f"{word}{place}")
    return "".join(
        "\t".join([*sense, " ".join(shown_by[sense])]) + "\n" for sense in sorted(shown_by)
    )
