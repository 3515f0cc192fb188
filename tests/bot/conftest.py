import contextlib
import logging

import pytest
import simcord

from bot.client import Wordbarrel
from bot.config import Config
from bot.services import Services
from tests.bot.simulated import Server


@pytest.fixture
async def server(home, caplog):
    """The real bot in a simulated server. A test fails on an error that it didn't take."""
    caplog.set_level(logging.INFO, "wordbarrel")
    async with contextlib.AsyncExitStack() as stack:

        async def new_bot():
            services = await stack.enter_async_context(Services.open(Config(home, shard_count=1)))
            stack.push_async_callback((bot := Wordbarrel(services)).close)
            return bot

        bot = await new_bot()
        env = simcord.Env(bot)  # Not `simcord.run`: a fixture ends in another context.
        await env.start()
        stack.push_async_callback(env.shutdown)
        server = Server(env, bot, new_bot, caplog)
        yield server
        assert env.errors == []
        for body in (
            request.json for request in env.http_requests if isinstance(request.json, dict)
        ):
            if (message := body.get("data", body)).get("content"):
                assert message["allowed_mentions"] == {"parse": []}
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert len(errors) == server.errors_taken, [record.getMessage() for record in errors]
