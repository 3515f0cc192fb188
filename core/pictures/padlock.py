"""A padlock with a word in its gate, and what else shows lit on the other rows."""

import math
from collections.abc import Collection

from core.engine.locks import BLANK_FACE
from core.letters import MAX_LETTERS
from core.pictures import canvas
from core.pictures.lock import BANK, Faces, draw_lock
from core.solvers.padlock import PadlockAnswer
from core.solvers.padlock.made_lock import MadeLock
from core.wording import listing, signed

REVEALED_MARK = "★"
_MOST_TWINS = 25
_ROWS_HEIGHT = 360  # Rows are left out to stay near this, so that a phone shows it large.


def describe_padlock(answer: PadlockAnswer, dotted: Collection[int] = ()) -> str:
    """Write the picture's alt text."""
    capitals = answer.dictionary.alphabet.capitals
    made = answer.made_lock
    start = f"A letter padlock with {capitals(made.rows[0] if made else answer.word)} in its gate."
    if made:
        return f"{start} Its other rows read {listing(map(capitals, made.rows[1:]))}."
    named = [
        f"{capitals(word)} at {signed(answer.nearest_turn(shift))}"
        for word, shift in _words_lit(answer)[:8]
        if shift not in dotted
    ]
    return f"{start} Lit on other rows: {listing(named)}." if named else start


def _words_lit(answer: PadlockAnswer) -> list[tuple[str, int]]:
    """List what is lit beyond the gate, each with its shift."""
    lit = [(twin.word, twin.shift) for twin in answer.twins]
    lit += [(answer.closest.word, answer.closest.shift)] if answer.closest else []
    if answer.decoded and answer.rows[answer.decoded.shift]:
        lit.append(answer.decoded)
    return lit


def can_draw_padlock(answer: PadlockAnswer) -> bool:
    """Whether a lock can hold the word, and the font has its letters."""
    fits = bool(answer.made_lock) or len(answer.word) <= MAX_LETTERS
    return fits and canvas.can_draw(answer.word)


def draw_padlock(answer: PadlockAnswer, dotted: Collection[int] = ()) -> bytes:
    """Draw the lock as a PNG: the one that was made for the word, if there is one.

    The rows at the shifts in `dotted` have dots for letters, as those with a hidden word do.
    """
    if made := answer.made_lock:
        return draw_lock(_made_rows(made, answer))
    banks = math.ceil(len(answer.rows[0] or "") / BANK)
    return draw_lock(_rows_shown(answer, _ROWS_HEIGHT // banks, dotted))


def _made_rows(made: MadeLock, answer: PadlockAnswer) -> list[Faces]:
    """Lay out every row: the name, then any message, then the words that were dealt.

    The gate is as near the middle as it can be with the name and the message below it.
    """
    typed = len(answer.typed_rows)
    chosen = typed + len(answer.message_rows)
    rows = []
    for number, letters in enumerate(zip(*made.dials, strict=True)):
        as_typed = answer.dictionary.alphabet.capitals(made.rows[number]).ljust(len(letters))
        if number < typed:
            rows.append(Faces(as_typed, canvas.WHITE, is_gate=number == 0))
        elif number < chosen:
            rows.append(Faces(as_typed, canvas.CHOSEN, REVEALED_MARK))
        else:
            rows.append(Faces("".join(letters), canvas.LIT))
    above = min((len(rows) - 1) // 2, len(rows) - chosen)
    return [rows[turn] for turn in range(-above, len(rows) - above)]


def _rows_shown(answer: PadlockAnswer, room: int, dotted: Collection[int]) -> list[Faces]:
    """Lay out every lit row, with as many of the others as there is room for."""
    size = len(answer.rows)
    turns_lit = {answer.nearest_turn(shift) for _, shift in _words_lit(answer)}
    lit = {0, *sorted(turns_lit, key=abs)[:_MOST_TWINS]}
    around = [turn for turn in range(-size, size) if answer.nearest_turn(turn % size) == turn]
    unbroken = range(min(*lit, -1) - 1, max(*lit, 1) + 2)
    neighbours = {turn + step for turn in lit for step in (-1, 0, 1)}
    for turns in (unbroken, neighbours, lit | {-1, 1}):
        rows = _lay_out(answer, [turn for turn in around if turn in turns], lit, dotted)
        if sum(row.height for row in rows) <= room:
            break
    return rows


def _lay_out(
    answer: PadlockAnswer, turns: list[int], lit: set[int], dotted: Collection[int]
) -> list[Faces]:
    barrels = len(answer.rows[0] or "")
    closest = answer.closest
    rows = []
    for turn, before in zip(turns, [turns[0] - 1, *turns], strict=False):
        if turn - before > 1:
            rows.append(Faces(" " * barrels, None))
        shift = turn % len(answer.rows)
        letters = None if shift in dotted else answer.rows[shift]
        faces = answer.dictionary.alphabet.capitals(letters or "•" * barrels).replace(
            BLANK_FACE, " "
        )
        if closest and shift == closest.shift:
            outside_the_word = set(range(barrels)).difference(closest.barrels)
            dim = dict.fromkeys(outside_the_word, canvas.UNLIT)
            rows.append(Faces(faces, canvas.LIT, signed(turn), dim))
        elif turn in lit:
            rows.append(
                Faces(faces, canvas.LIT, signed(turn))
                if turn
                else Faces(faces, canvas.WHITE, is_gate=True)
            )
        else:
            rows.append(Faces(faces, canvas.UNLIT))
    return rows
