"""What /padlock says of a lock that is made for a word."""

from dataclasses import replace

from bot.interactions.replies import DOT, Part, Reply, card, plain, small
from bot.solvers.padlock.parts import picture_of
from bot.solvers.screen import Screen
from core import MadeLock, Padlock, PadlockAnswer
from core.engine.locks import BLANK_FACE
from core.pictures.padlock import REVEALED_MARK

_ABOUT_REVEALS = "Add `reveals:` to put words of your own on it."


def asked_for_reply(query: Padlock, answer: PadlockAnswer, made: MadeLock, screen: Screen) -> Reply:
    """Show a lock that someone asked to have made."""
    reply = card(
        f"A lock made for {plain(screen.capitals(' '.join(answer.typed_rows)))}",
        *_lock_parts(answer, made, screen),
    )
    buttons = [screen.switch("Other words", replace(query, deal=query.deal + 1), primary=True)]
    if screen.display.detailed:
        blanks = ", with \\_ for a blank face" if BLANK_FACE in "".join(made.dials) else ""
        reply.parts += [
            small(f"Each barrel's letters, from the gate downwards{blanks}. They work as `lock:`."),
            screen.veiled(f"`{' '.join(made.dials)}`"),
        ]
    else:
        buttons.append(screen.switch("Its barrels", detailed=True))
        reply.parts.append("" if answer.revealed else small(_ABOUT_REVEALS))
    reply.rows.append(buttons)
    return reply


def _lock_parts(answer: PadlockAnswer, made: MadeLock, screen: Screen) -> list[Part]:
    """Say what the lock does, and show its picture and the words that were dealt."""
    gate = plain(screen.capitals(made.rows[0]))
    dealt = made.rows[len(answer.typed_rows) + len(answer.revealed) :]
    about = f"With {gate} in the gate, every other row is a word."
    if answer.revealed:
        reads = "row reads" if len(answer.revealed) == 1 else "rows read"
        message = screen.veiled(screen.capitals(" ".join(answer.revealed)))
        about = f"With {gate} in the gate, the {REVEALED_MARK} {reads} {message}."
    return [about, picture_of(answer, screen), screen.veiled(DOT.join(dealt))]
