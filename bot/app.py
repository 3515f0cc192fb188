"""What a feature is given, and where it registers what it offers."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.hooks import Hooks
from bot.interactions.limits import Limits
from bot.interactions.mentions import Mentions
from bot.runtime.clock import DiscordClock
from bot.runtime.retention import Retention
from bot.runtime.tasks import Tasks
from bot.services import Services

Command = app_commands.Command[Any, ..., None]
ControlHandler = Callable[[discord.Interaction, str], Awaitable[None]]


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
