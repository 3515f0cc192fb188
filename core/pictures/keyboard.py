"""A keyboard with some of its keys lit."""

from functools import lru_cache

from core.engine.keyboards import LAYOUTS, LEFT_COLUMNS, Layout
from core.letters import capitals
from core.pictures import canvas

_KEY = 52
_MARGIN = 16
_SPLIT = 22  # Between the hands.
_STAGGER = (0, 13, 39)


def describe_keyboard(layout: Layout, keys: str) -> str:
    """The picture's alt text."""
    return f"A {layout.upper()} keyboard with these keys lit: {' '.join(capitals(keys))}."


@lru_cache(maxsize=64)
def draw_keyboard(layout: Layout, keys: str, *, two_hands: bool = False) -> bytes:
    rows = list(zip(LAYOUTS[layout], _STAGGER, strict=True))
    width = max(len(row) * _KEY + indent for row, indent in rows) + _SPLIT
    image = canvas.blank(width + 2 * _MARGIN, len(rows) * _KEY + 2 * _MARGIN)
    for line, (row, indent) in enumerate(rows):
        for column, key in enumerate(row):
            on_right = column >= LEFT_COLUMNS
            lit = canvas.WHITE if two_hands and on_right else canvas.LIT
            style = lit if key in keys else canvas.UNLIT
            x = _MARGIN + indent + column * _KEY + (_SPLIT if on_right else 0)
            face = canvas.tile(capitals(key), style, _KEY, _KEY, canvas.NIGHT)
            image.paste(face, (x, _MARGIN + line * _KEY))
    return canvas.as_png(image)
