"""The real bot in a simulated server, on a local chat page: python -m bot.demo"""

import argparse
import asyncio
import contextlib
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

import simcord

from bot.client import Wordbarrel
from bot.config import Config
from bot.services import Services
from core import Home, MakeAWord, OneHand, Padlock, WordbarrelError
from core.cli.as_text import for_terminal
from core.dictionaries.bundled import ENGLISH

_TICK_SECONDS = 0.5
_EXAMPLES = {
    "/padlock FIZZY": Padlock("FIZZY"),
    "/makeaword AEINRSTLO": MakeAWord("AEINRSTLO"),
    "/onehand left": OneHand("left"),
}


class Simulation(NamedTuple):
    env: simcord.Env
    bot: Wordbarrel
    channel: simcord.ChannelHandle
    people: list[simcord.MemberActor]


@contextlib.asynccontextmanager
async def simulation() -> AsyncIterator[Simulation]:
    """A server whose first person owns it. Nothing is kept afterwards but the index cache."""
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


async def _serve(port: int | None) -> None:
    async with simulation() as (env, bot, channel, people):
        english = await (await bot.services.catalogue.load(None)).view(ENGLISH, True, ())
        for command, query in _EXAMPLES.items():
            print(f"\n{command}", *for_terminal(query.solve(english), english, 12), sep="\n")
        await people[0].slash(channel, "padlock", word="FIZZY")
        async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
            print(
                f"\nOpen this page, and type / to begin. Ctrl-C stops.\n{preview.url}", flush=True
            )
            await _keep_time(env, preview.refresh)


async def _keep_time(env: simcord.Env, refresh: Callable[[], Awaitable[None]]) -> None:
    """The simulator's clock stands still, and its page misses what a timer posts."""
    shown = 0
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        env.backend.advance_clock(_TICK_SECONDS)
        # Only then: a refresh makes the page refuse a click that was on its way.
        if (posted := sum("/webhooks/" in call.path for call in env.http_requests)) != shown:
            with contextlib.suppress(simcord.SetupError):  # A click is being handled.
                await refresh()
                shown = posted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, help="the page's port (default: any free one)")
    try:
        asyncio.run(_serve(parser.parse_args().port))
    except (WordbarrelError, OSError, simcord.SetupError) as error:
        sys.exit(f"The demo can't run: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
