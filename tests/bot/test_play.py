import pytest

from bot.commands import play, scores
from core.games.rounds import store as rounds
from core.games.rounds.puzzle import Puzzle
from tests.bot.simulated import Place, buttons_of, refusal, text_of
from tests.support import SIX

WORDS = "relations rotate stare tea at tae"


@pytest.fixture
def known_letters(monkeypatch):
    monkeypatch.setattr(
        play, "deal", lambda _, mode, __: Puzzle("aeilnorst", mode, "english", "", WORDS, 5)
    )


async def enter(person, shown, words, label="Enter words"):
    modal = await person.click(shown.response.message, label=label)
    return await person.submit_modal(modal, {"words": words})


def results_in(channel):
    return [text_of(message) for message in channel.history() if "Results for" in message.content]


async def test_a_whole_round(server, known_letters):
    card = await server.ask("play")
    assert all(
        part in text_of(card) for part in ("A E I L N O R S T", ":R>", "any number", "Points")
    )
    verdict = await enter(server.member, card, "Rotate tea, jazz a tees")
    assert verdict.ephemeral
    for part in (
        "+18 points",
        "Wrong letters: jazz",
        "Too short: a",
        "Not in the dictionary: tees",
    ):
        assert part in text_of(verdict)
    more = await enter(server.member, verdict, "tea at", "Enter more")
    assert more.response.id == verdict.response.id
    assert "Already entered: tea" in text_of(more)
    assert "19 points from 3 words" in text_of(more)
    await enter(server.other, card, "tea")
    assert not any(
        "rotate" in text_of(seen).lower() for seen in server.channel.history(viewer=server.other)
    )

    await server.env.advance_time(120)
    [results] = results_in(server.channel)
    assert (
        f"🥇 <@{server.member.id}> **19 points**\n-# 3 words · best: ROTATE\n"
        f"🥈 <@{server.other.id}>" in results
    )
    assert "3 of 6 words (50%)" in results
    assert "**relations** · **stare**\n" in results
    assert not buttons_of(card)
    assert "Too late" in refusal(await server.click(more, "Enter more"))
    assert await rounds.unannounced(server.database) == []


async def test_a_real_deal_and_playing_again(server):
    card = await server.ask("play", seconds=30, mode="tiles")
    [round_] = await rounds.unannounced(server.database)
    assert "+36 points" in text_of(await enter(server.other, card, round_.puzzle.words.split()[0]))
    await server.env.advance_time(30)
    again = await server.click(server.channel.last_message, "Play again", by=server.other)
    assert "used once" in text_of(again)
    [round_] = await rounds.unannounced(server.database)
    assert (round_.seconds, round_.starter_id) == (30, server.other.id)


async def test_a_round_that_nobody_joined_ends_quietly(server):
    await server.ask("play")
    await server.env.advance_time(120)
    [message] = server.channel.history()
    assert "no words found" in message.content


async def test_one_round_a_channel(server, known_letters):
    card = await server.ask("play")
    await server.manager.slash(server.guild.create_text_channel("second"), "play")
    second = await server.other.slash(server.channel, "play")
    assert second.ephemeral
    assert buttons_of(second)["Enter words"].custom_id == buttons_of(card)["Enter words"].custom_id
    assert len(await rounds.unannounced(server.database)) == 2


@pytest.mark.parametrize("who", ["member", "manager"])
async def test_the_starter_or_a_moderator_can_end_it(server, known_letters, who):
    card = await server.ask("play")
    await enter(server.other, card, "tea")
    assert "Only whoever started" in refusal(await server.click(card, "End now", by=server.other))
    await server.click(card, "End now", by=getattr(server, who))
    assert len(results_in(server.channel)) == 1
    await server.env.advance_time(200)
    assert len(results_in(server.channel)) == 1


async def test_a_form_sent_after_the_end_is_late(server, known_letters):
    card = await server.ask("play")
    modal = await server.click(card, "Enter words")
    await server.env.advance_time(120)
    assert "Too late" in refusal(await server.member.submit_modal(modal, {"words": "tea"}))


async def test_makeaword_declines_the_letters_while_they_are_played(server, known_letters):
    earlier = await server.ask("makeaword", letters="relations")
    await server.ask("play")
    other_channel = server.guild.create_text_channel("second")
    assert "being played" in refusal(
        await server.other.slash(other_channel, "makeaword", letters="ORIENTALS")
    )
    assert "being played" in refusal(await server.click(earlier, "Download"))
    assert (await server.ask("makeaword", letters="jumped")).response.embeds
    assert (await Place(server.env, "away").ask("makeaword", letters="relations")).response.embeds
    await server.env.advance_time(120)
    assert (await server.ask("makeaword", letters="relations")).response.embeds


