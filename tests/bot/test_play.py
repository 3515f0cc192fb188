import asyncio
import re
from dataclasses import replace

import pytest

from bot.games.rounds import commands
from core import MakeAWord
from core.games.puzzle import Puzzle
from core.games.rounds import store as rounds
from tests.bot.simulated import Place, buttons_of, enter, file_of, picture_of, refusal, text_of
from tests.support import SIX, words_of

WORDS = "relations rotate stare tea at tae"


@pytest.fixture
def known_letters(monkeypatch):
    monkeypatch.setattr(
        commands, "deal", lambda _, mode, __: Puzzle("aeilnorst", mode, "english", "", WORDS, 5)
    )


def results_in(channel):
    return [text for message in channel.history() if "Results for" in (text := text_of(message))]


async def test_a_whole_round(server, known_letters):
    card = await server.ask("play")
    assert all(
        part in text_of(card)
        for part in ("A E I L N O R S T", ":R>", "any number", "score 3 points")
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

    await server.env.advance_time(125)
    [results] = results_in(server.channel)
    assert (
        "🥇 home-member **19 points**\n-# 3 words (goal: 10) · best: ROTATE\n🥈 home-other"
        in results
    )
    assert "🏆 **home-member wins!**" in results
    assert "All nine letters: **RELATIONS** · mutual dealings" in results

    assert not buttons_of(card.response)
    assert "Too late" in refusal(await server.click(more, "Enter more"))
    assert await rounds.unannounced(server.database) == []


async def test_a_real_deal_and_playing_again(server):
    card = await server.ask("play", seconds=30, mode="tiles")
    [round_] = await rounds.unannounced(server.database)
    assert "+36 points" in text_of(await enter(server.other, card, round_.puzzle.words.split()[0]))
    await server.env.advance_time(35)
    again = await server.click(server.channel.last_message, "Play again", by=server.other)
    assert "used once" in text_of(again)
    [round_] = await rounds.unannounced(server.database)
    assert (round_.seconds, round_.starter_id) == (30, server.other.id)


async def test_a_round_that_nobody_joined_ends_quietly(server):
    await server.ask("play")
    await server.env.advance_time(125)
    [message] = server.channel.history()
    assert re.search(r"Nobody played.*\nAll nine letters: \*\*[A-Z]{9,10}\*\*", text_of(message))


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
    assert "New deadline for your words" in text_of(server.channel.last_message)
    assert len(server.channel.history()) == 2
    await server.env.advance_time(8)
    assert "**stare**" in text_of(await enter(server.other, card, "stare"))
    await server.env.advance_time(8)
    assert len(results_in(server.channel)) == 1
    assert not any("Cut short" in text_of(message) for message in server.channel.history())
    await server.env.advance_time(200)
    assert len(results_in(server.channel)) == 1


async def test_a_form_sent_after_the_end_is_late(server, known_letters):
    card = await server.ask("play")
    modal = await server.click(card, "Enter words")
    await server.env.advance_time(125)
    assert "Too late" in refusal(await server.member.submit_modal(modal, {"words": "tea"}))


CHEATS = [
    ("makeaword", {"letters": "ORIENTALS"}),
    ("makeaword", {"letters": "rotatez"}),
    ("lock words", {"lock": "aeilnorst " * 6, "pattern": "rot*"}),
    ("word", {"word": "aeilnorst"}),
    ("word", {"word": "rotate"}),
    ("onehand", {"hand": "left", "extra": "ilno", "pattern": "rotat?"}),
    ("anagram", {"text": "aeilnorst"}),
    ("find", {"pattern": "rota?e"}),
    ("padlock", {"word": "spubuf"}),
]


def gives_away(result):
    shown = f"{text_of(result)} {picture_of(result)}"
    return bool(re.search(r"\b(rotate|relations)\b", shown.partition("\n")[2], re.IGNORECASE))


async def test_no_solver_gives_a_rounds_words_away(server, known_letters):
    earlier = await server.ask("makeaword", letters="relations", mode="reuse")
    await server.ask("play")
    second, away = server.guild.create_text_channel("second"), Place(server.env, "away")
    for command, options in CHEATS:
        result = await server.other.slash(second, command, **options)
        assert re.search(
            r"\d words? (is|are) held back for a round, deadline .*:R>", text_of(result)
        ), command
        assert not gives_away(result), command
        assert gives_away(await away.ask(command, **options)), command
    words = (await file_of(await server.click(earlier, "Download"))).split()
    assert "tear" in words
    assert [word for word in words if 5 <= len(word) <= 10] == []
    assert "sleet" not in await server.suggested("padlock", "word", "slee")
    assert "**eat**" in text_of(await server.ask("makeaword", letters="tea", max=4))
    assert "held back" not in text_of(await server.ask("makeaword", letters="jumpd"))
    await server.env.advance_time(125)
    assert gives_away(await server.ask("makeaword", letters="relations"))


async def test_a_rounds_words_are_held_back_from_its_players_in_dms(server, known_letters):
    await server.click(await server.ask("play"), "Enter words", by=server.other)
    for person, is_playing in [
        (server.member, True),
        (server.other, True),
        (server.manager, False),
    ]:
        assert gives_away(await person.user.slash("makeaword", letters="relations")) != is_playing


async def test_a_form_on_its_way_at_time_up_counts(server, known_letters):
    card = await server.ask("play")
    form = await server.click(card, "Enter words")
    assert "Submit as you go" in str(form.modal)
    await server.env.advance_time(122)
    assert "Too late" in refusal(await server.click(card, "Enter words", by=server.other))
    assert "+18 points" in text_of(
        await server.member.submit_modal(form, {"words": "“rotate”/tea?"})
    )
    await server.env.advance_time(3)
    assert "**18 points**" in results_in(server.channel)[0]


async def test_the_ending_lists_everyone_and_leaves_out_what_was_hidden_since(
    server, known_letters
):
    card = await server.ask("play")
    await enter(server.member, card, "rotate tea")
    await enter(server.other, card, "zzz")
    await server.env.advance_time(3)
    assert "2 playing" in text_of(card)
    await server.manage("settings", hide="rotate stare")
    await server.env.advance_time(125)
    results = server.channel.last_message
    assert "home-other · no words" in text_of(results)
    await server.restart()
    everyone = await server.click(results, "Everyone's words", by=server.manager)
    assert "**home-member**: tea\n**home-other**: none" in text_of(everyone)
    assert not re.search("rotate|stare", text_of(results), re.IGNORECASE)
    await server.env.advance_time(26 * 3600)
    assert "kept for a day" in refusal(await server.click(results, "Everyone's words"))


async def test_names_are_plain_text(server, known_letters):
    person = server.guild.add_member(server.env.create_user("x", global_name="**@everyone** <@1>"))
    await enter(person, await server.ask("play"), "tea")
    await server.env.advance_time(125)
    for text in (results_in(server.channel)[0], text_of(await server.ask("leaderboard"))):
        assert "\\*\\*@\u200beveryone\\*\\* \\<@\u200b1\\>" in text


async def test_a_chosen_dictionary_is_played_again(server, english):
    words = words_of(MakeAWord("aeilnorst", common=True).solve(english))
    await server.add_list("club", words)
    card = await server.ask("play", dictionary="club")
    assert "-# club" in text_of(card)
    await server.click(card, "End now")
    assert "-# club" in text_of(await server.click(card, "Play again"))


async def test_a_round_cannot_be_too_long(server):
    assert "from 15 to 600" in refusal(
        await server.click(await server.post_button("play:tiles:601:english"), "Press")
    )


async def test_a_list_that_makes_no_round_is_explained(server):
    await server.add_list("small", SIX)
    saved = await server.manage("settings", dictionary="small")
    for text in (text_of(saved), refusal(await server.ask("play"))):
        assert "the longest in small have 6" in text


async def test_in_a_dm(server, known_letters):
    user = server.member.user
    await enter(user, await user.slash("play"), "stare")
    assert "held back" in text_of(await user.slash("makeaword", letters="relations"))
    await server.env.advance_time(125)
    assert "**10 points**" in results_in(user.dm_channel)[0]


async def test_a_round_goes_on_after_a_restart(server, known_letters):
    card = await server.ask("play")
    await enter(server.member, card, "tea")
    modal = await server.click(card, "Enter words")
    await server.restart()
    assert "13 points from 2 words" in text_of(
        await server.member.submit_modal(modal, {"words": "stare"})
    )
    await server.env.advance_time(125)
    await server.restart()
    assert len(results_in(server.channel)) == 1
    assert text_of(await server.ask("leaderboard")).count("**13 points** · 1 round") == 1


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
    await server.env.advance_time(145)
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
    await server.env.advance_time(125)
    assert text_of(await server.ask("leaderboard")).count("`#12` home-member") == 1
    assert "points" not in text_of(await Place(server.env, "away").ask("leaderboard"))
    await server.env.advance_time(5 * 86_400)
    week, all_time = text_of(await server.manage("leaderboard")).split("All time")
    assert "Nobody has scored" in week
    assert all_time.count("🥇") == 10


async def test_forgetme_asks_then_deletes_everywhere(server, known_letters):
    away = Place(server.env, "away")
    away.member = away.guild.add_member(server.member.user)
    for place in (server, away):
        card = await place.ask("play")
        for person in (place.member, place.other):
            await enter(person, card, "tea")
    await server.env.advance_time(125)
    await enter(server.member, await server.ask("play"), "tea")

    async def rows_naming(person):
        tables = {
            "scores": "user_id",
            "entries": "user_id",
            "rounds": "starter_id",
            "names": "user_id",
            "round_players": "user_id",
        }
        return [
            len(await server.database.read(f"SELECT * FROM {table} WHERE {column} = ?", person.id))
            for table, column in tables.items()
        ]

    await server.click(await server.ask("forgetme"), "Keep it")
    assert await rows_naming(server.member) == [2, 3, 1, 2, 3]
    await server.click(await server.ask("forgetme"), "Delete my data")
    assert await rows_naming(server.member) == [0, 0, 0, 0, 0]
    assert await rows_naming(server.other) == [1, 1, 0, 1, 1]


async def test_scores_show_while_it_runs_and_missed_words_after(server, known_letters):
    card = await server.ask("play")
    await enter(server.other, card, "stare")
    await server.env.advance_time(3)
    assert "home-other **10**" in text_of(card)
    assert (await server.click(card, "Shuffle")).ephemeral
    await server.env.advance_time(130)
    missed = await server.click(server.channel.last_message, "Missed words")
    assert "relations" in text_of(missed)
    assert "stare" not in text_of(missed)


async def test_longer_words_and_meanings_do_not_leak_a_round(server, known_letters):
    await server.ask("play", mode="tiles")
    assert "relentlessness" not in text_of(await server.ask("find", pattern="relentles*"))
    assert "stone" not in text_of(await server.ask("word", word="rock"))


async def test_a_person_has_only_so_many_rounds(server):
    for number in range(4):
        reply = await server.member.slash(server.guild.create_text_channel(f"c{number}"), "play")
    assert "3 rounds running" in refusal(reply)


async def test_a_lively_round_is_edited_seldom_and_keeps_its_picture(server, known_letters):
    card = await server.ask("play")
    for word in WORDS.split() * 2:
        await enter(server.member, card, word)
        await server.env.advance_time(1)
    await server.env.advance_time(3)
    edits = [call for call in server.env.http_requests if call.method == "PATCH"]
    assert 2 <= len(edits) <= 5
    assert all("attachments" in call.json for call in edits)
    assert "**68**" in text_of(card)
    assert picture_of(card)


async def test_a_card_whose_picture_discord_lacks_gets_it_again(server, known_letters):
    card = await server.ask("play")
    server.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    await server.click(card, "Enter words")
    assert "1 playing" in text_of(card)


async def test_the_form_keeps_the_shuffled_order(server):
    shuffled = await server.click(await server.ask("play"), "Shuffle")
    form = await server.click(shuffled, "Enter words")
    assert text_of(shuffled).startswith(f"### {form.modal['title']}")


async def test_rounds_that_begin_at_once_cannot_pass_the_servers_cap(server):
    await server.ask("play")
    [running] = await rounds.unannounced(server.database)
    others = (replace(running, id=n, channel_id=n, starter_id=n) for n in range(1, 25))
    outcomes = await asyncio.gather(
        *(rounds.begin(server.database, round_) for round_ in others), return_exceptions=True
    )
    assert outcomes.count(True) == 19
    elsewhere = server.guild.create_text_channel("elsewhere")
    assert "has 20 rounds running" in refusal(await server.other.slash(elsewhere, "play"))


async def test_an_edit_that_was_waiting_does_not_land_on_the_results(server, known_letters):
    card = await server.ask("play")
    await enter(server.member, card, "tea")
    await server.click(card, "End now")
    await server.env.advance_time(10)
    assert "Deadline <t:" not in text_of(card.response)


async def test_a_score_with_no_stored_name_is_shown_with_a_mention(server):
    await server.database.write("INSERT INTO scores VALUES (?, 1, 77, 45, 2)", server.guild.id)
    assert "<@77> **45 points**" in text_of(await server.ask("leaderboard"))


async def test_a_round_goes_on_if_automod_refuses_its_cards_edit(server):
    card = await server.ask("play", seconds=15)
    [round_] = await rounds.unannounced(server.database)
    server.env.inject_error("PATCH", "/webhooks/*", status=400, code=200000, times=1)
    whole = next(word for word in round_.puzzle.targets if round_.puzzle.uses_every_letter(word))
    assert "uses every letter!" in text_of(await enter(server.member, card, whole))
    await server.env.advance_time(25)
    assert "home-member" in text_of(server.channel.last_message)
