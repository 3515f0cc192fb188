"""A file that is fresh only while the event loop runs and every shard is connected."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from pathlib import Path

from bot.config import Config

BEAT_SECONDS = 1
STALE_SECONDS = 30


def _path(config: Config) -> Path:
    return config.home.data / f"healthy-{min(config.shard_ids or [0])}"


def is_healthy(config: Config) -> bool:
    try:
        return time.time() - _path(config).stat().st_mtime < STALE_SECONDS
    except OSError:
        return False


def _mark(config: Config, *, healthy: bool) -> None:
    with contextlib.suppress(OSError):
        if healthy:
            _path(config).touch()
        else:
            _path(config).unlink(missing_ok=True)


async def beat(config: Config, connected: Callable[[], bool]) -> None:
    """Keep the health file fresh while all is well, and delete it otherwise."""
    try:
        while True:
            await asyncio.to_thread(_mark, config, healthy=connected())
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        _mark(config, healthy=False)
