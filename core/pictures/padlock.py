"""A padlock with a word in its gate, and what else shows lit on the other rows."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from core.engine.locks import BLANK_FACE
from core.letters import MAX_LETTERS
from core.pictures import canvas
from core.pictures.canvas import BRASS, BRASS_DARK, BRASS_LIGHT, NIGHT, SHADOW, Pen, Style
from core.solvers.padlock import PadlockAnswer
from core.solvers.padlock.made_lock import MadeLock
from core.wording import listing, signed

REVEALED_MARK = "★"
_BARREL = 48
_LIT_ROW, _UNLIT_ROW, _GAP_ROW = 48, 26, 18
_SIDE = 62  # The brass on each side of the barrels, where the turns are written.
_RIM = 4  # The dark around the barrels.
_CAP = 22  # The brass above and below them.
_SHACKLE = 104
_MARGIN = 14
_WIDEST_GROUND = 650  # A tall lock is set in a square, or it would fill a phone's screen.
_MOST_TWINS = 25
_BANK = 16  # A longer word goes on in further banks of barrels.
_ROWS_HEIGHT = 360  # Rows are left out to stay near this, so that a phone shows it large.


class _Row(NamedTuple):
    faces: str
    style: Style | None  # None for rows that are left out.
    label: str = ""
    dim: frozenset[int] = frozenset()  # The barrels of a lit row that aren't part of its word.
    is_gate: bool = False

    @property
    def height(self) -> int:
        if self.style is None:
            return _GAP_ROW
        return _UNLIT_ROW if self.style == canvas.UNLIT else _LIT_ROW


def describe_padlock(answer: PadlockAnswer) -> str:
    """Write the picture's alt text."""
    capitals = answer.dictionary.alphabet.capitals
    gate = answer.made_lock.rows[0] if answer.made_lock else answer.word
    start = f"A letter padlock with {capitals(gate)} in its gate."
    if answer.made_lock:
        return f"{start} Its other rows read {listing(map(capitals, answer.made_lock.rows[1:]))}."
    named = [
        f"{capitals(word)} at {signed(answer.nearest_turn(shift))}"
        for word, shift in _words_lit(answer)[:8]
    ]
    return (
        f"{start} Lit on other rows: {listing(named)}."
        if named
        else f"{start} No other row is lit."
    )


def _words_lit(answer: PadlockAnswer) -> list[tuple[str, int]]:
    """List what is lit beyond the gate, each with its shift."""
    lit = [(twin.word, twin.shift) for twin in answer.twins]
    lit += [(seen.word, seen.shift) for seen in answer.sightings_shown]
    if answer.decoded and answer.rows[answer.decoded.shift]:
        lit.append(answer.decoded)
    return lit


def can_draw_padlock(answer: PadlockAnswer) -> bool:
    """Whether a lock can hold the word, and the font has its letters."""
    return len(answer.word) <= MAX_LETTERS and canvas.can_draw(answer.word)


