"""The life of the process: connect, keep trying, and stop when told."""

import asyncio
import contextlib
import gc
import os
import signal
import threading
from collections.abc import Callable
from functools import partial

import discord

from bot.config import WHERE_TOKENS_ARE, Config
from bot.runtime import health
from bot.runtime.logs import describe, log
from bot.runtime.network import NETWORK_ERRORS, keep_trying
from bot.services import Services
from core.errors import WordbarrelError

_SPARE_LOGINS = 100
_EXIT_SECONDS = 4.5
_COLLECTION_THRESHOLDS = (10_000, 3, 3)  # The last two keep older garbage from piling up.
_TOKEN_REJECTED = (
    f"Discord rejected DISCORD_TOKEN. Reset it on {WHERE_TOKENS_ARE} and set it again."
)


class TokenRejectedError(WordbarrelError):
    """Discord won't take the token, so a terminal can ask for another."""


NewClient = Callable[[Services], discord.AutoShardedClient]


async def run(config: Config, new_client: NewClient) -> None:
    """Serve until a signal comes, then stop within five seconds."""
    serving = asyncio.create_task(_serve(config, new_client))

    def stop() -> None:
        if not serving.cancelling():
            log.info("Stopping")
            serving.cancel()
            # A stuck thread can't be cancelled. All that was acknowledged is on disk already.
            watchdog = threading.Timer(_EXIT_SECONDS, os._exit, [0])
            watchdog.daemon = True
            watchdog.start()

    _on_signals(stop)
    with contextlib.suppress(asyncio.CancelledError):
        await serving


def _on_signals(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))


async def _serve(config: Config, new_client: NewClient) -> None:
    async with Services.open(config) as services:
        # A reply makes thousands of objects that die with it. At Python's default of 700, the
        # collector takes a tenth of the processor's time in looking at them.
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        try:
            await keep_trying(
                partial(_connect, services, new_client), "Can't reach Discord", wait=1
            )
        except discord.LoginFailure:
            raise TokenRejectedError(_TOKEN_REJECTED) from None
        except discord.ConnectionClosed as error:
            raise WordbarrelError(_why_closed(error.code)) from None
        except NETWORK_ERRORS as error:
            raise WordbarrelError(
                f"Discord refused the bot ({describe(error)}). Check DISCORD_TOKEN, "
                "and that no proxy or firewall is in the way."
            ) from None


async def _connect(services: Services, new_client: NewClient) -> None:
    bot = new_client(services)
    connected = _connected_shards(bot)
    async with bot:
        await bot.login(services.config.token)
        await _spare_the_token(bot)
        beating = asyncio.create_task(
            health.beat(services.config, lambda: connected() and services.has_commands)
        )
        try:
            await bot.connect()
        except (discord.ConnectionClosed, *NETWORK_ERRORS):
            raise
        except Exception as error:  # discord.py parses events in here, and lets their faults out.
            log.exception("An event from Discord couldn't be read")
            raise ConnectionError("reconnecting") from error
        finally:
            beating.cancel()


def _connected_shards(bot: discord.AutoShardedClient) -> Callable[[], bool]:
    """Make a test of whether every shard is connected."""
    connected: set[int] = set()

    @bot.event
    async def on_shard_connect(shard_id: int) -> None:
        connected.add(shard_id)

    @bot.event
    async def on_shard_resumed(shard_id: int) -> None:
        connected.add(shard_id)

    @bot.event
    async def on_shard_disconnect(shard_id: int) -> None:
        if shard_id in connected and not bot.is_closed():
            log.info("Shard %d lost its connection, and is reconnecting", shard_id)
        connected.discard(shard_id)

    return lambda: len(connected) == len(bot.shard_ids or range(bot.shard_count or 1))


async def _spare_the_token(bot: discord.AutoShardedClient) -> None:
    """Wait if few of the day's logins are left: Discord resets a token that uses them up."""
    limit = await bot.fetch_session_start_limits()
    if limit.remaining < _SPARE_LOGINS:
        seconds = limit.reset_after / 1000
        log.warning(
            "Few of today's logins are left. Waiting %d s for Discord to renew them", seconds
        )
        await asyncio.sleep(seconds)


def _why_closed(code: int) -> str:
    if code == 4004:
        return _TOKEN_REJECTED
    if code in (4010, 4011):
        return f"Discord refused the shards (code {code}). Check SHARD_COUNT and SHARD_IDS."
    return f"Discord closed the connection for good (code {code}). Upgrade Wordbarrel."
