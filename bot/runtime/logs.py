"""Logging that can't give away a token or what a user typed."""

import logging
import re
import traceback
from typing import Any

log = logging.getLogger("wordbarrel")

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class AlreadyLoggedError(Exception):
    """Raised through discord.py for a failure that has its line in the log."""


class Formatter(logging.Formatter):
    """Writes log lines with tokens taken out."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another formatter's would have the message.
        text = super().format(record).replace(self._token, "[token]")
        return _INTERACTION_TOKEN.sub(r"\1[token]", text)

    def formatException(self, ei: Any) -> str:  # noqa: N802, ANN401
        """Say where an error happened and its kind. Its message could quote a user."""
        _, error, frames = ei
        return "".join(traceback.format_tb(frames)) + describe(error)


def describe(error: BaseException) -> str:
    """An error's kind and its codes, such as `Forbidden 403 50013`."""
    codes = (getattr(error, name, None) for name in ("status", "code", "errno"))
    return " ".join([type(error).__name__, *(str(code) for code in codes if code)])


def configure(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(token))
    # Libraries stay at WARNING: below it they log whole payloads.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    log.setLevel(level)


def quieten_discord_py() -> None:
    """Drop discord.py's warnings about what the bot does on purpose."""
    logging.getLogger("discord.app_commands.tree").addFilter(_is_news)
    logging.getLogger("discord.state").addFilter(_is_news)
    logging.getLogger("discord.client").addFilter(_is_news)


def _is_news(record: logging.LogRecord) -> bool:
    """The bot does without the guilds intent and without voice on purpose."""
    if record.exc_info and isinstance(record.exc_info[1], AlreadyLoggedError):
        return False
    return not re.search("Guilds intent seems|voice will NOT be supported", str(record.msg))
