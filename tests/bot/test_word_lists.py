import shutil

import pytest

from core.store import lists
from tests.bot.simulated import Place, buttons_of, picture_of, refusal, text_of
from tests.support import SIX


async def test_adding_reports_and_every_solver_can_use_it(server):
    added = await server.add_list("Club", [*SIX, "Oslo", "@everyone"])
    assert server.deferrals == 1
    assert added.ephemeral
    assert "Kept 6 words" in text_of(added)
    assert "“@\u200beveryone”" in text_of(added)
    assert any("Indexing 6 words" in str(request.json) for request in server.env.http_requests)
    assert "**club**: 6 words" in text_of(await server.manage("dictionary list"))
    for command, options in [
        ("padlock", {"word": "cheer"}),
        ("twins", {}),
        ("makeaword", {"letters": "letr"}),
        ("onehand", {"hand": "left"}),
        ("word", {"word": "cheer"}),
        ("lock words", {"lock": "wordlock-4"}),
        ("lock strength", {"barrels": 5}),
        ("lock design", {"barrels": 5}),
        ("anagram", {"text": "trele"}),
        ("find", {"pattern": "*"}),
    ]:
        assert await server.suggested(command, "dictionary", "CL") == ["club"]
        result = await server.ask(command, **options, dictionary="club")
        assert "from the club list" in text_of(result)


async def test_another_language(server):
    await server.add_list("de", ["schon", "schön", "Straße"], letters="äöü", names=True)
    text = text_of(await server.ask("makeaword", letters="STRASSE", dictionary="de"))
    assert "straße" in text
    assert "only for English" in refusal(await server.ask("twins", dictionary="de", common=True))
    assert "Scrabble" not in text_of(await server.ask("word", word="schön", dictionary="de"))
    await server.add_list("ru", ["да", "еб"])
    picture = picture_of(await server.ask("padlock", word="да", dictionary="ru"))
    assert "ЕБ at +1" in picture["description"]


async def test_a_list_is_private_to_its_server(server):
    await server.add_list("club", SIX)
    page = await server.ask("twins", dictionary="club")
    question = await server.manage("dictionary remove", name="club")
    elsewhere = Place(server.env, "elsewhere")
    assert "no dictionary named" in refusal(await elsewhere.ask("twins", dictionary="club"))
    assert "no dictionary named" in refusal(
        await server.member.user.slash("twins", dictionary="club")
    )
    assert "no dictionary named" in refusal(await elsewhere.manage("settings", dictionary="club"))
    assert "no dictionary named" in refusal(
        await elsewhere.manage("dictionary remove", name="club")
    )
    assert await elsewhere.suggested("twins", "dictionary", "") == ["english"]
    assert "club" not in text_of(await elsewhere.manage("dictionary list"))

    async def carried_over(button):
        message = await server.post_button(button.custom_id, channel=elsewhere.channel)
        return await elsewhere.click(message, "Press", by=elsewhere.manager)

    assert "is gone" in refusal(
        await carried_over(buttons_of(await server.click(page, "More…"))["Download"])
    )
    assert "no dictionary named" in refusal(await carried_over(buttons_of(question)["Remove"]))
    assert "jolly" in text_of(await server.ask("twins", dictionary="club"))


async def test_a_manager_who_loses_the_permission_cannot_confirm(server):
    await server.add_list("club", SIX)
    question = await server.manage("dictionary remove", name="club")
    await server.bot.http.remove_role(server.guild.id, server.manager.id, server.managers.id)
    assert "Manage Server" in refusal(await server.click(question, "Remove", by=server.manager))
    assert len(await lists.visible_to(server.database, server.guild.id)) == 1


