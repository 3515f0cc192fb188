"""What /padlock says of a lock that is made for a name."""

from dataclasses import replace

from bot.interactions.markup import DOT, plain, small
from bot.interactions.replies import Button, Reply, card
from bot.solvers.padlock.cipher import cipher_button
from bot.solvers.padlock.parts import picture_of
from bot.solvers.screen import Screen
from core import MadeLock, Padlock, PadlockAnswer
from core.engine.locks import BLANK_FACE
from core.pictures.padlock import REVEALED_MARK
from core.solvers.padlock.lettering import left_off
from core.wording import quote

_ABOUT_REVEALS = "The `reveals` option adds a message of your own."


def made_lock_reply(query: Padlock, answer: PadlockAnswer, made: MadeLock, screen: Screen) -> Reply:
    """Show the lock, with the controls that change it."""
    reply = lock_card(query, answer, made, screen)
    reply.parts.append(small(_what_it_lacks(query, screen)))
    if screen.display.barrels:
        blanks = ", with \\_ for a blank" if BLANK_FACE in "".join(made.dials) else ""
        reply.parts += [
            small(
                f"Each barrel's faces from the gate down{blanks}. They work in the `lock` option."
            ),
            screen.veiled(f"`{' '.join(made.dials)}`"),
        ]
    elif not answer.revealed:
        reply.parts.append(small(_ABOUT_REVEALS))
    buttons = [
        *(
            [screen.switch("Other words", replace(query, deal=query.deal + 1), primary=True)]
            if _dealt(answer, made)
            else []
        ),
        *screen.puzzle_button(),
        *([] if screen.display.barrels else [screen.switch("Its barrels", barrels=True)]),
    ]
    if not query.reveals:
        buttons += _other_readings(replace(query, make_lock=False), answer, screen)
    reply.rows = screen.controls(buttons=buttons)
    reply.hidden = 0 if answer.is_a_name else None  # A name's hidden twin wouldn't have led.
    return reply


def lock_card(query: Padlock, answer: PadlockAnswer, made: MadeLock, screen: Screen) -> Reply:
    """Say what a made lock does, and show its picture and the words that were dealt for it."""
    start = f"Set {plain(screen.capitals(made.rows[0]))} in the gate, and"
    dealt = screen.veiled(DOT.join(_dealt(answer, made)))
    if answer.revealed:
        reads = "row reads" if len(answer.message_rows) == 1 else "rows read"
        message = (query.reveals or screen.capitals(" ".join(answer.revealed))).replace("@", "")
        about = f"{start} the {REVEALED_MARK} {reads} {screen.veiled(plain(quote(message, 200)))}"
        dealt = f"Its other rows: {dealt}" if dealt else ""
    elif len(answer.typed_rows) > 1:
        about = f"{start} the rest lines up below it. All the green rows are words."
    else:
        about = f"{start} all the rows are words."
    title = f"A lock made for {plain(screen.capitals(answer.name))}"
    return card(title, about, picture_of(answer, screen), dealt)


def _dealt(answer: PadlockAnswer, made: MadeLock) -> list[str]:
    return made.rows[len(answer.typed_rows) + len(answer.message_rows) :]


def _what_it_lacks(query: Padlock, screen: Screen) -> str:
    """Own up to what was typed but isn't on the lock. Nobody typed a display name's decoration."""
    alphabet = screen.dictionary.alphabet
    typed = [text for text in (query.word, query.reveals) if text and "@" not in text]
    if lost := left_off(" ".join(typed), alphabet):
        return f"A barrel has only {alphabet.span} and digits, so {plain(quote(lost))} is left off."
    return ""


def _other_readings(query: Padlock, answer: PadlockAnswer, screen: Screen) -> list[Button]:
    lock = f"an {screen.dictionary.alphabet.span} lock"
    label = f"Its twin{'s' if answer.total > 1 else ''} on {lock}" if answer.twins else f"On {lock}"
    as_typed = replace(query, cipher=False) if answer.decoded else query
    buttons = [screen.switch(label, as_typed, alphabet_lock=True, barrels=False)]
    return [
        *(buttons if answer.fits_one_row else []),
        screen.next_pair("Show me a pair", rare=False),
        *cipher_button(query, answer, screen),
    ]
