"""How long new work would wait, which decides what is given up under pressure."""

import asyncio
import contextlib
import math
import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

# The longest wait, in seconds, at which each is still taken on. Past the last a command would need
# a deferral, which costs as much again.
PICTURES_UNTIL = 0.7
SUGGESTIONS_UNTIL = 0.9
COMMANDS_UNTIL = 1.1
FEW = 50  # With fewer in hand, whatever makes them slow isn't the load.
_QUIET_SECONDS = 1


class Load:
    """The handlers that are at work, and how late interactions are reaching them."""

    def __init__(self) -> None:
        self._started: dict[asyncio.Task[Any] | None, float] = {}  # The oldest first.
        self._least_delay = math.inf  # Which is the network's, and the difference of two clocks.
        self._last_arrival = -math.inf

    def __len__(self) -> int:
        return len(self._started)

    def wait_for(self, sent_at: float) -> float:
        """Estimate the seconds from when Discord sent an interaction to its answer."""
        arrival, delay = time.monotonic(), time.time() - sent_at
        was_quiet = arrival - self._last_arrival > _QUIET_SECONDS
        self._least_delay = delay if was_quiet else min(delay, self._least_delay)
        self._last_arrival = arrival
        if len(self) < FEW:
            return 0
        # In a steady stream, the handler in the middle is halfway through its time.
        middle = next(islice(self._started.values(), len(self) // 2, None), arrival)
        return delay - self._least_delay + 2 * (arrival - middle)

    @contextlib.contextmanager
    def working(self) -> Iterator[None]:
        """Count the current handler as at work."""
        task = asyncio.current_task()
        self._started[task] = time.monotonic()
        try:
            yield
        finally:
            self._started.pop(task, None)

    def set_aside(self) -> None:
        """Stop counting the current handler, which is in a queue with a bound of its own."""
        self._started.pop(asyncio.current_task(), None)
