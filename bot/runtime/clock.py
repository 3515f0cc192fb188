"""The time: this machine's, and Discord's."""

import asyncio
import math
import time

import discord

_MOST_DRIFT = 0.001  # Seconds a second, between two clocks.


def now() -> float:
    """Give the time in Unix seconds, through discord.py so that a simulator can move it."""
    return discord.utils.utcnow().timestamp()


async def sleep(seconds: float) -> None:
    """Let so many seconds pass on the event loop's clock."""
    await asyncio.sleep(seconds)


class DiscordClock:
    """The time at Discord, as its interactions tell it. This machine's date plays no part.

    Each interaction carries the time at which it was made. The quickest to arrive shows how that
    clock stands to our monotonic one.
    """

    def __init__(self) -> None:
        self._least_delay = math.inf
        self._last_heard = 0.0

    @property
    def is_known(self) -> bool:
        return self._least_delay < math.inf

    def note(self, made_at: float) -> None:
        """Learn from an interaction that has just arrived."""
        heard = time.monotonic()
        drift = _MOST_DRIFT * abs(heard - self._last_heard)
        self._least_delay = min(heard - made_at, self._least_delay + drift)
        self._last_heard = heard

    def now(self) -> float:
        """Give Discord's time in Unix seconds, once it `is_known`."""
        return time.monotonic() - self._least_delay
