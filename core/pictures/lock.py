"""Draw a padlock around some rows of faces."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from core.pictures import canvas
from core.pictures.canvas import BRASS, BRASS_DARK, BRASS_LIGHT, NIGHT, SHADOW, Pen, Style

BANK = 16  # A longer word goes on in further banks of barrels.
_BARREL = 48
_LIT_ROW, _UNLIT_ROW, _GAP_ROW = 48, 26, 18
_SIDE = 62  # The brass on each side of the barrels, where the turns are written.
_RIM = 4  # The dark around the barrels.
_CAP = 22  # The brass above and below them.
_SHACKLE = 104
_MARGIN = 14
_WIDEST_GROUND = 650  # A tall lock is set in a square, or it would fill a phone's screen.
_FIRST_MS, _STEP_MS, _REST_MS = 1400, 60, 2600
_MOST_STEPS = 14
_PIXELS_TO_TURN = 1_000_000  # In all of a GIF's frames. That keeps it under 200 KB.


class Faces(NamedTuple):
    """One face of each barrel."""

    faces: str
    style: Style | None  # None for rows that are left out.
    label: str = ""
    odd_faces: Mapping[int, Style] = {}  # By barrel, those that aren't in the row's style.
    is_gate: bool = False

    @property
    def height(self) -> int:
        if self.style is None:
            return _GAP_ROW
        return _UNLIT_ROW if self.style == canvas.UNLIT else _LIT_ROW


def draw_lock(rows: list[Faces]) -> bytes:
    """Draw a lock with these rows, from top to bottom, as a PNG."""
    return canvas.as_png(_lock(rows))


def draw_turning_lock(rows: list[Faces], to: int, *, has_more_rows: bool) -> bytes:
    """Draw a GIF of one bank of barrels. They turn until the row `to` is in the gate, and rest.

    It begins as the still picture does, for people who see only a first frame. Each barrel is a
    loop, so a row that leaves at one end comes back at the other, after any that aren't drawn.
    """
    loop = [*rows, Faces(rows[0].faces, None)] if has_more_rows else rows
    gate = next(place for place, row in enumerate(rows) if row.is_gate)
    distance = _height_of(rows[:to]) - _height_of(rows[:gate])
    still = _lock(rows)
    unlabelled = _lock([row._replace(label="") for row in rows])
    width, height = len(rows[0].faces) * _BARREL, _height_of(rows)
    corner = _corner_of_barrels(still, len(rows[0].faces))
    barrels = canvas.blank(width, _height_of(loop))
    _paste_rows(barrels, loop, range(len(rows[0].faces)), 0, 0)

    def turned(share: float) -> Image.Image:
        offset = -round(distance * _eased(share))
        window = ImageChops.offset(barrels, 0, offset).crop((0, 0, width, height))
        frame = unlabelled.copy()
        frame.paste(window, corner)
        return frame

    steps = _steps_for(width, height)
    frames = [still, *(turned(step / steps) for step in range(1, steps + 1))]
    return canvas.as_gif(frames, [_FIRST_MS, *[_STEP_MS] * (steps - 1), _REST_MS])


def draw_lock_lining_up(rows: list[Faces], turns: Sequence[int]) -> bytes:
    """Draw a GIF of one bank of barrels, which turn into line from so many rows out of it.

    It begins in line, for people who see only a first frame.
    """
    still, height = _lock(rows), _height_of(rows)
    left, top = _corner_of_barrels(still, len(turns))
    barrels = [
        still.crop((left + place * _BARREL, top, left + (place + 1) * _BARREL, top + height))
        for place in range(len(turns))
    ]

    def turned(share: float) -> Image.Image:
        frame = still.copy()
        for place, (barrel, turn) in enumerate(zip(barrels, turns, strict=True)):
            offset = round((1 - _eased(share)) * turn * height / len(rows))
            frame.paste(ImageChops.offset(barrel, 0, offset), (left + place * _BARREL, top))
        return frame

    steps = _steps_for(len(turns) * _BARREL, height)
    frames = [still, *(turned(step / steps) for step in range(steps + 1))]
    return canvas.as_gif(frames, [_STEP_MS, _FIRST_MS, *[_STEP_MS] * (steps - 1), _REST_MS])


def _corner_of_barrels(lock: Image.Image, barrels: int) -> tuple[int, int]:
    return (lock.width - barrels * _BARREL) // 2, _MARGIN + _SHACKLE + _CAP + _RIM


def _eased(share: float) -> float:
    """Give how far a turn has gone at a share of its time. It starts and ends gently."""
    return (1 - math.cos(math.pi * share)) / 2


def _steps_for(width: int, height: int) -> int:
    return min(max(_PIXELS_TO_TURN // (width * height), 1), _MOST_STEPS)


def banks_of(faces: str) -> list[str]:
    """Cut a row as a picture does, where it is too long for one bank of barrels."""
    across = math.ceil(len(faces) / math.ceil(len(faces) / BANK))
    return [faces[start : start + across] for start in range(0, len(faces), across)]


def _height_of(rows: list[Faces]) -> int:
    return sum(row.height for row in rows)


def _lock(rows: list[Faces]) -> Image.Image:
    barrels, cut = len(rows[0].faces), banks_of(rows[0].faces)
    banks, across = len(cut), len(cut[0])
    bank_height = _height_of(rows) + 2 * _RIM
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
    return image


def draw_icon() -> bytes:
    """Draw a small lock in a square, with room for Discord to crop it to a circle."""
    rows = [Faces("VNQC", canvas.UNLIT), Faces("WORD", canvas.LIT), Faces("XPSE", canvas.UNLIT)]
    width = 4 * _BARREL + 2 * (_RIM + _SIDE)
    height = _SHACKLE + _height_of(rows) + 2 * (_RIM + _CAP)
    side = round(math.hypot(width, height))
    image = canvas.blank(side, side)
    left, top = (side - width) // 2, (side - height) // 2
    image.paste(canvas.colour(BRASS), (left, top + _SHACKLE, left + width, top + height))
    image.paste(_head(width), (left, top))
    image.paste(_foot(width), (left, top + height - _CAP))
    _paste_bank(image, rows, range(4), left, top + _SHACKLE + _CAP)
    return canvas.as_png(image)


def _paste_bank(image: Image.Image, rows: list[Faces], places: range, left: int, top: int) -> None:
    start = left + _SIDE
    end = start + len(places) * _BARREL + 2 * _RIM
    bottom = top + _height_of(rows) + 2 * _RIM
    image.paste(canvas.colour(SHADOW), (start, top, end, bottom))
    y = top + _RIM
    _paste_rows(image, rows, places, start + _RIM, y)
    for row in rows:
        if row.is_gate:
            image.paste(_pointer(1), (left, y))
            image.paste(_pointer(-1), (end, y))
        elif row.label:
            image.paste(_label(row.label), (left, y))
        y += row.height


def _paste_rows(image: Image.Image, rows: list[Faces], places: range, left: int, top: int) -> None:
    for row in rows:
        for column, place in enumerate(places):
            if row.style:
                style = row.odd_faces.get(place, row.style)
                face = canvas.tile(row.faces[place], style, _BARREL, row.height, SHADOW)
            else:
                face = _ridges()
            image.paste(face, (left + column * _BARREL, top))
        top += row.height


@lru_cache(maxsize=BANK)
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


@lru_cache(maxsize=BANK)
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