async def test_removing_asks_first(server):
    await server.add_list("club", SIX)
    await server.manage("settings", dictionary="club")
    page = await server.ask("twins")
    assert await server.suggested("dictionary remove", "name", "") == ["club"]
    await server.click(
        await server.manage("dictionary remove", name="club"), "Keep it", by=server.manager
    )
    assert (await server.click(page, "Download")).response.attachments
    removed = await server.click(
        await server.manage("dictionary remove", name="club"), "Remove", by=server.manager
    )
    assert "default dictionary is english" in text_of(removed)
    assert "is gone" in refusal(await server.click(page, "Download"))
    assert "sulphur" in text_of(await server.ask("twins"))


async def test_old_buttons_keep_to_their_dictionary(server):
    english = await server.ask("twins")
    await server.add_list("club", SIX)
    await server.manage("settings", dictionary="club")
    assert "english" in text_of(await server.click(english, "Next ›"))
    club, question = (
        await server.click(await server.ask("twins"), "More…"),
        await server.manage("dictionary remove", name="club"),
    )
    await server.click(
        await server.add_list("club", ["abba", "noon"]), "Replace", by=server.manager
    )
    assert "is gone" in refusal(await server.click(club, "Download"))
    assert "has been replaced" in refusal(await server.click(question, "Remove", by=server.manager))


async def test_deleting_the_cache_loses_nothing(server, home):
    await server.add_list("club", SIX)
    shutil.rmtree(home.cache)
    await server.restart()
    assert "jolly" in text_of(await server.ask("twins", dictionary="club"))


async def test_the_operators_list_serves_all_until_it_is_removed(server):
    catalogue = server.bot.app.services.catalogue
    stored, _ = await catalogue.add("house", b"cheer\njolly")
    await server.manage("settings", dictionary="house")
    assert "1 group of twins" in text_of(await server.ask("twins"))
    assert "operator" in refusal(await server.manage("dictionary remove", name="house"))
    await catalogue.remove(stored)
    assert "sulphur" in text_of(await server.ask("twins"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("../x", b"cheer", "name"),
        ("@everyone", b"cheer", "name"),
        ("'; --", b"cheer", "name"),
        ("a", b"%PDF-1", "a PDF"),
    ],
)
async def test_refusals(server, name, content, cause):
    assert cause in refusal(await server.manage("dictionary add", name=name, file=("a", content)))
    assert await lists.visible_to(server.database, server.guild.id) == []


async def test_replacing_asks_first(server):
    await server.add_list("club", SIX)
    question = await server.add_list("Club", ["abba", "noon"])
    assert "**club** has 6 words. This file lacks all" in text_of(question)
    await server.click(question, "Keep the old list", by=server.manager)
    assert "jolly" in text_of(await server.ask("twins", dictionary="club"))
    question = await server.add_list("club", ["abba", "noon"])
    assert "Kept 2 words" in text_of(await server.click(question, "Replace", by=server.manager))
    assert "noon" in text_of(await server.ask("twins", dictionary="club"))
    question = await server.add_list("club", SIX)
    await server.restart()
    assert "Upload it again" in refusal(await server.click(question, "Replace", by=server.manager))


async def test_a_language_sets_the_rules(server):
    await server.add_list("de", ["schon", "schön", "Straße"], language="de")
    street = text_of(await server.ask("word", word="STRASSE", dictionary="de"))
    assert ("### STRASSE" in street, "It is in the de list" in street) == (True, True)
    assert "1 word" in text_of(await server.ask("find", pattern="schon", dictionary="de"))
    await server.add_list("tr", ["SINIR", "SİNİR"], language="tr")
    assert "### SİNİR" in text_of(await server.ask("word", word="sinir", dictionary="tr"))


async def test_a_lists_own_definitions_come_first_and_stay_text(server, home):
    await server.add_list("club", [f"{word}\tour **{word}** @everyone" for word in SIX])
    shutil.rmtree(home.cache)
    await server.restart()
    own = "our \\*\\*jolly\\*\\* @\u200beveryone"
    assert f"- {own}\n- (adjective) full of" in text_of(
        await server.ask("word", word="jolly", dictionary="club")
    )

    assert own in text_of(
        await server.click(await server.ask("twins", dictionary="club"), "Meanings")
    )
