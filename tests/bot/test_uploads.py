"""Having an upload read another way."""

import pytest

from bot.admin.dictionary import uploads
from tests.bot.simulated import Place, menus_of, message_of, refusal, text_of
from tests.core.test_workbooks import WEEKS

PETS = b"Here,There,My own note\nCat,Katze,it can purr\nDog,Hund,it can bark\n"


async def upload(server, contents=PETS, **options):
    return await server.manage(
        "dictionary add", name="pets", file=("pets.csv", contents), **options
    )


async def choose(server, report, menu, value):
    custom_id, _ = menus_of(report)[menu]
    return await server.manager.select(message_of(report), [value], custom_id=custom_id)


async def meaning_of(server, word):
    return text_of(await server.ask("word", word=word, dictionary="pets"))


async def test_the_words_the_meanings_and_the_heading_can_each_be_corrected(server):
    report = await upload(server, language="de")
    await choose(server, report, "Words", "1")
    assert "• here: “There”" in text_of(report)
    await server.click(report, "Drop the first row", by=server.manager)
    assert "column 2 (“There”): “Katze”, “Hund”" in menus_of(report)["Words"][1]
    await choose(server, report, "Words", "2")
    await choose(server, report, "Meanings", "1")
    assert "- Dog" in await meaning_of(server, "hund")
    assert "isn't in the pets list" in await meaning_of(server, "there")
    await choose(server, report, "Meanings", "none")
    assert "no meaning on file" in await meaning_of(server, "hund")


async def test_a_column_with_no_words_changes_nothing_and_asks_again(server):
    report = await upload(server)
    await choose(server, report, "Words", "3")
    assert "Which are the words?" in text_of(report)
    assert "isn't in" not in await meaning_of(server, "dog")
    await choose(server, report, "Words", "2")
    assert "isn't in" not in await meaning_of(server, "hund")


@pytest.mark.parametrize("since", ["replaced", "removed"])
async def test_an_old_menu_is_out_of_date(server, since):
    report = await upload(server)
    if since == "replaced":
        await server.click(await upload(server, b"hen\nfox"), "Replace", by=server.manager)
    else:
        question = await server.manage("dictionary remove", name="pets")
        await server.click(question, "Remove", by=server.manager)
    before = await server.database.read("SELECT * FROM lists")
    assert "out of date" in refusal(await choose(server, report, "Words", "2"))
    assert await server.database.read("SELECT * FROM lists") == before


async def test_an_old_question_does_not_bring_back_a_removed_list(server):
    await upload(server)
    question = await upload(server, b"hen\nfox")
    await server.click(
        await server.manage("dictionary remove", name="pets"), "Remove", by=server.manager
    )
    assert "out of date" in refusal(await server.click(question, "Replace", by=server.manager))
    assert await server.database.read("SELECT * FROM lists") == []


async def test_a_list_in_another_language_is_never_taken_for_english(server):
    await upload(server, b"pain\tbread\nchat\tcat\ntable\ttable\npain\ta loaf", language="fr")
    for _ in range(2):
        text = await meaning_of(server, "pain")
        assert "- bread\n- a loaf\nIt is in the pets list" in text
        await server.bot.app.services.catalogue.indexes.discard(
            (await server.database.read("SELECT digest FROM lists"))[0][0]
        )


MOSTLY_PHRASES = b"stone\nsand\n" + b"".join(b"red thing%c\n" % c for c in range(97, 123))


async def test_a_list_that_loses_most_entries_is_added_once_that_is_agreed(server):
    asked = await upload(server, MOSTLY_PHRASES)
    assert "Add only 2 words?" in text_of(asked)
    assert await server.database.read("SELECT * FROM lists") == []
    await server.click(asked, "Add the 2 words left", by=server.manager)
    assert "Added part of pets" in text_of(asked)


async def test_the_capitalised_entries_and_the_language_can_be_corrected(server):
    report = await upload(server, "schön\nleise\nHund".encode())
    await server.click(report, "Keep the capitalised", by=server.manager)
    assert "Added pets\nRead as UTF-8, one word a line.\nKept 3 words" in text_of(report)
    await choose(server, report, "Language", "ru")
    assert "another alphabet" in text_of(report)
    await choose(server, report, "Language", "de")
    assert "with ÄÖÜ" in text_of(report)


