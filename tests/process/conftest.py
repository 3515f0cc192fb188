import pytest

from loopback.server import Loopback
from tests.contract import check_requests
from tests.process.harness import GUILDS, Harness


@pytest.fixture
async def harness(home):
    async with Loopback(GUILDS).serving() as discord:
        discord.deadline = 60  # Speed is for the benchmarks to judge.
        yield Harness(discord, home)
    check_requests([*discord.rest.calls, *discord.rest.failed])
