import asyncio
import re
from unittest import mock

import discord
import pytest

from bot.games.daily import poster
from bot.games.daily.days import Days
from core.games.daily.schedule import day_at
from core.store import owners
from tests.bot.simulated import Place, enter, message_of, refusal, text_of
from tests.support import SIX

DAY = 86_400


async def puzzle_in(place, server):
    today = day_at(server.days_on(0)())
    return (await Days(server.bot.app).day(place.guild.id, today)).puzzle


async def play(server, person, count):
    panel = await person.slash(server.channel, "daily")
    words = (await puzzle_in(server, server)).targets[:count]
    return await enter(person, panel, " ".join(words)), words


def posts_in(channel):
    return [text_of(message) for message in channel.history() if "There are" in text_of(message)]


async def test_one_progress_in_servers_and_dms(server):
    panel, words = await play(server, server.member, 3)
    assert message_of(panel).ephemeral
    assert "3 of " in text_of(panel)
    puzzle = await puzzle_in(server, server)
    await server.restart()
    in_dm = await enter(
        server.member.user,
        await server.member.user.slash("daily"),
        f"{words[0]} {puzzle.words.split()[-1]} abc",
    )
    for part in (
        f"Already entered: {words[0]}",
        "Too short: abc",
        "3 of ",
        "1 bonus",
        "1-day streak",
    ):
        assert part in text_of(in_dm)
    assert "1 bonus" in text_of(await server.ask("daily"))
    assert "0 of " in text_of(await server.manage("daily"))


async def test_hint_and_share_spoil_nothing(server):
    assert "nothing to share" in refusal(await server.click(await server.ask("daily"), "Share"))
    panel, words = await play(server, server.member, 8)
    puzzle = await puzzle_in(server, server)
    hint, shared = await server.click(panel, "Hint"), await server.click(panel, "Share")
    counts = re.findall(r"\d+", " ".join(re.findall(r"^[A-Z] .*", text_of(hint), re.MULTILINE)))
    assert sum(map(int, counts)) == len(puzzle.targets) - 8
    assert (hint.ephemeral, shared.ephemeral) == (True, False)
    assert re.search(
        r"home-member's daily.*\*\*(Tinkerer|Picklock|Locksmith)\*\*.*1-day",
        text_of(shared),
        re.DOTALL,
    )
    assert not any(word in text_of(hint) + text_of(shared) for word in words)
    assert (await server.click(shared, "Play today's", by=server.other)).ephemeral


async def test_several_days_with_several_people(server):
    await server.manage("daily-post", hour=0)
    for day in range(3):
        panel, words = await play(server, server.member, 2)
        if day != 1:
            await play(server, server.other, 5)
        await server.restart()
        await server.env.advance_time(DAY + 1)
    assert "That puzzle is over" in text_of(await server.click(panel, "Enter words"))
    answers = await server.click(panel, "Yesterday")
    assert f"✅ **{words[0]}**" in text_of(answers)
    assert "page 2 of" in text_of(await server.click(answers, "Next ›"))
    posts = posts_in(server.channel)
    assert len({post.splitlines()[0] for post in posts}) == len(posts) == 3
    assert re.search("Yesterday's best.*🥇 home-other.*🥈 home-member", posts[-1], re.DOTALL)

    await play(server, server.other, 1)
    today, streaks = text_of(await server.ask("leaderboard")).split("Daily streaks")
    assert "🥇 home-other" in today
    assert "home-member" not in today
    assert "🥇 home-member **3 days**\n🥇 home-other **3 days**" in streaks
    assert "home-" not in text_of(await Place(server.env, "away").ask("leaderboard"))


async def test_a_dealt_puzzle_never_changes(server, monkeypatch):
    before = text_of(await server.ask("daily"))
    monkeypatch.setattr("core.games.daily.rules.deal", None)
    await server.restart()
    assert text_of(await Place(server.env, "away").ask("daily")) == before


