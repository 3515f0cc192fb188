"""From a token to a working bot, and the ways in which Discord differs from what is expected."""

import asyncio
import os
import pty
import sys
from dataclasses import replace

from bot.config import Config
from bot.runtime import health
from loopback import launch
from loopback.server import TOKEN, WORDBARREL
from tests.process.harness import GUILDS, MEMBER, until


async def test_a_new_application_is_completed_once(harness):
    for _ in range(2):
        async with harness.running():
            await harness.check_answers()
    assert len(harness.rest.sent("PATCH applications")) == 3
    installs = harness.rest.application["integration_types_config"]
    assert installs["0"]["oauth2_install_params"]["scopes"] == ["applications.commands", "bot"]
    assert installs["1"]["oauth2_install_params"]["scopes"] == ["applications.commands"]
    assert harness.rest.commands
    assert "authorize?client_id=1001\n" in harness.log


async def test_what_the_operator_set_stays(harness):
    own = {"scopes": ["bot"], "permissions": "2048"}
    harness.rest.application |= {
        "description": "Ours",
        "icon": "abc",
        "integration_types_config": {"0": {"oauth2_install_params": own}},
    }
    async with harness.running():
        [change] = harness.rest.sent("PATCH applications")
    assert list(change.json) == ["integration_types_config"]
    kept = change.json["integration_types_config"]["0"]["oauth2_install_params"]
    assert kept == {"scopes": ["bot"], "permissions": 2048}


async def test_a_bot_without_commands_is_not_healthy(harness):
    harness.rest.fail("PATCH applications", 403, times=3)
    async with harness.running():
        await until(lambda: "none of the commands" in harness.log)
        assert not health.is_healthy(Config(harness.home))


async def test_a_rate_limited_sync_does_not_keep_it_offline(harness):
    harness.rest.retry_after = 7200
    harness.rest.fail("PUT applications", 429, 30034)
    async with harness.running():
        await harness.check_answers()


async def test_on_a_terminal_it_asks_for_the_token_and_saves_it(harness):
    ours, its = pty.openpty()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", launch.__file__, str(harness.discord.port), WORDBARREL),
        env={"WORDBARREL_HOME": str(harness.home.data)},
        cwd=harness.home.data,
        stdin=its,
        stdout=its,
        stderr=its,
        start_new_session=True,
    )
    try:
        shown = b""
        while b"Paste it here" not in shown:
            shown += await asyncio.to_thread(os.read, ours, 4096)
        os.write(ours, f"{TOKEN}\n".encode())
        await asyncio.wait_for(harness.gateway.connected(), 60)
        assert TOKEN.encode() not in os.read(ours, 65536)
    finally:
        process.kill()
        await process.wait()
        os.close(its)
        os.close(ours)
    saved = (harness.home.data / ".env").read_text(), (harness.home.data / ".env").stat().st_mode
    assert saved == (f"DISCORD_TOKEN={TOKEN}\n", 0o100600)


async def test_no_server_is_taken_for_gone_after_a_short_page(harness):
    async with harness.running():
        pass
    harness.rest.servers_a_page = 1
    for guild_id in [*GUILDS, 9 << 22]:
        harness.sql(f"INSERT INTO departures VALUES ({guild_id}, 0)")
    async with harness.running():
        await until(lambda: not harness.sql("SELECT * FROM departures"))
    assert [call.route for call in harness.rest.sent("GET guilds")] == [f"GET guilds/{9 << 22}"]


async def test_an_event_that_cannot_be_read_is_survived(harness):
    async with harness.running():
        await harness.gateway.dispatch("INTERACTION_CREATE", {"type": 2})
        await until(lambda: len(harness.gateway.identifies) == 2)
        await harness.gateway.connected()
        await harness.check_answers()
    assert "couldn't be read" in harness.log


async def test_a_friends_click_on_someones_own_app_stores_nothing_for_the_server(harness):
    owner = replace(MEMBER, user_installed=True)
    friend, discord = replace(owner, user_id=77, installer_id=owner.user_id), harness.discord
    async with harness.running():
        await discord.slash(owner, "daily")
        [(word,)] = await until(
            lambda: harness.sql("SELECT json_extract(puzzle, '$.words') FROM daily_puzzles")
        )
        panel = await discord.slash(owner, "daily")
        await discord.submit(owner, panel.button("Enter words"), word.split()[0], panel)
        theirs = await discord.click(
            friend, await discord.click(owner, panel, "Share"), "Play today's"
        )
        await discord.submit(friend, theirs.button("Enter words"), word.split()[0], theirs)
    assert harness.sql("SELECT count(*) FROM daily_words") == [(2,)]
    assert harness.sql("SELECT * FROM names") == []
