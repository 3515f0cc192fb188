"""Having an upload read another way."""

import pytest

from tests.bot.simulated import menus_of, message_of, refusal, text_of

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
