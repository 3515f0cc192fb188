import io
from itertools import groupby
from random import Random
from string import ascii_uppercase

import pytest
from PIL import Image, ImageColor, ImageSequence

from core import Padlock
from core.pictures import canvas
from core.pictures.keys import draw_keyboard
from core.pictures.padlock import can_turn, draw_turning_padlock
from tests.support import dictionary_of


def bands(png, *colours):
    """From top to bottom, the stretches of rows that have much of one of these colours."""
    image = Image.open(io.BytesIO(png)).convert("RGB")

    def colour_of(y):
        counts = image.crop((0, y, image.width, y + 1)).getcolors()
        for colour in colours:
            rgb = ImageColor.getrgb(colour)
            if any(
                count > 8 and max(abs(a - b) for a, b in zip(found, rgb, strict=True)) < 5
                for count, found in counts
            ):
                return colour
        return None

    return [
        colour
        for colour, rows in groupby(map(colour_of, range(image.height)))
        if colour and len(list(rows)) > 20
    ]


def test_twins_are_lit_on_their_side_of_the_gate():
    answer = Padlock("deed").solve(dictionary_of(["abba", "noon", "oppo"]))
    green, ivory = canvas.GREEN, canvas.IVORY
    assert bands(answer.picture(), green, ivory) == [green, ivory, green, green]


def test_revealed_rows_have_their_own_colour_and_follow_the_gate(english):
    png = Padlock("sarah", reveals="will you marry me").solve(english).picture()
    green, ivory, rose = canvas.GREEN, canvas.IVORY, canvas.ROSE
    assert bands(png, green, ivory, rose) == [green, green, ivory, rose, rose, rose, rose]


@pytest.mark.parametrize("length", [2, 3, 7, 16, 17, 33, 64])
def test_any_length_keeps_a_shape_that_a_phone_can_show(english, length):
    png = Padlock(("ab" * 32)[:length]).solve(english).picture()
    width, height = Image.open(io.BytesIO(png)).size
    assert 0.7 < width / height < 3
    assert bands(png, canvas.IVORY) == [canvas.IVORY] * -(-length // 16)


def test_a_hidden_word_is_not_drawn():
    plain, hiding = (Padlock("ab").solve(dictionary_of(["zz"], hide=hide)) for hide in ([], ["bc"]))
    assert plain.picture() != hiding.picture()


def test_a_tactful_picture_has_dots_for_a_crude_word(english):
    answer = Padlock("clap").solve(english)
    assert (answer.faces()[15], answer.faces(tactful=True)[15]) == ("RAPE", "••••")


def test_the_font_has_other_alphabets():
    assert [canvas.can_draw(word) for word in ("ñö", "жук", "οδος", "ねこ")] == [
        True,
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(("keys", "rows"), [("asdfg", 1), ("qwertasdfgzxcvb", 3)])
def test_the_keyboard_lights_the_keys_in_use(keys, rows):
    assert len(bands(draw_keyboard("qwerty", keys), canvas.GREEN)) == rows


def frames_of(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))]


@pytest.mark.parametrize("word", ["fizzy", "kneed", "sleep", "nowhere", "uryyb", "ax"])
def test_a_lock_turns_from_its_still_picture_until_the_twin_is_in_the_gate(english, word):
    answer = Padlock(word).solve(english)
    shift = answer.best_known_twins[0].shift
    first, *_, last = frames_of(draw_turning_padlock(answer.faces(), answer.lit, shift))
    assert first.tobytes() == Image.open(io.BytesIO(answer.picture())).convert("RGB").tobytes()

    def tiles(text, style):
        return [
            canvas.tile(face, style, 48, 48, canvas.SHADOW).convert("RGB").tobytes()
            for face in text
        ]

    def row_at(frame, top):
        lefts = range((frame.width - 48 * len(word)) // 2, frame.width, 48)[: len(word)]
        return [frame.crop((left, top, left + 48, top + 48)).tobytes() for left in lefts]

    typed = tiles(word.upper(), canvas.WHITE)
    gate = next(top for top in range(first.height) if row_at(first, top) == typed)
    assert row_at(last, gate) == tiles(answer.faces()[shift], canvas.LIT)


@pytest.mark.parametrize("barrels", [2, 4, 5, 6, 7, 9, 12, 16])
@pytest.mark.parametrize("twins", [1, 3, 12, 25])
def test_a_turning_lock_stays_under_200_kb(barrels, twins):
    chance = Random(barrels)
    rows = ["".join(chance.choices(ascii_uppercase, k=barrels)) for _ in range(26)]
    lit = dict.fromkeys(range(7, 26)[:twins] if twins < 25 else range(1, 26), range(barrels))
    if can_turn(rows, lit):
        assert len(draw_turning_padlock(rows, lit, 7)) < 200_000
    else:
        assert (barrels > 8, twins) == (True, 25)
