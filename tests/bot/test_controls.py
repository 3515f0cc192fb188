import re

import pytest

from tests.bot.simulated import file_of, menus_of, picture_of, text_of


async def test_the_pages_lead_back_to_the_overview(server):
    overview = await server.ask("makeaword", letters="AEINRSTLO")
    before = text_of(overview)
    assert "page 1 of" in text_of(listed := await server.click(overview, "All "))
    assert text_of(await server.click(listed, "Overview")) == before


async def test_the_length_menu_narrows_the_pages_and_the_download(server):
    overview = await server.click(await server.ask("makeaword", letters="AEINRSTLO", min=4), "All ")
    _, labels = menus_of(overview)["Choose a length"]
    count = int(re.search(r"(?<!\d)5 letters \((\d+)\)", str(labels))[1])
    await server.restart()
    five = await server.click(await server.choose(overview, "5 letters"), "Next ›")
    assert f"-# 5 letters ({count})" in text_of(five)
    assert set(menus_of(five)["Choose a length"][1]) > set(labels)
    words = (await file_of(await server.click(five, "Download"))).split()
    assert list(map(len, words)) == [5] * count
    assert "21 letters" in text_of(await server.choose(five, "All lengths"))


async def test_controls_do_what_options_do(server):
    page = await server.click(await server.ask("makeaword", letters="puzle?"), "All ")
    page = await server.choose(await server.click(page, "Everyday only"), "Highest score")
    asked = await server.ask("makeaword", letters="puzle?", sort="score", common=True)
    assert text_of(page) == text_of(asked)
    assert (await file_of(await server.click(page, "Download"))).startswith("puzzle\t16\tZ\n")
    assert "everyday words only" not in text_of(await server.click(page, "Rare words too"))
    right = await server.choose(await server.ask("onehand", hand="left"), "Right hand")
    assert text_of(right) == text_of(await server.ask("onehand", hand="right"))


async def test_meanings_has_a_line_for_each_word_of_the_page(server):
    page = await server.click(await server.ask("find", pattern="g??se"), "Meanings")
    assert page.ephemeral
    assert "**geese**: *goose*: web-footed" in text_of(page)
    assert "**guise**: " in text_of(page)


async def test_many_meanings_have_pages_and_none_is_cut_off(server):
    first = await server.click(await server.ask("makeaword", letters="AEINRSTLO"), "Meanings")
    before = text_of(first)
    second = await server.click(first, "Next ›")
    assert (second.response.id, "page 2 of" in text_of(second)) == (first.response.id, True)
    assert "…" not in before + text_of(second)


async def test_a_kept_word_stays_behind_its_spoiler(server):
    await server.manage("settings", answers="spoiler")
    assert "Keeping ||DIRTY||" in text_of(
        await server.ask("anagram", text="dormitory", including="dirty")
    )


async def test_keeping_a_word_solves_the_rest(server):
    page = await server.choose(await server.ask("anagram", text="clint eastwood"), "TOWN")
    lines = re.findall("^[A-Z ]+$", text_of(page), re.MULTILINE)
    assert len(lines) == 12
    assert all("TOWN" in line.split() for line in lines)
    assert "Keeping" not in text_of(await server.click(page, "Keep none"))


async def test_all_blanks_do_not_repeat_the_word(server):
    assert "` 3` the" in text_of(await server.ask("makeaword", letters="???"))


async def test_a_spoiler_stays_one_when_the_setting_changes(server):
    await server.manage("settings", answers="spoiler")
    page = await server.ask("twins", length=5)
    await server.manage("settings", answers="public")
    assert "\n||**" in text_of(await server.click(page, "Next ›"))
    assert picture_of(await server.click(page, "Random pair"))["spoiler"]


async def test_nothing_more_is_said_in_public_once_answers_are_private(server):
    page = await server.ask("twins", length=5)
    await server.manage("settings", answers="private")
    private = await server.click(page, "Next ›")
    assert private.ephemeral
    assert "page 1 of" in text_of(page)
    await server.manage("settings", answers="public")
    assert (await server.click(private, "Random pair")).ephemeral


async def test_crude_words_are_given_but_not_volunteered(server):
    anagrams = text_of(await server.ask("makeaword", letters="pear", mode="anagram"))
    assert "**reap** · **pear** · **pare** · aper · ||rape||\n" in anagrams
    assert "rape" not in text_of(await server.ask("makeaword", letters="spearmint"))
    assert "RAPE\n" not in text_of(await server.ask("anagram", text="pear"))
    assert "rape" not in await server.suggested("padlock", "word", "rap")
    await server.manage("settings", slurs="shown")
    assert "RAPE\n" not in text_of(await server.ask("anagram", text="pear"))
    await server.manage("settings", crude="hidden")
    hidden = text_of(await server.ask("makeaword", letters="pear", mode="anagram"))
    assert "rape" not in hidden
    assert "1 word filtered out" in hidden


@pytest.mark.parametrize(
    ("command", "options", "crude"),
    [
        ("makeaword", {"letters": "this", "mode": "tiles"}, "shit"),
        ("find", {"pattern": "sh?t"}, "shit"),
        ("find", {"pattern": "d?ck t?st"}, "Dick test"),
        ("onehand", {"hand": "left", "pattern": "t?at"}, "twat"),
        ("lock words", {"lock": "SA LB UC TD"}, "slut"),
    ],
)
async def test_a_whole_answer_keeps_a_crude_word_behind_a_spoiler(server, command, options, crude):
    text = text_of(await server.ask(command, **options))
    assert (f"||{crude}||" in text, text.count(crude)) == (True, 1)


@pytest.mark.parametrize(("word", "crude"), [("this", "shit"), ("spine", "penis"), ("hit", "shit")])
async def test_a_cards_extras_leave_a_crude_word_out(server, word, crude):
    assert crude not in text_of(await server.ask("word", word=word))


async def test_an_anagram_is_not_denied_because_it_is_crude(server):
    text = text_of(await server.ask("anagram", text="tihs", words=1))
    assert ("||SHIT||" in text, "has 6 anagrams" in text) == (True, True)


async def test_a_crude_word_that_was_typed_is_theirs(server):
    assert "||" not in text_of(await server.ask("makeaword", letters="shit", mode="anagram"))


async def test_a_games_screen_counts_and_covers_a_crude_word(server):
    text = text_of(await server.choose(await server.ask("makeaword", letters="THISRED"), "Wordsc"))
    assert ("||shit||" in text, "left" in text) == (True, False)
