"""Choose the senses that each bundled word is shown with."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from core.dictionaries.meanings import MAX_SENSES
from scripts.words import wordnet
from scripts.words.additions import read_new_words
from scripts.words.first_senses import with_first_senses
from scripts.words.glosses import Gloss, read_glosses
from scripts.words.inflecting import derived_from, forms_of, with_s
from scripts.words.senses import Entry, Sense, is_indelicate, read_entries

_ABOVE_WORDNET = 10**9
# A word's own entry leads, unless the word is far more often a form of another: SAID, SHOES.
_OWN_ENTRY_WEIGHT = 10
# A second sense comes before another part of speech only if that is this many times rarer.
_LATER_SENSE_WEIGHT = 12


def choose(words: Collection[str], slurs: Collection[str]) -> dict[str, list[Sense]]:
    """Give each word that has any its best senses, in order."""
    by_rule = senses_by_rule(words, slurs)
    chosen = with_first_senses({word: by_rule.get(word, []) for word in words if word not in slurs})
    for word, _, sense in read_new_words():
        chosen[word] = [sense, *chosen[word]]
    return {word: senses[:MAX_SENSES] for word, senses in chosen.items() if senses}


def senses_by_rule(words: Collection[str], slurs: Collection[str]) -> dict[str, list[Sense]]:
    """Give each word that has any all its senses, in the order that the rules choose."""
    glosses = [gloss for gloss in read_glosses() if gloss.is_of_a_word]
    readings = _readings(glosses, words, slurs)
    ours = {gloss.sense for gloss in glosses}
    chosen: dict[str, list[Sense]] = {}
    forms = {word for word in readings if any(e.senses[0].lemma != word for e in readings[word])}
    # A base word is settled before the forms that follow it: BUILD, BUILDING, then BUILDINGS.
    for word in sorted(readings, key=lambda word: (word in forms, len(word))):
        if word in words and word not in slurs:
            senses = _in_order(word, readings[word], chosen)
            # An innocent word loses its sexual or demeaning senses.
            ordinary = [sense for sense in senses if sense in ours or not is_indelicate(sense)]
            chosen[word] = ordinary or senses[:1]
    for word, sense in list(_last_resorts(chosen)):
        if word in words and word not in slurs:
            chosen.setdefault(word, [sense])
    return chosen


def _readings(
    glosses: list[Gloss], words: Collection[str], slurs: Collection[str]
) -> dict[str, list[Entry]]:
    """Give each spelling the entries that it could be a form of, ours and WordNet's."""
    taken = {gloss.sense.lemma for gloss in glosses if not gloss.keeps_wordnet}
    entries = [Entry([gloss.sense], _ABOVE_WORDNET - place) for place, gloss in enumerate(glosses)]
    entries += [entry for entry in read_entries(slurs) if entry.senses[0].lemma not in taken]
    irregular = wordnet.read_irregular_forms()
    for gloss in glosses:
        irregular.setdefault(gloss.sense[:2], []).extend(gloss.irregular_forms)
    readings: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        lemma, part, _ = entry.senses[0]
        if lemma not in words or lemma in slurs:
            continue
        readings[lemma].append(entry._replace(weight=entry.weight * _OWN_ENTRY_WEIGHT))
        # Short words have few regular forms, and many look-alikes: BE and BED, HI and HIS.
        regular = forms_of(lemma, part) if len(lemma) > 2 else []
        if part == "noun" and lemma.endswith("ch"):
            regular.append(f"{lemma}s")  # Where it is said as K: STOMACHS.
        known = irregular.get((lemma, part), [])
        # A verb with an irregular past seldom has a regular one too: SEED is no form of SEE.
        strong = part == "verb" and any(not form.endswith(("ed", "ing", "s")) for form in known)
        for form in sorted({*regular, *known} - taken - {lemma}):
            doubtful = strong and form.endswith("ed") and form not in known
            readings[form].append(entry._replace(weight=0) if doubtful else entry)
    return readings


def _in_order(word: str, entries: list[Entry], settled: Mapping[str, list[Sense]]) -> list[Sense]:
    """Put all of a word's senses in order.

    An inflection leads with what its base word usually means, as far as the ending allows: MAILED
    is the verb, and BRATS whatever BRAT is. Only an entry of its own that is in use, such as TIRED,
    comes before that.
    """
    weights: dict[Sense, float] = {}
    for entry in entries:
        for place, sense in enumerate(entry.senses):
            weights.setdefault(sense, entry.weight / _LATER_SENSE_WEIGHT**place)
    senses = sorted(weights, key=lambda sense: -weights[sense])
    is_in_use = any(entry.is_attested for entry in entries if entry.senses[0] == senses[0])
    if word.endswith("ed") and senses[0].part == "noun":  # "The retreated" is in use, but rare.
        is_in_use = False
    looks_inflected = word.endswith(("ed", "ing", "s"))
    leads_in_its_own_right = senses[0].lemma == word and (is_in_use or not looks_inflected)
    bases = [sense.lemma for sense in senses if sense.lemma != word and weights[sense]]
    if leads_in_its_own_right or not bases:
        return senses
    inherited = [sense for sense in settled.get(bases[0], []) if sense in weights]
    return list(dict.fromkeys([*inherited[:1], *senses]))


def _last_resorts(chosen: Mapping[str, list[Sense]]) -> Iterator[tuple[str, Sense]]:
    """Read what else a word could be: a noun as a verb, an adjective as a noun, -ly and -ness."""
    for word, senses in chosen.items():
        for sense in senses:
            if sense.lemma != word:
                continue
            if sense.part == "noun" and len(word) > 2:
                yield from ((form, sense) for form in forms_of(word, "verb"))
            elif sense.part == "adjective":
                yield with_s(word), sense
                for derived, part in derived_from(word).items():
                    lead = "in a way that is" if part == "adverb" else "the quality of being"
                    yield derived, Sense(word, part, f"{lead} {word}: {sense.text}")


def as_text(chosen: Mapping[str, list[Sense]]) -> str:
    """Write a line for each sense: its lemma, part and text, then the words that show it, and
    where.
    """
    shown_by = defaultdict(list)
    for word in sorted(chosen):
        for place, sense in enumerate(chosen[word]):
            shown_by[sense].append(f"{word}{place}")
    return "".join(
        "\t".join([*sense, " ".join(shown_by[sense])]) + "\n" for sense in sorted(shown_by)
    )
