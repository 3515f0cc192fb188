"""From a token to a working bot, and the ways in which Discord differs from what is expected."""

import asyncio
import os
import sys
from dataclasses import replace

import pytest

from bot.config import Config
from bot.runtime import health
from loopback import launch
from loopback.server import TOKEN, WORDBARREL
from tests.process.harness import MEMBER, until

ONLY_COMMANDS = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
LINK_WITH_THE_BOT = "authorize?client_id=1001&scope=bot+applications.commands&permissions="


def scopes_of(harness, kind):
    install = harness.rest.application["integration_types_config"][kind]
    return install["oauth2_install_params"]["scopes"]


async def test_a_new_application_is_set_up_once_and_what_is_switched_off_stays_off(harness):
    installs = {"0": ONLY_COMMANDS, "1": ONLY_COMMANDS}
    harness.rest.application |= {"description": "Ours", "integration_types_config": installs}
    async with harness.running():
        await until(lambda: harness.rest.application["icon"])
    assert scopes_of(harness, "0") == ["applications.commands", "bot"]
    assert harness.rest.application["description"] == "Ours"
    assert LINK_WITH_THE_BOT in harness.log
    assert "scope=applications.commands&integration_type=1" in harness.log

    del harness.rest.application["integration_types_config"]["1"]
    async with harness.running():
        await harness.check_answers()
    assert len(harness.rest.sent("PATCH applications")) == 2
    assert {tuple(one["integration_types"]) for one in harness.rest.commands["1001"]} == {(0,)}
    assert not any(2 in one["contexts"] for one in harness.rest.commands["1001"])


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


async def test_a_private_bot_gets_a_full_link_and_a_failed_icon_stops_nothing(harness):
    harness.rest.application["bot_public"] = False
    harness.rest.retry_after = 7200
    harness.rest.fail("PATCH applications", 429, times=9)
    async with harness.running():
        await until(lambda: harness.rest.failed and health.is_healthy(Config(harness.home)))
    assert [list(call.json) for call in harness.rest.failed] == [["description"]]
    assert LINK_WITH_THE_BOT in harness.log


async def test_install_settings_that_failed_are_tried_at_the_next_start(harness):
    harness.rest.fail("PATCH applications", 400)
    async with harness.running():
        assert harness.rest.commands["1001"]
    async with harness.running():
        assert "bot" in scopes_of(harness, "0")


async def test_a_bot_without_commands_is_not_healthy(harness):
    harness.rest.fail("PUT applications", 403)
    async with harness.running():
        await until(lambda: "none of the commands" in harness.log)
        assert not health.is_healthy(Config(harness.home))


async def test_a_rate_limited_sync_does_not_keep_it_offline(harness):
    harness.rest.retry_after = 7200
    harness.rest.fail("PUT applications", 429, 30034)
    async with harness.running():
        await harness.check_answers()


async def test_on_a_terminal_it_asks_until_it_has_a_good_token_and_saves_it(harness):
    pty = pytest.importorskip("pty", reason="Windows has no such terminal", exc_type=ImportError)
    (harness.home.data / ".env").write_text("DISCORD_TOKEN=revoked\n")
    harness.rest.fail("users/@me", 401, times=2)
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
        for answer, after in [
            ("a b", "in .env"),
            ("wrong", "odd character"),
            (TOKEN, "that token"),
        ]:
            shown = b""
            while b"Paste it here" not in shown:
                shown += await asyncio.to_thread(os.read, ours, 4096)
            assert after in shown.decode()
            os.write(ours, f"{answer}\n".encode())
        await asyncio.wait_for(harness.gateway.connected(), 60)
        assert TOKEN.encode() not in os.read(ours, 65536)
    finally:
        process.kill()
        await process.wait()
        os.close(its)
        os.close(ours)
    saved = (harness.home.data / ".env").read_text(), (harness.home.data / ".env").stat().st_mode
    assert saved == (f"DISCORD_TOKEN={TOKEN}\n", 0o100600)


async def test_a_second_process_on_the_same_shards_refuses_to_start(harness):
    async with harness.running(SHARD_COUNT="2", SHARD_IDS="0"):
        await until(lambda: "Ready" in harness.log)
        for variables in ({}, {"SHARD_COUNT": "2", "SHARD_IDS": "0,1"}):
            assert "already serving from" in await harness.last_words(**variables)
        await harness.check_answers()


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
        shared = await discord.click(owner, panel, "Share")
        theirs = await discord.click(friend, shared, "Play today's")
    async with harness.running():
        await discord.submit(friend, theirs.button("Enter words"), word.split()[0], theirs)
    assert harness.sql("SELECT count(*) FROM daily_words") == [(2,)]
    assert harness.sql("SELECT * FROM names") == []
