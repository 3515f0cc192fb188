"""What a feature is given, and where it joins in with the others without their importing it."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.interactions.limits import Limits
from bot.interactions.mentions import Mentions
from bot.runtime.clock import DiscordClock
from bot.runtime.retention import Retention
from bot.runtime.tasks import Tasks
from bot.services import Services
from core import Dictionary
from core.index.groups import WordSets

Command = app_commands.Command[Any, ..., None]
ControlHandler = Callable[[discord.Interaction, str], Awaitable[None]]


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


class Hooks:
    """The functions that features have asked to have called."""

    def __init__(self) -> None:
        self.on_start: list[Callable[[], Awaitable[None]]] = []
        self.upkeep: list[Callable[[float], Awaitable[object]]] = []  # Hourly, with the time.
        self.before_forget: list[Callable[[int], Awaitable[None]]] = []  # With the user.
        # After /forgetme, with the user and the servers where they had played.
        self.on_forget: list[Callable[[int, set[int]], Awaitable[None]]] = []
        self.restrictions: list[Callable[[Question], Awaitable[list[Restriction]]]] = []
        self.boards: list[Callable[[int, int], Awaitable[list[Board]]]] = []  # By server and user.
        self.on_scores_removed: list[Callable[[int], None]] = []  # By server.
        self.settings_notes: list[Callable[[int], Awaitable[str]]] = []  # By server.


class App:
    """What the features share. It lasts as long as one client."""

    def __init__(
        self,
        client: discord.Client,
        tree: app_commands.CommandTree[Any],
        services: Services,
        clock: DiscordClock,
    ) -> None:
        self.client, self.tree, self.services = client, tree, services
        self.tasks = Tasks()
        self.mentions = Mentions()
        self.clock = clock
        self.limits = Limits()
        self.hooks = Hooks()
        self.retention = Retention(services.database, self.tasks)
        self.controls: dict[str, ControlHandler] = {}  # By action. See `route`.
