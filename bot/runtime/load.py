"""How long new work would wait, which decides what is given up under pressure."""

import asyncio
import contextlib
import math
import time
from collections.abc import Iterator
from typing import Any

from bot.runtime.clock import now

# The longest wait, in seconds, at which each is still taken on. Past the last a command would soon
# need a deferral, which costs as much again.
PICTURES_UNTIL = 0.7
SUGGESTIONS_UNTIL = 0.9
COMMANDS_UNTIL = 1.15
FEW = 50  # With fewer in hand, whatever makes them slow isn't the load.
_FIRST_GUESS = 0.003
_IDLE_SECONDS = 0.05
_ANSWERS_AVERAGED = 300
_LONGEST_GAP = 0.1  # One stall mustn't set the pace.


class Load:
    """The handlers that are at work, and the pace at which this machine gets through them."""

    def __init__(self) -> None:
        self._working: set[asyncio.Task[Any] | None] = set()
        self._seconds_an_answer = _FIRST_GUESS
        self._last_answer = 0.0
        self._least_delay = math.inf  # Which is the network's, and the difference of two clocks.
        self._last_arrival = -math.inf

    def __len__(self) -> int:
        return len(self._working)

    def wait_for(self, sent_at: float) -> float:
        """Judge an interaction's wait, by the work in hand or by how late it has been read."""
        arrival, delay = time.monotonic(), now() - sent_at
        was_idle = not self._working and arrival - self._last_arrival > _IDLE_SECONDS
        self._least_delay = delay if was_idle else min(delay, self._least_delay)
        self._last_arrival = arrival
        for_work_in_hand = len(self) * self._seconds_an_answer if len(self) >= FEW else 0
        # Lateness counts only towards Discord's deadline, which is over twice a deferral's.
        lateness = delay - self._least_delay
        return max(for_work_in_hand, (for_work_in_hand + lateness) / 2)

    @contextlib.contextmanager
    def working(self) -> Iterator[None]:
        """Count the current handler as at work."""
        self._working.add(asyncio.current_task())
        try:
            yield
        finally:
            self.set_aside()
            self._note_answer()

    def set_aside(self) -> None:
        """Stop counting the current handler, as when it joins a queue with a bound of its own."""
        self._working.discard(asyncio.current_task())

    def _note_answer(self) -> None:
        answered = time.monotonic()
        if len(self) >= FEW:  # Otherwise the gap shows how little is asked, not how fast it goes.
            gap = min(answered - self._last_answer, _LONGEST_GAP)
            self._seconds_an_answer += (gap - self._seconds_an_answer) / _ANSWERS_AVERAGED
        self._last_answer = answered
