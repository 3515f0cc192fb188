"""The questions, the regex scan that is the baseline, and larger lists to ask them of."""

import random
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from string import ascii_lowercase

from core import Find, MakeAWord, OneHand

LEFT = "qwertasdfgzxcvb"


@dataclass(frozen=True)
class Workload:
    name: str
    query: MakeAWord | OneHand
    regex: str  # For one line. It is the whole answer, or with `rack` narrows it down.
    rack: str = ""

    @property
    def scorable(self) -> MakeAWord:
        """The same question, in the form that can be sorted by score."""
        query = self.query if isinstance(self.query, MakeAWord) else MakeAWord(LEFT)
        return replace(query, mode=query.mode or "reuse")  # A score's own default is tiles.


def _tiles(name: str, rack: str) -> Workload:
    letters, blanks = rack.rstrip("?"), rack.count("?")
    regex = f"[{letters}]*+" + f"(?:.[{letters}]*+)?+" * blanks
    return Workload(name, MakeAWord(rack, mode="tiles"), f"(?=.{{2,{len(rack)}}}+$){regex}", rack)


WORKLOADS = [
    Workload("9, reuse", MakeAWord("aeinrstlo"), "[aeinrstlo]++"),
    _tiles("7 tiles", "aeinrst"),
    _tiles("7 + `??`", "aeinrst??"),
    _tiles("15 + `??`", "aeinrstlodgbcmu??"),
    Workload("26, reuse", MakeAWord(ascii_lowercase), "[a-z]++"),
    Workload("left hand", OneHand("left"), f"[{LEFT}]++"),
    Workload("`c?t*`", MakeAWord(ascii_lowercase, pattern="c?t*"), "c.t.*"),
    Workload("`*ing`", MakeAWord(ascii_lowercase, pattern="*ing"), ".*ing"),
]

# Each pattern with the regex that means the same.
PATTERNS = {
    Find("[bcf]@#*[^s]"): "[bcf][aeiou][^aeiou\n].*[^s\n]",
    Find("12321"): r"(.)(?!\2)(.)(?!\2|\3).\3\2",
    Find("1221*"): r"(.)(?!\2)(.)\3\2.*",
}
PADLOCK_WORDS = ["fizzy", "sarah", "secret", "michael", "password", "wordbarrel"]
ANAGRAMS = ["dormitory", "clint eastwood", "election results", "william shakespeare"]


def scanner(words: Iterable[str]) -> Callable[[Workload], list[str]]:
    """One pass of `findall` over one string, which is already in the answer's order."""
    text = "\n" + "\n".join(words) + "\n"

    def scan(workload: Workload) -> list[str]:
        # A literal first character lets the engine skip to each line, which ^ doesn't.
        found: list[str] = re.findall(f"\n({workload.regex})$", text, re.MULTILINE)
        tiles, blanks = workload.rack.rstrip("?"), workload.rack.count("?")

        def fits(word: str) -> bool:
            for tile in tiles:
                word = word.replace(tile, "", 1)
            return len(word) <= blanks

        return list(filter(fits, found)) if tiles else found

    return scan


def padlock_by_trying(word: str, words: set[str]) -> tuple[set[str], set[str], set[str]]:
    """Find a word's twins, near twins and inside words the obvious way: try each in a set."""
    twins, near, inside = set(), set(), set()
    for shift in range(1, 26):
        row = word.translate(
            str.maketrans(ascii_lowercase, ascii_lowercase[shift:] + ascii_lowercase[:shift])
        )
        twins |= {row} & words
        for place in range(len(row)):
            changed = {row[:place] + letter + row[place + 1 :] for letter in ascii_lowercase}
            near |= (changed - {row}) & words
            ends = range(place + 4, len(row) + 1)
            inside |= ({row[place:end] for end in ends} - {row}) & words
    return twins, near, inside


def enlarged(words: list[str], size: int) -> list[str]:
    """More words like these: each is the start of one and the end of another of its length."""
    chance, more = random.Random(0), set(words)
    by_length: dict[int, list[str]] = {}
    for word in words:
        by_length.setdefault(len(word), []).append(word)
    for _ in range(20 * size):
        if len(more) >= size:
            break
        word = chance.choice(words)
        cut = chance.randrange(len(word))
        more.add(word[:cut] + chance.choice(by_length[len(word)])[cut:])
    return sorted(more)