async def test_a_servers_hidden_words_leave_its_letters_alone(server):
    away = Place(server.env, "away")
    puzzle = await puzzle_in(away, server)
    await server.manage("settings", hide=puzzle.targets[-1])
    text = text_of(await server.ask("daily"))
    assert " ".join(puzzle.letters.upper()) in text
    assert f"0 of {len(puzzle.targets) - 1} " in text


async def test_an_answer_for_todays_letters_is_private(server):
    letters = (await puzzle_in(server, server)).letters
    await server.restart()
    extra, another = sorted(set("jkqxzwv") - set(letters))[:2]
    for command, options in [
        ("makeaword", {"letters": letters}),
        ("makeaword", {"letters": letters + extra}),
        ("makeaword", {"letters": letters[1:]}),
        ("find", {"pattern": f"[{letters}]*"}),
    ]:
        answer = await server.ask(command, **options)
        assert answer.ephemeral
        assert "today's /daily letters" in text_of(answer)
    assert not (await server.ask("makeaword", letters=letters + extra + another)).ephemeral


async def test_sharing_without_a_word_starts_no_streak(server):
    await server.click(await server.ask("daily"), "Share")
    assert "streak" not in text_of(await server.ask("daily"))


async def test_a_form_that_was_open_as_the_day_turned_counts(server):
    await server.env.advance_time(DAY - 10)
    word = (await puzzle_in(server, server)).targets[0]
    form = await server.click(await server.ask("daily"), "Enter words")
    await server.env.advance_time(500)
    assert f"**{word}** +" in text_of(await server.member.submit_modal(form, {"words": word}))


async def test_yesterday_leaves_out_a_servers_hidden_words(server):
    await puzzle_in(server, server)
    await server.env.advance_time(DAY)
    panel = await server.ask("daily")
    word = re.search(r"\*\*(\w+)\*\* ★", text_of(await server.click(panel, "Yesterday")))[1]
    await server.manage("settings", hide=word)
    assert f"**{word}**" not in text_of(await server.click(panel, "Yesterday"))


async def test_the_post_comes_at_the_hour_and_leaves_the_day_alone(server):
    channel = server.guild.create_text_channel("puzzles")
    await server.manage("daily-post", channel=channel, hour=7, timezone="new york")
    assert "1 January" in text_of(await server.ask("daily"))
    await server.env.advance_time(12 * 3600 - 30)
    assert posts_in(channel) == []
    await server.env.advance_time(60)
    assert len(posts_in(channel)) == 1
    assert "1 January" in text_of(await server.click(channel.last_message, "Play today's"))
    await server.manage("daily-post", channel=channel, hour=8)
    await server.restart()
    await server.env.advance_time(2 * 3600)
    assert len(posts_in(channel)) == 1
    await server.manage("daily-post", off=True)
    await server.env.advance_time(DAY)
    assert len(posts_in(channel)) == 1


async def test_an_outage_is_followed_by_one_post(server):
    await server.manage("daily-post", hour=0)
    await server.database.write("UPDATE daily_posts SET posted_day = posted_day - 9")
    await server.restart()
    await server.env.advance_time(3600)
    assert len(posts_in(server.channel)) == 1


@pytest.mark.parametrize(
    ("status", "code", "posts"),
    [(503, 0, 1), (401, 0, 1), (403, 40333, 1), (403, 50013, 0), (404, 10003, 0)],
)
async def test_a_failed_post_is_retried_or_stops_with_a_note(server, status, code, posts):
    await server.manage("daily-post", hour=1)
    server.env.inject_error(
        "POST", "/channels/*", status=status, code=code, times=1 + (status == 403)
    )
    await server.env.advance_time(2 * 3600)
    assert len(posts_in(server.channel)) == posts
    assert ("daily post has stopped" in text_of(await server.manage("settings"))) == (not posts)


async def test_a_stop_just_before_a_post_does_not_skip_it(server, monkeypatch):
    async def never_sent(*_):
        raise asyncio.CancelledError

    await server.manage("daily-post", hour=1)
    with monkeypatch.context() as patch:
        patch.setattr(poster, "deliver", never_sent)
        await server.env.advance_time(3610)
    assert posts_in(server.channel) == []
    await server.restart()
    await server.env.advance_time(3600)
    assert len(posts_in(server.channel)) == 1