def draw_padlock(answer: PadlockAnswer) -> bytes:
    """Draw the lock as a PNG: the one that was made for the word, if there is one."""
    if answer.made_lock:
        return _draw(_made_rows(answer.made_lock, len(answer.typed_rows), len(answer.revealed)))
    banks = math.ceil(len(answer.rows[0] or "") / _BANK)
    return _draw(_rows_shown(answer, _ROWS_HEIGHT // banks))


def _draw(rows: list[_Row]) -> bytes:
    barrels = len(rows[0].faces)
    banks = math.ceil(barrels / _BANK)
    across = math.ceil(barrels / banks)
    bank_height = sum(row.height for row in rows) + 2 * _RIM
    body_width = across * _BARREL + 2 * (_RIM + _SIDE)
    height = _SHACKLE + banks * (bank_height + _CAP) + _CAP + 2 * _MARGIN
    width = max(body_width + 2 * _MARGIN, min(height, _WIDEST_GROUND))

    image = canvas.blank(width, height)
    left, top, bottom = (width - body_width) // 2, _MARGIN + _SHACKLE, height - _MARGIN
    image.paste(canvas.colour(BRASS), (left, top, left + body_width, bottom))
    image.paste(_head(body_width), (left, _MARGIN))
    image.paste(_foot(body_width), (left, bottom - _CAP))
    for bank in range(banks):
        places = range(bank * across, min((bank + 1) * across, barrels))
        _paste_bank(image, rows, places, left, top + _CAP + bank * (bank_height + _CAP))
    return canvas.as_png(image)


def draw_icon() -> bytes:
    """Draw a small lock in a square, with room for Discord to crop it to a circle."""
    rows = [_Row("VNQC", canvas.UNLIT), _Row("WORD", canvas.LIT), _Row("XPSE", canvas.UNLIT)]
    width = 4 * _BARREL + 2 * (_RIM + _SIDE)
    height = _SHACKLE + sum(row.height for row in rows) + 2 * (_RIM + _CAP)
    side = round(math.hypot(width, height))
    image = canvas.blank(side, side)
    left, top = (side - width) // 2, (side - height) // 2
    image.paste(canvas.colour(BRASS), (left, top + _SHACKLE, left + width, top + height))
    image.paste(_head(width), (left, top))
    image.paste(_foot(width), (left, top + height - _CAP))
    _paste_bank(image, rows, range(4), left, top + _SHACKLE + _CAP)
    return canvas.as_png(image)


def _made_rows(made: MadeLock, typed: int, revealed: int) -> list[_Row]:
    """Lay out every row, lit. So many rows from the gate were `typed`, and the next `revealed`.

    The gate is as near the middle as it can be with all of those below it, in reading order.
    """
    rows = []
    for number, letters in enumerate(zip(*made.dials, strict=True)):
        faces = "".join(letters).replace(BLANK_FACE, " ")
        if number < typed:
            rows.append(_Row(faces, canvas.WHITE, is_gate=number == 0))
        elif number < typed + revealed:
            rows.append(_Row(faces, canvas.CHOSEN, REVEALED_MARK))
        else:
            rows.append(_Row(faces, canvas.LIT))
    above = min((len(rows) - 1) // 2, len(rows) - typed - revealed)
    return [rows[turn] for turn in range(-above, len(rows) - above)]


def _rows_shown(answer: PadlockAnswer, room: int) -> list[_Row]:
    """Lay out every lit row, with as many of the others as there is room for."""
    size = len(answer.rows)
    turns_lit = {answer.nearest_turn(shift) for _, shift in _words_lit(answer)}
    lit = {0, *sorted(turns_lit, key=abs)[:_MOST_TWINS]}
    around = [turn for turn in range(-size, size) if answer.nearest_turn(turn % size) == turn]
    unbroken = range(min(*lit, -1) - 1, max(*lit, 1) + 2)
    neighbours = {turn + step for turn in lit for step in (-1, 0, 1)}
    for turns in (unbroken, neighbours, lit | {-1, 1}):
        rows = _lay_out(answer, [turn for turn in around if turn in turns], lit)
        if sum(row.height for row in rows) <= room:
            break
    return rows


def _lay_out(answer: PadlockAnswer, turns: list[int], lit: set[int]) -> list[_Row]:
    barrels = len(answer.rows[0] or "")
    sightings = {answer.nearest_turn(seen.shift): seen for seen in answer.sightings_shown}
    rows = []
    for turn, before in zip(turns, [turns[0] - 1, *turns], strict=False):
        if turn - before > 1:
            rows.append(_Row(" " * barrels, None))
        shown = answer.dictionary.alphabet.capitals(answer.rows[turn] or "•" * barrels)
        faces = shown.replace(BLANK_FACE, " ")
        if turn in sightings:
            dim = frozenset(range(barrels)).difference(sightings[turn].barrels)
            rows.append(_Row(faces, canvas.LIT, signed(turn), dim))
        elif turn in lit:
            rows.append(
                _Row(faces, canvas.LIT, signed(turn))
                if turn
                else _Row(faces, canvas.WHITE, is_gate=True)
            )
        else:
            rows.append(_Row(faces, canvas.UNLIT))
    return rows


def _paste_bank(image: Image.Image, rows: list[_Row], places: range, left: int, top: int) -> None:
    start = left + _SIDE
    end = start + len(places) * _BARREL + 2 * _RIM
    bottom = top + sum(row.height for row in rows) + 2 * _RIM
    image.paste(canvas.colour(SHADOW), (start, top, end, bottom))
    y = top + _RIM
    for row in rows:
        for column, place in enumerate(places):
            if row.style:
                style = canvas.UNLIT if place in row.dim else row.style
                face = canvas.tile(row.faces[place], style, _BARREL, row.height, SHADOW)
            else:
                face = _ridges()
            image.paste(face, (start + _RIM + column * _BARREL, y))
        if row.is_gate:
            image.paste(_pointer(1), (left, y))
            image.paste(_pointer(-1), (end, y))
        elif row.label:
            image.paste(_label(row.label), (left, y))
        y += row.height


@lru_cache(maxsize=_BANK)
def _head(width: int) -> Image.Image:
    def paint(pen: Pen) -> None:
        reach = round(min(max(width * 0.28, 74), 104))
        for inset, fill in [
            (0, canvas.STEEL_DARK),
            (3, canvas.STEEL),
            (7, canvas.STEEL_LIGHT),
            (12, canvas.STEEL),
            (21, canvas.STEEL_DARK),
            (27, NIGHT),
        ]:
            box = (width / 2 - reach + inset, inset, width / 2 + reach - inset, 4 * _SHACKLE)
            pen.box(box, min(reach, 90) - inset - 1, fill)
        pen.box((0, _SHACKLE, width, 2 * _SHACKLE), _CAP - 2, BRASS_LIGHT)
        pen.box((0, _SHACKLE + 7, width, 2 * _SHACKLE), _CAP - 7, BRASS)

    return canvas.sprite(width, _SHACKLE + _CAP, NIGHT, paint)


@lru_cache(maxsize=_BANK)
def _foot(width: int) -> Image.Image:
    def paint(pen: Pen) -> None:
        pen.box((0, -2 * _CAP, width, _CAP), _CAP - 2, BRASS_DARK)
        pen.box((0, -2 * _CAP, width, _CAP - 8), _CAP - 8, BRASS)

    return canvas.sprite(width, _CAP, NIGHT, paint)


@lru_cache(maxsize=2)
def _pointer(direction: int) -> Image.Image:
    x, y = _SIDE / 2 + 20 * direction, _LIT_ROW / 2
    points = [(x, y), (x - 22 * direction, y - 14), (x - 22 * direction, y + 14)]
    return canvas.sprite(_SIDE, _LIT_ROW, BRASS, lambda pen: pen.polygon(points, SHADOW))


@lru_cache(maxsize=128)
def _label(text: str) -> Image.Image:
    def paint(pen: Pen) -> None:
        pen.text(_SIDE / 2, _LIT_ROW / 2, text, 24, SHADOW)

    return canvas.sprite(_SIDE, _LIT_ROW, BRASS, paint)


@lru_cache(maxsize=1)
def _ridges() -> Image.Image:
    def paint(pen: Pen) -> None:
        for y in (2, 7, 12):
            pen.box((2, y, _BARREL - 2, y + 3), 1, canvas.SLATE)

    return canvas.sprite(_BARREL, _GAP_ROW, SHADOW, paint)
