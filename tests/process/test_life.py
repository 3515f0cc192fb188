import asyncio
import contextlib
import re
import signal
import subprocess
from dataclasses import replace

import pytest

from loopback.payloads import Person
from loopback.server import TOKEN, WORDBARREL
from tests.process.harness import GUILDS, MANAGER, MEMBER, text_of, until


async def test_the_three_commands_and_the_log(harness):
    discord = harness.discord
    async with harness.running(LOG_LEVEL="debug") as process:
        picture = await discord.slash(MEMBER, "padlock", word="fizzy")
        assert picture.call.files["padlock.gif"].startswith(b"GIF89a")
        assert "Lit on other rows: KNEED at +5" in text_of(picture)
        page = await discord.slash(Person(guild_id=0), "makeaword", letters="aeinrstlo")
        all_words = next(label for label in page.buttons if label.startswith("All "))
        assert "page 1" in text_of(await discord.click(MEMBER, page, all_words))
        as_app = Person(guild_id=77, user_installed=True)
        assert "stewardesses" in text_of(await discord.slash(as_app, "onehand", hand="left"))
        assert "digit" in text_of(await discord.slash(MEMBER, "word", word="secret9"))
        assert "another version" in text_of(await discord.slash(MEMBER, "retired"))
        await discord.autocomplete(MEMBER, "padlock", "word", "fiz")
        process.send_signal(signal.SIGINT)
        assert await process.wait() == 0
    assert re.findall(r"INFO (\S+ \w+) \d+ms", harness.log) == [
        "/padlock ok", "/makeaword ok", "[switch] ok", "/onehand ok", "/word refused",
        "/? refused", "/padlock? ok",
    ]  # fmt: skip
    assert "oauth2/authorize?client_id=1001" in harness.log
    install = harness.rest.application["integration_types_config"]["0"]["oauth2_install_params"]
    assert install["permissions"] & 1 << 38  # Send in threads.
    assert not re.search(f"{TOKEN}|secret|fiz|Traceback|WARNING", harness.log)
    assert [identify["intents"] for identify in harness.gateway.identifies] == [0]
    assert not list(harness.home.data.glob("*-wal"))  # The state file was closed.


async def test_commands_are_synced_only_when_they_change(harness):
    async def synced_after_start(**variables):
        async with harness.running(**variables):
            return [call.route for call in harness.rest.sent("PUT")]

    everywhere = ["PUT applications/1001/commands"]
    assert await synced_after_start() == await synced_after_start() == everywhere
    harness.sql("UPDATE synced_commands SET digest = 'older'")
    assert await synced_after_start() == everywhere * 2
    assert (await synced_after_start(DISCORD_TEST_GUILD_ID="9"))[2:] == [
        "PUT applications/1001/guilds/9/commands"
    ]
    assert harness.rest.commands["1001/guilds/9"]
    harness.rest.commands["1001"].pop()  # As if someone had deleted one on Discord's side.
    assert (await synced_after_start())[4:] == everywhere
    assert harness.rest.commands["1001/guilds/9"] == []
    assert len(await synced_after_start()) == 5


async def test_discords_reason_for_refusing_the_commands_is_logged(harness):
    harness.rest.fail("PUT", 400, 50035)
    async with harness.running():
        await harness.check_answers()
    assert "Discord refused the commands: Failed on purpose" in harness.log
    assert "DISCORD_TOKEN" not in harness.log


async def test_bad_settings_end_in_one_line(harness):
    assert "DISCORD_TOKEN isn't set" in await harness.last_words(DISCORD_TOKEN="")
    assert "odd character" in await harness.last_words(DISCORD_TOKEN="a b")
    assert "needs SHARD_COUNT" in await harness.last_words(SHARD_IDS="1")
    assert "from 0 to 1" in await harness.last_words(SHARD_IDS="2", SHARD_COUNT="2")
    assert "whole number" in await harness.last_words(WORDBARREL_INDEX_MB="lots")
    (harness.home.data / ".env").write_text("\ufeffDISCORD_TOKEN='from.the.file'\r\n", "utf-8")
    harness.rest.fail("users/@me", 401)
    assert "Discord rejected DISCORD_TOKEN" in await harness.last_words(DISCORD_TOKEN="")


