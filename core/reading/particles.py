"""Entries such as "der Hund" and "to run", which are a word with its article or particle."""

import re
from collections import Counter
from collections.abc import Sequence

from core.reading.evidence import MOST, SOME, is_token, share, variants

_WITH_A_PARTICLE = re.compile(
    r"\(?(?P<particle>[^\W\d_]{1,4})(?:\)?\s+|['’])(?P<word>[^\W\d_]{2,})"
)
_A_HANDFUL = 6
_MANY = 0.15  # Of all the entries: a list's nouns have articles, but its other words don't.
_CLEARLY_MANY = 10  # With fewer, they have to be a larger share: three cities can begin with San.


def particles_in(sample: Sequence[str]) -> set[str]:
    """Find the few short words that many entries begin with, if there are any."""
    found = [match for entry in sample if (match := _WITH_A_PARTICLE.fullmatch(entry))]
    counts = Counter(match["particle"].lower() for match in found)
    frequent = [particle for particle, count in counts.most_common(_A_HANDFUL) if count > 1]
    # An article that comes only once begins like the others: das, beside der and die.
    particles = {one for one in counts if any(one[0] == other[0] for other in frequent)}
    particles = particles if len(particles) <= _A_HANDFUL else set(frequent)
    pairs = [match for match in found if match["particle"].lower() in particles]
    least_share = _MANY if len(pairs) >= _CLEARLY_MANY else SOME
    are_many = len(pairs) >= max(least_share * len(sample), MOST * len(found), 3)
    # In "get up" and "get on" it is the first word that matters.
    are_words = share(lambda pair: len(pair["word"]) > len(pair["particle"]), pairs) >= MOST
    are_varied = len({pair["word"] for pair in pairs}) >= MOST * len(pairs)
    return particles if are_many and are_words and are_varied else set()


def without_particle(entry: str, particles: set[str]) -> str:
    """Give the word after one of the particles, with a capital only if the entry began with one."""
    match = _WITH_A_PARTICLE.fullmatch(entry) if particles else None
    if not match or match["particle"].lower() not in particles:
        return entry
    word = match["word"]
    if word.isupper():
        return word
    return word.capitalize() if match["particle"][0].isupper() else word.lower()


def share_of_words(entries: Sequence[str]) -> float:
    """Give the share of some entries that are one word, alone or after a particle."""
    particles = particles_in(entries)
    return share(lambda entry: is_token(variants(without_particle(entry, particles))[0]), entries)
