"""What /padlock says of a lock that is made for a word."""

from dataclasses import replace

from bot.interactions.markup import DOT, plain, small
from bot.interactions.replies import Button, Part, Reply, card
from bot.solvers.padlock.cipher import cipher_button
from bot.solvers.padlock.other_rows import example_of_twins, no_twin_title
from bot.solvers.padlock.parts import gate_of, picture_of
from bot.solvers.screen import Screen
from core import MadeLock, Padlock, PadlockAnswer
from core.engine.locks import BLANK_FACE
from core.pictures.padlock import REVEALED_MARK

_ABOUT_REVEALS = "Add `reveals:` to choose a row."


def asked_for_reply(query: Padlock, answer: PadlockAnswer, made: MadeLock, screen: Screen) -> Reply:
    """Show a lock that someone asked to have made."""
    reply = card(
        f"A lock made for {plain(screen.capitals(' '.join(answer.typed_rows)))}",
        *_lock_parts(answer, made, screen),
    )
    buttons = _first_buttons(query, screen)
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


def made_instead_reply(
    query: Padlock, answer: PadlockAnswer, made: MadeLock, screen: Screen
) -> Reply:
    """Say that a word has no twin, and show the lock that was made for it instead."""
    alphabet_lock = f"{screen.dictionary.alphabet.span} lock"
    example = example_of_twins(screen.dictionary)
    about_twins = f"A twin is a word that any {alphabet_lock} shows by itself{example}."
    if seen := answer.real_find:
        find = f"{gate_of(answer)} misses {screen.capitals(seen.word)} by one barrel."
        about_twins += f" {screen.veiled(find)}"
    buttons = [
        *_first_buttons(query, screen),
        screen.switch(f"On an {alphabet_lock}", alphabet_lock=True),
        screen.switch("Its barrels", replace(query, make_lock=True), detailed=True),
        screen.next_pair("Show me a pair", rare=False),
        *cipher_button(query, answer, screen),
    ]
    return card(
        f"{no_twin_title(query, answer)}, so I made it a lock",
        *_lock_parts(replace(answer, made_lock=made), made, screen),
        small(about_twins),
        small(_ABOUT_REVEALS),
        rows=screen.controls(buttons=buttons),
    )


def _first_buttons(query: Padlock, screen: Screen) -> list[Button]:
    return [
        screen.switch("Other words", replace(query, deal=query.deal + 1), primary=True),
        screen.puzzle_button(),
    ]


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
