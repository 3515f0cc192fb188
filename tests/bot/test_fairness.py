import asyncio

import pytest

from bot.interactions import dictionaries, limits
from bot.interactions.limits import BusyError, JobLimiter
from bot.runtime.tasks import Tasks
from bot.solvers import clicks
from tests.bot.simulated import refusal
from tests.support import SIX


async def test_servers_and_people_take_turns():
    limiter, order = JobLimiter("jobs", Tasks(), uses=99, minutes=1, waiting=2), []

    async def job(user_id, guild_id):
        async with limiter.turn(user_id, guild_id):
            await asyncio.sleep(0)
            order.append(user_id)

    greedy = [job(1, 10) for _ in range(limits.JOBS_A_PERSON + 2)]
    outcomes = await asyncio.gather(*greedy, job(2, 10), job(3, 20), return_exceptions=True)
    assert order == [1, 3, 2, 1, 1, 1, 1]
    assert [isinstance(one, BusyError) for one in outcomes] == [False] * 5 + [True] * 2 + [
        False
    ] * 2
    assert not limiter.occupied


async def test_a_server_can_have_only_so_many_jobs_waiting():
    limiter = JobLimiter("jobs", Tasks(), uses=99, minutes=1, waiting=2)

    async def job(user_id):
        async with limiter.turn(user_id, 10):
            await asyncio.sleep(0)

    outcomes = await asyncio.gather(*map(job, range(1, 17)), return_exceptions=True)
    assert outcomes[:15] == [None] * 15
    assert "This server has 15 jobs waiting" in str(outcomes[15])


async def test_waiting_for_an_index_takes_no_place_from_other_servers(server, monkeypatch):
    await server.add_list("club", SIX)
    app, built = server.bot.app, asyncio.Event()
    load = app.services.catalogue.load

    async def slowly(stored):
        await (built.wait() if stored else asyncio.sleep(0))
        return await load(stored)

    async def handler():
        with app.tasks.load.working():
            return await dictionaries.by_name(app, server.guild.id, "club")

    monkeypatch.setattr(app.services.catalogue, "load", slowly)
    monkeypatch.setattr(app, "waiting_for_an_index", limits.Queues(2))
    *waiting, one_too_many = (asyncio.create_task(handler()) for _ in range(3))
    with pytest.raises(BusyError, match="getting club ready"):
        await one_too_many
    assert len(app.tasks.load) == 0
    built.set()
    assert [one.dictionary.name for one in await asyncio.gather(*waiting)] == ["club"] * 2


async def test_a_download_is_bounded(server, monkeypatch):
    monkeypatch.setattr(clicks, "MAX_DOWNLOAD", 5)
    assert "at most 5 lines" in refusal(await server.click(await server.ask("twins"), "Download"))
