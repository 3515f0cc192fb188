import asyncio
import contextlib
import json
import random
import shutil
import time
from dataclasses import replace

import pytest

from core.games.puzzle import points
from loopback.payloads import Person
from tests.process.harness import MANAGER, MEMBER, text_of, until
from tests.support import ROOT

PLAYERS = [replace(MEMBER, user_id=10**18 + number) for number in range(50)]


async def test_fifty_players_and_kills_at_random_moments(harness):
    discord, chance, acknowledged = harness.discord, random.Random(0), set()

    async def keep_entering(player):
        with contextlib.suppress(KeyError, ConnectionError):  # The bot is gone.
            while True:
                word = chance.choice(words)
                if "Your round" in await harness.outcome(await discord.submit(player, form, word)):
                    acknowledged.add((player.user_id, word))

    async with harness.running():
        card, words = await harness.play(seconds=600)
        form = card.button("Enter words")
        # Everyone sends the same word twice at once.
        answers = await asyncio.gather(
            *(discord.submit(player, form, words[0]) for player in PLAYERS * 2)
        )
        verdicts = [await harness.outcome(answer) for answer in answers]
        assert sum("Already entered" in verdict for verdict in verdicts) == 50
        acknowledged |= {(player.user_id, words[0]) for player in PLAYERS}

    for _ in range(3):
        enough = len(acknowledged) + chance.randint(10, 200)
        async with harness.running():
            entering = asyncio.gather(*map(keep_entering, PLAYERS))
            await until(lambda enough=enough: len(acknowledged) > enough)
        entering.cancel()
        await asyncio.wait([entering])
        assert acknowledged <= set(harness.sql("SELECT user_id, word FROM entries"))

    total = sum(points(word) for (word,) in harness.sql("SELECT word FROM entries"))
    harness.sql("UPDATE rounds SET ends_at = ends_at - 600")
    for _ in range(2):
        async with harness.running():
            await until(lambda: not harness.unannounced())
            assert "Too late" in text_of(await discord.submit(MEMBER, form, words[0]))
    [results] = harness.results()
    assert "and 35 more players" in text_of(results)
    assert harness.sql("SELECT sum(points), sum(rounds) FROM scores") == [(total, 50)]


async def test_a_kill_during_an_import_keeps_the_old_list(harness):
    discord = harness.discord
    async with harness.running():
        adding = await discord.slash(
            MANAGER, "dictionary add", name="club", file=discord.upload(b"cheer\njolly")
        )
        assert "Added club" in await harness.outcome(adding)
        large = discord.upload(b"fizzy\nkneed\n" * 2_000_000)
        question = await discord.slash(MANAGER, "dictionary add", name="club", file=large)
        assert "Replace club?" in await harness.outcome(question)
        question = question._replace(call=harness.rest.sent(question.token)[-1])
        assert "Reading" in text_of(await discord.click(MANAGER, question, "Replace"))
        await until(lambda: harness.rest.files_read == 3)
    async with harness.running():
        assert "jolly" in text_of(await discord.slash(MEMBER, "twins", dictionary="club"))


async def test_a_user_installed_app_plays_solo(harness):
    discord = harness.discord
    one, other = (Person(user_id, guild_id=77, user_installed=True) for user_id in (1, 2))
    async with harness.running():
        (card, words), (others_card, _) = await harness.play(one), await harness.play(other)
        assert card.message["flags"] == others_card.message["flags"] == 64 | 1 << 15
        assert "solo" in text_of(card)
        assert "isn't open to you" in text_of(
            await discord.submit(other, card.button("Enter words"), words[0])
        )
        assert (await discord.click(one, card, "Enter words")).call.json["type"] == 9
        await discord.submit(one, card.button("Enter words"), words[0])
        await discord.click(one, card, "End now")
        [results] = await until(harness.results)
    assert results.route == f"PATCH webhooks/1001/{card.token}/messages/{card.message['id']}"
    assert harness.sql("SELECT * FROM scores") == []


async def test_a_home_of_the_first_release_is_upgraded_with_its_running_round(harness):
    shutil.copy(ROOT / "tests" / "fixtures" / "state-v1.db", harness.home.state)
    harness.gateway.guild_ids.append(7)
    [(round_id, channel_id)] = harness.sql("SELECT id, channel_id FROM rounds")
    harness.sql(f"UPDATE rounds SET ends_at = {time.time() + 600}")
    discord, player = harness.discord, Person(5, 7, channel_id)
    async with harness.running():
        assert "Your round" in text_of(await discord.submit(player, f"enter:{round_id}", "tea"))
        assert "1 group of twins" in await harness.outcome(await discord.slash(player, "twins"))
    harness.sql("UPDATE rounds SET ends_at = ends_at - 700")
    async with harness.running():
        [results] = await until(harness.results)
        assert all(name in text_of(results) for name in ("u5", "<@12>"))
        assert "<@11>" in await harness.outcome(await discord.slash(player, "leaderboard"))


async def test_the_daily_has_one_progress_as_a_users_app(harness):
    discord, as_app = harness.discord, replace(MEMBER, guild_id=77, user_installed=True)
    async with harness.running():
        await harness.outcome(await discord.slash(as_app, "daily"))  # Dealing may be deferred.
        panel = await discord.slash(as_app, "daily")
        [(puzzle,)] = harness.sql("SELECT puzzle FROM daily_puzzles")
        await discord.submit(
            as_app, panel.button("Enter words"), json.loads(puzzle)["words"].split()[0]
        )
    async with harness.running():
        assert "1 of " in text_of(await discord.slash(MEMBER, "daily"))
    assert harness.sql("SELECT * FROM daily_players") == harness.sql("SELECT * FROM names") == []


@pytest.mark.parametrize("seconds", [3600, -3600])
async def test_after_a_start_a_round_keeps_to_discords_clock_before_any_interaction(
    harness, seconds
):
    """Discord's clock is an hour from this machine's, and the round has a minute left by ours."""
    async with harness.running():
        await harness.play(seconds=60)
    if seconds < 0:  # Our date is ahead, and by it the round would be over.
        harness.sql("UPDATE rounds SET ends_at = ends_at - 3600")
    harness.rest.seconds_ahead = seconds
    async with harness.running():
        if seconds > 0:
            await until(harness.results)
        else:
            await until(lambda: "Ready" in harness.log.rpartition("Add it to a server")[2])
            assert harness.unannounced() == [(MEMBER.guild_id, 0)]
