"""/makeaword's first screen and its games, on what people really type."""

import asyncio
import re
from collections import Counter

import pytest

from core import MakeAWord
from tests.bot.simulated import buttons_of, file_of, menus_of, parts_of, rows_in, text_of, words_in
from tests.support import words_of


async def all_words(server, letters):
    return await server.click(await server.ask("makeaword", letters=letters, mode="reuse"), "All ")


async def in_game(server, letters, game, **options):
    return await server.choose(await server.ask("makeaword", letters=letters, **options), game)


async def test_the_first_screen_has_both_readings_each_with_its_count(server, english):
    reply = await server.ask("makeaword", letters="GARDEN")
    once, reusing = text_of(reply).split("Reusing")
    everyday = words_of(MakeAWord("garden", mode="tiles", common=True).solve(english))
    assert words_in(once) == everyday
    assert "Each letter once: 99 words\n-# The 42 everyday ones" in once
    assert "308 more" in reusing
    assert list(buttons_of(reply))[:2] == ["All 99", "All 407, with reuse"]
    assert list(menus_of(reply)) == ["Which game?"]
    assert "**" not in text_of(reply)


@pytest.mark.parametrize("rack", ["TMLBAEOUS", "QUIZETA", "RUGDO", "AEINRSTLO", "GYHDNOEUR"])
async def test_each_reading_keeps_to_its_rule(server, rack):
    once, reusing = text_of(await server.ask("makeaword", letters=rack)).split("Reusing letters")
    for section, is_playable in [(once, True), (reusing, False)]:
        assert {Counter(word.upper()) <= Counter(rack) for word in words_in(section)} == {
            is_playable
        }


@pytest.mark.parametrize("rack", ["MASTER", "AEINRSTLO", "MARATHONS", "SPEARMINT"])
async def test_the_room_is_filled_with_the_best_known_and_the_rest_are_counted(
    server, english, rack
):
    once = text_of(await server.ask("makeaword", letters=rack)).split("Reusing")[0]
    everyday = MakeAWord(rack, mode="tiles", common=True).solve(english)
    for length, words in rows_in(once.partition("everyday ones")[2]).items():
        more = re.search(rf"^`{length:>2}` [^+\n]*\+?([\d,]*)$", once, re.MULTILINE)[1] or "0"
        assert len(words) + int(more) == everyday.lengths[length]
        best = words_of(everyday.only_offered().of_length(length))
        offered = list(filter(english.offers, words))
        assert offered == best[: len(offered)]
    assert f" of the {everyday.total} everyday ones" in once
    assert "rape" not in words_in(once)


async def test_a_few_more_everyday_words_are_no_cliff(server):
    shown = words_in(text_of(await server.ask("makeaword", letters="MASTER")))
    assert ({"mast", "stem"} <= set(shown), "armets" in shown) == (True, False)


async def test_a_rare_longest_word_has_its_meaning_or_is_a_link(server):
    explained = text_of(await server.ask("makeaword", letters="AEINRSTLO"))
    assert re.search("`21` internationalisations\n-# .*international control", explained)
    linked = text_of(await server.ask("makeaword", letters="AGLNOIT"))
    assert "`12` [intonational](https://en.wiktionary.org/wiki/intonational)" in linked
    assert "Look it up" not in linked


@pytest.mark.parametrize(
    ("game", "flags"),
    {
        "Wordscapes": "--mode tiles --min 3",
        "Scrabble": "--sort score",
        "Jumble": "--mode anagram",
        "Make-A-Word": "--max 10",
    }.items(),
)
async def test_a_games_count_and_download_are_those_of_its_flags(server, game, flags, cli):
    screen = await in_game(server, "GYHDNOEUR", game)
    text = text_of(screen)
    downloaded = (await file_of(await server.click(screen, "Download"))).splitlines()
    expected = await asyncio.to_thread(cli, f"makeaword GYHDNOEUR {flags}")
    assert [line.split()[0] for line in downloaded] == expected.split()
    assert re.match(f"### GYHDNOEUR in {game}.*: {len(downloaded)} word", text, re.DOTALL)


