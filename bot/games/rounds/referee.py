"""Keeps time for the rounds of this process, and sees each to its end whatever fails."""

import asyncio
import contextlib
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.app import App, Question, Restriction
from bot.games.editing import Editor
from bot.games.rounds import messages
from bot.games.rounds.announcing import announce, renew_card
from bot.interactions.context import Context
from bot.runtime.network import NETWORK_ERRORS, keep_trying
from core.errors import StorageError
from core.games.rounds import store
from core.games.rounds.rules import WARNING_SECONDS, is_late, words_to_hold_back
from core.games.rounds.store import Round

RETRY_SECONDS = 1  # Players are waiting, a busy database is soon free, and each wait doubles.
# Discord's docs give no figure. Its staff have named 5 messages or edits in 5 seconds for a bot,
# and 30 a minute for a channel's webhooks. This is 20 a minute, leaving room for the results.
SECONDS_BETWEEN_EDITS = 3


@dataclass
class _Live:
    """A round that this process is keeping time for."""

    round: Round
    timer: asyncio.Task[None]
    players: set[int] = field(default_factory=set)  # As far as this process has seen.
    warning: Context | None = None  # What said that it would end early.
    is_ending: bool = False  # Its time is up, and it is being scored or announced.


class Referee:
    """Keeps time for this process's rounds, and ends each of them."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._database = app.services.database
        self._live: dict[int, _Live] = {}
        self._editor = Editor(app.tasks, SECONDS_BETWEEN_EDITS)

    async def resume(self) -> None:
        """Take up the rounds that were running, or unannounced, when the bot last stopped."""
        for round_ in await store.unannounced(self._database):
            if self._app.services.config.owns(round_.guild_id):
                self._watch(round_)

    async def find(self, round_id: int) -> Round | None:
        """Find a round, if it is still open."""
        live = self._live.get(round_id)
        return self._if_open(live.round if live else await store.find(self._database, round_id))

    async def running_in(self, channel_id: int, solo_id: int) -> Round | None:
        return self._if_open(await store.running_in(self._database, channel_id, solo_id))

    async def begin(self, round_: Round) -> bool:
        """Store a round and start its timer, or give False if its channel has one already."""
        if begun := await store.begin(self._database, round_):
            self._watch(round_)
        return begun

    async def note_card(self, round_: Round, message_id: int) -> None:
        """Remember which message shows a round."""
        if message_id and not round_.message_id:
            round_.message_id = message_id
            with contextlib.suppress(StorageError):  # Only a restart would miss it.
                await store.note_card(self._database, round_.id, message_id)

    async def enter(
        self, round_: Round, user: discord.abc.User, words: list[str]
    ) -> set[str] | None:
        """Store a player's words as `store.enter` does, and show the new scores."""
        before = await store.enter(self._database, round_.id, user.id, words, user.display_name)
        live = self._live.get(round_.id)
        if live and (words or user.id not in live.players):
            live.players.add(user.id)
            self._renew_card(round_)
        return before

    async def call_off(self, round_: Round) -> None:
        """Free the channel of a round whose message never appeared."""
        await store.delete(self._database, round_.id)
        if live := self._live.pop(round_.id, None):
            live.timer.cancel()

    async def end_early(self, round_: Round, user_id: int) -> bool:
        """End a round. It gives True if others are playing, who then have a moment to be warned."""
        others = (await store.players(self._database, round_.id)).keys() - {user_id}
        ends_at = self._app.clock.now() + WARNING_SECONDS
        if not others:
            await store.finish(self._database, round_)
            round_.scored = True
        elif ends_at < round_.ends_at:
            await store.note_end(self._database, round_.id, ends_at)
            round_.ends_at = ends_at
            self._renew_card(round_)
        else:
            return False
        live = self._live.get(round_.id)
        if live is None or live.is_ending:
            return False
        live.timer.cancel()
        live.timer = self._app.tasks.spawn(self._conclude(round_))
        return bool(others)

    async def warn(self, round_: Round, context: Context) -> None:
        """Say that a round will end early, since its card may have scrolled away."""
        await context.send(messages.warning(round_))
        if live := self._live.get(round_.id):
            live.warning = context

    async def forget(self, user_id: int, guild_ids: set[int]) -> None:
        """Take a forgotten person off the running rounds, and stop their solo ones."""
        for live in list(self._live.values()):
            live.players.discard(user_id)
            if live.round.starter_id == user_id:
                live.round.starter_id = 0
            if live.round.solo_id == user_id and not live.is_ending:
                await self.call_off(live.round)
            elif live.round.guild_id in guild_ids:
                self._renew_card(live.round)

    async def restrictions(self, question: Question) -> list[Restriction]:
        """Hold back the words of a server's rounds or, in a DM, of the asker's."""
        if question.guild_id:
            everywhere = (live.round for live in self._live.values())
            rounds = [round_ for round_ in everywhere if round_.guild_id == question.guild_id]
        else:  # A player's DMs may come to another process than their round's.
            rounds = await store.played_by(self._database, question.user_id)
        return [
            Restriction(words_to_hold_back(round_.puzzle, question.dictionary), round_.closes_at)
            for round_ in rounds
            if not (round_.scored or is_late(self._app.clock.now(), round_.closes_at))
        ]

    def _if_open(self, round_: Round | None) -> Round | None:
        if round_ is None or round_.scored:
            return None
        # Discord may send a solo round's clicks to another shard than the one that resumed it.
        live = self._watch(round_)
        return None if live.is_ending else live.round

    def _watch(self, round_: Round) -> _Live:
        if round_.id not in self._live:
            self._live[round_.id] = _Live(round_, self._app.tasks.spawn(self._conclude(round_)))
        return self._live[round_.id]

    def _renew_card(self, round_: Round) -> None:
        live = self._live.get(round_.id)
        if live and not (live.is_ending or round_.solo_id):
            self._editor.ask(round_.id, partial(renew_card, self._app, round_))

    async def _conclude(self, round_: Round) -> None:
        if not round_.scored:
            await self._app.tasks.sleep(max(round_.closes_at - self._app.clock.now(), 0))
        self._live[round_.id].is_ending = True
        insist = partial(keep_trying, failure="A round waits to be stored", wait=RETRY_SECONDS)
        await insist(partial(store.finish, self._database, round_))
        round_.scored = True
        await self._editor.finish(round_.id)  # Or an edit could land on top of the last one.
        try:
            if await announce(self._app, round_):
                await insist(partial(store.note_announced, self._database, round_.id))
            if warning := self._live[round_.id].warning:
                with contextlib.suppress(*NETWORK_ERRORS):
                    await warning.interaction.followup.delete_message(warning.message_id)
        finally:
            del self._live[round_.id]
