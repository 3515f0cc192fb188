"""A game's letters, as tiles."""

from core.pictures import canvas

_TILE = 72
_MARGIN = 14


def draw_tiles(letters: str) -> bytes:
    """`letters` are in capitals already."""
    image = canvas.blank(len(letters) * _TILE + 2 * _MARGIN, _TILE + 2 * _MARGIN)
    for place, letter in enumerate(letters):
        face = canvas.tile(letter, canvas.WHITE, _TILE, _TILE, canvas.NIGHT)
        image.paste(face, (_MARGIN + place * _TILE, _MARGIN))
    return canvas.as_png(image)
