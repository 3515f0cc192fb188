"""Turn a list of words into an index."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from core.index import bits
from core.index.groups import Flags, Index, LengthGroup, Table
from core.letters import Alphabet, turns


def build_index(
    spellings: Iterable[str], alphabet: Alphabet, common: Collection[str] | None = None
) -> Index:
    """Index distinct lower-case words. `common` is None for a list that isn't English."""
    by_length: defaultdict[int, list[tuple[bytes, str]]] = defaultdict(list)
    for spelling in spellings:
        codes = alphabet.encode(alphabet.fold(spelling))
        by_length[len(codes)].append((codes, spelling))
    groups = {
        length: _build_group(sorted(by_length.pop(length)), len(alphabet), common or ())
        for length in sorted(by_length, reverse=True)
    }
    return Index(alphabet, english=common is not None, groups=groups)


def _build_group(
    entries: list[tuple[bytes, str]], letters: int, common: Collection[str]
) -> LengthGroup:
    words = [codes for codes, _ in entries]
    length = len(words[0])
    codes = b"".join(words)
    width = max(len(spelling) for _, spelling in entries)
    spellings = "".join([spelling.ljust(width) for _, spelling in entries])
    at = tuple(tuple(bits.by_value(codes[place::length], letters)) for place in range(length))
    is_common = [spelling in common for _, spelling in entries]
    flags = _flag(words, is_common, letters)
    return LengthGroup(length, codes, spellings, at, _count(at), _shown(spellings, width), flags)


def _count(at: Table) -> Table:
    """From the letters at each position, the words with more than 0, 1, 2… of each letter."""
    nothing = (0,) * len(at[0])
    rows = [nothing]
    for here in at:
        fewer = (-1,) * len(here)
        for times, row in enumerate(rows):
            rows[times] = tuple(a | b & c for a, b, c in zip(row, fewer, here, strict=True))
            fewer = row
        if any(rows[-1]):
            rows.append(nothing)
    return tuple(rows)


def _shown(spellings: str, width: int) -> dict[str, int]:
    characters = sorted(set(spellings))
    # Past a byte's worth, the last characters share a set. None of them is on a keyboard.
    numbers = {ord(char): min(number, 255) for number, char in enumerate(characters)}
    grid = spellings.translate(numbers).encode("latin-1")
    shown = [0] * min(len(characters), 256)
    for place in range(width):
        column = bits.by_value(grid[place::width], len(shown))
        shown = [before | here for before, here in zip(shown, column, strict=True)]
    return {char: words for char, words in zip(characters, shown, strict=False) if char != " "}


def _flag(words: Sequence[bytes], is_common: Sequence[bool], letters: int) -> Flags:
    # Turned until their first letter is A, twins are equal.
    tables = turns(letters)
    keys = [word.translate(tables[-word[0]]) for word in words]
    distinct = [word != before for word, before in zip(words, [b"", *words], strict=False)]
    forms = Counter(key for key, first in zip(keys, distinct, strict=True) if first)
    twinned = [slot for slot, key in enumerate(keys) if forms[key] > 1]

    def as_set(chosen: Collection[int]) -> int:
        return bits.from_flags(slot in chosen for slot in range(len(words)))

    def leaders(candidates: Iterable[int]) -> int:
        groups = defaultdict(list)
        for slot in candidates:
            groups[keys[slot]].append(slot)
        return as_set(
            {group[0] for group in groups.values() if words[group[0]] != words[group[-1]]}
        )

    return Flags(
        common=bits.from_flags(is_common),
        distinct=bits.from_flags(distinct),
        twinned=as_set(set(twinned)),
        leaders=leaders(twinned),
        common_leaders=leaders(slot for slot in twinned if is_common[slot]),
    )
