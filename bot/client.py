"""The Discord client: it routes events to handlers, and owns the background tasks."""

import asyncio
import contextlib
from collections.abc import Coroutine
from typing import Any, cast

import discord
from discord import app_commands

from bot import housekeeping
from bot.chat import Interaction
from bot.clock import now
from bot.commands import COMMANDS, COMPONENTS
from bot.game.referee import Referee
from bot.guard import outdated
from bot.logs import log
from bot.services import Services
from bot.syncing import invite_link, sync_commands
from core.phrases import plural

_DRAIN_SECONDS = 2
_COMPONENT_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Tree(app_commands.CommandTree["Wordbarrel"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Handlers deal with their own errors, so this is a command of another version's."""
        if interaction.type is not discord.InteractionType.autocomplete:
            await outdated(interaction)


class Wordbarrel(discord.AutoShardedClient):
    def __init__(self, services: Services) -> None:
        config = services.config
        shards: dict[str, Any] = {"shard_count": config.shard_count}
        if config.shard_ids:
            shards["shard_ids"] = list(config.shard_ids)
        super().__init__(
            intents=discord.Intents(guilds=True),  # Only to learn when a server removes the bot.
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **shards,
        )
        self.services = services
        self.referee = Referee(self)
        self.tree = Tree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self.handling: set[asyncio.Task[Any]] = set()
        self.stopping = False
        self._background: set[asyncio.Task[None]] = set()
        self._connected_shards: set[int] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something until it ends or the bot closes."""
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._background.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    def is_connected(self) -> bool:
        return len(self._connected_shards) == len(self.shard_ids or range(self.shard_count or 1))

    async def setup_hook(self) -> None:
        self.started_at = now()
        log.info("Invite the bot with %s", invite_link(self))
        if self.services.config.owns(0):
            await sync_commands(self)
        await self.referee.resume()
        self.spawn(housekeeping.hourly(self))

    async def close(self) -> None:
        self.stopping = True
        if self.handling:
            await asyncio.wait(self.handling, timeout=_DRAIN_SECONDS)
        unfinished = self.handling | self._background
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(super().close(), 1)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        if event == "interaction" and args[0].type not in _COMPONENT_TYPES:
            return  # The tree has it; this spares every command a second task.
        super().dispatch(event, *args, **kwargs)

    async def on_interaction(self, interaction: Interaction) -> None:
        """Buttons and modals carry all that they need in their ids, so they survive a restart."""
        action, _, rest = cast(dict[str, str], interaction.data)["custom_id"].partition(":")
        handler = COMPONENTS.get(action)
        interaction.extras["name"] = f"[{action if handler else 'unknown'}]"
        await (handler or outdated)(interaction, action, rest)

    async def on_ready(self) -> None:
        log.info("Ready in %s", plural(len(self.guilds), "server"))
        await housekeeping.tidy(self)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected_shards.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._connected_shards.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id in self._connected_shards and not self.stopping:
            log.info("Shard %d lost its connection, and is reconnecting", shard_id)
        self._connected_shards.discard(shard_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, `guild_unavailable`."""
        await housekeeping.note_removal(self, guild.id)
