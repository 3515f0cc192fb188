"""Slow work is deferred, and the answer still lands where it should."""

import asyncio

import pytest

from bot.interactions import dictionaries, guard
from bot.interactions.limits import BusyError, JobLimiter
from bot.runtime.load import Load
from bot.runtime.tasks import Tasks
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


async def test_overload_is_turned_away_with_a_message(server, monkeypatch):

    monkeypatch.setattr(Load, "wait_for", lambda *_: 0.8)
    assert not message_of(await server.ask("padlock", word="fizzy")).attachments
    assert await server.suggested("padlock", "word", "a")
    monkeypatch.setattr(Load, "wait_for", lambda *_: 1)
    assert await server.suggested("padlock", "word", "a") == []
    assert "KNEED" in text_of(await server.ask("padlock", word="fizzy"))
    monkeypatch.setattr(Load, "wait_for", lambda *_: 2)
    assert "very busy" in refusal(await server.ask("twins"))
    assert await server.suggested("padlock", "word", "a") == []


async def test_no_work_is_taken_on_while_stopping(server):
    server.bot.app.tasks.stopping = True
    assert "I'm restarting" in refusal(await server.manage("settings", layout="dvorak"))
    assert await server.database.read("SELECT * FROM settings") == []


async def test_a_limiter_does_not_queue_without_end():
    limiter = JobLimiter("jobs", Tasks(), uses=1, minutes=1, waiting=2)

    async def job(user_id):
        async with limiter.turn(user_id, 0):
            await asyncio.sleep(0)

    outcomes = await asyncio.gather(*map(job, range(1, 6)), return_exceptions=True)
    assert [isinstance(outcome, BusyError) for outcome in outcomes] == [False] * 3 + [True] * 2
    await job(5)  # Being turned away didn't count as a use.