async def test_posts_for_many_servers_are_spread_out(server):
    places = [Place(server.env, f"place{number}") for number in range(5)]
    for place in places:
        await place.manage("daily-post", hour=1)
    await server.env.advance_time(3700)
    times = [place.channel.last_message.created_at.timestamp() for place in places]
    assert max(times) - min(times) == pytest.approx(0.16, abs=0.01)


async def test_a_post_needs_a_real_time(server):
    for zone in ("Mars", "Etc/GMT", "UTC+19"):
        assert "time zone" in refusal(await server.manage("daily-post", timezone=zone))


async def test_time_zones_are_suggested(server):
    assert "Europe/London" in await server.suggested("daily-post", "timezone", "lond")


async def test_a_list_that_makes_no_puzzle_is_explained(server):
    await server.add_list("small", SIX)
    saved = await server.manage("settings", dictionary="small")
    refusals = [refusal(await server.manage(command)) for command in ("daily", "daily-post")]
    for text in (text_of(saved), *refusals):
        assert "small has no everyday word with 7 different letters" in text


async def rows_naming(server, person):
    queries = (
        f"SELECT 1 FROM {table} WHERE {column} = ?" for table, column in owners.USER_ROWS.items()
    )
    return sum([len(await server.database.read(query, person.id)) for query in queries])


async def test_it_is_forgotten_and_expires(server, monkeypatch):
    for person in (server.member, server.other):
        await play(server, person, 1)
    await server.click(await server.ask("forgetme"), "Delete my data")
    assert [await rows_naming(server, one) for one in (server.member, server.other)] == [0, 4]
    await server.env.advance_time(7 * 86_400)
    assert await rows_naming(server, server.other) == 4
    await server.env.advance_time(86_400 + 3600)
    assert await rows_naming(server, server.other) == 0
    assert await server.database.read("SELECT day FROM daily_puzzles") == []


async def test_a_played_puzzle_outlasts_a_change_of_list(server):
    await play(server, server.member, 3)
    await server.add_list("small", SIX)
    await server.manage("settings", dictionary="small")
    assert "3 of " in text_of(await server.ask("daily"))


async def test_a_removed_lists_words_go_at_once(server):
    await server.add_list("club", (await puzzle_in(server, server)).targets)
    await server.manage("settings", dictionary="club")
    await play(server, server.member, 3)
    await server.bot.app.services.catalogue.remove(
        await server.bot.app.services.catalogue.find("club", server.guild.id)
    )
    assert await server.database.read("SELECT dictionary FROM daily_puzzles") == [("english",)]
    assert await server.database.read("SELECT word FROM daily_words") == []


async def test_finishing_is_celebrated_and_shared_once(server):
    panel, _ = await play(server, server.member, 100)
    assert "uses every letter!" in text_of(panel)
    assert "You have found every everyday word!" in text_of(panel)
    assert "★" in text_of(await server.click(panel, "Share"))
    assert "shared this already" in refusal(await server.click(panel, "Share"))


async def test_a_clue_and_a_shuffle(server):
    panel, puzzle = await server.ask("daily"), await puzzle_in(server, server)
    word = min(puzzle.targets, key=len)
    clue = text_of(await server.click(await server.click(panel, "Hint"), "A clue"))
    assert f"`{' '.join(word[:2].upper())} _" in clue
    assert word not in clue
    titles = {text_of(await server.click(panel, "Shuffle")).splitlines()[0] for _ in range(4)}
    assert len(titles) > 1
    assert len({"".join(sorted(title)) for title in titles}) == 1


async def test_the_post_follows_the_play_at_most_once_a_minute(server):
    await server.manage("daily-post", hour=1)
    await server.env.advance_time(3700)
    await play(server, server.member, 100)
    await play(server, server.other, 1)
    assert "by 1 player here" in posts_in(server.channel)[0]
    await server.env.advance_time(61)
    assert "by 2 players here.\n★ home-member was first" in posts_in(server.channel)[0]


