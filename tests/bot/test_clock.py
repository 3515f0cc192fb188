"""Neither a wrong date on this machine nor a wrong sample of Discord's time does harm."""

from datetime import timedelta
from types import SimpleNamespace

import discord
import pytest

from bot.runtime import clock, housekeeping
from core.games.daily.posts import Post
from core.games.daily.schedule import Schedule
from tests.bot.simulated import enter, text_of
from tests.bot.test_daily import play


@pytest.fixture(params=[1 / 24, -1 / 24, 10, -10], ids=lambda days: f"{days:.2f} days")
def step_the_date(request, monkeypatch):
    def step():
        utcnow = discord.utils.utcnow
        monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(request.param))

    return step


async def test_a_round_runs_its_time(server, step_the_date):
    card = await server.ask("play", seconds=120)
    step_the_date()
    await server.env.advance_time(100)
    assert "Too short" in text_of(await enter(server.member, card, "a"))
    await server.env.advance_time(26)
    assert "Results for" in text_of(server.channel.last_message)


async def test_a_daily_word_and_its_streak_outlast_the_upkeep(server, step_the_date):
    step_the_date()
    await play(server, server.member, 1)
    await housekeeping.tidy(server.bot.app)
    panel = text_of(await server.ask("daily"))
    assert ("1 January" in panel, "1 of" in panel, "1-day streak" in panel) == (True, True, True)


YEAR = 365 * 86_400


@pytest.fixture
def world(monkeypatch):
    """The true time, how far this machine's date is from it, and a clock that has heard it."""
    world = SimpleNamespace(now=2e9, error=0, clock=clock.DiscordClock())
    monkeypatch.setattr(clock, "stopwatch", lambda: world.now - 1e9)
    monkeypatch.setattr(clock, "machine_time", lambda: world.now + world.error)
    world.clock.note(world.now)
    return world


@pytest.mark.parametrize("error", [0, 3600])
@pytest.mark.parametrize("off", [YEAR, 20, -YEAR])
@pytest.mark.parametrize("note", ["note", "note_date"])
def test_no_single_sample_moves_the_clock(world, error, off, note):
    world.error = error
    getattr(world.clock, note)(world.now + off)
    assert world.clock.now() == world.now


def test_a_wrong_date_at_login_is_not_believed(world):
    (fresh := clock.DiscordClock()).note_date(world.now + YEAR)
    assert (fresh.now(), fresh.is_known) == (world.now, False)


@pytest.mark.parametrize("note", ["note", "note_date"])
def test_a_clock_that_went_wrong_comes_back(world, note):
    world.error = 3600
    for _ in range(3):
        world.clock.note_date(world.now + YEAR)
    assert world.clock.now() == world.now + YEAR
    assert world.clock.at_the_earliest() == world.now + world.error
    for _ in range(3):
        world.now += 20
        getattr(world.clock, note)(world.now)
    assert world.clock.now() == world.now


def test_what_waited_through_a_pause_does_not_set_the_clock_back(world):
    world.now += 600
    for _ in range(10):
        world.clock.note(world.now - 500)
    assert world.clock.now() == world.now


async def test_nothing_is_deleted_while_only_discords_clock_calls_it_old(server, monkeypatch):
    await play(server, server.member, 1)
    today = server.days_on(0)()
    monkeypatch.setattr(clock, "machine_time", lambda: today)
    monkeypatch.setattr(server.bot.app.clock, "now", lambda: today + YEAR)
    await housekeeping.tidy(server.bot.app)
    assert await server.database.read("SELECT streak FROM daily_streaks") == [(1,)]


@pytest.mark.parametrize(("days_ahead", "is_due"), [(-1, True), (0, False), (365, True)])
def test_a_post_noted_for_the_future_does_not_stop_todays(days_ahead, is_due):
    schedule = Schedule(9, "UTC")
    assert Post(1, 2, schedule, schedule.day_at(2e9) + days_ahead).is_due(2e9) == is_due