async def test_a_length_keeps_the_games_rule(server):
    for start in (
        in_game(server, "GYHDNOEUR", "Wordscapes"),
        server.ask("makeaword", letters="GYHDNOEUR", mode="tiles"),
    ):
        shown = await start
        shown = shown if "Another game" in buttons_of(shown) else await server.click(shown, "All ")
        seven = text_of(await server.choose(shown, "7 letters"))
        assert ("younger" in seven, "hundred" in seven, "★" in seven) == (True, False, False)


def every_word_in(screen):
    return set(re.findall("[a-z]+", re.sub(r"\(https.*?\)", "", text_of(screen))))


@pytest.mark.parametrize(
    ("rack", "game", "options"),
    [
        ("RUBNEO", "Wordscapes", {"mode": "tiles", "min": 3}),
        ("AEINRST", "Wordscapes", {"mode": "tiles", "min": 3}),
        ("GARDENS", "Scrabble", {"mode": "tiles"}),
        ("AEINRST", "Jumble", {"mode": "anagram"}),
        ("QUICK", "Make-A-Word", {"max": 10}),
    ],
)
async def test_a_games_screen_has_every_word_if_they_fit(server, english, rack, game, options):
    screen = await in_game(server, rack, game)
    assert set(words_of(MakeAWord(rack, **options).solve(english))) <= every_word_in(screen)
    assert "Next ›" not in buttons_of(screen)


async def test_the_everyday_words_come_first_and_the_rest_in_small_print(server, english):
    everyday, rarer = text_of(await in_game(server, "RUBNEO", "Wordscapes")).split("**Rarer**")
    expected = MakeAWord("rubneo", mode="tiles", min=3, common=True).solve(english)
    assert set(words_of(expected)) <= set(words_in(everyday))
    assert re.search(r"^-# ` 5` .*bourn", rarer, re.MULTILINE)


@pytest.mark.parametrize("rack", ["TNEMARIOS", "AEINRSTLO", "????????", "ETAOINSHRDLUCMFWYP"])
async def test_where_they_do_not_fit_no_length_is_skipped_and_the_rest_are_counted(
    server, english, rack
):
    text = text_of(await in_game(server, rack, "Wordscapes"))
    words = MakeAWord(rack, mode="tiles", min=3).solve(english)
    first = text.partition("**Rarer**")[0]
    assert list(map(int, re.findall(r"` ?(\d+)`", first))) == list(words.lengths)
    left = int(re.search(r"and ([\d,]+) are left", text)[1].replace(",", ""))
    assert left == sum(int(more.replace(",", "")) for more in re.findall(r" \+([\d,]+)", text))
    assert 3000 < len(text) < 4000


async def test_a_game_keeps_a_stricter_length(server):
    asked = await server.ask("makeaword", letters="GARDEN", min=5)
    chosen = await server.choose(asked, "Wordscapes or Countdown")
    assert min(map(len, words_in(text_of(chosen)))) == 5
    assert "5 letters or more" in text_of(await server.click(chosen, "Another game"))


async def test_a_crude_word_is_never_in_bold(server):
    text = text_of(await in_game(server, "ABCDEFG", "Make-A-Word"))
    assert ("fagged" in text, "**fagged**" in text, "**baggage**" in text) == (True, False, True)


async def test_scrabble_has_the_bingos_first(server):
    text = text_of(await in_game(server, "QUARTZ?", "Scrabble"))
    assert re.search(
        "74 points, with 50 for a bingo\nquartzY\n.*24 points\n.*quartz", text, re.DOTALL
    )


async def test_a_jumble_with_no_word_leads_to_phrases(server):
    screen = await in_game(server, "MOORYTRIDA", "Jumble")
    assert list(buttons_of(screen)) == ["Look for phrases", "Another game"]
    assert "anagrams" in text_of(await server.click(screen, "Look for phrases"))


