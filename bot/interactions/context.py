"""One interaction: who asks and where, and how to answer whatever has been sent so far."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from typing import Any, Protocol, TypeVar, cast

import discord
from discord.ui import LayoutView

from bot.app import App
from bot.interactions.delivery import deliver, screened, view_of
from bot.interactions.replies import Reply, line
from bot.runtime.network import ALREADY_ANSWERED, NETWORK_ERRORS
from core import Dictionary, InputError

T = TypeVar("T")


class _Host(Protocol):
    app: App


def app_of(interaction: discord.Interaction) -> App:
    return cast(_Host, interaction.client).app


def _is_only_a_users_app(interaction: discord.Interaction) -> bool:
    """Whether the bot is here only as somebody's own app, be it the clicker's or a friend's."""
    where = interaction.context
    return where.private_channel or (where.guild and not interaction.is_guild_integration())


class _Stage(Enum):
    """What Discord has been sent for an interaction so far."""

    NOTHING = auto()
    THINKING_IN_PUBLIC = auto()
    THINKING_IN_PRIVATE = auto()
    ANSWERED = auto()  # Or a click was acknowledged, which shows nothing.

    @classmethod
    def thinking(cls, *, private: bool) -> "_Stage":
        return cls.THINKING_IN_PRIVATE if private else cls.THINKING_IN_PUBLIC


class Context:
    """One interaction, as a handler sees it: who asks and where, and the ways to answer."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.app = app_of(interaction)
        self.services = self.app.services
        self.user_id = interaction.user.id
        self.user_installed = _is_only_a_users_app(interaction)
        # The server whose lists and settings apply, or 0.
        self.guild_id = 0 if self.user_installed else interaction.guild_id or 0
        self.private = False  # Set it before slow work: a deferral fixes it.
        self.posts_new_message = interaction.type is discord.InteractionType.application_command
        self.with_pictures = True  # Unless the bot was under pressure when it was asked.
        self.message_id = 0  # Of the answer, once Discord has told it.
        self.was_kept_private = False  # Whether Discord says that the answer is ephemeral.
        self.named: set[int] = set()  # The people whose display names are in the question.
        self._stage = _Stage.NOTHING
        self._turn = asyncio.Lock()  # A deferral and an answer may race.

    @property
    def now(self) -> float:
        """Discord's time, in Unix seconds."""
        return self.app.clock.now()

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def chosen(self) -> str:
        """The value picked in a select menu, if this is one."""
        return str(next(iter(cast(dict[str, Any], self.interaction.data).get("values", ())), ""))

    @property
    def is_manager(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_guild or permissions.administrator

    def require_server(self) -> None:
        if not self.guild_id:
            raise InputError("This works only in a server that has added Wordbarrel.")

    def require_manager(self) -> None:
        """Refuse anyone without Manage Server.

        Servers can override what was declared to Discord.
        """
        self.require_server()
        if not self.is_manager:
            raise InputError("That needs the Manage Server permission. Ask someone who has it.")

    async def in_thread(self, work: Callable[[], T]) -> T:
        """Do work off the event loop, in this server's turn. In a DM, the user counts as one."""
        return await self.app.limits.threads.run(self.guild_id or self.user_id, work)

    async def compute(self, dictionary: Dictionary, work: Callable[[], T]) -> T:
        """Do quick work here for the bundled list, and in a thread for one of unknown cost."""
        return work() if dictionary.is_bundled else await self.in_thread(work)

    async def defer(self) -> None:
        """Tell Discord that the answer will take a while, unless it has been answered."""
        async with self._turn:
            if self._stage is _Stage.NOTHING:
                private, thinking = self.private, self.posts_new_message
                await self._respond(
                    self.interaction.response.defer(ephemeral=private, thinking=thinking)
                )
                if thinking:
                    self._stage = _Stage.thinking(private=private)

    def show_progress(self, stage: str) -> None:
        """Show a stage of slow work in place of "thinking…", without waiting for that."""

        async def show() -> None:
            async with self._turn:
                if self._stage in (_Stage.THINKING_IN_PUBLIC, _Stage.THINKING_IN_PRIVATE):
                    with contextlib.suppress(*NETWORK_ERRORS):
                        await self.interaction.edit_original_response(
                            view=view_of(line(f"⏳ {stage}…"))
                        )

        self.app.tasks.spawn(show())

    async def send(self, reply: Reply, *, private: bool = False) -> None:
        """Answer with a new message."""
        reply = await screened(self._lightened(reply), self.app, self.guild_id)
        self.private |= private or reply.is_secret
        await deliver(reply, self.app, self.guild_id, partial(self._post, replacing=False))

    async def replace(self, reply: Reply) -> None:
        """Answer a click by changing the message that was clicked."""
        post = partial(self._post, replacing=True)
        await deliver(self._lightened(reply), self.app, self.guild_id, post)

    async def ask(self, form: discord.ui.Modal) -> None:
        """Answer by opening a form."""
        form.stop()  # Or discord.py would keep it. Its answer is routed by its id instead.
        async with self._turn:
            if self._stage is not _Stage.NOTHING:  # A form can't follow a deferral.
                raise InputError("I was too slow to open the form. Press the button again.")
            await self._respond(self.interaction.response.send_modal(form))

    def _lightened(self, reply: Reply) -> Reply:
        return reply if self.with_pictures else reply.without_pictures()

    async def _post(self, view: LayoutView, files: list[discord.File], *, replacing: bool) -> None:
        interaction, response = self.interaction, self.interaction.response
        async with self._turn:
            if self._stage is _Stage.NOTHING and replacing:
                await self._respond(response.edit_message(view=view, attachments=files))
            elif self._stage is _Stage.NOTHING:
                await self._respond(
                    response.send_message(view=view, files=files, ephemeral=self.private)
                )
            elif replacing or self._stage is _Stage.thinking(private=self.private):
                edited = await interaction.edit_original_response(view=view, attachments=files)
                self.message_id = edited.id
            elif self._stage is _Stage.ANSWERED:
                sent = await interaction.followup.send(
                    view=view, files=files, ephemeral=self.private, wait=True
                )
                self.message_id = sent.id
            else:
                # "Thinking…" is public for good, and a follow-up would only take its place.
                await interaction.edit_original_response(view=view_of(line("Answered privately.")))
                await interaction.followup.send(view=view, files=files, ephemeral=self.private)
                await interaction.delete_original_response()
            self._stage = _Stage.ANSWERED

    async def _respond(self, call: Awaitable[discord.InteractionCallbackResponse | None]) -> None:
        try:
            result = await call
            self.message_id = (result.message_id if result else None) or 0
            self.was_kept_private = bool(result and result.is_ephemeral())
        except discord.HTTPException as error:
            # discord.py retries after a 5xx, and gets this if the first try did land.
            if error.code != ALREADY_ANSWERED:
                raise
        self._stage = _Stage.ANSWERED
