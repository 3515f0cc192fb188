"""Small pieces of English that the messages share."""

import re
from collections.abc import Iterable

_CONTROLS = re.compile("[\x00-\t\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def plural(count: int, noun: str, many: str | None = None) -> str:
    """Write a count with its noun: `1 word`, `4,549 words`."""
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def listing(items: Iterable[str], last: str = "and") -> str:
    """Join items as a sentence does: `a`, `a and b`, `a, b and c`."""
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final


_EMOJI_JOINER = "\u200d"


def quote(text: str, limit: int = 40) -> str:
    """Quote someone's text, short and printable enough to stand in a message."""
    shown = "".join(
        char if char.isprintable() or char == _EMOJI_JOINER else "\ufffd" for char in text[:limit]
    )
    return f"“{shown}{'…' if len(text) > limit else ''}”"


def percent(part: int, whole: int) -> str:
    """A share to three significant digits: `0.000288%`, `10.8%`."""
    share = 100 * part / whole if whole else 0
    if 0 < share < 1e-9:
        return "less than a billionth of 1%"
    return f"{float(f'{share:.3g}'):.12f}".rstrip("0").rstrip(".") + "%"


def large_number(count: int) -> str:
    """`8,031,810,176`, and from a billion billions `3.61 × 10^90`."""
    digits = str(count)
    return f"{count:,}" if len(digits) < 19 else f"{digits[0]}.{digits[1:3]} × 10^{len(digits) - 1}"


def signed(number: int) -> str:
    """Write a number with its sign: `+5`, `−3`."""
    return f"{number:+}".replace("-", "−")


def duration(seconds: float) -> str:
    """Write a length of time in its two largest units: `3 days, 4 hours`."""
    parts: list[str] = []
    left = int(seconds)
    for unit, size in (
        ("year", 365 * 86_400),
        ("day", 86_400),
        ("hour", 3600),
        ("minute", 60),
        ("second", 1),
    ):
        count, left = divmod(left, size)
        if count or parts or size == 1:
            parts.append(plural(count, unit))
    return ", ".join(parts[:2])


def without_controls(text: str) -> str:
    """Drop control characters, and those that change the direction of the text after them."""
    return _CONTROLS.sub("", text.replace("\t", " "))