async def test_a_spelling_bee_asks_for_its_centre(server, english):
    asking = await in_game(server, "ACILPTY", "Spelling Bee")
    assert list(menus_of(asking)["The centre letter"][1]) == list("ACILPTY")
    bee = await server.choose(asking, "C")
    everyday = words_of(MakeAWord("acilpty", must="c", min=4, common=True).solve(english))
    assert set(everyday) <= set(words_in(text_of(bee)))
    assert "★ Use every letter: typical" in text_of(bee)
    assert "lactic" in text_of(bee)
    back = text_of(await server.click(bee, "Another game"))
    assert back == text_of(await server.ask("makeaword", letters="ACILPTY"))


async def test_only_the_games_that_the_letters_can_be_for_are_offered(server):
    with_a_blank = menus_of(await server.ask("makeaword", letters="QUARTZ?"))["Which game?"][1]
    short = menus_of(await server.ask("makeaword", letters="GARDEN", max=3))["Which game?"][1]
    few = menus_of(await server.ask("makeaword", letters="NOONI"))["Which game?"][1]
    assert "Spelling Bee" not in {*with_a_blank, *few}
    assert {"Spelling Bee", "Jumble"}.isdisjoint(short)


async def test_a_first_screen_counts_a_hidden_word_only_if_it_would_have_shown(server):
    await server.manage("settings", hide="grande")
    first = await server.ask("makeaword", letters="GARDEN")
    assert "filtered out" not in text_of(first)
    assert "filtered out" in text_of(await server.click(first, "All 98"))
    await server.manage("settings", hide="danger")
    assert "1 word filtered out" in text_of(await server.ask("makeaword", letters="GARDEN"))


async def test_an_empty_answer_offers_only_what_can_change_it(server):
    assert buttons_of(await server.ask("makeaword", letters="qqq")) == {}
    assert buttons_of(await server.ask("find", pattern="qqq?q")) == {}
    assert list(buttons_of(await server.ask("makeaword", letters="qi", common=True))) == [
        "Rare words too"
    ]


async def test_a_pages_size_follows_the_words_on_it(server):
    five = await server.choose(await all_words(server, "AEINRSTLO"), "5 letters")
    assert int(re.search(r"page 1 of (\d+)", text_of(five))[1]) < 20


async def test_a_length_with_no_words_after_a_change_gives_way(server):
    longest = await server.choose(await all_words(server, "AEINRSTLO"), "21 letters")
    assert "nationalisations" in text_of(await server.click(longest, "Everyday only"))
    seven = await server.ask("twins", length=7)
    assert "here are the other lengths" in text_of(await server.click(seven, "Everyday only"))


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


async def test_scrabbles_download_and_the_command_line_agree_with_its_screen(server, cli):
    lines = (
        await file_of(await server.click(await in_game(server, "QUARTZ?", "Scrabble"), "Download"))
    ).splitlines()
    assert lines[0] == "quartzy\t74\tY"
    piped = await asyncio.to_thread(cli, "makeaword QUARTZ? --sort score")
    assert piped.split() == [line.split()[0] for line in lines]


async def test_an_anagram_with_a_blank_leads_here(server):
    told = await server.ask("anagram", text="retain?")
    assert (told.ephemeral, "takes no blanks" in text_of(told)) == (True, True)
    assert "Certain" in text_of(await server.click(told, "Ask /makeaword"))
    assert "RETINA" in text_of(await server.click(told, "Leave them out"))
    assert "anagrams" in text_of(await server.ask("anagram", text="Who are you?"))


async def test_a_bee_begins_with_the_words_that_use_every_letter(server):
    text = text_of(await server.ask("makeaword", letters="ACILPTY", must="C", min=4))
    assert text.index("Use every letter") < text.index("` 4`")
    centre = await server.choose(await server.ask("makeaword", letters="TACHIKY"), "Spelling Bee")
    assert "No word uses every letter" in text_of(await server.choose(centre, "A"))


async def test_jumbles_typed_together_are_offered_one_by_one(server):
    together = await server.choose(await server.ask("makeaword", letters="nagld tuaqo"), "Jumble")
    assert "quota" in text_of(await server.click(together, "Only TUAQO"))
