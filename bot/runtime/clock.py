"""The bot's one clock."""

import time
from datetime import datetime

import discord

_DAY_SECONDS = 86_400


def now() -> float:
    """Give the time in Unix seconds, through discord.py so that a simulator can move it."""
    return discord.utils.utcnow().timestamp()


class ClockCheck:
    """Whether this machine's date can be believed, before anything is deleted for its age."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._agrees: bool | None = None

    def compare(self, discords_time: datetime) -> None:
        self._agrees = abs(now() - discords_time.timestamp()) < _DAY_SECONDS

    @property
    def is_trusted(self) -> bool:
        """Whether Discord's agreed when last heard or, if it hasn't been, a day has gone by."""
        if self._agrees is None:
            return time.monotonic() - self._started > _DAY_SECONDS
        return self._agrees
