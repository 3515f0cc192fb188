"""The time, which is Discord's. This machine's date can be wrong, and can jump."""

import asyncio
import contextlib
import math
import time
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import aiohttp
import discord

_MOST_DRIFT = 0.001  # Seconds a second, between two clocks.
_NEAR = 5  # Seconds.
_WITNESSES = 3
_LONGEST_BACKLOG = 30  # Seconds.


def stopwatch() -> float:
    """Give the seconds since some fixed moment, for timing how long something lasts."""
    return time.monotonic()  # Looked up each time, so that a simulator can move it.


async def sleep(seconds: float) -> None:
    """Let so many seconds pass on the event loop's clock."""
    await asyncio.sleep(seconds)


def machine_time() -> float:
    """Give this machine's date, in Unix seconds."""
    return discord.utils.utcnow().timestamp()


class _Sample(NamedTuple):
    """Something that carried Discord's time. Both fields are by the stopwatch."""

    heard: float
    delay: float  # The stopwatch, less the time that it carried.


class DiscordClock:
    """The time at Discord, by which games and posts are judged and stamped.

    Each interaction carries the time at which it was made, and each HTTP response its date. The
    quickest to arrive shows how that clock stands to our stopwatch. A sample that is far from the
    clock moves it only if this machine's date, or the next samples, bear it out.
    """

    def __init__(self) -> None:
        self._least_delay = math.inf
        self._last_heard = 0.0
        self._is_from_an_interaction = False
        self._dissent: list[_Sample] = []  # The latest far samples, which agree with each other.

    @property
    def is_known(self) -> bool:
        return self._least_delay < math.inf

    def note(self, made_at: float) -> None:
        """Learn from an interaction that has just arrived. The first outranks any date."""
        if not self._is_from_an_interaction:
            self._set(stopwatch() - made_at, by_an_interaction=True)
        self._weigh(made_at, is_an_interaction=True)

    def note_date(self, date: float) -> None:
        """Learn from a response's date. A proxy can write that, so it never outvotes the rest."""
        is_borne_out = self.is_known and abs(self.now() - machine_time()) <= _NEAR
        if not is_borne_out:
            self._weigh(date, is_an_interaction=False)

    def _weigh(self, made_at: float, *, is_an_interaction: bool) -> None:
        sample = _Sample(heard := stopwatch(), heard - made_at)
        if abs(sample.delay - self._least_delay) <= _NEAR:
            self._dissent.clear()
            if is_an_interaction or not self._is_from_an_interaction:
                drift = _MOST_DRIFT * abs(heard - self._last_heard)
                self._least_delay = min(sample.delay, self._least_delay + drift)
                self._last_heard = heard
        elif abs(made_at - machine_time()) <= _NEAR or self._is_outvoted_with(sample):
            self._set(sample.delay, by_an_interaction=is_an_interaction)

    def _is_outvoted_with(self, sample: _Sample) -> bool:
        """Count a far sample, and say whether enough in a row have agreed with it."""
        if self._dissent and abs(sample.delay - self._dissent[0].delay) > _NEAR:
            self._dissent.clear()
        self._dissent = [*self._dissent[: _WITNESSES - 1], sample]
        # What waited through a pause is behind the clock too, but it all comes at once.
        could_be_late = sample.delay > self._least_delay
        has_lasted = sample.heard - self._dissent[0].heard >= _LONGEST_BACKLOG
        return len(self._dissent) == _WITNESSES and (has_lasted or not could_be_late)

    def _set(self, delay: float, *, by_an_interaction: bool) -> None:
        self._least_delay, self._last_heard = delay, stopwatch()
        self._is_from_an_interaction = by_an_interaction
        self._dissent.clear()

    def now(self) -> float:
        """Give the time in Unix seconds. Until it is known, it is this machine's."""
        return stopwatch() - self._least_delay if self.is_known else machine_time()

    def at_the_earliest(self) -> float:
        """Give the time to delete by. Either clock can be wrong, and keeping harms little."""
        return min(self.now(), machine_time())

    def http_trace(self) -> aiohttp.TraceConfig:
        """Make what tells this clock the date of each of a client's responses."""

        async def on_response(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
            with contextlib.suppress(ValueError):
                date = parsedate_to_datetime(end.response.headers.get("Date", ""))
                self.note_date(date.timestamp())

        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(on_response)
        return trace
