"""Logging that can't give away a token or what a user typed."""

import functools
import logging
import re
import time
import traceback
from typing import Any

log = logging.getLogger("wordbarrel")

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


@functools.lru_cache(maxsize=1)
def _stamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S%z", time.localtime(second))


class Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another formatter's would have the message.
        text = super().format(record).replace(self._token, "[token]")
        return _INTERACTION_TOKEN.sub(r"\1[token]", text)

    def formatTime(self, record: logging.LogRecord, datefmt: str | None = None) -> str:  # noqa: N802
        return _stamp(int(record.created))

    def formatException(self, ei: Any) -> str:  # noqa: N802, ANN401
        """Where it happened and its kind. Its message could quote a user."""
        _, error, frames = ei
        return "".join(traceback.format_tb(frames)) + describe(error)


def describe(error: BaseException) -> str:
    """An error's kind and its codes, such as `Forbidden 403 50013`."""
    codes = (getattr(error, name, None) for name in ("status", "code", "errno"))
    return " ".join([type(error).__name__, *(str(code) for code in codes if code)])


def configure(level: str, token: str) -> None:
    # The format uses none of these, and gathering them is half the cost of a line.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(token))
    # Libraries stay at WARNING: below it they log whole payloads.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    log.setLevel(level)
