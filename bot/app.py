"""What a feature is given, and where it registers what it offers."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.interactions.limits import WAITING_FOR_AN_INDEX_IN_A_SERVER, JobLimiter, Queues, Threads
from bot.interactions.mentions import Mentions
from bot.runtime.clock import DiscordClock, now
from bot.runtime.logs import log
from bot.runtime.tasks import Tasks
from bot.services import Services
from core import Dictionary, StorageError
from core.index.groups import WordSets
from core.store import servers

Command = app_commands.Command[Any, ..., None]
ComponentHandler = Callable[[discord.Interaction, str, str], Awaitable[None]]


class Question(NamedTuple):
    """What a solver is about to answer."""

    user_id: int
    guild_id: int
    dictionary: Dictionary
    typed: list[str]  # The folded letters of each option.


class Restriction(NamedTuple):
    """What a game asks of a solver's answer."""

    held_back: WordSets = ()
    until: float = 0
    private_because: str = ""


class Board(NamedTuple):
    """A part of /leaderboard."""

    title: str
    rows: list[tuple[int, int, str]]  # A place, a user's id and their score.
    note: str = ""


class App:
    """Shared services, and the hooks that features register. It lasts as long as one client."""

    def __init__(
        self, client: discord.Client, tree: app_commands.CommandTree[Any], services: Services
    ) -> None:
        self.client, self.tree, self.services = client, tree, services
        self.tasks = Tasks()
        self.mentions = Mentions()
        self.clock = DiscordClock()
        self.downloads = JobLimiter("downloads", uses=15, minutes=1, waiting=50)
        self.searches = JobLimiter("searches", uses=40, minutes=1, waiting=50)
        self.imports = JobLimiter("imports", uses=15, minutes=10, waiting=15)
        self.threads = Threads()
        self.waiting_for_an_index = Queues(WAITING_FOR_AN_INDEX_IN_A_SERVER)

        # By the part of a control's or form's id before its first colon.
        self.components: dict[str, ComponentHandler] = {}
        self.on_start: list[Callable[[], Awaitable[None]]] = []
        self.upkeep: list[Callable[[float], Awaitable[object]]] = []  # Hourly, with Discord's time.
        # After /forgetme, with the user and the servers where they had played.
        self.on_forget: list[Callable[[int, set[int]], Awaitable[None]]] = []
        self.restrictions: list[Callable[[Question], Awaitable[list[Restriction]]]] = []
        self.boards: list[Callable[[int, int], Awaitable[list[Board]]]] = []  # By server and user.
        self.settings_notes: list[Callable[[int], Awaitable[str]]] = []  # By server.

        self._lately_used: TTLCache[int, bool] = TTLCache(100_000, 3600, now)

    def route(self, handler: ComponentHandler, *actions: str) -> None:
        """Send the controls and forms whose ids begin with these actions to a handler."""
        for action in actions:
            if self.components.setdefault(action, handler) is not handler:
                raise ValueError(f"two features handle {action!r}")

    def note_use(self, guild_id: int) -> None:
        """Keep a server's data from being deleted. Once an hour is often enough."""

        async def note() -> None:
            try:
                await servers.note_use(self.services.database, guild_id)
            except StorageError as error:
                self._lately_used.pop(guild_id, None)
                log.warning("%s", error)

        if guild_id and guild_id not in self._lately_used:
            self._lately_used[guild_id] = True
            self.tasks.spawn(note())
