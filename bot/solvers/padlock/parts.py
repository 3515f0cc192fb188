"""/padlock's view, and the pieces that all its replies are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.interactions.markup import theirs
from bot.interactions.replies import File, Part
from bot.solvers.ids import View
from bot.solvers.screen import Screen
from core import PadlockAnswer
from core.letters import MAX_LETTERS
from core.pictures.canvas import can_draw
from core.pictures.padlock import can_turn, draw_padlock, draw_turning_padlock
from core.wording import listing, plural, signed

LONGEST_PHRASE = 24  # In letters. A longer text is a sentence: too long for a title or a picture.
_ROWS_DESCRIBED = 8


@dataclass(frozen=True)
class PadlockView(View):
    alphabet_lock: bool = False  # Whether a person is on it, and not on their made lock.
    barrels: bool = False  # Whether a made lock's are written out.
    tour: int = 0  # What shuffles a tour of random pairs, or 0 if this reply isn't on one.
    tour_length: int = 0  # Of the words that it began with, or 0 for any.
    tour_step: int = 0  # The next.
    rare_pairs: bool = False


def is_a_sentence(answer: PadlockAnswer) -> bool:
    return len(answer.word) > (LONGEST_PHRASE if len(answer.typed_words) > 1 else MAX_LETTERS)


def gate_of(answer: PadlockAnswer) -> str:
    """Write the words that are in the gate."""
    return theirs(answer.dictionary.alphabet.capitals(answer.as_written))


def no_twin(answer: PadlockAnswer, screen: Screen[PadlockView]) -> str:
    """Say that there is no twin, without denying those that were left out."""
    kind = "everyday twin" if screen.query.common else "twin"
    return f"no {kind} to show" if answer.has_left_out_words else f"no {kind}"


def why_covered(answer: PadlockAnswer) -> str:
    return "may not suit a name" if answer.may_be_a_name else "may not suit the channel"


def turn_of(shift: int, answer: PadlockAnswer) -> str:
    """Say a turn the short way round, as the picture labels it: `3 letters back`."""
    turn = answer.nearest_turn(shift)
    distance = plural(abs(turn), "click" if answer.lock else "letter")
    return f"{distance} {'on' if turn > 0 else 'back'}"


def picture(
    draw: Callable[[], bytes],
    rows: list[str],
    about: str,
    screen: Screen[PadlockView],
    *,
    moves: bool = False,
) -> Part:
    """Attach a lock's picture, if the font has its letters. `rows` are in capitals."""
    if not can_draw("".join(rows)):
        return ""
    spoiler = screen.view.spoiler
    alt = f"A letter padlock with {rows[0]} in its gate. {about}".strip()
    name = "padlock.gif" if moves else "padlock.png"
    return File(name, draw, "A letter padlock." if spoiler else alt, spoiler, is_slow=moves)


def picture_of_the_gate(answer: PadlockAnswer, screen: Screen[PadlockView]) -> Part:
    """Show the word in the gate and what was found lit. The lock turns to its best twin."""
    if is_a_sentence(answer):
        return ""
    faces, lit = answer.faces(tactful=True), answer.lit
    in_the_open = [shift for shift in lit if shift not in answer.tactless_shifts]
    named = [f"{faces[shift]} at {signed(answer.nearest_turn(shift))}" for shift in in_the_open]
    about = f"Lit on other rows: {listing(named[:_ROWS_DESCRIBED])}." if named else ""
    if in_the_open and not answer.near_miss and can_turn(faces, lit):
        turn = partial(draw_turning_padlock, faces, lit, in_the_open[0])
        about += f" The barrels turn until {faces[in_the_open[0]]} is in the gate."
        return picture(turn, faces, about, screen, moves=True)
    return picture(partial(draw_padlock, faces, lit), faces, about, screen)
