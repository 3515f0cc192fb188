"""The first screens of /makeaword and /onehand, on what people really type."""

import re
from collections import Counter
from string import ascii_lowercase

import pytest

from core import MakeAWord, OneHand
from core.engine.keyboards import keys_of
from tests.bot.simulated import buttons_of, menus_of, parts_of, picture_of, text_of
from tests.support import words_of


def rows_in(text):
    """Each row's words, by the length that it is labelled with."""
    rows = re.findall(r"^` ?(\d+)` (.*)", text.replace("*", ""), re.MULTILINE)
    words = {int(length): re.sub(r" ?\+?\d.*", "", row) for length, row in rows}
    return {length: re.findall(r"\w+", row) for length, row in words.items()}


def words_in(text):
    return [word for row in rows_in(text).values() for word in row]


async def test_when_the_everyday_words_fit_they_are_all_shown(server, english):
    once, reusing = text_of(await server.ask("makeaword", letters="GARDEN")).split("Reusing")
    everyday = words_of(MakeAWord("garden", mode="tiles", common=True).solve(english))
    assert set(everyday) <= set(words_in(once))
    assert f"all {len(everyday)} everyday words" in once
    assert list(rows_in(reusing)) == [10, 9, 8]


async def test_a_required_letter_gives_one_list_with_every_everyday_word(server, english):
    text = text_of(await server.ask("makeaword", letters="ACILPTY", must="C", min=4))
    everyday = words_of(MakeAWord("acilpty", must="c", min=4, common=True).solve(english))
    assert "catty" in everyday
    assert set(everyday) <= set(words_in(text))
    assert "Each letter once" not in text


async def test_a_crude_word_is_counted_and_the_list_is_not_called_whole(server):
    text = text_of(await server.ask("makeaword", letters="GRAPE"))
    assert "rape" not in words_in(text)
    assert re.search(r"once: \d+ of \d+ everyday words", text)
    assert re.search(r"^` 4` .* \+1$", text, re.MULTILINE)


@pytest.mark.parametrize("rack", ["AEINRSTLO", "SPECIALTY", "MARATHONS", "CHRISTOPHER"])
async def test_a_cut_row_counts_the_rest_and_has_no_rare_word_before_an_everyday_one(
    server, english, rack
):
    once = text_of(await server.ask("makeaword", letters=rack)).split("Reusing")[0]
    made = MakeAWord(rack, mode="tiles").solve(english)
    for length, words in list(rows_in(once).items())[1:]:
        more = re.search(rf"^`{length:>2}` [^\d\n]*([\d,]*).*$", once, re.MULTILINE)[1] or "0"
        assert len(words) + int(more.replace(",", "")) == made.lengths[length]
        everyday = set(words_of(made.only_everyday().of_length(length)))
        assert set(words) <= everyday or everyday <= set(words)


async def test_a_rare_longest_word_has_its_meaning_or_a_link(server):
    explained = text_of(await server.ask("makeaword", letters="AEINRSTLO"))
    assert re.search("`21` internationalisations\n-# .*international control", explained)
    linked = text_of(await server.ask("makeaword", letters="AGLNOIT", must="G"))
    assert re.search(r"`12` italianating\n-# \[Look it up.*wiki/italianating", linked)


@pytest.mark.parametrize("rack", ["TMLBAEOUS", "QUIZETA", "RUGDO", "AEINRSTLO", "WORDSMITH"])
async def test_with_no_mode_the_playable_words_come_first_and_no_length_is_skipped(server, rack):
    once, reusing = text_of(await server.ask("makeaword", letters=rack)).split("Reusing letters")
    lengths = list(rows_in(once))
    assert lengths == list(range(lengths[0], lengths[-1] - 1, -1))
    for section, is_playable in [(once, True), (reusing, False)]:
        words = [word for row in rows_in(section).values() for word in row]
        assert {Counter(word.upper()) <= Counter(rack) for word in words} == {is_playable}


