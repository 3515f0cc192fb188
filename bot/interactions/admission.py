"""What to give up when the bot has more to do than it can: pictures, suggestions, then commands."""

import asyncio
import time
from enum import Enum, auto

import discord

from bot.app import App

# The greatest age, in seconds, at which a busy bot still takes each on.
PICTURES_UNTIL = 0.7
SUGGESTIONS_UNTIL = 1.05
COMMANDS_UNTIL = 1.15
_EXPIRED = 3  # Discord takes no answer after this.
BUSY_LAG = 0.05  # An event loop that takes this long to come round has a queue.
_OVERLOAD_LASTS = 2  # Seconds after somebody was last turned away.
MAX_TURNING_AWAY = 8  # Saying "busy" costs nearly as much as answering, so few are told.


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
