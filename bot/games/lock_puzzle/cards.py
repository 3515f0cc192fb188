"""Keep a lock's public card up to date."""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot.app import App
from bot.games.lock_puzzle.messages import public_card
from bot.interactions.context import Context
from bot.interactions.delivery import deliver_edit, edit_in_a_channel
from bot.interactions.replies import line
from bot.runtime.clock import stopwatch
from bot.runtime.logs import log
from bot.runtime.network import NETWORK_ERRORS, cause_of
from core import InputError, StorageError
from core.games.lock_puzzle import store
from core.games.lock_puzzle.store import Card

_CARDS_REMEMBERED = 1000
_TOKEN_SECONDS = 14 * 60  # An interaction can edit its message for 15 minutes.

_Edit = Callable[..., Awaitable[object]]


class Cards:
    """Edits cards, one edit at a time for each."""

    def __init__(self, app: App) -> None:
        self._app = app
        # By puzzle, the latest interaction that began on its card.
        self._editors: TTLCache[int, discord.Interaction] = TTLCache(
            _CARDS_REMEMBERED, _TOKEN_SECONDS, stopwatch
        )
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._naming: dict[int, list[Card]] = {}  # By the person who is being forgotten.

    async def note_use(self, context: Context, puzzle_id: int) -> None:
        """Acknowledge something that began on a card, and keep it as the way to edit that card.

        Where Wordbarrel is only someone's own app, there is no other way.
        """
        await context.defer()
        self._editors[puzzle_id] = context.interaction

    async def prepare_to_forget(self, user_id: int) -> None:
        """Note which cards name a person, while the state file still says."""
        self._naming[user_id] = await store.cards_naming(self._app.services.database, user_id)

    async def forget(self, user_id: int, guild_ids: set[int]) -> None:
        """Redraw the cards that named a person, and drop the tokens of their clicks."""
        edits = [(card, self._way_to_edit(card)) for card in self._naming.pop(user_id, [])]
        for puzzle_id, interaction in list(self._editors.items()):
            if interaction.user.id == user_id:
                self._editors.pop(puzzle_id, None)
        self._app.tasks.spawn(self._redraw_those_in_reach(edits))

    async def renew(self, card: Card) -> None:
        """Show who has opened a puzzle. It raises what Discord does if the card is out of reach."""
        await store.note_card(self._app.services.database, card)
        await self._redraw(card, self._way_to_edit(card))

    async def _redraw_those_in_reach(self, edits: list[tuple[Card, _Edit]]) -> None:
        for card, edit in edits:
            try:
                await self._redraw(card, edit)
            except (StorageError, *NETWORK_ERRORS) as error:
                log.info("Couldn't take a name off a lock's card (%s)", cause_of(error))

    async def _redraw(self, card: Card, edit: _Edit) -> None:
        database = self._app.services.database
        async with self._turns.setdefault(card.puzzle_id, asyncio.Lock()):
            try:
                stored = await store.find(database, card.puzzle_id)
                reply = public_card(stored, await store.openers(database, stored.id))
            except InputError:
                reply = line("This lock is gone.")
            await deliver_edit(reply, self._app, card.guild_id, edit)

    def _way_to_edit(self, card: Card) -> _Edit:
        if editor := self._editors.get(card.puzzle_id):
            return editor.edit_original_response
        return edit_in_a_channel(self._app, card.channel_id, card.message_id)