async def test_either_full_list_is_one_click_away(server):
    for label, rule in [("Each letter once", "used once"), ("All words", "any number of times")]:
        overview = await server.ask("makeaword", letters="TMLBAEOUS")
        assert rows_in(text_of(overview).split("Reusing")[0])[8][:2] == ["absolute", "soulmate"]
        assert label in buttons_of(overview)
        assert re.search(
            f"{rule}.*page 1 of", text_of(await server.click(overview, label)), re.DOTALL
        )


async def test_the_longest_word_and_the_longest_everyday_word_are_shown(server):
    text = text_of(await server.ask("makeaword", letters="AEINRSTLO"))
    assert "`21` internationalisations" in text
    assert "`16` **nationalisations**" in text
    assert "` 2`" not in text


async def test_the_words_that_use_every_letter_are_shown_and_the_menu_has_the_rest(server):
    overview = await server.ask("makeaword", letters="AGLNOIT", must="G", min=4)
    starred = re.search("★ Use every letter: (.*)", text_of(overview))[1]
    assert {"litigation", "gloating"} <= set(re.findall("[a-z]+", starred))
    assert text_of(await server.choose(overview, "★ Use every letter (14)")).count(" ★") >= 14


async def test_an_answer_that_fits_a_phone_is_shown_whole(server):
    text = text_of(
        await server.ask("makeaword", letters="TNEAPL", mode="tiles", common=True, min=3)
    )
    words = [word for row in rows_in(text).values() for word in row]
    assert f"makes {len(words)} words" in text
    assert {"plate", "petal"} <= set(words)


async def test_tiles_have_one_line_of_scores_and_mark_a_blank_in_the_word(server):
    text = text_of(await server.ask("makeaword", letters="QUARTZ?"))
    assert "with 50 for a bingo: quartzY 74" in text
    assert all(word.isalpha() for row in rows_in(text).values() for word in row)


async def test_short_words_with_a_dear_tile_have_a_line(server):
    text = text_of(await server.ask("makeaword", letters="QUIZETA"))
    assert {"qi", "za", "qat"} <= set(re.findall("[a-z]+", re.search("Short plays.*", text)[0]))


async def test_a_pages_size_follows_the_words_on_it(server):
    five = await server.choose(await server.ask("makeaword", letters="AEINRSTLO"), "5 letters")
    assert int(re.search(r"page 1 of (\d+)", text_of(five))[1]) < 20


async def test_a_length_with_no_words_after_a_change_gives_way(server):
    longest = await server.choose(await server.ask("makeaword", letters="AEINRSTLO"), "21 letters")
    assert "nationalisations" in text_of(await server.click(longest, "Everyday only"))
    seven = await server.ask("twins", length=7)
    assert "here are all lengths" in text_of(await server.click(seven, "Everyday only"))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("makeaword", {"letters": "aeinrst", "sort": "alpha"}),
        ("anagram", {"text": "dormitory"}),
        ("twins", {}),
    ],
)
async def test_a_page_has_one_row_for_paging_one_menu_and_one_row_of_buttons(
    server, command, options
):
    page = await server.ask(command, **options)
    rows = [part["components"] for part in parts_of(page) if part["type"] == 1]
    assert list(map(len, rows)) == [4, 1, 3]
    assert {"Meanings", "Download"} <= set(buttons_of(await server.click(page, "More…")))


async def test_onehand_opens_on_the_five_longest_and_then_the_everyday_ones(server, english):
    longest, everyday = text_of(await server.ask("onehand", hand="right")).split("Everyday words")
    assert words_in(longest) == words_of(OneHand("right").solve(english).page(0, 5))
    assert {"miminypiminy", "hypolimnion", "homophony"} <= set(words_in(longest))
    assert "affectedly dainty" in longest
    assert rows_in(everyday)[8] == ["monopoly", "lollipop"]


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
    assert "on your layout" in text_of(await server.click(typed, "Everyday only"))


async def test_a_rare_word_waits_for_the_other_readings_everyday_words_too(server):
    assert "` 8` 6 uncommon words" in text_of(await server.ask("makeaword", letters="SPECIALTY"))


async def test_onehand_goes_on_with_the_length_that_the_longest_began(server):
    assert re.search(r"` 3` .* \+\d+", text_of(await server.ask("onehand", hand="left", max=3)))
