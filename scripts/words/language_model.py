"""Read how often words, and pairs of words, are used, from CMU Sphinx's model of English.

The file is little-endian. After a header with its counts come three tables of probabilities, a
record for each word, the pairs, the triples, and last the words' spellings. Sphinx's own tools
crash on its pairs, so it is read here.
"""

import math
import struct
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

MODEL = Path("/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")
COPYRIGHT = Path("/usr/share/doc/pocketsphinx-en-us/copyright")

_COUNTS_AT, _TABLES_AT = 20, 36
_TABLE_SIZE = 1 << 16
_WORD_RECORD = struct.Struct("<ffI")
_WORDS_AT = _TABLES_AT + 3 * 4 * _TABLE_SIZE
_TO_NATURAL_LOG = math.log(1.0001)  # The file's logarithms have this base.


class Usage(NamedTuple):
    """How a word is used. Probabilities are natural logarithms."""

    probability: float
    back_off: float  # Added to the next word's own probability, where the model lacks the pair.
    first_pair: int  # The place of the first pair that ends in this word.


@cache
def read_words() -> dict[str, Usage]:
    """Read every word, in the model's order. `<s>` and `</s>` are a sentence's start and end."""
    data = MODEL.read_bytes()
    [count] = struct.unpack_from("<I", data, _COUNTS_AT)
    spellings = data[data.rindex(b"'bout\0") :].decode().split("\0")[:count]
    records = _WORD_RECORD.iter_unpack(data[_WORDS_AT : _WORDS_AT + count * _WORD_RECORD.size])
    return {
        word: Usage(probability * _TO_NATURAL_LOG, back_off * _TO_NATURAL_LOG, first_pair)
        for word, (probability, back_off, first_pair) in zip(spellings, records, strict=True)
    }


def probability_of(word: str) -> float:
    """Give a word's log probability, which is minus infinity if the model lacks it."""
    usage = read_words().get(word)
    return usage.probability if usage else -math.inf


def read_pairs() -> Iterator[tuple[str, str, float]]:
    """Give each pair of words that the model knows, with the second's log probability there."""
    data, words = MODEL.read_bytes(), read_words()
    word_count, pair_count, triple_count = struct.unpack_from("<3I", data, _COUNTS_AT)
    probabilities = struct.unpack_from(f"<{_TABLE_SIZE}f", data, _TABLES_AT)
    pairs_at = _WORDS_AT + (word_count + 1) * _WORD_RECORD.size
    # A pair is packed as: the previous word, a back-off, a place in the table, and a pointer.
    word_bits = word_count.bit_length()
    pair_bits = word_bits + 16 + 16 + triple_count.bit_length()
    [*_, end_of_pairs] = _WORD_RECORD.unpack_from(data, pairs_at - _WORD_RECORD.size)
    spellings = list(words)
    firsts = [*(usage.first_pair for usage in words.values()), min(end_of_pairs, pair_count)]
    for word, (first, end) in zip(spellings, pairwise(firsts), strict=True):
        for place in range(first, end):
            byte, bit = divmod(place * pair_bits, 8)
            packed = int.from_bytes(data[pairs_at + byte : pairs_at + byte + 8], "little") >> bit
            previous, in_table = (
                packed % (1 << word_bits),
                (packed >> (word_bits + 16)) % _TABLE_SIZE,
            )
            yield spellings[previous], word, probabilities[in_table] * _TO_NATURAL_LOG


def notice() -> str:
    """Give the model's copyright and licence, from the first paragraph that covers its files."""
    paragraph = COPYRIGHT.read_text("utf-8").split("\n\n")[1].removeprefix("Files: *\n")
    lines = (line.strip() for line in paragraph.splitlines())
    return "".join(f"{'' if line == '.' else line}\n" for line in lines)
