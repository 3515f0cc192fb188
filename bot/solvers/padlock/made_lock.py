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
from core.solvers.padlock.lettering import left_off, rows_of_a_message
from core.wording import quote

_ABOUT_REVEALS = "The `reveals` option adds a message of your own."


def made_lock_reply(query: Padlock, answer: PadlockAnswer, made: MadeLock, screen: Screen) -> Reply:
    """Show the lock, with the words that were dealt for it."""
    dealt = made.rows[len(answer.typed_rows) + len(rows_of_a_message(answer.revealed)) :]
    reply = card(
        f"A lock made for {plain(screen.capitals(answer.name))}",
        _what_it_does(answer, screen),
        picture_of(answer, screen),
        screen.veiled(DOT.join(dealt)),
        small(_what_it_lacks(query, screen)),
    )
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
            if dealt
            else []
        ),
        screen.puzzle_button(),
        *([] if screen.display.barrels else [screen.switch("Its barrels", barrels=True)]),
    ]
    if not query.reveals:
        buttons += _other_readings(replace(query, make_lock=False), answer, screen)
    reply.rows = screen.controls(buttons=buttons)
    reply.hidden = 0 if answer.is_a_name else None  # A name's hidden twin wouldn't have led.
    return reply


def pasted_lock_reply(answer: PadlockAnswer, pasted: MadeLock, screen: Screen) -> Reply:
    """Read out a made lock's rows, from its barrels."""
    return card(
        f"{plain(screen.capitals(answer.name))} on its own lock",
        f"Set {_gate(answer, screen)} in the gate, and the rows below it read:",
        screen.veiled(DOT.join(pasted.rows[1:])),
        picture_of(answer, screen),
    )


def _gate(answer: PadlockAnswer, screen: Screen) -> str:
    return plain(screen.capitals(answer.typed_rows[0]))


def _what_it_does(answer: PadlockAnswer, screen: Screen) -> str:
    start = f"Set {_gate(answer, screen)} in the gate, and"
    if answer.revealed:
        reads = "row reads" if len(rows_of_a_message(answer.revealed)) == 1 else "rows read"
        message = screen.veiled(screen.capitals(" ".join(answer.revealed)))
        return f"{start} the {REVEALED_MARK} {reads} {message}."
    if len(answer.typed_rows) > 1:
        return f"{start} the rest lines up below it. All the green rows are words."
    return f"{start} all the rows are words."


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
