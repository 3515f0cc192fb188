"""What a call to Discord can raise, and trying again."""

import asyncio
import itertools
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.runtime.logs import describe, log
from core.errors import StorageError

T = TypeVar("T")

NETWORK_ERRORS = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)
ALREADY_ANSWERED = 40060
_AUTOMOD = (200000, 200001, 240000)
# Unknown channel, no access, no permission, an archived thread and a locked one.
_ABOUT_A_CHANNEL = (10003, 50001, 50013, 50083, 160005)
_LONGEST_WAIT = 300


def is_transient(error: BaseException) -> bool:
    """Whether trying again later could help."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, (*NETWORK_ERRORS, StorageError))


def is_automod(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _AUTOMOD


def is_about_the_channel(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _ABOUT_A_CHANNEL


async def keep_trying(
    work: Callable[[], Awaitable[T]], failure: str, *, wait: float, attempts: int | None = None
) -> T:
    """After each transient error, log `failure` and wait twice as long as the last time."""
    for attempt in itertools.count(1):
        try:
            return await work()
        except Exception as error:
            if attempt == attempts or not is_transient(error):
                raise
            cause = error if isinstance(error, StorageError) else describe(error)
            log.warning("%s (%s). Trying again in %d s", failure, cause, wait)
        await asyncio.sleep(wait * random.uniform(1, 1.2))
        wait = min(2 * wait, _LONGEST_WAIT)
    raise AssertionError("count() has no end")
