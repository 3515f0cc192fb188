"""Text for Discord: its small type, and keeping what people typed from becoming markup."""

import re
from collections.abc import Callable, Iterable

from core.wording import without_controls

DOT = "\u00a0· "  # A line never begins with it.
ROOM_FOR_A_LIST = 3400  # Of the 4,000 characters in a message, beside its title and its notes.
_THEIRS = re.compile("\x02([^\x03]*)\x03")  # Nobody can type these, since `escaped` drops them.
_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]|:(?=//)")
_LIKE_A_COMMAND = re.compile(r"(?<![\w/])/(?=[a-z])")
_INVITATION = re.compile(r"(discord(?:app)?)(?=\.[a-z])", re.IGNORECASE)


def small(text: str) -> str:
    """Put a line in Discord's small grey type."""
    return f"-# {text}" if text else ""


def bar(filled: int, width: int) -> str:
    """Draw a progress bar in text."""
    return f"`{('█' * filled).ljust(width, '░')}`"


def theirs(text: str) -> str:
    """Make what a person wrote fit to put in a reply.

    It is escaped, and it is marked so that hidden words in it are masked when the reply is sent.
    """
    return f"\x02{escaped(text)}\x03"


def unmarked(text: str, change: Callable[[str], str] = str) -> str:
    """Take the marks of `theirs` off a text, and `change` what was between them."""
    return _THEIRS.sub(lambda marked: change(marked[1]), text)


def is_marked(text: str) -> bool:
    return bool(_THEIRS.search(text))


def escaped(text: str, *, names_commands: bool = False) -> str:
    """Escape text so that Discord shows it as it is: no markup, link or mention.

    It is for our own text, and for what is said back to its writer alone. Otherwise use `theirs`.
    If it is one of our messages that `names_commands`, those can still become mentions.
    """
    text = _MARKUP.sub(r"\\\g<0>", without_controls(text)).replace("@", "@\u200b")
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


def without_remark(typed: str) -> str:
    """Take the remark off a suggestion's label, such as "english (built in)".

    After a paste or a change of channel, Discord sends the label as the value.
    """
    return re.sub(r" \((built in|as typed|[\d,]+ words?)\)$", "", typed)