@pytest.mark.parametrize("harm", ["damaged", "newer"])
async def test_a_bad_state_file_is_refused_and_a_backup_restores_it(harness, harm):
    state, backup = harness.home.state, harness.home.data / "backup.db"
    async with harness.running() as process:
        await harness.discord.slash(MANAGER, "settings", layout="dvorak")
        command = [WORDBARREL.with_name("wordbarrel"), "backup", backup]
        await asyncio.to_thread(
            subprocess.run, command, env={"WORDBARREL_HOME": harness.home.data}, check=True
        )
        await harness.discord.slash(MANAGER, "settings", layout="colemak")
        process.terminate()
        await process.wait()
    if harm == "newer":
        harness.sql("PRAGMA user_version = 99")
    else:
        state.write_bytes(state.read_bytes()[:6000])
    before = state.read_bytes()
    assert re.search(f"{re.escape(str(state))} is .*{harm}", await harness.last_words())
    assert state.read_bytes() == before

    for file in state.parent.glob("state.db*"):  # As docs/hosting.md says.
        file.unlink()
    state.write_bytes(backup.read_bytes())
    async with harness.running():
        assert "DVORAK" in text_of(await harness.discord.slash(MEMBER, "onehand", hand="left"))


async def test_sigterm_under_load(harness):
    answers = []

    async def keep_asking(number):
        person = replace(MEMBER, user_id=number)
        with contextlib.suppress(KeyError, ConnectionError):  # The gateway has closed.
            while True:
                answers.append(await harness.discord.slash(person, "padlock", word="fizzy"))

    async with harness.running() as process:
        upload = harness.discord.upload(b"cheer\njolly\n" * 2_000_000)
        await harness.discord.slash(MANAGER, "dictionary add", name="slow", file=upload)
        asking = asyncio.gather(*map(keep_asking, range(1, 51)))
        await until(lambda: len(answers) > 100)
        process.terminate()
        assert await process.wait() == 0
        asking.cancel()
        await asyncio.wait([asking])
    assert "Traceback" not in harness.log
    # A clean close, not the watchdog's exit, takes these away.
    assert not [*harness.home.data.glob("healthy-*"), *harness.home.data.glob("*-wal")]


async def test_two_processes_share_a_folder_and_each_ends_its_own_rounds(harness):
    people = [Person(guild_id=guild_id, channel_id=guild_id + 1) for guild_id in GUILDS]

    def shard(number):
        return harness.running(number, SHARD_COUNT="2", SHARD_IDS=str(number))

    async with shard(0), shard(1):
        for person in people:
            card, words = await harness.play(person)
            await harness.discord.submit(person, card.button("Enter words"), words[0])
    assert len(harness.rest.sent("PUT")) == 1
    harness.sql("UPDATE rounds SET ends_at = ends_at - 200")
    async with shard(1):
        await until(lambda: len(harness.unannounced()) == 1)
        assert harness.unannounced() == [(GUILDS[0], 0)]
        async with shard(0):
            await until(lambda: not harness.unannounced())
    assert len(harness.results()) == 2
    assert harness.sql("SELECT guild_id, rounds FROM scores") == [
        (guild_id, 1) for guild_id in GUILDS
    ]


async def test_as_many_shards_as_discord_recommends(harness):
    harness.gateway.shard_count = 2
    async with harness.running(shard=1):
        for guild_id in GUILDS:
            await harness.check_answers(Person(guild_id=guild_id))
    assert [identify["shard"] for identify in harness.gateway.identifies] == [[0, 2], [1, 2]]
