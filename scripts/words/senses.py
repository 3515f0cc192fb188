"""Put the senses of one word in the order that people mean them."""

import math
import re
from collections.abc import Collection
from typing import NamedTuple

from scripts.words import wordnet
from scripts.words.wordnet import Candidate

_INDELICATE = re.compile(
    r"\bsex(ual|ually|y)\b(?! (reproduction|matur))|have sex|\bsex (act|organ|appeal|object)|penis"
    r"|orgasm|\bgenital|prostitut|homosexual|lesbian|\bcopulat|masturbat|vagina|vulva|testic"
    r"|\bsemen|erotic|pornograph|\bintercourse|effeminate|promiscuous|lustful|lewd"
    r"|\b(unattractive|attractive|ugly|unpleasant|disreputable|untidy|malicious|spiteful|seductive"
    r"|scolding|nagging|domineering|adulter\w+|immoral|loose|shrewish)\b[^;]*\b(woman|girl|women)"
    r"|(term|slang|name)s? [^;]*for an? (\(?\w+\)? )?(woman|girl|women)|woman regarded as"
    r"|woman adulterer|woman who (is considered|attracts|cohabits)|woman's breast"
    r"|street names? for|mentally irregular|person of French descent|(large|big) bosom"
    r"|especially a virgin|voluptuously beautiful|very pretty girl|woman's virtue|woman who jilts"
    r"|a woman\) who annoys|(purified|form of) cocaine|pinch in the buttocks|physically unfit"
    r"|hymen unbroken"
)
# What an everyday word is likely to name, by WordNet's topic: animals, things that are made, food,
# people and plants. It matters only among senses that the tagged texts never use.
_TOPIC_BONUS = {5: 1.0, 6: 0.5, 13: 1.5, 18: -0.5, 20: 0.5}
_PLACE_PENALTY = 0.6
_LEADS_ITS_SYNSET = 0.7
# How much likelier a dictionary's reader is to mean a part of speech than running text is.
_PART_WEIGHT = {"noun": 2.0, "verb": 1.0, "adjective": 2.0, "adverb": 1.0}


class Sense(NamedTuple):
    lemma: str
    part: str
    text: str


class Entry(NamedTuple):
    """A word as one part of speech."""

    senses: list[Sense]  # The likeliest first.
    weight: float  # Against the word's other entries.
    is_attested: bool = True  # Whether WordNet's tagged texts ever use it.


def is_indelicate(sense: Sense) -> bool:
    """Whether a sense is sexual, demeaning, or slang for a drug."""
    return bool(_INDELICATE.search(sense.text))


def read_entries(slurs: Collection[str]) -> list[Entry]:
    """Read WordNet's entries for ordinary words, without the names that are spelled like them."""
    entries = []
    for (lemma, part), candidates in wordnet.read_candidates(slurs).items():
        # The index is in lower case, but a synset spells a name with its capital.
        candidates = [candidate for candidate in candidates if lemma in candidate.synset.words]
        if candidates and lemma.isalpha():
            senses = [Sense(lemma, part, text) for text in _in_order(lemma, candidates)]
            uses = sum(candidate.uses for candidate in candidates)
            weight = (uses + 1) * _PART_WEIGHT[part]
            if part == "verb" and _leans_on_itself(lemma, senses[0].text):
                weight /= 10  # PEPPER as "add pepper to" needs the noun first.
            entries.append(Entry(senses, weight, is_attested=uses > 0))
    return entries


def _in_order(lemma: str, candidates: list[Candidate]) -> list[str]:
    """WordNet puts the senses that its texts use first, and the others in no useful order."""

    def rank(place: int) -> tuple[bool, bool, float]:
        synset = candidates[place].synset
        guess = math.log(synset.links + 1) + _TOPIC_BONUS.get(synset.topic, 0)
        guess += _LEADS_ITS_SYNSET if synset.words[0] == lemma else 0
        guess -= _PLACE_PENALTY * place
        is_used = any(later.uses for later in candidates[place:])
        is_derived = bool(
            re.search(rf"(resembl\w+|wood of|shape of|like) .*\b{lemma}", synset.text)
        )
        return is_derived, not is_used, place if is_used else -guess

    return [candidates[place].synset.text for place in sorted(range(len(candidates)), key=rank)]


def _leans_on_itself(lemma: str, text: str) -> bool:
    return bool(re.search(rf"\b{lemma}s?\b", text))
