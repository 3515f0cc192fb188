"""The life of the process: connect, keep trying, and stop when told."""

import asyncio
import contextlib
import gc
import os
import random
import signal
import threading
from collections.abc import Callable

import discord

from bot import health
from bot.client import Wordbarrel
from bot.config import WHERE_TOKENS_ARE, Config
from bot.logs import describe, log
from bot.network import NETWORK_ERRORS, is_transient
from bot.services import Services
from core.errors import WordbarrelError

MAX_BACKOFF_SECONDS = 300
_GC_THRESHOLD = 20_000  # Python's own 700 is passed by a handful of interactions in flight.
_SPARE_LOGINS = 100
_EXIT_SECONDS = 4.5
_TOKEN_REJECTED = (
    f"Discord rejected DISCORD_TOKEN. Reset it on {WHERE_TOKENS_ARE} and set it again."
)


async def run(config: Config) -> None:
    serving = asyncio.create_task(_serve(config))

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


async def _serve(config: Config) -> None:
    async with Services.open(config) as services:
        gc.freeze()  # What is loaded by now stays, so the collector needn't walk it again.
        gc.set_threshold(_GC_THRESHOLD)
        backoff = 1.0
        while True:
            try:
                return await _connect(services)
            except discord.LoginFailure:
                raise WordbarrelError(_TOKEN_REJECTED) from None
            except discord.ConnectionClosed as error:
                raise WordbarrelError(_why_closed(error.code)) from None
            except NETWORK_ERRORS as error:
                if not is_transient(error):
                    raise WordbarrelError(
                        f"Discord refused the bot ({describe(error)}). Check DISCORD_TOKEN, "
                        "and that no proxy or firewall is in the way."
                    ) from None
                log.warning(
                    "Can't reach Discord (%s). Trying again in %d s", describe(error), backoff
                )
            await asyncio.sleep(backoff * random.uniform(1, 1.2))
            backoff = min(2 * backoff, MAX_BACKOFF_SECONDS)


async def _connect(services: Services) -> None:
    async with Wordbarrel(services) as bot:
        await bot.login(services.config.token)
        await _spare_the_token(bot)
        beating = asyncio.create_task(health.beat(services.config, bot.is_connected))
        try:
            await bot.connect()
        finally:
            beating.cancel()


async def _spare_the_token(bot: Wordbarrel) -> None:
    """Discord resets the token of a bot that uses up a day's logins, as a restart loop would."""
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
