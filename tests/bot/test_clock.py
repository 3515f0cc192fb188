"""This machine's date plays no part in a game."""

from datetime import timedelta

import discord
import pytest

from bot.runtime import housekeeping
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
