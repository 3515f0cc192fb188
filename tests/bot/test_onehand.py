"""/onehand's screens."""

import re
from string import ascii_lowercase

import pytest

from core import OneHand
from core.engine.keyboards import keys_of
from tests.bot.simulated import (
    buttons_of,
    menus_of,
    picture_of,
    refusal,
    rows_in,
    text_of,
    words_in,
)
from tests.support import words_of


async def test_stewardesses_is_shown_with_all_its_equals(server, english):
    rows = rows_in(text_of(await server.ask("onehand", hand="left")))
    assert rows[12] == words_of(OneHand("left", min=12, max=12).solve(english))
    assert (len(rows[12]), rows[14]) == (20, ["sweaterdresses"])


@pytest.mark.parametrize(
    "options", [{"hand": "right"}, {"hand": "alternating"}, {"hand": "left", "max": 3}]
)
async def test_every_row_that_is_cut_is_counted(server, english, options):
    longest, _, shorter = text_of(await server.ask("onehand", **options)).partition("Shorter")
    for text, common in [(longest, False), (shorter, True)]:
        lengths = OneHand(**options, common=common).solve(english).lengths
        for length, words in rows_in(text).items():
            more = re.search(rf"^`{length:>2}` [^+\n]*\+?([\d,]*)$", text, re.MULTILINE)[1] or "0"
            assert len(words) + int(more.replace(",", "")) == lengths[length]
    assert rows_in(longest)


async def test_both_hands_on_the_top_row_type_typewriter(server):
    assert "**typewriter**" in text_of(await server.ask("onehand", hand="both", row="top"))


@pytest.mark.parametrize("side", ["left", "right"])
async def test_a_one_handed_layout_opens_on_its_home_row_and_a_drill(server, side):
    assert sorted(keys_of(f"dvorak-{side}", side)) == list(ascii_lowercase)
    reply = await server.choose(await server.ask("onehand", hand="left"), f"DVORAK-{side.upper()}")
    text = text_of(reply)
    assert f"for the {side} hand on the home row" in text
    drill = re.search("Drill: (.*)", text)[1].split()
    assert len(drill) == 12
    assert set("".join(drill + words_in(text))) <= set("kcdtheaz")


async def test_practice_is_forty_everyday_words_and_nothing_else(server, english):
    practice = await server.click(await server.ask("onehand", hand="left"), "Practise")
    words = text_of(practice).split()
    assert (len(set(words)), practice.ephemeral) == (40, True)
    assert set(words) <= set(words_of(OneHand("left", common=True).solve(english)))
    assert text_of(await server.click(practice, "Other words")).split() != words


async def test_the_layout_has_a_control_and_can_be_typed_out(server):
    overview = await server.ask("onehand", hand="left")
    assert "DVORAK keyboard" in menus_of(overview)["Another hand or keyboard"][1]
    assert "on DVORAK" in text_of(await server.choose(overview, "DVORAK k"))
    typed = await server.ask("onehand", hand="left", layout="BLDWZ'FOUJ nrtsgyhaei qxmcvkp,./")
    assert "B L D W Z N R T S G Q X M C V" in picture_of(typed)["description"]
    assert "on your layout" in text_of(await server.choose(typed, "Right hand"))


@pytest.mark.parametrize(
    ("options", "verdict"),
    [
        (
            {"hand": "left", "text": "Greta Smith"},
            "GRETA SMITH needs the right hand for M, I and H",
        ),
        ({"hand": "left", "text": "Rebecca"}, "REBECCA can be typed with the left hand"),
        (
            {"hand": "right", "text": "Molly_99"},
            "The letters of MOLLY\\_99 can be typed with the right hand",
        ),
        ({"hand": "left", "text": "Phillip"}, "Every letter of PHILLIP is for the right hand"),
        ({"hand": "right", "text": "Bill", "extra": "b"}, "BILL can be typed with the right hand"),
        ({"hand": "left", "text": "Zoë"}, "ZOË needs other keys for O and Ë"),
        ({"hand": "left", "text": "Dave", "row": "home"}, "DAVE needs other keys for V and E"),
        ({"hand": "alternating", "text": "Sid"}, "SID can be typed with alternating hands"),
        ({"hand": "alternating", "text": "Sarah"}, "SARAH stays on one hand for SA, AR and RA"),
    ],
)
async def test_a_text_is_tried_on_the_keys(server, options, verdict):
    assert text_of(await server.ask("onehand", **options)).splitlines()[0] == f"### {verdict}"


async def test_a_texts_keys_are_lit_and_names_are_a_click_away(server):
    tried = await server.ask("onehand", hand="left", text="Greta Smith")
    assert "lit: G R E T A S M I H." in picture_of(tried)["description"]
    names = text_of(await server.click(tried, "Names"))
    assert ("Rebecca" in names, "Edward" in names, "Sarah" in names) == (True, True, False)


async def test_a_text_needs_letters(server):
    assert "no letters in text" in refusal(await server.ask("onehand", hand="left", text="123"))


async def test_the_pages_of_names_have_every_one(server, english):
    page = await server.click(await server.ask("onehand", hand="alternating"), "Names")
    names = words_in(text_of(page))
    while not buttons_of(page)["Next ›"].disabled:
        page = await server.click(page, "Next ›")
        names += words_in(text_of(page))
    assert names == OneHand("alternating").solve(english).names
