"""What /padlock says of a lock that it has lettered, and of one whose barrels are pasted back."""

from dataclasses import replace
from functools import partial

from bot.interactions.ids import SetAPuzzle
from bot.interactions.markup import DOT, small, theirs
from bot.interactions.replies import Button, Part, Reply, card
from bot.solvers.padlock.parts import PadlockView, gate_of, is_a_sentence, no_twin, picture
from bot.solvers.screen import Screen
from core import Padlock, PadlockAnswer
from core.engine.locks import BLANK_FACE
from core.pictures.padlock import REVEALED_MARK, draw_every_row
from core.solvers.padlock.made_lock import Lettering, left_off
from core.wording import listing, plural, quote

_MOST_NAMED = 5


def made_lock_reply(
    query: Padlock, answer: PadlockAnswer, made: Lettering, screen: Screen[PadlockView]
) -> Reply:
    """Show the lock, with the controls that change it."""
    name, dealt = theirs(screen.capitals(made.name)), screen.spoilered(DOT.join(made.dealt))
    reply = card(
        f"A lock made for {name}" if answer.is_a_person else f"A lock that spells {name}",
        _how_it_works(answer, made, screen),
        picture(made.picture, *_described(made.rows, screen), screen),
        f"Its other rows: {dealt}" if dealt and made.message else dealt,
        small(_what_it_lacks(query, screen)),
        *_barrels(made, screen),
        rows=screen.controls(buttons=_buttons(query, answer, made, screen)),
    )
    reply.echoes = [
        *made.rows,
        " ".join(made.typed + made.message),
        *(made.made_lock.dials if screen.view.barrels else []),
    ]
    if made.message or not answer.is_a_person:
        reply.hidden = 0  # It says nothing of twins.
    return reply


def _how_it_works(answer: PadlockAnswer, made: Lettering, screen: Screen[PadlockView]) -> str:
    """Say what the lock does. A person didn't ask for one, so they first hear of their twins."""
    start = f"Set {theirs(screen.capitals(made.rows[0]))} in the gate, and"
    if made.message:
        reads = "row reads" if len(made.message) == 1 else "rows read"
        message = theirs(screen.capitals(" ".join(answer.revealed)))
        return f"{start} the {REVEALED_MARK} {reads} {screen.spoilered(f'“{message}”')}"
    if answer.is_a_person:
        gate, lock = gate_of(answer), f"an {screen.dictionary.alphabet.span} lock"
        if answer.twins:
            twins = plural(answer.total, "twin") if answer.total > 1 else "a twin"
            return f"I lettered these barrels afresh. On {lock}, {gate} has {twins}."
        return (
            f"{gate} has {no_twin(answer, screen)} on {lock}, so I lettered these barrels afresh."
        )
    if len(made.typed) > 1:
        return f"{start} the rest lines up below it. All the green rows are words."
    return f"{start} all the other rows are words."


def _described(rows: list[str], screen: Screen[PadlockView]) -> tuple[list[str], str]:
    rows = list(map(screen.capitals, rows))
    return rows, f"Its other rows read {listing(rows[1:])}."


def _what_it_lacks(query: Padlock, screen: Screen[PadlockView]) -> str:
    """Own up to what was typed but isn't on the lock. Nobody typed a display name's decoration."""
    alphabet = screen.dictionary.alphabet
    typed = [text for text in (query.word, query.reveals) if text and "@" not in text]
    if lost := left_off(" ".join(typed), alphabet):
        named, verb = listing(map(quote, lost[:_MOST_NAMED])), "are" if lost[1:] else "is"
        more = ", among others," if lost[_MOST_NAMED:] else ""
        return theirs(
            f"A barrel has only {alphabet.span} and digits, so {named}{more} {verb} left off."
        )
    return ""


def _barrels(made: Lettering, screen: Screen[PadlockView]) -> list[Part]:
    """Write the barrels out, if they were asked for."""
    if not screen.view.barrels:
        return [] if made.message else [small("The `reveals` option adds a message of your own.")]
    dials = " ".join(made.made_lock.dials)
    blanks = ", with \\_ for a blank" if BLANK_FACE in dials else ""
    return [
        small(f"Each barrel's faces from the gate down{blanks}. They work in the `lock` option."),
        screen.spoilered(f"`{dials}`"),
    ]


def _buttons(
    query: Padlock, answer: PadlockAnswer, made: Lettering, screen: Screen[PadlockView]
) -> list[Button]:
    buttons = []
    if not screen.dictionary.alphabet.has_marks:  # A puzzle needs one letter on each face.
        buttons.append(Button("Set a puzzle", SetAPuzzle(screen.ids.dictionary)))
    if not screen.view.barrels:
        buttons.append(screen.switch("Its barrels", barrels=True))
    if answer.is_a_person and not made.message and not is_a_sentence(answer):
        label = f"On an {screen.dictionary.alphabet.span} lock"
        if answer.twins:
            label = "Its twins" if answer.total > 1 else "Its twin"
        unmade = replace(query, make_lock=False)
        button = screen.switch(label, unmade, alphabet_lock=True, barrels=False)
        buttons.insert(0 if answer.twins else len(buttons), button)
    if made.has_other_words:
        dealt_again = replace(query, deal=query.deal + 1)
        buttons.insert(0, screen.switch("Other words", dealt_again, primary=True))
    return buttons


def pasted_reply(answer: PadlockAnswer, screen: Screen[PadlockView], button: Button) -> Reply:
    """Show every row of some barrels. They don't say which rows were a message, so nor does it."""
    rows, about = _described([row or BLANK_FACE for row in answer.pasted_rows], screen)
    words = {twin.shift for twin in answer.twins}
    draw = partial(draw_every_row, rows, typed=1, unlit=set(range(len(rows))) - words)
    reply = card(
        f"The {len(rows)} rows of this lock",
        f"With {theirs(rows[0])} in the gate, the others read",
        screen.spoilered(DOT.join(map(theirs, rows[1:]))),
        picture(draw, rows, about, screen),
        small(f"Green rows are in the {theirs(screen.dictionary.name)} list." if words else ""),
        rows=[[button]],
    )
    reply.echoes = rows
    return reply
