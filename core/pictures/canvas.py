"""The palette, the font and the sprites that pictures are put together from.

A picture is pasted from cached sprites that share one palette. Drawing it smooth each time, or
encoding it in full colour, takes ten times as long.
"""

import io
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from core.letters import capitals

NIGHT = "#202c48"  # Opaque, so that a picture looks the same in both of Discord's themes.
BRASS, BRASS_LIGHT, BRASS_DARK = "#e4ac3c", "#f8d478", "#a8741c"
STEEL, STEEL_LIGHT, STEEL_DARK = "#b0bccc", "#ecf0f8", "#748098"
SHADOW, SLATE = "#14141c", "#444c60"
IVORY, IVORY_DARK = "#fcf8ec", "#d0c4a4"
GREEN, GREEN_DARK = "#58e0a0", "#28a06c"
ROSE, ROSE_DARK = "#ff9cc4", "#d05890"

_EDGES = [  # The colours that meet, and so need shades between them.
    (NIGHT, BRASS), (NIGHT, STEEL), (NIGHT, IVORY), (NIGHT, GREEN), (NIGHT, SLATE),
    (NIGHT, BRASS_DARK), (BRASS_LIGHT, BRASS), (BRASS, BRASS_DARK), (BRASS, SHADOW),
    (STEEL_LIGHT, STEEL_DARK), (SHADOW, SLATE), (SLATE, STEEL), (SHADOW, IVORY),
    (IVORY, IVORY_DARK), (SHADOW, GREEN), (GREEN, GREEN_DARK), (SHADOW, ROSE), (ROSE, ROSE_DARK),
]  # fmt: skip
_SHADES = 14
_SMOOTHING = 3
_FONT = Path(__file__).with_name("DejaVuSans-Bold.ttf")
_drawing = threading.RLock()  # FreeType's faces aren't for two threads at once.

Box = tuple[float, float, float, float]


class Style(NamedTuple):
    """The colours and the shape of a tile."""

    face: str
    edge: str
    ink: str
    is_round: bool = False


UNLIT = Style(SLATE, SLATE, STEEL)
WHITE = Style(IVORY, IVORY_DARK, SHADOW)
LIT = Style(GREEN, GREEN_DARK, SHADOW)
LIT_AND_ROUND = LIT._replace(is_round=True)
GREY = Style(STEEL, STEEL_DARK, SHADOW)
CHOSEN = Style(ROSE, ROSE_DARK, SHADOW)


@cache
def _shades() -> list[tuple[int, ...]]:
    ends = [(ImageColor.getrgb(start), ImageColor.getrgb(end)) for start, end in _EDGES]
    shades = (
        tuple(a + (b - a) * step // (_SHADES - 1) for a, b in zip(start, end, strict=True))
        for start, end in ends
        for step in range(_SHADES)
    )
    return [*dict.fromkeys([ImageColor.getrgb(STEEL), *shades])]


@cache
def _channels() -> bytes:
    return bytes(channel for shade in _shades() for channel in shade)


@cache
def _palette() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(_channels())
    return image


@cache
def colour(name: str) -> int:
    """A colour's place in the palette, as a sprite would have it."""
    pixel = _indexed(Image.new("RGB", (1, 1), name))
    return pixel.tobytes()[0]


def _indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def can_draw(letters: str) -> bool:
    """Whether the font has this alphabet."""
    return all(map(_has_glyph, set(capitals(letters))))


@lru_cache(maxsize=1024)
def _has_glyph(char: str) -> bool:
    def drawn(text: str) -> bytes:
        return sprite(20, 20, SHADOW, lambda pen: pen.text(10, 10, text, 16, IVORY)).tobytes()

    return drawn(char) != drawn("\U0010ffff")


class Pen:
    """Draws enlarged, so that edges come out smooth when the sprite is reduced."""

    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw.Draw(image)

    def box(self, box: Box, radius: float, fill: str) -> None:
        left, top, right, bottom = (round(edge * _SMOOTHING) for edge in box)
        self._draw.rounded_rectangle((left, top, right - 1, bottom - 1), radius * _SMOOTHING, fill)

    def polygon(self, points: list[tuple[float, float]], fill: str) -> None:
        self._draw.polygon([(x * _SMOOTHING, y * _SMOOTHING) for x, y in points], fill)

    def text(self, x: float, y: float, text: str, size: int, fill: str) -> None:
        """Centred on a point, as a capital letter looks centred."""
        baseline = (x * _SMOOTHING, (y + 0.365 * size) * _SMOOTHING)
        self._draw.text(baseline, text, fill, _font(size * _SMOOTHING), anchor="ms")


def sprite(width: int, height: int, ground: str, paint: Callable[[Pen], None]) -> Image.Image:
    """Paint a small picture on a plain ground, smooth and in the shared palette."""
    image = Image.new("RGB", (width * _SMOOTHING, height * _SMOOTHING), ground)
    with _drawing:
        paint(Pen(image))
        return _indexed(image.reduce(_SMOOTHING))


@lru_cache(maxsize=1024)
def tile(text: str, style: Style, width: int, height: int, ground: str) -> Image.Image:
    """Draw a barrel's face, or a key."""

    def paint(pen: Pen) -> None:
        lip = 0 if style.edge == style.face else 5
        radius = (height - lip) // 2 - 3 if style.is_round else 7
        pen.box((2, 2, width - 2, height - 2), radius, style.edge)
        pen.box((2, 2, width - 2, height - 2 - lip), radius, style.face)
        pen.text(width / 2, (height - lip) / 2, text, round(0.62 * min(width, height)), style.ink)

    return sprite(width, height, ground, paint)


def blank(width: int, height: int) -> Image.Image:
    """Make an empty picture to paste sprites on."""
    image = Image.new("P", (width, height), colour(NIGHT))
    image.putpalette(_channels())
    return image


def as_png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def as_gif(frames: list[Image.Image], milliseconds: list[int]) -> bytes:
    """Make a GIF that shows each frame for so long, over and over."""
    buffer, (first, *rest) = io.BytesIO(), frames
    first.save(
        buffer,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=milliseconds,
        loop=0,
        optimize=False,
    )
    return buffer.getvalue()
