from datetime import timedelta
from itertools import product

import discord
import pytest

from bot.runtime import housekeeping
from core.store import lists, owners, queries, servers
from tests.bot.simulated import Place, picture_of, refusal, text_of
from tests.support import SIX


async def test_settings_last_and_stay_in_their_server(server):
    await server.manage("settings", layout="dvorak", answers="private")
    await server.restart()
    assert "**dvorak**" in text_of(await server.manage("settings"))
    here = await server.ask("onehand", hand="left")
    assert here.ephemeral
    assert "DVORAK" in text_of(here)
    for away in (
        await Place(server.env, "away").ask("onehand", hand="left"),
        await server.member.user.slash("onehand", hand="left"),
    ):
        assert not away.ephemeral
        assert "QWERTY" in text_of(away)


async def test_spoilers_cover_words_picture_and_alt_text(server):
    await server.manage("settings", answers="spoiler")
    message = (await server.ask("padlock", word="fizzy")).response
    assert "has a twin: ||KNEED||" in text_of(message)
    assert picture_of(message)["spoiler"]
    assert "KNEED" not in picture_of(message)["description"]
    assert "||tell" in text_of(
        await server.ask("makeaword", letters="tel", max=4, min=4, pattern="?ell")
    )


async def test_hiding_and_showing(server):
    await server.manage("settings", slurs="shown", hide="Knéed, moist")
    assert "TOUCH has a twin" in text_of(await server.ask("padlock", word="touch"))
    assert "1 word filtered out" in text_of(await server.ask("padlock", word="fizzy"))
    download = await server.click(
        await server.ask("makeaword", letters="kned", mode="reuse"), "Download"
    )
    assert "kneed" not in (await download.response.attachments[0].read()).decode().split()
    assert "||moist||" in text_of(await server.manage("settings", unhide="KNEED"))
    assert "KNEED" in text_of(await server.ask("padlock", word="fizzy"))


async def test_a_refused_change_changes_nothing(server):
    many = ["".join(letters) for letters in product("abcdefgh", repeat=3)]
    for options, cause in [
        ({"hide": "ok '; --"}, "isn't a word"),
        ({"unhide": "never"}, "isn't one of"),
        ({"hide": " ".join(many)}, "at most 500"),
    ]:
        assert cause in refusal(await server.manage("settings", layout="dvorak", **options))
    assert "**qwerty**" in text_of(await server.manage("settings"))
    [file] = (await server.manage("settings", hide=" ".join(many[:500]))).response.attachments
    assert (await file.read()).decode().split() == many[:500]


async def test_every_managers_command_checks_the_permission_itself(server):
    # A server can let anyone see these commands, whatever the bot declared.
    for command in await server.bot.tree.fetch_commands():
        server.guild.set_command_permissions(command.id, {server.member: True})
    commands = [
        command
        for top in server.bot.tree.get_commands()
        if top.default_permissions
        for command in getattr(top, "commands", [top])
        if command.qualified_name != "dictionary list"  # Autocomplete shows anyone as much.
    ]
    assert len(commands) >= 4
    samples = {"string": "club", "attachment": ("a.txt", b"cheer")}
    for command in commands:
        options = {
            part.name: samples[part.type.name] for part in command.parameters if part.required
        }
        assert "Manage Server" in refusal(await server.ask(command.qualified_name, **options))
    assert await owners.servers_with_data(server.database) == set()


async def tidied_after(server, days):
    """The servers that still have data, once the bot has run for so many more days."""
    await housekeeping.tidy(server.bot.app)
    await server.database.write("UPDATE departures SET hours = hours + ?", 24 * days)
    await housekeeping.tidy(server.bot.app)
    return await owners.servers_with_data(server.database)


def list_no_servers(server, monkeypatch):
    async def none(**_):
        for guild in ():
            yield guild

    monkeypatch.setattr(server.bot, "fetch_guilds", none)


def install_only_the_commands(server, monkeypatch):
    list_no_servers(server, monkeypatch)
    server.env.inject_error("GET", f"/guilds/{server.guild.id}", status=404, code=10004, times=9)


