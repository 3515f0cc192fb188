"""Text for Discord: its small type, and keeping what people typed from becoming markup."""

import re
from collections.abc import Iterable

DOT = "\u00a0· "  # A line never begins with it.
ROOM_FOR_A_LIST = 3400  # Of the 4,000 characters in a message, beside its title and its notes.
_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]|:(?=//)")
_LIKE_A_COMMAND = re.compile(r"(?<![\w/])/(?=[a-z])")
_INVITATION = re.compile(r"(discord(?:app)?)(?=\.[a-z])", re.IGNORECASE)


def small(text: str) -> str:
    """Put a line in Discord's small grey type."""
    return f"-# {text}" if text else ""


def bar(filled: int, width: int) -> str:
    """Draw a progress bar in text."""
    return f"`{('█' * filled).ljust(width, '░')}`"


def plain(text: str, *, names_commands: bool = False) -> str:
    """Escape text so that Discord shows it as it is: no markup, link or mention.

    If it is one of our messages that `names_commands`, those can still become mentions.
    """
    text = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")
    text = _INVITATION.sub("\\1\u200b", text)
    return text if names_commands else _LIKE_A_COMMAND.sub(r"\\/", text)


def fitted(items: Iterable[str], room: int, between: str = DOT) -> str:
    """Join as many items as fit in `room` characters, then say how many more there are."""
    items = list(items)
    if len(text := between.join(items)) <= room:
        return text
    room -= len("and 1,000,000 more")
    kept = []
    for item in items:
        room -= len(item) + len(between)
        if room < 0:
            break
        kept.append(item)
    return between.join([*kept, f"and {len(items) - len(kept):,} more"])
