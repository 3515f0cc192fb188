"""One interaction: who asks and where, and how to answer whatever has been sent so far."""

import asyncio
import contextlib
import io
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

import discord

from bot.network import NETWORK_ERRORS
from bot.replies.reply import Reply
from core.errors import InputError

if TYPE_CHECKING:
    from bot.client import Wordbarrel

Interaction: TypeAlias = discord.Interaction["Wordbarrel"]

_TOO_LARGE = 413


class Chat:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.services = self.bot.services
        self.user_id = interaction.user.id
        self.private = False  # Set it before slow work: a deferral fixes it.
        self.posts_new_message = interaction.type is discord.InteractionType.application_command
        self._thinking_privately: bool | None = None  # None unless "thinking…" is on show.
        self._turn = asyncio.Lock()  # A deferral and an answer may race.

    @cached_property
    def user_installed(self) -> bool:
        """Whether the bot is here only as one person's app."""
        interaction = self.interaction
        return (
            interaction.is_user_integration()
            and not interaction.is_guild_integration()
            and not interaction.context.dm_channel
            and self.bot.get_guild(interaction.guild_id or 0) is None
        )

    @cached_property
    def guild_id(self) -> int:
        """The server whose lists and settings apply, or 0."""
        return 0 if self.user_installed else self.interaction.guild_id or 0

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def require_server(self) -> None:
        if not self.guild_id:
            raise InputError("This works only in a server that has added Wordbarrel.")

    def require_manager(self) -> None:
        """Servers can override what was declared to Discord, so it is checked here too."""
        self.require_server()
        permissions = self.interaction.permissions
        if not (permissions.manage_guild or permissions.administrator):
            raise InputError("That needs the Manage Server permission. Ask someone who has it.")

    async def defer(self) -> None:
        async with self._turn:
            if self.interaction.response.is_done():
                return
            if self.posts_new_message:
                private = self.private
                await self.interaction.response.defer(ephemeral=private, thinking=True)
                self._thinking_privately = private
            else:
                await self.interaction.response.defer()

    def show_progress(self, stage: str) -> None:
        async def show() -> None:
            async with self._turn:
                if self._thinking_privately is not None:
                    with contextlib.suppress(*NETWORK_ERRORS):
                        await self.interaction.edit_original_response(content=f"⏳ {stage}…")

        self.bot.spawn(show())

    async def send(self, reply: Reply, *, private: bool = False) -> None:
        """Answer with a new message."""
        self.private |= private
        await self._deliver(reply, replacing=False)

    async def replace(self, reply: Reply) -> None:
        """Answer a click by changing the message that was clicked."""
        await self._deliver(reply, replacing=True)

    async def ask(self, modal: discord.ui.Modal) -> None:
        modal.stop()  # Or discord.py would keep it, to wait for the answer.
        async with self._turn:
            await self.interaction.response.send_modal(modal)

    async def _deliver(self, reply: Reply, *, replacing: bool) -> None:
        if reply.file and (not self.guild_id or self.interaction.app_permissions.attach_files):
            data = await asyncio.to_thread(reply.file.make)
            file = discord.File(io.BytesIO(data), reply.file.name, description=reply.file.alt)
            try:
                return await self._post(reply, [file], replacing=replacing)
            except discord.HTTPException as error:
                if not (isinstance(error, discord.Forbidden) or error.status == _TOO_LARGE):
                    raise
        return await self._post(reply.without_file(), [], replacing=replacing)

    async def _post(self, reply: Reply, files: list[discord.File], *, replacing: bool) -> None:
        interaction, parts = self.interaction, reply.parts()
        async with self._turn:
            if not interaction.response.is_done():
                if replacing:
                    await interaction.response.edit_message(**parts, attachments=files)
                else:
                    await interaction.response.send_message(**self._new(parts, files))
            elif replacing or self._thinking_privately == self.private:
                await interaction.edit_original_response(**parts, attachments=files)
            else:
                if self._thinking_privately is not None:  # It can't be made private now.
                    await interaction.delete_original_response()
                    self._thinking_privately = None
                await interaction.followup.send(**self._new(parts, files))
            self._thinking_privately = None

    def _new(self, parts: dict[str, Any], files: list[discord.File]) -> dict[str, Any]:
        given = {name: part for name, part in (parts | {"files": files}).items() if part}
        return given | {"ephemeral": self.private}
