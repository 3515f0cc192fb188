"""One interaction: who asks and where, and how to answer whatever has been sent so far."""

import asyncio
import contextlib
from http import HTTPStatus
from typing import TYPE_CHECKING, TypeAlias

import discord

from bot.network import NETWORK_ERRORS
from bot.replies.reply import Reply
from bot.wire import Json, Upload, Wire
from core.errors import InputError

if TYPE_CHECKING:
    from bot.client import Wordbarrel

Interaction: TypeAlias = discord.Interaction["Wordbarrel"]
Response: TypeAlias = discord.InteractionResponseType


def _is_only_a_users_app(interaction: Interaction) -> bool:
    return (
        interaction.is_user_integration()
        and not interaction.is_guild_integration()
        and not interaction.context.dm_channel
        and interaction.client.get_guild(interaction.guild_id or 0) is None
    )


class Context:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.services = self.bot.services
        self.user_id = interaction.user.id
        self.user_installed = _is_only_a_users_app(interaction)
        # The server whose lists and settings apply, or 0.
        self.guild_id = 0 if self.user_installed else interaction.guild_id or 0
        self.private = False  # Set it before slow work: a deferral fixes it.
        self.posts_new_message = interaction.type is discord.InteractionType.application_command
        self._wire = Wire(self.bot, interaction.token)
        self._responded = False
        self._thinking_privately: bool | None = None  # None unless "thinking…" is on show.
        self._turn = asyncio.Lock()  # A deferral and an answer may race.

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
            if self._responded:
                return
            if self.posts_new_message:
                private = self.private
                await self._respond(Response.deferred_channel_message, self._flags())
                self._thinking_privately = private
            else:
                await self._respond(Response.deferred_message_update)

    def show_progress(self, stage: str) -> None:
        async def show() -> None:
            async with self._turn:
                if self._thinking_privately is not None:
                    with contextlib.suppress(*NETWORK_ERRORS):
                        await self._wire.edit_original(Reply(f"⏳ {stage}…").payload())

        self.bot.spawn(show())

    async def send(self, reply: Reply, *, private: bool = False) -> None:
        """Answer with a new message."""
        self.private |= private
        await self._deliver(reply, replacing=False)

    async def replace(self, reply: Reply) -> None:
        """Answer a click by changing the message that was clicked."""
        await self._deliver(reply, replacing=True)

    async def ask(self, modal: discord.ui.Modal) -> None:
        async with self._turn:
            await self._respond(Response.modal, modal.to_dict())

    async def _deliver(self, reply: Reply, *, replacing: bool) -> None:
        if reply.file and (not self.guild_id or self.interaction.app_permissions.attach_files):
            name, make, alt = reply.file
            upload = Upload(name, await asyncio.to_thread(make), alt)
            try:
                return await self._post(reply.payload(), upload, replacing=replacing)
            except discord.HTTPException as error:
                if error.status not in (HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
                    raise
        return await self._post(reply.without_file().payload(), None, replacing=replacing)

    async def _post(self, message: Json, upload: Upload | None, *, replacing: bool) -> None:
        async with self._turn:
            if not self._responded and replacing:
                await self._respond(Response.message_update, message, upload)
            elif not self._responded:
                await self._respond(Response.channel_message, message | self._flags(), upload)
            elif replacing or self._thinking_privately == self.private:
                await self._wire.edit_original(message, upload)
            elif self._thinking_privately is None:
                await self._wire.follow_up(message | self._flags(), upload)
            else:
                # "Thinking…" is public for good, and a follow-up would only take its place.
                await self._wire.edit_original(Reply("Answered privately.").payload())
                await self._wire.follow_up(message | self._flags(), upload)
                await self._wire.delete_original()
            self._thinking_privately = None

    async def _respond(
        self, kind: Response, data: Json | None = None, upload: Upload | None = None
    ) -> None:
        await self._wire.respond(self.interaction.id, kind, data, upload)
        self._responded = True

    def _flags(self) -> Json:
        return {"flags": discord.MessageFlags.ephemeral.flag} if self.private else {}
