import asyncio
import threading
from functools import partial

import pytest

from bot.interactions import dictionaries, limits
from bot.interactions.limits import BusyError, JobLimiter, Threads
from bot.solvers import clicks, padlock
from core import MakeAWord, WordbarrelError, worker
from tests.bot.simulated import refusal
from tests.support import SIX


async def test_servers_and_people_take_turns():
    limiter, order = JobLimiter("jobs", uses=99, minutes=1, waiting=2), []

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
    limiter = JobLimiter("jobs", uses=99, minutes=1, waiting=2)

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
        return await dictionaries.by_name(app, server.guild.id, "club")

    monkeypatch.setattr(app.services.catalogue, "load", slowly)
    monkeypatch.setattr(app.limits, "waiting_for_an_index", limits.Queues(2))
    *waiting, one_too_many = (asyncio.create_task(handler()) for _ in range(3))
    with pytest.raises(BusyError, match="getting club ready"):
        await one_too_many
    built.set()
    assert [one.dictionary.name for one in await asyncio.gather(*waiting)] == ["club"] * 2


async def test_a_download_is_bounded(server, monkeypatch):
    monkeypatch.setattr(clicks, "MAX_DOWNLOAD", 5)
    assert "at most 5 lines" in refusal(await server.click(await server.ask("twins"), "Download"))


async def test_a_server_has_one_thread_and_work_whose_caller_has_gone_is_not_started():
    threads, started, may_end = Threads(), [], threading.Event()

    def work(number):
        started.append(number)
        may_end.wait(60)

    first, *others = (asyncio.create_task(threads.run(10, partial(work, n))) for n in range(40))
    assert await threads.run(20, lambda: "answered") == "answered"
    for task in [first, *others]:
        task.cancel()
    later = asyncio.create_task(threads.run(10, may_end.is_set))
    assert await threads.run(20, lambda: "answered") == "answered"
    may_end.set()
    assert await later  # It waited for the thread that couldn't be stopped.
    assert started == [0]


async def test_work_on_an_uploaded_list_leaves_the_loop_in_its_servers_turn(server, monkeypatch):
    await server.add_list("club", SIX)
    ran_in, turns, run = [], [], Threads.run

    def noting(function):
        return lambda *args: (ran_in.append(threading.current_thread()), function(*args))[1]

    monkeypatch.setattr(MakeAWord, "find_answer", noting(MakeAWord.find_answer))
    monkeypatch.setattr(padlock, "suggest", noting(padlock.suggest))
    monkeypatch.setattr(Threads, "run", lambda *args: (turns.append(args[1]), run(*args))[1])
    await server.ask("makeaword", letters="cheer", dictionary="club")
    await server.suggested("padlock", "word", "ch", dictionary="club")
    assert len(ran_in) >= 2
    assert threading.main_thread() not in ran_in
    assert set(turns) == {server.guild.id}


def never_end(progress):
    threading.Event().wait()


async def test_the_worker_has_a_time_limit(monkeypatch):
    monkeypatch.setattr(worker, "MAX_SECONDS", 0.2)
    with pytest.raises(WordbarrelError, match=r"stopped after .* Nothing was changed"):
        await worker.run_in_subprocess(never_end)
