"""What a call to Discord can raise, and trying again."""

import asyncio
import itertools
import random
import time
from collections.abc import Awaitable, Callable
from http import HTTPStatus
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
_ABOUT_THE_BOT = (40333, 40004)  # It is blocked, or may send no messages for now.
_LONGEST_WAIT = 300
_A_GOOD_RUN = 60  # Seconds. Work that fails after so long, such as a connection, had recovered.
_NO_CERTIFICATES = (
    "its certificate can't be checked. With Python from python.org on macOS, run Install "
    "Certificates.command in Python's folder under Applications. Elsewhere, check the date and "
    "install ca-certificates"
)


def is_transient(error: BaseException) -> bool:
    """Whether trying again later could help."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, (*NETWORK_ERRORS, StorageError))


def is_automod(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _AUTOMOD


def is_about_the_channel(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _ABOUT_A_CHANNEL


def is_about_the_bot(error: BaseException) -> bool:
    """Whether Discord would refuse the same call for any server."""
    return isinstance(error, discord.HTTPException) and (
        error.status == HTTPStatus.UNAUTHORIZED or error.code in _ABOUT_THE_BOT
    )


def cause_of(error: BaseException) -> str:
    """Say why something failed, with the fix where there is a known one."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return _NO_CERTIFICATES
    return str(error) if isinstance(error, StorageError) else describe(error)


async def keep_trying(
    work: Callable[[], Awaitable[T]], failure: str, *, wait: float, attempts: int | None = None
) -> T:
    """After each transient error, log `failure` and wait twice as long as the last time."""
    first_wait = wait
    for attempt in itertools.count(1):
        started = time.monotonic()
        try:
            return await work()
        except Exception as error:
            if attempt == attempts or not is_transient(error):
                raise
            if time.monotonic() - started > _A_GOOD_RUN:
                wait = first_wait
            log.warning("%s (%s). Trying again in %d s", failure, cause_of(error), wait)
        await asyncio.sleep(wait * random.uniform(1, 1.2))
        wait = min(2 * wait, _LONGEST_WAIT)
    raise AssertionError("count() has no end")