async def test_data_is_deleted_a_grace_period_after_removal(server):
    staying = Place(server.env, "staying")
    for place in (server, staying):
        await place.add_list("club", SIX)
        await place.manage("settings", dictionary="club")
    server.env.backend.remove_guild(server.guild.id)
    assert await tidied_after(server, 29) == {server.guild.id, staying.guild.id}
    assert await tidied_after(server, 1) == {staying.guild.id}
    assert await lists.visible_to(server.database, server.guild.id) == []
    assert "jolly" in text_of(await staying.ask("twins"))


async def test_an_outage_is_not_a_removal(server):
    await server.manage("settings", layout="dvorak")
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.env.settle()
    assert await tidied_after(server, 31) == {server.guild.id}


async def test_coming_back_ends_the_grace_period(server):
    await server.manage("settings", layout="dvorak")
    await servers.count_an_hour(server.database, here=[], gone=[server.guild.id])
    await housekeeping.tidy(server.bot.app)
    assert await server.database.read("SELECT * FROM departures") == []


async def test_discords_word_that_the_bot_is_there_outweighs_its_list(server, monkeypatch):
    await server.manage("settings", layout="dvorak")
    list_no_servers(server, monkeypatch)
    assert await tidied_after(server, 31) == {server.guild.id}
    assert await server.database.read("SELECT * FROM departures") == []


async def test_no_server_is_taken_for_gone_after_a_short_page(server, monkeypatch):
    for place in (server, Place(server.env, "later")):
        await place.manage("settings", layout="dvorak")
    fetch = server.bot.fetch_guilds
    monkeypatch.setattr(server.bot, "fetch_guilds", lambda **asked: fetch(**asked | {"limit": 1}))
    await housekeeping.tidy(server.bot.app)
    assert await server.database.read("SELECT * FROM departures") == []


async def test_a_removal_while_the_bot_was_off_is_noticed(server):
    await servers.change_settings(server.database, 404, lambda old: old)
    assert await tidied_after(server, 0) == {404}
    assert await tidied_after(server, 31) == set()


async def test_upkeep_runs_by_itself_every_hour(server):
    await server.ask("help")
    for _ in range(2):
        await queries.save(server.database, ["twins"], 0)
        await server.env.advance_time(3601)
        assert await queries.load(server.database, queries.key_of("twins")) is None


async def test_a_server_that_uses_only_the_commands_keeps_its_data(server, monkeypatch):
    await server.manage("settings", layout="dvorak")
    install_only_the_commands(server, monkeypatch)
    for _ in range(3):
        assert await tidied_after(server, 25) == {server.guild.id}
        await server.env.advance_time(3601)
        await server.ask("twins")
    assert await tidied_after(server, 31) == set()


async def test_a_clock_that_is_a_year_ahead_deletes_nothing(server, monkeypatch):
    await server.add_list("club", SIX)
    await queries.save(server.database, ["twins"], server.days_on(0)())
    install_only_the_commands(server, monkeypatch)
    await housekeeping.tidy(server.bot.app)
    next_year = discord.utils.utcnow() + timedelta(days=365)
    monkeypatch.setattr(discord.utils, "utcnow", lambda: next_year)
    await server.restart()
    list_no_servers(server, monkeypatch)
    for _ in range(2):
        await housekeeping.tidy(server.bot.app)
        await Place(server.env, "other").ask("help")
    assert len(await lists.visible_to(server.database, server.guild.id)) == 1
    assert await queries.load(server.database, queries.key_of("twins")) == "twins"


@pytest.mark.parametrize(
    "options",
    [{"reveals": "ostrichfeather"}, {"reveals": "o s t r i c h"}, {"word": "0strich"}],
)
async def test_a_reply_that_would_repeat_a_hidden_word_is_private_and_says_why(server, options):
    await server.manage("settings", hide="ostrich")
    reply = await server.ask("padlock", **{"word": "Sam"} | options)
    assert (reply.ephemeral, "hidden here, so only you see this" in text_of(reply)) == (True, True)
    assert not (await server.ask("padlock", word="Sam", reveals="ostriches")).ephemeral


async def test_the_bots_own_wording_is_not_masked(server):
    await server.manage("settings", hide="twin lock")
    assert "PIZZA has no twin" in text_of(await server.ask("padlock", word="pizza"))


async def test_nobody_can_turn_the_rest_of_a_line_round(server):
    text = text_of(await server.ask("onehand", hand="left", text="Sam\u202e\x07 Lee"))
    assert "SAM LEE needs" in text
