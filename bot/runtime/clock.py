"""The time, which is Discord's. This machine's date can be wrong, and can jump."""

import asyncio
import contextlib
import math
import time
from email.utils import parsedate_to_datetime

import aiohttp
import discord

_MOST_DRIFT = 0.001  # Seconds a second, between two clocks.


def stopwatch() -> float:
    """Give the seconds since some fixed moment, for timing how long something lasts."""
    return time.monotonic()  # Looked up each time, so that a simulator can move it.


async def sleep(seconds: float) -> None:
    """Let so many seconds pass on the event loop's clock."""
    await asyncio.sleep(seconds)


class DiscordClock:
    """The time at Discord, by which everything is judged, stamped and deleted.

    Each interaction carries the time at which it was made, and each HTTP response its date. The
    quickest to arrive shows how that clock stands to our stopwatch.
    """

    def __init__(self) -> None:
        self._least_delay = math.inf
        self._last_heard = 0.0

    @property
    def is_known(self) -> bool:
        return self._least_delay < math.inf

    def note(self, made_at: float) -> None:
        """Learn from something that has just arrived."""
        heard = stopwatch()
        drift = _MOST_DRIFT * abs(heard - self._last_heard)
        self._least_delay = min(heard - made_at, self._least_delay + drift)
        self._last_heard = heard

    def now(self) -> float:
        """Give the time in Unix seconds. It is known from logging in, except on a simulator."""
        if not self.is_known:
            return discord.utils.utcnow().timestamp()
        return stopwatch() - self._least_delay

    def http_trace(self) -> aiohttp.TraceConfig:
        """Make what tells this clock the date of each of a client's responses."""

        async def on_response(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
            with contextlib.suppress(ValueError):
                self.note(parsedate_to_datetime(end.response.headers.get("Date", "")).timestamp())

        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(on_response)
        return trace
