import asyncio
import contextlib
import functools
import json
import logging
import os
import pickle
import shutil
import sys

import pytest
import simcord
from hypothesis import HealthCheck, settings

from bot.client import Wordbarrel
from bot.config import Config
from bot.demo.simulation import install_in_its_servers
from bot.interactions import guard
from bot.services import Services
from core import Home, open_dictionary
from core.cli import main
from core.dictionaries import bundled, catalogue, indexes, jobs
from core.dictionaries.entries import fill_cache
from core.games.daily import rules
from core.index import cache
from tests.bot.simulated import Server
from tests.contract import broken_limits
from tests.support import SIX, shared

PATIENCE_SECONDS = 120
LONGEST_REAL_SLEEP = 1

english_words_once = functools.cache(bundled.english_words)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--questions", type=int, default=0, help="made-up ones for each solver")
    parser.addoption("--seed", type=int, default=0, help="for those, and for the controls pressed")


@pytest.fixture(scope="session")
def warm_home(tmp_path_factory):
    home = Home.at(tmp_path_factory.mktemp("warm"))
    asyncio.run(asyncio.run(open_dictionary(home=home)).meanings(["word"]))
    fill_cache(home.cache, print)
    return home


@pytest.fixture
def home(tmp_path, warm_home):
    """A new home whose cache has the bundled index and meanings, which take seconds to build.

    Those files are shared, so a test replaces one and never writes into it.
    """
    home = Home.at(tmp_path / "home")
    shutil.copytree(warm_home.cache, home.cache, copy_function=os.link)
    yield home
    shutil.rmtree(home.cache, ignore_errors=True)


@pytest.fixture(scope="session")
def english(warm_home):
    return asyncio.run(open_dictionary(home=warm_home))


@pytest.fixture(scope="session")
def enable(tmp_path_factory):
    """The ENABLE list, unfiltered: the reference figures are counted on it."""
    home = Home.at(tmp_path_factory.mktemp("enable"))
    return asyncio.run(open_dictionary(shared("data/enable1.txt"), home=home, hide_slurs=False))


@pytest.fixture
def cli(home, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WORDBARREL_HOME", str(home.data))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "six.txt").write_text("\n".join(SIX))

    def run(line, *, status=0, terminal=False):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        try:
            code = main(line.split())
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        assert code == status, err
        assert not (status and out)
        return err if status else json.loads(out) if "json" in line else out

    return run


def ignore_the_machines_speed(env, monkeypatch):
    """Make the bot's timers follow `advance_time` alone, and lift its real-time deadlines.

    SimCord sits out any timer that is shorter than its patience, unless it is declared a wait.
    """
    real_sleep = asyncio.sleep

    async def sleep(seconds):
        if seconds > LONGEST_REAL_SLEEP:
            await env.external_wait(real_sleep(seconds), reason="one of the bot's timers")
        else:
            await real_sleep(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(guard, "DEFER_AFTER_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(guard, "SUGGEST_WITHIN_SECONDS", PATIENCE_SECONDS)


def look_more_often(monkeypatch):
    """SimCord looks every 50 ms for whether the bot has finished: most of a click's time."""
    real_wait = asyncio.wait

    async def wait(tasks, *, timeout=None, **options):
        return await real_wait(tasks, timeout=0.001 if timeout == 0.05 else timeout, **options)

    monkeypatch.setattr(asyncio, "wait", wait)


@pytest.fixture(scope="session")
def bundled_boards(english):
    return functools.cache(functools.partial(rules.letter_sets, english))


@pytest.fixture
def shared_work(warm_home, english, bundled_boards, monkeypatch):
    """Spare each simulated bot the slow work whose result is always the same.

    The tests in `core` and `process` do it for real: loading, listing boards and starting workers.
    """
    load, letter_sets = cache.load, rules.letter_sets
    bundled_name = jobs.cache_path(warm_home.cache, bundled.ENGLISH).name

    def load_once(path):
        return english.index if path.name == bundled_name and path.exists() else load(path)

    def list_once(dictionary):
        return bundled_boards() if dictionary.index is english.index else letter_sets(dictionary)

    async def in_a_thread(job, progress=print):
        tell = functools.partial(asyncio.get_running_loop().call_soon_threadsafe, progress)
        return await asyncio.to_thread(pickle.loads(pickle.dumps(job)), tell)

    monkeypatch.setattr(cache, "load", load_once)
    monkeypatch.setattr(rules, "letter_sets", list_once)
    monkeypatch.setattr(bundled, "english_words", english_words_once)
    for module in (catalogue, indexes):
        monkeypatch.setattr(module, "run_in_subprocess", in_a_thread)


@pytest.fixture
async def server(home, caplog, monkeypatch, shared_work):
    """The real bot in a simulated server. A test fails on an error that it didn't take."""
    caplog.set_level(logging.INFO, "wordbarrel")
    async with contextlib.AsyncExitStack() as stack:

        async def new_bot():
            services = await stack.enter_async_context(Services.open(Config(home, shard_count=1)))
            stack.push_async_callback((bot := Wordbarrel(services)).close)
            return bot

        bot = await new_bot()
        # Not `simcord.run`: a fixture ends in another context.
        env = simcord.Env(bot, settle_timeout=PATIENCE_SECONDS)
        ignore_the_machines_speed(env, monkeypatch)
        look_more_often(monkeypatch)
        install_in_its_servers(env)
        await env.start()
        stack.push_async_callback(env.shutdown)
        server = Server(env, bot, new_bot, caplog)
        yield server
        assert env.errors == []
        for body in (
            request.json for request in env.http_requests if isinstance(request.json, dict)
        ):
            if (message := body.get("data", body)).get("components") and "title" not in message:
                assert message["allowed_mentions"] == {"parse": []}
                assert broken_limits(message) == []
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert len(errors) == server.errors_taken, [record.getMessage() for record in errors]