async def test_a_post_needs_the_right_to_post(server):
    server.env.inject_error("GET", "/channels/*", status=403, code=50001)
    assert "View Channel" in refusal(await server.manage("daily-post"))


async def test_a_locked_thread_is_refused(server, monkeypatch):
    thread = mock.Mock(discord.Thread, locked=True)
    monkeypatch.setattr(server.bot, "fetch_channel", mock.AsyncMock(return_value=thread))
    assert "locked" in refusal(await server.manage("daily-post"))


async def test_the_confirmation_says_how_long_players_have_and_suggests_an_hour(server):
    sydney = text_of(await server.manage("daily-post", hour=9, timezone="Sydney"))
    assert re.search("will have 2 hours.*`hour:11` they would have 24 hours", sydney)
    east = text_of(await server.manage("daily-post", timezone="UTC+2"))
    assert re.search(r"09:00 UTC\+2.*\n.*will have 17 hours[^`]*$", east)


async def test_a_new_hour_keeps_the_channel_and_announces_a_post_that_comes(server):
    channel = server.guild.create_text_channel("puzzles")
    await server.manage("daily-post", channel=channel, hour=1)
    await server.env.advance_time(3700)
    changed = text_of(await server.manage("daily-post", hour=5))
    assert f"<#{channel.id}>" in changed
    await server.env.advance_time(int(re.search(r"<t:(\d+)", changed)[1]) - server.days_on(0)() - 5)
    assert len(posts_in(channel)) == 1
    await server.env.advance_time(10)
    assert len(posts_in(channel)) == 2


async def test_an_error_about_the_bot_stops_the_pass_for_a_while(server):
    places = [Place(server.env, f"place{number}") for number in range(4)]
    for place in places:
        await place.manage("daily-post", hour=1)
    server.env.inject_error("POST", "/channels/*", status=401, code=0, times=1)
    await server.env.advance_time(3600 + 800)
    assert [len(posts_in(place.channel)) for place in places] == [0] * 4
    await server.env.advance_time(200)
    assert [len(posts_in(place.channel)) for place in places] == [1] * 4


async def test_a_play_just_before_a_restart_reaches_the_post(server):
    await server.manage("daily-post", hour=1)
    await server.env.advance_time(3700)
    for person in (server.member, server.other):
        await play(server, person, 1)
    await server.bot.app.tasks.stop()
    await server.restart()
    await server.env.advance_time(1)
    assert "by 2 players" in posts_in(server.channel)[0]


async def test_share_after_midnight_is_for_the_day_on_the_panel(server):
    await server.env.advance_time(DAY - 60)
    panel, _ = await play(server, server.member, 2)
    await server.env.advance_time(120)
    assert re.search("daily, 1 January.*2 of", text_of(await server.click(panel, "Share")), re.S)
    assert "for 2 January" in refusal(await server.click(await server.ask("daily"), "Share"))


async def test_the_board_shows_the_points_that_order_equal_counts(server):
    targets = (await puzzle_in(server, server)).targets
    for person, word in [(server.member, targets[-1]), (server.other, targets[0])]:
        await enter(person, await person.slash(server.channel, "daily"), word)
    board = text_of(await server.ask("leaderboard"))
    assert re.search(r"🥇 home-other \*\*1 word\*\* · \d\d points\n🥈 .* · 6 points", board)


async def test_the_form_and_the_next_panel_keep_the_shuffled_order(server):
    shuffled = await server.click(await server.ask("daily"), "Shuffle")
    title = text_of(shuffled).splitlines()[0]
    form = await server.click(shuffled, "Enter words")
    assert title.endswith(form.modal["title"])
    assert text_of(await server.member.submit_modal(form, {"words": "zzzz"})).startswith(title)


async def test_words_can_be_entered_from_a_clue(server):
    clue = await server.click(await server.click(await server.ask("daily"), "Hint"), "A clue")
    word = (await puzzle_in(server, server)).targets[0]
    assert f"**{word}** +" in text_of(await enter(server.member, clue, word))
