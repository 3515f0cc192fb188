"""Read how often words, and pairs of words, are used, from CMU Sphinx's model of English.

The file is little-endian. After a header with its counts come three tables of probabilities, a
record for each word, the pairs, the triples, and last the words' spellings. Sphinx's own tools
crash on its pairs, so it is read here.
"""

import math
import struct
from functools import cache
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


def notice() -> str:
    """Give the model's copyright and licence, from the first paragraph that covers its files."""
    paragraph = COPYRIGHT.read_text("utf-8").split("\n\n")[1].removeprefix("Files: *\n")
    lines = (line.strip() for line in paragraph.splitlines())
    return "".join(f"{'' if line == '.' else line}\n" for line in lines)
