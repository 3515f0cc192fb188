"""Reading what a control's id holds."""

from core.errors import InputError


def unreadable() -> InputError:
    """Make the refusal for an id that isn't in the expected form."""
    return InputError("I can't read that button. Run the command again.")


def parse_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) < 1 << 63):
        raise unreadable()
    return int(text)
