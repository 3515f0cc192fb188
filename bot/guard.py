"""What surrounds every handler: the deadline, overload, errors, and one line in the log."""

import asyncio
import contextlib
import functools
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from typing import Any, Concatenate, ParamSpec

import discord
from discord.app_commands import Choice

from bot import wire
from bot.chat import Context, Interaction
from bot.limits import BusyError
from bot.logs import describe, log
from bot.network import NETWORK_ERRORS, is_transient
from bot.replies.reply import notice
from core.errors import InputError, StorageError, WordbarrelError

P = ParamSpec("P")

DEFER_AFTER_SECONDS = 1.2  # Discord allows 3, and the way there and back takes some.
SUGGEST_WITHIN_SECONDS = 2
MAX_IN_FLIGHT = 200
MAX_TURNING_AWAY = 800  # Saying "busy" is work too.
APOLOGY = "Sorry, something went wrong on my side. It has been logged; please try again."
NOT_SAVED = "Sorry, I can't use my storage just now, so nothing was changed. Try again shortly."
_GONE = (10062, 10015, 40060)  # Unknown interaction, unknown webhook, already answered.


class _Entry:
    """An interaction's line in the log."""

    def __init__(self) -> None:
        self.level, self.outcome, self.detail = logging.INFO, "ok", ""
        self.fault: Exception | None = None

    def failed(self, error: Exception) -> str | None:
        """Note an error, and give what to tell the user, if they can be told."""
        if isinstance(error, StorageError):
            self.level, self.outcome, self.detail = logging.ERROR, "storage", str(error)
            return NOT_SAVED
        if isinstance(error, WordbarrelError):
            self.outcome = "busy" if isinstance(error, BusyError) else "refused"
            return str(error)
        if isinstance(error, discord.HTTPException) and error.code in _GONE:
            self.level, self.outcome = logging.WARNING, "expired"
            return None
        if isinstance(error, NETWORK_ERRORS) and is_transient(error):
            self.level, self.outcome, self.detail = logging.WARNING, "undelivered", describe(error)
            return APOLOGY
        self.level, self.outcome, self.fault = logging.ERROR, "error", error
        return APOLOGY


@contextlib.contextmanager
def _logged(interaction: Interaction, suffix: str = "") -> Iterator[_Entry]:
    entry, started, task = _Entry(), time.perf_counter(), asyncio.current_task()
    assert task is not None
    interaction.client.handling.add(task)
    try:
        yield entry
    except asyncio.CancelledError:
        entry.outcome = "stopped"
        raise
    finally:
        interaction.client.handling.discard(task)
        command = interaction.command
        name = f"/{command.qualified_name}" if command else interaction.extras.get("name", "/?")
        took = 1000 * (time.perf_counter() - started)
        line = f"{name}{suffix} {entry.outcome} {took:.0f}ms {entry.detail}".rstrip()
        log.log(entry.level, "%s", line, exc_info=entry.fault)


def _admit(context: Context) -> None:
    if context.bot.stopping:
        raise BusyError("I'm restarting. Try again in a moment.")
    if len(context.bot.handling) > MAX_IN_FLIGHT:
        raise BusyError("I'm very busy just now. Try again in a few seconds.")


async def _defer(context: Context) -> None:
    with contextlib.suppress(*NETWORK_ERRORS):  # The answer will meet the same error, and log it.
        await context.defer()


def guarded(
    handle: Callable[Concatenate[Context, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Make a handler of a command, a button or a modal safe to give to discord.py."""

    @functools.wraps(handle)
    async def callback(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        context = Context(interaction)
        with _logged(interaction) as entry:
            deferral = asyncio.get_running_loop().call_later(
                DEFER_AFTER_SECONDS, lambda: context.bot.spawn(_defer(context))
            )
            try:
                _admit(context)
                await handle(context, *args, **options)
            except Exception as error:
                message = entry.failed(error)
                if message and len(context.bot.handling) <= MAX_IN_FLIGHT + MAX_TURNING_AWAY:
                    with contextlib.suppress(*NETWORK_ERRORS):
                        await context.send(notice(message), private=True)
            finally:
                deferral.cancel()

    return callback


def suggesting(
    suggest: Callable[[Context, str], Awaitable[dict[str, str]]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Make an autocomplete of a function that gives each value's label."""

    async def callback(interaction: Interaction, typed: str) -> list[Choice[str]]:
        context, labels = Context(interaction), {}
        with _logged(interaction, "?") as entry:
            try:
                _admit(context)
                async with asyncio.timeout(SUGGEST_WITHIN_SECONDS):  # It can't be deferred.
                    labels = await suggest(context, typed)
            except TimeoutError:
                entry.outcome = "busy"
            except Exception as error:
                entry.failed(error)
            choices = [
                {"name": labels[value][:100], "value": value}
                for value in labels
                if len(value) <= 100
            ]
            try:
                await wire.suggest(interaction, choices[:25])
            except NETWORK_ERRORS as error:
                entry.failed(error)
        return []

    return functools.wraps(suggest)(callback)


@guarded
async def outdated(context: Context, *_: str) -> None:
    raise InputError(
        "That is from another version of Wordbarrel. Reload Discord, and run the command again."
    )
