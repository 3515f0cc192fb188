"""Sets of words as Python integers, one bit a word, and arithmetic on all the words at once.

The first word of a group is the highest bit. A number for each word is held as *planes*:
`planes[n]` is the set of words whose number has bit `n` set.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_

_PEEL_LIMIT = 64
# For each bit of a byte, the `translate` table that writes that bit as the digit 0 or 1.
_DIGIT_TABLES = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


def from_flags(flags: Iterable[int]) -> int:
    """Make a set from a true or false for each word, in order."""
    return int(b"0" + bytes(flags).translate(_DIGIT_TABLES[0]), 2)


def from_slots(chosen: Iterable[int], size: int) -> int:
    """Make a set from its words' places among `size` words."""
    flags = bytearray(size)
    for slot in chosen:
        flags[slot] = True
    return from_flags(flags)


def by_value(column: bytes, values: int) -> list[int]:
    """For each value below `values`, the set of words whose byte in `column` has that value."""
    depth = (values - 1).bit_length()
    planes = [int(column.translate(table), 2) for table in _DIGIT_TABLES[:depth]]
    parts = split((1 << len(column)) - 1, planes)
    return [parts.get(value, 0) for value in range(values)]


def slots(bits: int, size: int, skip: int = 0, limit: int | None = None) -> list[int]:
    """The places of the set bits among `size` words, after the first `skip` of them."""
    if skip:
        bits = _drop_highest(bits, skip)
    places: list[int] = []
    if limit is not None and limit <= _PEEL_LIMIT:
        for _ in range(limit):
            if not (height := bits.bit_length()):
                break
            places.append(size - height)
            bits ^= 1 << (height - 1)
        return places
    # Peeling copies the integer for each word; for many words one pass over its digits wins.
    digits = f"{bits:0{size}b}"
    slot = digits.find("1")
    while slot >= 0 and len(places) != limit:
        places.append(slot)
        slot = digits.find("1", slot + 1)
    return places


def _drop_highest(bits: int, count: int) -> int:
    """Take the first `count` words out of a set, by a binary search for where they end."""
    window, floor, width = bits, 0, bits.bit_length()
    while width > 1:
        half = width // 2
        upper = window >> half
        if (in_upper := upper.bit_count()) > count:
            window, floor, width = upper, floor + half, width - half
        else:
            window, width, count = window ^ (upper << half), half, count - in_upper
    return bits & ((2 << floor) - 1) if count < window else 0


def _add_column(column: list[int]) -> tuple[int, list[int]]:
    """One plane of a sum, and its carries. Carry-save: each carry takes two sets off `column`."""
    total, carries = column.pop() if column else 0, []
    while column:
        first = column.pop()
        total, carry = total ^ first, total & first
        if column:
            second = column.pop()
            total, carry = total ^ second, carry | total & second
        if carry:
            carries.append(carry)
    return total, carries


def add_up(terms: Iterable[tuple[int, int]]) -> list[int]:
    """The planes of each word's sum, given sets of words and the weight that each set adds."""
    pending = [(bits, weight) for bits, weight in terms if bits and weight]
    planes: list[int] = []
    column: list[int] = []
    while pending or column:
        plane, column = _add_column(column + [bits for bits, weight in pending if weight & 1])
        planes.append(plane)
        pending = [(bits, weight >> 1) for bits, weight in pending if weight > 1]
    return planes


def in_at_least(bits: int, sets: Sequence[int], threshold: int) -> int:
    """Those of `bits` that are in `threshold` or more of the sets."""
    if threshold <= 0:
        return bits
    if threshold == len(sets):
        return reduce(and_, sets, bits)
    # Count from the lowest plane up, and compare each as it comes.
    enough, column = bits, list(sets)
    while threshold or column:
        plane, column = _add_column(column)
        enough = enough & plane if threshold & 1 else enough | plane
        threshold >>= 1
    return bits & enough


def split(bits: int, planes: Sequence[int]) -> dict[int, int]:
    """`bits` parted by each word's number, with no empty parts."""
    parts = {0: bits}
    for place, plane in enumerate(planes):
        finer = {}
        for number, part in parts.items():
            if ones := part & plane:
                finer[number | 1 << place] = ones
            if ones != part:
                finer[number] = part ^ ones
        parts = finer
    return parts