async def test_refusals(server):
    assert "from 15 to 600" in refusal(await server.ask("play", seconds=601))
    await server.add_list("small", SIX)
    await server.manage("settings", dictionary="small")
    assert "small is too small" in refusal(await server.ask("play"))


async def test_in_a_dm(server, known_letters):
    user = server.member.user
    await enter(user, await user.slash("play"), "stare")
    assert "being played" in refusal(await user.slash("makeaword", letters="relations"))
    await server.env.advance_time(120)
    assert "**10 points**" in results_in(user.dm_channel)[0]


async def test_a_round_goes_on_after_a_restart(server, known_letters):
    card = await server.ask("play")
    await enter(server.member, card, "tea")
    modal = await server.click(card, "Enter words")
    await server.restart()
    assert "13 points from 2 words" in text_of(
        await server.member.submit_modal(modal, {"words": "stare"})
    )
    await server.env.advance_time(120)
    await server.restart()
    assert len(results_in(server.channel)) == 1
    assert text_of(await server.ask("leaderboard")).count("**13 points** · 1 round") == 2


async def test_a_round_scored_but_not_announced_is_not_scored_again(server, known_letters):
    await enter(server.member, await server.ask("play"), "tea")
    [round_] = await rounds.unannounced(server.database)
    await rounds.finish(server.database, round_)
    await server.restart()
    assert len(results_in(server.channel)) == 1
    assert "**3 points** · 1 round" in text_of(await server.ask("leaderboard"))


@pytest.mark.parametrize("trouble", ["deleted", "expired", "unreachable", "forbidden"])
async def test_no_channel_stays_locked(server, known_letters, trouble):
    card = await server.ask("play")
    await enter(server.member, card, "tea")
    if trouble == "deleted":
        await server.bot.http.delete_message(server.channel.id, card.response.id)
    elif trouble == "unreachable":
        server.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)
    else:
        for method in ("PATCH", "POST"):
            server.env.inject_error(method, "/webhooks/*", status=401, code=50027, times=1)
    if trouble == "forbidden":
        server.env.inject_error("POST", "/channels/*", status=403, code=50013, times=1)
    await server.env.advance_time(140)
    assert len(results_in(server.channel)) == (trouble != "forbidden")
    assert "**3 points** · 1 round" in text_of(await server.ask("leaderboard"))
    assert not (await server.ask("play")).ephemeral


async def test_a_round_whose_message_fails_is_called_off(server):
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=1)
    await server.member.slash(server.channel, "play")
    assert await rounds.unannounced(server.database) == []
    assert not (await server.ask("play")).ephemeral


async def test_the_leaderboard(server, known_letters, monkeypatch):
    assert "Nobody has scored" in text_of(await server.ask("leaderboard"))
    card = await server.ask("play")
    for number in range(11):
        await enter(server.guild.add_member(server.env.create_user(f"p{number}")), card, "stare")
    await enter(server.member, card, "at")
    await server.env.advance_time(120)
    assert text_of(await server.ask("leaderboard")).count(f"`#12` <@{server.member.id}> (you)") == 2
    assert "<@" not in text_of(await Place(server.env, "away").ask("leaderboard"))
    monkeypatch.setattr(scores, "now", server.days_on(5))
    week, all_time = text_of(await server.manage("leaderboard")).split("All time")
    assert "Nobody has scored" in week
    assert all_time.count("🥇") == 10
    assert "You have no points" in all_time


async def test_forgetme_asks_then_deletes_everywhere(server, known_letters):
    away = Place(server.env, "away")
    away.member = away.guild.add_member(server.member.user)
    for place in (server, away):
        card = await place.ask("play")
        for person in (place.member, place.other):
            await enter(person, card, "tea")
    await server.env.advance_time(120)
    await enter(server.member, await server.ask("play"), "tea")

    async def rows_naming(person):
        tables = {"scores": "user_id", "entries": "user_id", "rounds": "starter_id"}
        return [
            len(await server.database.read(f"SELECT * FROM {table} WHERE {column} = ?", person.id))
            for table, column in tables.items()
        ]

    await server.click(await server.ask("forgetme"), "Keep it")
    assert await rows_naming(server.member) == [2, 1, 1]
    await server.click(await server.ask("forgetme"), "Delete my data")
    assert await rows_naming(server.member) == [0, 0, 0]
    assert await rows_naming(server.other) == [1, 0, 0]
