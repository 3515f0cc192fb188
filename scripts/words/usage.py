"""Pack the language model's words and likeliest pairs, as `core.dictionaries.usage` reads them."""

import struct
from collections import defaultdict
from collections.abc import Collection

from core.dictionaries.usage import END, START, UNKNOWN_COST
from core.letters import ONE_LETTER_WORDS
from scripts.words import language_model

# All 1.7 million rank phrases a little better, but would take the wheel over 10 MB.
PAIRS_KEPT = 1_000_000


def pack(words: Collection[str]) -> tuple[str, bytes]:
    """Give the words' file and the pairs' file."""
    model = language_model.read_words()
    known = [word for word in model if word in words or word in (START, END, *ONE_LETTER_WORDS)]
    known.sort(key=lambda word: -model[word].probability)
    numbers = {word: number for number, word in enumerate(known)}

    def how_often(pair: tuple[str, str, float]) -> float:
        before, _, probability = pair
        # The model never predicts a sentence's start, but there are as many of those as of ends.
        return model[END if before == START else before].probability + probability

    pairs = [
        pair for pair in language_model.read_pairs() if pair[0] in numbers and pair[1] in numbers
    ]
    bonuses: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for before, word, probability in sorted(pairs, key=how_often, reverse=True)[:PAIRS_KEPT]:
        bonuses[before][numbers[word]] = _in_a_byte(probability - model[word].probability)

    lines, followers, their_bonuses = [], [], []
    for word in known:
        cost = min(round(-10 * model[word].probability), UNKNOWN_COST)
        lines.append(f"{word} {cost} {_in_a_byte(model[word].back_off)} {len(bonuses[word])}\n")
        for follower, bonus in sorted(bonuses[word].items()):
            followers.append(follower)
            their_bonuses.append(bonus)
    return "".join(lines), struct.pack(
        f"<{len(followers)}H{len(followers)}b", *followers, *their_bonuses
    )


def _in_a_byte(logarithm: float) -> int:
    """Give tenths, rounded to the nearest five, which is exact enough and compresses well."""
    return max(min(5 * round(2 * logarithm), 125), -125)
