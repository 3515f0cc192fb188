"""What /padlock says of a text that a shift makes words of, and its list of every shift."""

from bot.interactions.markup import fitted, small, theirs
from bot.interactions.replies import Reply, card
from bot.solvers.padlock.parts import (
    PadlockView,
    is_a_sentence,
    picture_of_the_gate,
    turn_of,
    why_covered,
)
from bot.solvers.screen import Screen
from core import Decoded, Padlock, PadlockAnswer
from core.wording import signed

_ROOM_FOR_SHIFTS = 2400  # Characters on a page.
_MOST_SHIFTS_A_PAGE = 32


def decoded_reply(
    query: Padlock, answer: PadlockAnswer, decoded: Decoded, screen: Screen[PadlockView]
) -> Reply:
    """Say what a turn makes of a text. It doesn't call that its meaning: it may be a name."""
    typed = "that text" if is_a_sentence(answer) else f"“{theirs(query.word.strip())}”"
    turn = screen.spoilered(turn_of(decoded.shift, answer))
    twins = [
        _written(Decoded(screen.capitals(twin.word), twin.shift), answer, screen)
        for twin in answer.twins
    ]
    return card(
        "A turn makes words of it",
        f"Turn every barrel {turn}, and {typed} becomes",
        _written(decoded, answer, screen, "**“{}”**"),
        small(f"That {why_covered(answer)}." if decoded.shift in answer.tactless_shifts else ""),
        f"With no spaces, it turns into {fitted(twins, 300)}." if twins else "",
        picture_of_the_gate(answer, screen),
    )


def every_shift_reply(answer: PadlockAnswer, screen: Screen[PadlockView]) -> Reply:
    """List the text under every shift, the likeliest first."""
    lines = [
        f"`{signed(answer.nearest_turn(one.shift)):>3}` {_written(one, answer, screen)}"
        for one in answer.shifts
    ]
    size = min(_ROOM_FOR_SHIFTS // max(map(len, lines), default=1), _MOST_SHIFTS_A_PAGE)
    page = screen.page(len(lines), max(size, 1))
    return card(
        "Every shift, the likeliest first",
        small("The number is how far each letter is moved along the alphabet."),
        *lines[page.start : page.start + page.size],
        rows=screen.controls(page=page),
        footer=[page.label],
    )


def _written(
    decoded: Decoded, answer: PadlockAnswer, screen: Screen[PadlockView], form: str = "{}"
) -> str:
    text = form.format(theirs(" ".join(decoded.text.split())))
    return f"||{text}||" if decoded.shift in answer.tactless_shifts else screen.spoilered(text)