async def test_a_reading_that_fails_leaves_the_report_and_its_controls(server, monkeypatch):
    report = await upload(server)
    before = text_of(report)
    with monkeypatch.context() as patch:
        patch.setattr(server.bot.app.services.catalogue.indexes, "max_memory", 1)
        assert "MB of memory" in text_of((await choose(server, report, "Words", "2")).followups[0])
    assert text_of(report) == before
    await choose(server, report, "Words", "2")
    assert "• hund" in text_of(report)


async def test_declining_to_replace_a_list_leaves_its_report_working(server):
    report = await upload(server)
    await server.click(await upload(server, b"hen\nfox"), "Keep the old list", by=server.manager)
    await server.click(report, "Drop the first row", by=server.manager)
    assert "Added pets" in text_of(report)
    assert "Kept 2 words" in text_of(report)
    replaced = await server.click(await upload(server, b"hen\nfox"), "Replace", by=server.manager)
    assert "Replaced pets" in text_of(replaced)


async def test_one_servers_uploads_do_not_push_out_anothers(server, monkeypatch):
    monkeypatch.setattr(uploads, "KEPT_FOR_A_SERVER", 1)
    report, other = await upload(server), Place(server.env, "other")
    pushed_out, _ = [await upload(other, MOSTLY_PHRASES) for _ in range(2)]
    assert "out of date" in refusal(
        await other.click(pushed_out, "Add the 2 words left", by=other.manager)
    )
    await server.click(report, "Drop the first row", by=server.manager)
    assert "Kept 2 words" in text_of(report)


async def test_a_correction_is_not_counted_as_an_import(server, monkeypatch):
    monkeypatch.setattr(server.bot.app.limits.imports, "uses", 1)
    report = await upload(server)
    await choose(server, report, "Words", "2")
    assert "• hund" in text_of(report)
    assert "The limit is" in text_of(await upload(server))


async def test_the_old_list_serves_until_replace_is_pressed(server):
    await upload(server, b"hen\nfox\nhund")
    before = await server.database.read("SELECT * FROM lists")
    question = await upload(server)
    await choose(server, question, "Words", "2")
    assert "pets has 3 words. This file lacks 2 of its words: “fox” and “hen”." in text_of(
        question
    ).replace("*", "")
    assert "• hund" in text_of(question)
    assert await server.database.read("SELECT * FROM lists") == before
    await server.click(question, "Replace", by=server.manager)
    assert "Replaced pets" in text_of(question)
    assert "isn't in" not in await meaning_of(server, "katze")


async def test_a_sheet_can_be_chosen(server):
    report = await upload(server, WEEKS)
    await choose(server, report, "Sheet", "Two")
    assert "Kept 3 words in A–Z, from column 3" in text_of(report)
    await choose(server, report, "Sheet", "all")
    await choose(server, report, "Language", "en")
    assert "Kept 6 words" in text_of(report)
    assert "Kept 6 definitions" in text_of(report)


async def test_a_german_noun_keeps_its_capital_when_its_index_is_rebuilt(server):
    await upload(server, b"Hund\nlaufen\nleise", language="de")
    [(digest,)] = await server.database.read("SELECT digest FROM lists")
    await server.bot.app.services.catalogue.indexes.discard(digest)
    assert "wiki/Hund" in await meaning_of(server, "hund")


@pytest.mark.parametrize(
    ("command", "options", "found"),
    [("makeaword", {"letters": "tac"}, "act"), ("word", {"word": "cat"}, "Anagram")],
)
async def test_a_list_that_finds_nothing_offers_english(server, command, options, found):
    await upload(server, b"hen\nfox")
    reply = await server.ask(command, dictionary="pets", **options)
    await server.click(reply, "Try it in english")
    assert found in text_of(reply)
    assert "Try it in english" not in str(message_of(reply).components)
