"""Rows of keys: a keyboard with some of them lit, and a game's letters as tiles."""

from functools import lru_cache

from core.engine.keyboards import LEFT_COLUMNS, name_of, only_hand_of, rows_of
from core.letters import capitals
from core.pictures import canvas

_MARKED = canvas.CHOSEN._replace(is_round=True)
_KEY = 52
_MARGIN = 16
_SPLIT = 22  # Between the hands.
_STAGGER = {3: (0, 13, 39), 4: (0, 26, 39, 65)}  # Of each row, by how many there are.

_TILE = 72
_TILES_MARGIN = 14


def describe_keyboard(layout: str, keys: str) -> str:
    """The picture's alt text."""
    return f"A keyboard ({name_of(layout)}) with these keys lit: {' '.join(capitals(keys))}."


@lru_cache(maxsize=64)
def draw_keyboard(layout: str, keys: str, *, two_hands: bool = False, marked: str = "") -> bytes:
    """Draw a keyboard as a PNG, with `keys` lit, and those that are `marked` round and pink."""
    keyboard = rows_of(layout)
    rows = list(zip(keyboard, _STAGGER[len(keyboard)], strict=True))
    split = 0 if only_hand_of(layout) else _SPLIT
    width = max(len(row) * _KEY + indent for row, indent in rows) + split
    image = canvas.blank(width + 2 * _MARGIN, len(rows) * _KEY + 2 * _MARGIN)
    for line, (row, indent) in enumerate(rows):
        for column, key in enumerate(row):
            on_right = column >= LEFT_COLUMNS
            lit = canvas.WHITE if two_hands and on_right else canvas.LIT
            style = _MARKED if key in marked else lit if key in keys else canvas.UNLIT
            x = _MARGIN + indent + column * _KEY + (split if on_right else 0)
            face = canvas.tile(capitals(key), style, _KEY, _KEY, canvas.NIGHT)
            image.paste(face, (x, _MARGIN + line * _KEY))
    return canvas.as_png(image)


def draw_tiles(letters: str) -> bytes:
    """`letters` are in capitals already."""
    image = canvas.blank(len(letters) * _TILE + 2 * _TILES_MARGIN, _TILE + 2 * _TILES_MARGIN)
    for place, letter in enumerate(letters):
        face = canvas.tile(letter, canvas.WHITE, _TILE, _TILE, canvas.NIGHT)
        image.paste(face, (_TILES_MARGIN + place * _TILE, _TILES_MARGIN))
    return canvas.as_png(image)
