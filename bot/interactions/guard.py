"""What surrounds every handler: the deadline, overload, errors, and one line in the log.

When it has more to do than it can, the bot gives up pictures, then suggestions, then commands.
"""

import asyncio
import contextlib
import functools
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from enum import Enum, auto
from typing import Any, Concatenate, ParamSpec

import discord
from discord import Interaction
from discord.app_commands import Choice

from bot.app import App
from bot.interactions.context import Context, app_of
from bot.interactions.ids import unreadable
from bot.interactions.limits import BusyError
from bot.interactions.replies import MAX_OPTIONS, notice
from bot.runtime.logs import AlreadyLoggedError, describe, log
from bot.runtime.network import ALREADY_ANSWERED, NETWORK_ERRORS, is_automod, is_transient
from core.errors import StorageError, WordbarrelError

P = ParamSpec("P")
Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

DEFER_AFTER_SECONDS = 1.2  # Discord allows 3, and the way there and back takes some.
SUGGEST_WITHIN_SECONDS = 2
APOLOGY = "Sorry, something went wrong on my side. It has been logged; please try again."
NOT_SAVED = "Sorry, I can't use my storage just now, so nothing was changed. Try again shortly."
BLOCKED = (
    "This server's AutoMod blocked my reply. A solver can answer you alone, with private:True."
)
HIDE_IT = " A manager can hide the word in /settings."
# Unknown interaction, unknown webhook, and an expired token.
_GONE = (10062, 10015, 50027, ALREADY_ANSWERED)

# The greatest age, in seconds, at which a busy bot still takes each on.
PICTURES_UNTIL = 0.7
SUGGESTIONS_UNTIL = 1.05
COMMANDS_UNTIL = 1.15
_EXPIRED = 3  # Discord takes no answer after this.
_NEARLY_EXPIRED = 2.5
BUSY_LAG = 0.05  # An event loop that takes this long to come round has a queue.
_OVERLOAD_LASTS = 2  # Seconds after somebody was last turned away.
MAX_TURNING_AWAY = 8  # Saying "busy" costs nearly as much as answering, so few are told.


class _LogLine:
    """An interaction's line in the log."""

    def __init__(self) -> None:
        self.level, self.outcome, self.detail = logging.INFO, "ok", ""
        self.fault: Exception | None = None

    def failed(self, error: Exception, *, in_a_server: bool = False) -> str | None:
        """Note an error, and give what to tell the user, if they can be told."""
        if isinstance(error, StorageError):
            self.level, self.outcome, self.detail = logging.ERROR, "storage", str(error)
            return NOT_SAVED
        if isinstance(error, WordbarrelError):
            self.outcome = "busy" if isinstance(error, BusyError) else "refused"
            return str(error)
        if is_automod(error):
            self.outcome = "blocked"
            return BLOCKED + HIDE_IT if in_a_server else BLOCKED
        if isinstance(error, discord.HTTPException) and error.code in _GONE:
            self.level, self.outcome = logging.WARNING, "expired"
            return None
        if is_transient(error):
            self.level, self.outcome, self.detail = logging.WARNING, "undelivered", describe(error)
            return APOLOGY
        self.level, self.outcome, self.fault = logging.ERROR, "error", error
        return APOLOGY


@contextlib.contextmanager
def _logged(interaction: Interaction) -> Iterator[_LogLine]:
    log_line, started, task = _LogLine(), time.perf_counter(), asyncio.current_task()
    assert task is not None
    handlers = app_of(interaction).tasks.handlers
    handlers.add(task)
    try:
        yield log_line
    except asyncio.CancelledError:
        log_line.outcome = "stopped"
        raise
    finally:
        handlers.discard(task)
        command = interaction.command
        name = f"/{command.qualified_name}" if command else interaction.extras.get("name", "/?")
        suffix = "?" if interaction.type is discord.InteractionType.autocomplete else ""
        took = 1000 * (time.perf_counter() - started)
        text = f"{name}{suffix} {log_line.outcome} {took:.0f}ms {log_line.detail}".rstrip()
        log.log(log_line.level, "%s", text, exc_info=log_line.fault)


async def _turn_away(context: Context) -> None:
    tasks = context.app.tasks
    excuse = "I'm restarting." if tasks.stopping else "I'm very busy just now."
    tasks.turning_away += 1
    try:
        await _tell(context, f"{excuse} Try again in a few seconds.")
    finally:
        tasks.turning_away -= 1


async def _tell(context: Context, message: str) -> None:
    with contextlib.suppress(*NETWORK_ERRORS):
        await context.send(notice(message), private=True)


