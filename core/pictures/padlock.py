"""What a padlock's rows show: a word and its twins, a made lock, or a lock to crack."""

import math
from collections.abc import Collection, Mapping, Sequence

from core.engine.locks import BLANK_FACE, nearest_turn
from core.pictures import canvas
from core.pictures.lock import BANK, Faces, draw_lock, draw_lock_lining_up, draw_turning_lock
from core.wording import signed

REVEALED_MARK = "★"
_MOST_LIT = 25
_MOST_LIT_FACES_TO_TURN = 200
_ROWS_HEIGHT = 360  # Rows are left out to stay near this, so that a phone shows it large.

Lit = Mapping[int, Collection[int]]  # The barrels that are lit, by their row's shift.


def draw_padlock(rows: Sequence[str], lit: Lit) -> bytes:
    """Draw a PNG of the gate and the lit rows. `rows` has all of them, in capitals, by shift."""
    return draw_lock(_rows_shown(rows, lit))


def can_turn(rows: Sequence[str], lit: Lit) -> bool:
    """Whether a lock is small enough for a GIF."""
    barrels = len(rows[0])
    return barrels <= BANK and barrels * len(lit) <= _MOST_LIT_FACES_TO_TURN


def draw_turning_padlock(rows: Sequence[str], lit: Lit, shift: int) -> bytes:
    """Draw a GIF of the same lock, which turns until the lit row at `shift` is in the gate."""
    shown = _rows_shown(rows, {shift: lit[shift], **lit})
    to = [row.label for row in shown].index(signed(nearest_turn(shift, len(rows))))
    drawn = sum(row.style is not None for row in shown)
    return draw_turning_lock(shown, to, has_more_rows=drawn < len(rows))


def draw_every_row(
    rows: Sequence[str], *, typed: int, revealed: int = 0, unlit: Collection[int] = ()
) -> bytes:
    """Draw a PNG of a small lock's rows: those that were `typed`, then `revealed`, then the rest.

    The gate is as near the middle as it can be with the first two kinds below it.
    """
    barrels, drawn = max(map(len, rows)), []
    for number, row in enumerate(rows):
        faces = row.ljust(barrels)
        if number < typed:
            drawn.append(Faces(faces, canvas.WHITE, is_gate=number == 0))
        elif number < typed + revealed:
            drawn.append(Faces(faces, canvas.CHOSEN, REVEALED_MARK))
        else:
            drawn.append(Faces(faces, canvas.GREY if number in unlit else canvas.LIT))
    above = min((len(rows) - 1) // 2, len(rows) - typed - revealed)
    return draw_lock([drawn[turn] for turn in range(-above, len(rows) - above)])


def _rows_shown(rows: Sequence[str], lit: Lit) -> list[Faces]:
    """Lay out the gate and the lit rows, with as many of the others as there is room for."""
    size, room = len(rows), _ROWS_HEIGHT // math.ceil(len(rows[0]) / BANK)
    lit = dict(list(lit.items())[:_MOST_LIT])
    wanted = {0, *(nearest_turn(shift, size) for shift in lit)}
    around = sorted(nearest_turn(shift, size) for shift in range(size))
    unbroken = range(min(*wanted, -1) - 1, max(*wanted, 1) + 2)
    neighbours = {turn + step for turn in wanted for step in (-1, 0, 1)}
    for turns in (unbroken, neighbours, wanted | {-1, 1}):
        shown = _lay_out(rows, [turn for turn in around if turn in turns], lit)
        if sum(row.height for row in shown) <= room:
            break
    return shown


def _lay_out(rows: Sequence[str], turns: list[int], lit: Lit) -> list[Faces]:
    shown, barrels = [], len(rows[0])
    for turn, before in zip(turns, [turns[0] - 1, *turns], strict=False):
        if turn - before > 1:
            shown.append(Faces(" " * barrels, None))
        shift = turn % len(rows)
        faces = rows[shift].replace(BLANK_FACE, " ")
        if turn == 0:
            shown.append(Faces(faces, canvas.WHITE, is_gate=True))
        elif shift in lit:
            dim = dict.fromkeys(set(range(barrels)).difference(lit[shift]), canvas.UNLIT)
            shown.append(Faces(faces, canvas.LIT, signed(turn), dim))
        else:
            shown.append(Faces(faces, canvas.UNLIT))
    return shown


def draw_lock_puzzle(rows: list[str], right: Sequence[bool] = ()) -> bytes:
    """Draw rows of capitals, the gate first, as a PNG.

    The gate's faces that are `right` are round and green. When all are, every row is lit.
    """
    return draw_lock(_puzzle_rows(rows, right))


def draw_opened_puzzle(rows: list[str], was_in_the_gate: str) -> bytes:
    """Draw a GIF of a lock whose barrels turn from where they were set into these rows."""
    barrels = ["".join(faces) for faces in zip(*rows, strict=True)]
    turns = [
        -nearest_turn(barrel.index(face), len(rows))
        for barrel, face in zip(barrels, was_in_the_gate, strict=True)
    ]
    return draw_lock_lining_up(_puzzle_rows(rows, [True] * len(turns)), turns)


def _puzzle_rows(rows: list[str], right: Sequence[bool]) -> list[Faces]:
    is_open = bool(right) and all(right)
    marked = {barrel: canvas.LIT_AND_ROUND for barrel, is_right in enumerate(right) if is_right}
    drawn = [
        Faces(rows[0], canvas.WHITE, odd_faces={} if is_open else marked, is_gate=True),
        *(Faces(faces, canvas.LIT if is_open else canvas.GREY) for faces in rows[1:]),
    ]
    above = (len(drawn) - 1) // 2
    return [drawn[turn] for turn in range(-above, len(drawn) - above)]
