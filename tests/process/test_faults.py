import asyncio
import contextlib
import re
import sqlite3
import subprocess
import sys
from dataclasses import replace

import pytest

from loopback.payloads import ATTACH_FILES, EVERYDAY, Person
from loopback.server import WORDBARREL, Loopback
from tests.process.harness import GUILDS, MANAGER, MEMBER, Harness, text_of, until


def is_healthy(harness):
    variables = {"WORDBARREL_HOME": harness.home.data}
    return (
        subprocess.run([WORDBARREL, "--check"], env=variables, capture_output=True).returncode == 0
    )


@pytest.mark.parametrize("session", ["resumed", "lost"])
async def test_a_dropped_gateway(harness, session):
    gateway = harness.gateway
    async with harness.running():
        await until(lambda: is_healthy(harness))
        gateway.sessions_expired = session == "lost"
        gateway.answering.clear()
        await gateway.drop()
        await until(lambda: not is_healthy(harness))
        gateway.answering.set()
        await gateway.connected()
        await harness.check_answers()
        await until(lambda: is_healthy(harness))
    assert (gateway.resumes, len(gateway.identifies)) == (
        (1, 1) if session == "resumed" else (0, 2)
    )


async def test_a_gateway_that_closes_for_good(harness):
    async with harness.running() as process:
        await until(lambda: "Ready" in harness.log)
        await harness.gateway.drop(4004)
        assert await process.wait() == 1
    assert "rejected DISCORD_TOKEN" in harness.log.splitlines()[-1]
    assert "Traceback" not in harness.log


async def test_discord_answering_with_errors(harness):
    async with harness.running():
        for status in (429, 502):
            harness.rest.fail("callback", status)
            await harness.check_answers()
        for act, line in [
            (harness.check_answers(), "/padlock expired"),
            (harness.discord.autocomplete(MEMBER, "padlock", "word", "a"), "/padlock? expired"),
        ]:
            harness.rest.fail("callback", 404, 10062)
            unanswered = asyncio.create_task(act)
            await until(lambda line=line: line in harness.log)
            unanswered.cancel()
        await harness.check_answers()
    assert len(harness.rest.failed) == 4
    assert harness.log.count("/padlock?") == 1
    assert not re.search("Traceback|ERROR", harness.log)


async def test_no_network_at_start(home):
    discord = Loopback(GUILDS)
    discord.hold_a_port()
    harness = Harness(discord, home)
    async with harness.start():
        await until(lambda: "again in 2 s" in harness.log)
        async with discord.serving():
            await asyncio.wait_for(discord.gateway.connected(), 60)
            await harness.check_answers()
    waits = [
        int(wait) for wait in re.findall(r"Can't reach Discord .* again in (\d+) s", harness.log)
    ]
    assert waits == [2**attempt for attempt in range(len(waits))]
    assert "Traceback" not in harness.log


async def test_the_days_last_logins_are_not_spent(harness):
    harness.rest.logins_left = 5
    async with harness.start():
        await until(lambda: "Few of today's logins" in harness.log)
    assert harness.gateway.identifies == []


async def test_files_are_tried_whatever_the_permissions_say(harness):
    discord, person = harness.discord, replace(MEMBER, bot_permissions=EVERYDAY & ~ATTACH_FILES)
    async with harness.running():
        page = await discord.slash(person, "onehand", hand="left")
        assert page.call.files
        page = await discord.click(person, page, "More…")
        harness.rest.fail("callback", 403, 50013)
        refused = await discord.slash(person, "padlock", word="fizzy")
        harness.rest.fail("PATCH", 403, 50013)
        download = await discord.click(person, page, "Download")
        assert download.call.json["type"] == 5  # Deferred, before any upload.
        assert "Attach Files" in await harness.outcome(download)
    assert "KNEED" in text_of(refused)
    assert not refused.call.files
    assert "attachment://" not in text_of(refused)


async def test_a_response_that_landed_before_a_5xx_keeps_its_round(harness):
    async with harness.running():
        harness.rest.fail("callback", 502, lands=True)
        card, words = await harness.play()
        await until(lambda: "/play ok" in harness.log)
        assert "Your round" in text_of(
            await harness.discord.submit(MEMBER, card.button("Enter words"), words[0])
        )
        await harness.discord.click(MEMBER, card, "End now")
        await until(harness.results)


async def test_a_slow_discord_is_not_taken_for_overload(harness):
    async def ask(number):
        await asyncio.sleep(number / 50)
        return text_of(await harness.discord.slash(MEMBER, "twins", length=7))

    async with harness.running():
        harness.rest.latency = 2
        answers = await asyncio.gather(*map(ask, range(150)))
    assert all("sulphur" in text for text in answers)


async def test_overload_sheds_only_the_excess(harness):
    harness.discord.deadline = 5

    async def ask():
        with contextlib.suppress(TimeoutError):
            return text_of(await harness.discord.slash(MEMBER, "padlock", word="kenneth"))

    async with harness.running():
        await harness.check_answers()
        answers = await asyncio.gather(*(ask() for _ in range(1500)))
        await harness.check_answers()
    assert any("KENNETH" in (text or "") for text in answers)
    assert any("very busy" in (text or "") for text in answers)


@contextlib.contextmanager
def full_disk(harness, process):
    """No file can grow past the log's room. Unlike a small disk, that takes no privilege."""
    if sys.platform != "linux":
        pytest.skip("only Linux can limit another process")
    import resource  # Windows has no such module.

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (8000, -1))
    yield
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (-1, -1))


@contextlib.contextmanager
def locked_database(harness, process):
    with contextlib.closing(sqlite3.connect(harness.home.state, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("fault", [full_disk, locked_database])
async def test_storage_that_takes_no_writes(harness, fault):
    discord = harness.discord
    async with harness.running() as process:
        card, words = await harness.play()
        form = card.button("Enter words")
        await discord.submit(MEMBER, form, words[0])
        await until(lambda: "Ready" in harness.log)
        with fault(harness, process):
            for answer in (
                await discord.submit(MEMBER, form, words[1]),
                await discord.slash(MANAGER, "settings", layout="dvorak"),
                await discord.slash(
                    MANAGER, "dictionary add", name="a", file=discord.upload(b"cheer")
                ),
            ):
                assert "nothing was changed" in await harness.outcome(answer)
            await harness.check_answers(Person(guild_id=GUILDS[1]))  # Away from the round.
            assert "JKQXZ" in await harness.outcome(
                await discord.slash(MEMBER, "makeaword", letters="jkqxz" * 12, must="j")
            )
        assert "from 2 words" in text_of(await discord.submit(MEMBER, form, words[2]))
    assert harness.sql("SELECT * FROM settings") == harness.sql("SELECT * FROM lists") == []
    assert re.search(r"ERROR \[enter\] storage \d+ms .*state.db", harness.log)
    assert "Traceback" not in harness.log