async def _defer(context: Context) -> None:
    with contextlib.suppress(*NETWORK_ERRORS):  # The answer will meet the same error, and log it.
        await context.defer()


def guarded(
    handle: Callable[Concatenate[Context, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Make a handler of a command, a control or a form safe to give to discord.py."""

    @functools.wraps(handle)
    async def callback(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        context = Context(interaction)
        tasks = context.app.tasks
        with _logged(interaction) as log_line:
            admission = await admit(interaction, context.app)
            if admission is Admission.DROP:
                log_line.outcome = "dropped"
                return
            if tasks.stopping or admission is Admission.SAY_BUSY:
                log_line.outcome = "busy"
                await _turn_away(context)
                return
            context.with_pictures = admission is Admission.ANSWER
            context.app.retention.note_use(context.guild_id)
            deferral = asyncio.get_running_loop().call_later(
                DEFER_AFTER_SECONDS, lambda: tasks.spawn(_defer(context))
            )
            try:
                if context.now - interaction.created_at.timestamp() > _NEARLY_EXPIRED:
                    await context.defer()  # If Discord has given up, this stops it doing anything.
                await handle(context, *args, **options)
            except Exception as error:
                if message := log_line.failed(error, in_a_server=bool(context.guild_id)):
                    await _tell(context, message)
            finally:
                deferral.cancel()

    return callback


def suggesting(
    suggest: Callable[[Context, str], Awaitable[dict[str, str]]],
) -> Autocomplete:
    """Make an autocomplete of a function that gives each value's label."""

    async def callback(interaction: Interaction, typed: str) -> list[Choice[str]]:
        labels = {}
        with _logged(interaction) as log_line:
            # If this returned without responding, the tree would respond for it.
            if await admit(interaction, app_of(interaction)) is Admission.DROP:
                log_line.outcome = "dropped"
                raise AlreadyLoggedError
            try:
                async with asyncio.timeout(SUGGEST_WITHIN_SECONDS):  # It can't be deferred.
                    labels = await suggest(Context(interaction), typed)
            except TimeoutError:
                log_line.outcome = "busy"
            except Exception as error:
                log_line.failed(error)
            choices = [
                Choice(name=label[:100], value=value)
                for value, label in labels.items()
                if len(value) <= 100
            ]
            try:  # Sent from here, so that the log's line tells how that went.
                await interaction.response.autocomplete(choices[:MAX_OPTIONS])
            except NETWORK_ERRORS as error:
                log_line.failed(error)
                raise AlreadyLoggedError from None
        return []

    return functools.wraps(suggest)(callback)


@guarded
async def outdated(context: Context) -> None:
    """Answer a command or a control that this version doesn't have."""
    raise unreadable()


class Admission(Enum):
    ANSWER = auto()
    ANSWER_WITHOUT_PICTURES = auto()
    SAY_BUSY = auto()
    DROP = auto()


async def admit(interaction: discord.Interaction, app: App) -> Admission:
    """Decide what to do with an interaction, by how long the bot's own work has kept it waiting."""
    wait = await _wait_of(interaction, app)
    if interaction.type is discord.InteractionType.autocomplete:
        return Admission.ANSWER if wait <= SUGGESTIONS_UNTIL else Admission.DROP
    if wait > _EXPIRED:  # It mustn't take a place from one that can still be told.
        return Admission.DROP
    # Once overloaded, a short queue answers as many as a long one, and none of them too late.
    is_overloaded = time.monotonic() - app.tasks.last_turned_away < _OVERLOAD_LASTS
    if wait > (PICTURES_UNTIL if is_overloaded else COMMANDS_UNTIL):
        app.tasks.last_turned_away = time.monotonic()
        return Admission.SAY_BUSY if app.tasks.turning_away < MAX_TURNING_AWAY else Admission.DROP
    return Admission.ANSWER if wait <= PICTURES_UNTIL else Admission.ANSWER_WITHOUT_PICTURES


async def _wait_of(interaction: discord.Interaction, app: App) -> float:
    """Give an interaction's age, or 0 if the bot isn't busy: then it was delayed on its way."""
    made_at = interaction.created_at.timestamp()
    app.clock.note(made_at)
    if app.clock.now() - made_at > PICTURES_UNTIL and await loop_lag() > BUSY_LAG:
        return app.clock.now() - made_at
    return 0


async def loop_lag() -> float:
    """Let all the work that is ready go first, and give the seconds that it took."""
    start = time.monotonic()
    await asyncio.sleep(0)
    return time.monotonic() - start
