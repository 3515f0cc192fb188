"""The pieces that all of /padlock's replies are made of."""

from functools import partial

from bot.interactions.markup import plain
from bot.interactions.replies import File, Part
from bot.solvers.screen import Screen
from core import PadlockAnswer
from core.pictures.padlock import can_draw_padlock, describe_padlock, draw_padlock
from core.wording import plural


def gate_of(answer: PadlockAnswer) -> str:
    """Write the word that is in the gate."""
    return plain(answer.dictionary.alphabet.capitals(answer.word))


def turn_of(shift: int, answer: PadlockAnswer) -> str:
    """Say a turn the short way round, as the picture labels it: `3 letters back`."""
    turn = answer.nearest_turn(shift)
    distance = plural(abs(turn), "click" if answer.lock else "letter")
    return f"{distance} {'on' if turn > 0 else 'back'}"


def picture_of(answer: PadlockAnswer, screen: Screen) -> Part:
    if not can_draw_padlock(answer):
        return ""
    spoiler = screen.display.spoiler
    alt = "A letter padlock." if spoiler else describe_padlock(answer, answer.tactless_shifts)
    return File("padlock.png", partial(draw_padlock, answer, answer.tactless_shifts), alt, spoiler)
