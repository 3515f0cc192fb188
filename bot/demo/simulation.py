"""A simulated server with the bot and three people in it."""

import contextlib
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

import simcord

from bot.client import Wordbarrel
from bot.config import Config
from bot.services import Services
from core import Home


class Simulation(NamedTuple):
    env: simcord.Env
    bot: Wordbarrel
    channel: simcord.ChannelHandle
    people: list[simcord.MemberActor]


@contextlib.asynccontextmanager
async def simulation() -> AsyncIterator[Simulation]:
    """Run the bot in a server whose first person owns it.

    Only the index cache is kept afterwards.
    """
    with tempfile.TemporaryDirectory() as folder:
        config = Config(Home(Path(folder), Home.from_environment().cache), shard_count=1)
        async with Services.open(config) as services:
            bot = Wordbarrel(services)
            async with simcord.run(bot, settle_timeout=5) as env:
                env.backend.bot_user.name = "Wordbarrel"
                users = [env.create_user(name) for name in ("you", "friend", "rival")]
                guild = env.create_guild("Word games", owner=users[0])
                channel = guild.create_text_channel("word-games")
                yield Simulation(env, bot, channel, [guild.add_member(user) for user in users])
            await bot.close()
