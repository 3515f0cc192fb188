"""Reading what a control's id holds."""

from core.errors import InputError


def unreadable() -> InputError:
    """Make the refusal for a command or a control that this version doesn't have."""
    return InputError(
        "That is from another version of Wordbarrel. Reload Discord, and run the command again."
    )


def parse_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) < 1 << 63):
        raise unreadable()
    return int(text)
