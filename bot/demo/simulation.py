"""A simulated server with the bot and three people in it."""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import discord
import simcord

from bot.client import Wordbarrel
from bot.config import Config
from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.services import Services
from core import Home, InputError

CORRECTION = "a mistyped line"  # The page heads its reply with "used", and this.
_PATIENCE_SECONDS = 120  # For the bot's real work, such as an import.


class DemoBot(Wordbarrel):
    """The real bot, which can also correct a mistyped line in private.

    Only an interaction can be answered privately, so the page runs a command on that line.
    """

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.corrections: dict[int, str] = {}  # By message.

        @guarded
        async def correct(context: Context, message_id: int) -> None:
            raise InputError(self.corrections.pop(message_id))

        @self.tree.context_menu(name=CORRECTION)
        async def on_line(interaction: discord.Interaction, message: discord.Message) -> None:
            await correct(interaction, message.id)


def install_in_its_servers(env: simcord.Env) -> None:
    """Have interactions say that their server added the bot, which SimCord's leave out."""

    def name_the_owner(event: str, payload: Any) -> None:  # noqa: ANN401
        if event == "INTERACTION_CREATE" and "guild_id" in payload:
            payload["authorizing_integration_owners"] = {"0": payload["guild_id"]}

    env.backend.subscribers.insert(0, name_the_owner)


async def _sleep(env: simcord.Env, seconds: float) -> None:
    """Sleep until `env.advance_time` has moved the clock so far.

    Each action would sit out a plain sleep that is due within SimCord's patience.
    """
    await env.external_wait(asyncio.sleep(seconds), reason="one of the bot's timers")


class Simulation(NamedTuple):
    env: simcord.Env
    bot: DemoBot
    channel: simcord.ChannelHandle
    people: list[simcord.MemberActor]


@contextlib.asynccontextmanager
async def simulation() -> AsyncIterator[Simulation]:
    """Run the bot in a server whose first person owns it.

    Time passes there by `env.advance_time`. Only the index cache is kept afterwards.
    """
    with tempfile.TemporaryDirectory() as folder:
        config = Config(Home(Path(folder), Home.from_environment().cache), shard_count=1)
        async with Services.open(config) as services:
            bot = DemoBot(services)
            # Not `simcord.run`: the bot needs this sleep before it starts its first timers.
            env = simcord.Env(bot, settle_timeout=_PATIENCE_SECONDS)
            bot.app.tasks.sleep = partial(_sleep, env)
            install_in_its_servers(env)
            await env.start()
            try:
                env.backend.bot_user.name = "Wordbarrel"
                users = [env.create_user(name) for name in ("Ana", "Ben", "Cy")]
                guild = env.create_guild("Word games", owner=users[0])
                channel = guild.create_text_channel("word-games")
                people = [guild.add_member(user) for user in users]
                with env.time_context():
                    yield Simulation(env, bot, channel, people)
            finally:
                await env.shutdown()
            env.raise_errors()
            await bot.close()
