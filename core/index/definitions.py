"""The definitions that came with a word list."""

import sys
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

_START = 3


@dataclass(frozen=True)
class OwnDefinitions:
    """A list's own definitions, by word, with tabs between a word's senses.

    Words that begin alike share one string, which takes a third of the memory of a dict.
    """

    by_start: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, texts: Mapping[str, str]) -> "OwnDefinitions":
        lines = defaultdict(list)
        for word, text in texts.items():
            lines[word[:_START]].append(f"\n{word}\t{text}")
        return cls({start: "".join(alike) for start, alike in lines.items()})

    @property
    def memory(self) -> int:
        return sum(map(sys.getsizeof, self.by_start.values()))

    def get(self, word: str) -> str:
        rest = self.by_start.get(word[:_START], "").partition(f"\n{word}\t")[2]
        return rest.partition("\n")[0]
