"""The Discord client: it sets up the features, and routes events to them."""

import asyncio
import contextlib
from typing import Any

import discord
from discord import app_commands

from bot import solvers
from bot.admin import about, dictionary, forgetme, help, settings
from bot.app import App
from bot.games import daily, leaderboard, lock_puzzle, rounds
from bot.interactions.controls import dispatch, on_cancel, route
from bot.interactions.guard import outdated
from bot.interactions.ids import Cancel
from bot.interactions.options import SERVER_INSTALL
from bot.runtime import application, housekeeping
from bot.runtime.clock import DiscordClock
from bot.runtime.logs import log, quieten_discord_py
from bot.runtime.network import keep_trying
from bot.runtime.syncing import commands_at_discord, sync_commands
from bot.services import Services
from core import StorageError
from core.store import commands

FEATURES = (
    solvers,
    rounds,
    daily,
    lock_puzzle,
    leaderboard,
    dictionary,
    settings,
    forgetme,
    about,
    help,
    housekeeping,
)

SYNC_WAIT_SECONDS = 10
_CONTROL_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Wordbarrel"]):
    """The slash commands."""

    def offer_to(self, installs: app_commands.AppInstallationType) -> None:
        """Declare the commands for these kinds of install, and wherever those reach."""
        self.allowed_installs = installs
        self.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=installs.user
        )
        if not installs.guild:
            for command in self.get_commands():
                if command.allowed_installs == SERVER_INSTALL:
                    self.remove_command(command.name)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Answer a command that this version doesn't have. Handlers deal with their own errors."""
        if interaction.type is not discord.InteractionType.autocomplete:
            await outdated(interaction)


class Wordbarrel(discord.AutoShardedClient):
    """The bot: a Discord client with every feature set up."""

    def __init__(self, services: Services, *, hosted: bool = False) -> None:
        """Set up the features. A `hosted` bot, unlike the demo's, also does its one-off set-up."""
        quieten_discord_py()
        shards: dict[str, Any] = {"shard_count": services.config.shard_count}
        if services.config.shard_ids:
            shards["shard_ids"] = list(services.config.shard_ids)
        clock = DiscordClock()
        super().__init__(
            # With the guilds intent, discord.py would keep every server's channels and roles.
            intents=discord.Intents.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=clock.http_trace(),
            **shards,
        )
        self.tree = Tree(self)
        self.app = App(self, self.tree, services, clock)
        self._hosted = hosted
        route(self.app, Cancel, on_cancel)
        for feature in FEATURES:
            feature.setup(self.app)
        self.tree.offer_to(app_commands.AppInstallationType(guild=True, user=True))

    async def setup_hook(self) -> None:
        is_new = await self._meet_application()
        syncing = self.app.tasks.spawn(
            keep_trying(self._publish_commands, "Can't sync the commands", wait=1)
        )
        # A rate limit can last for hours, and the commands that Discord has work meanwhile.
        await asyncio.wait([syncing], timeout=SYNC_WAIT_SECONDS)
        if not syncing.done():
            log.warning("The commands aren't synced yet. Going on with those that Discord has")
            self._note_commands(await commands_at_discord(self.tree, self.app.services.config))
        if is_new and self.application:
            self.app.tasks.spawn(application.set_up_looks(self.application))
        for start in self.app.hooks.on_start:
            await start()
        if self._hosted:  # So that the first person to use /find doesn't wait for them.
            self.app.tasks.spawn(self.app.services.catalogue.indexes.prepare_entries())

    async def _meet_application(self) -> bool:
        """Log how to install the bot, and say whether its application had to be set up first."""
        services, ours = self.app.services, self.application
        if not (ours and self._hosted and services.config.owns(0)):
            return False
        is_new = not await commands.is_set_up(services.database, ours.id)
        if is_new and (changed := await application.set_up_installs(ours)):
            ours = changed
            with contextlib.suppress(StorageError):  # It is then looked over at the next start.
                await commands.note_set_up(services.database, ours.id)
        self.tree.offer_to(application.installs_of(ours))
        for line in application.links_of(ours):
            log.info("%s", line)
        return is_new

    async def _publish_commands(self) -> None:
        self._note_commands(await sync_commands(self.tree, self.app.services))

    def _note_commands(self, at_discord: list[app_commands.AppCommand]) -> None:
        self.app.mentions.learn(at_discord)
        # Only the process with shard 0 can do anything about it.
        self.app.services.has_commands = bool(at_discord) or not self.app.services.config.owns(0)

    async def close(self) -> None:
        await self.app.tasks.stop()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(super().close(), 1)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CONTROL_TYPES:
            await dispatch(self.app, interaction)

    async def on_ready(self) -> None:
        if self.app.services.has_commands:
            log.info("Ready")
        else:
            log.warning("Connected, but Discord has none of the commands, so nobody can use them")
