"""Slow work is deferred, and the answer still lands where it should."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.interactions import dictionaries, guard, people
from bot.interactions.limits import BusyError, JobLimiter
from bot.runtime.clock import DiscordClock
from tests.bot.simulated import message_of, refusal, text_of


@pytest.fixture
def slow(server, monkeypatch):
    opened = dictionaries._open

    async def slowly(*args):
        await asyncio.sleep(0.05)
        return await opened(*args)

    monkeypatch.setattr(guard, "DEFER_AFTER_SECONDS", 0)
    monkeypatch.setattr(dictionaries, "_open", slowly)


async def test_an_answer_and_a_page(server, slow):
    page = await server.ask("onehand", hand="left")
    assert page.response.attachments
    await server.click(page, "All words")
    assert "page 1 of" in text_of(server.channel.last_message)
    [copy] = (await server.click(page, "Next ›", by=server.other)).followups
    assert copy.ephemeral
    assert server.deferrals == 3


async def test_a_refusal_stays_private(server, slow):
    assert "digit" in refusal(await server.ask("makeaword", letters="r2d2"))
    assert server.channel.history(viewer=server.other) == []


async def late_by(server, monkeypatch, seconds, *, lag):
    """Have each interaction from now on be so old, in an event loop with so much lag."""

    async def loop_lag():
        return lag

    clock = server.bot.app.clock
    monkeypatch.setattr(clock, "now", lambda: server.days_on(0)() + seconds)
    monkeypatch.setattr(guard, "loop_lag", loop_lag)


async def test_a_busy_bot_gives_up_pictures_then_suggestions_then_commands(server, monkeypatch):
    await late_by(server, monkeypatch, 1, lag=0.2)
    assert not message_of(await server.ask("padlock", word="fizzy")).attachments
    assert await server.suggested("padlock", "word", "a")
    await late_by(server, monkeypatch, 1.1, lag=0.2)
    assert await server.suggested("padlock", "word", "a") == []
    assert "KNEED" in text_of(await server.ask("padlock", word="fizzy"))
    await late_by(server, monkeypatch, 2, lag=0.2)
    assert "very busy" in refusal(await server.ask("twins"))
    await late_by(server, monkeypatch, 1, lag=0.2)  # For now, the limit is lower.
    assert "very busy" in refusal(await server.ask("twins"))
    await server.env.advance_time(3)
    assert "groups of twins" in text_of(await server.ask("twins"))


async def test_after_a_pause_the_expired_leave_room_for_those_still_live(server, monkeypatch):
    await late_by(server, monkeypatch, 10, lag=0.2)
    assert not (await server.member.slash(server.channel, "twins")).acknowledged
    await late_by(server, monkeypatch, 1, lag=0.2)
    assert "groups of twins" in text_of(await server.ask("twins"))


async def test_an_idle_bot_answers_whole_however_late_a_command_arrives(server, monkeypatch):
    await late_by(server, monkeypatch, 2.5, lag=0)
    assert message_of(await server.ask("padlock", word="fizzy")).attachments


def test_discords_clock_follows_the_quickest_arrival_and_not_the_date(monkeypatch):
    clock, monotonic = DiscordClock(), [50.0]
    monkeypatch.setattr("bot.runtime.clock.time", SimpleNamespace(monotonic=lambda: monotonic[0]))
    assert not clock.is_known
    for arrival, made_at, age in [
        (50, 1000, 0),
        (60, 1008, 1.99),
        (61, 1011.5, 0),
        (2061, 3010, 0),
    ]:
        monotonic[0] = arrival
        clock.note(made_at)
        assert clock.now() - made_at == pytest.approx(age)


async def test_no_work_is_taken_on_while_stopping(server):
    server.bot.app.tasks.stopping = True
    assert "I'm restarting" in refusal(await server.manage("settings", layout="dvorak"))
    assert await server.database.read("SELECT * FROM settings") == []


async def test_a_limiter_does_not_queue_without_end():
    limiter = JobLimiter("jobs", uses=1, minutes=1, waiting=2)

    async def job(user_id):
        async with limiter.turn(user_id, 0):
            await asyncio.sleep(0)

    outcomes = await asyncio.gather(*map(job, range(1, 6)), return_exceptions=True)
    assert [isinstance(outcome, BusyError) for outcome in outcomes] == [False] * 3 + [True] * 2
    await job(5)  # Being turned away didn't count as a use.


async def test_a_slow_look_up_of_a_mention_defers_privately(server, monkeypatch):
    async def slow_name(context, user_id):
        await asyncio.sleep(0.05)
        return "Kenneth"

    monkeypatch.setattr(guard, "DEFER_AFTER_SECONDS", 0)
    monkeypatch.setattr(people, "_display_name", slow_name)
    reply = await server.ask("padlock", word="<@7>", private=True)
    assert (server.deferrals, reply.ephemeral, reply.followups) == (1, True, [])


async def test_what_discord_has_given_up_on_changes_nothing(server, monkeypatch):
    await late_by(server, monkeypatch, 10, lag=0)
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=1)
    await server.manager.slash(server.channel, "settings", hide="moist")
    assert await server.database.read("SELECT * FROM settings") == []


async def test_automod_refusing_a_deferred_answer_is_named(server, slow):
    server.env.inject_error("PATCH", "/webhooks/*", status=400, code=200000, times=1)
    assert "AutoMod blocked" in refusal(await server.ask("padlock", word="fizzy"))
