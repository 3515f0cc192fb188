"""Keep a lock's public card up to date."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot.app import App
from bot.games.lock_puzzle.messages import public_card
from bot.interactions.context import Context
from bot.interactions.delivery import deliver_edit
from bot.runtime.clock import stopwatch
from core.games.lock_puzzle import store
from core.games.lock_puzzle.store import SetPuzzle

_CARDS_REMEMBERED = 1000
_TOKEN_SECONDS = 14 * 60  # An interaction can edit its message for 15 minutes.


class Cards:
    """Edits cards, one edit at a time for each."""

    def __init__(self, app: App) -> None:
        self._app = app
        # By puzzle, the latest interaction that began on its card.
        self._editors: TTLCache[int, discord.Interaction] = TTLCache(
            _CARDS_REMEMBERED, _TOKEN_SECONDS, stopwatch
        )
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def note_use(self, context: Context, puzzle_id: int) -> None:
        """Acknowledge something that began on a card, and keep it as the way to edit that card.

        Where Wordbarrel is only someone's own app, there is no other way.
        """
        await context.defer()
        self._editors[puzzle_id] = context.interaction

    async def forget(self, user_id: int, guild_ids: set[int]) -> None:
        """Drop the tokens of a person's clicks."""
        for puzzle_id, interaction in list(self._editors.items()):
            if interaction.user.id == user_id:
                self._editors.pop(puzzle_id, None)

    async def renew(self, context: Context, stored: SetPuzzle, card_id: int) -> None:
        """Show who has opened a puzzle. It raises what Discord does if the card is out of reach."""
        channel = self._app.client.get_partial_messageable(context.interaction.channel_id or 0)
        through_the_channel = partial(
            channel.get_partial_message(card_id).edit,
            allowed_mentions=discord.AllowedMentions.none(),  # This call ignores the default.
        )
        async with self._turns.setdefault(stored.id, asyncio.Lock()):
            openers = await store.openers(self._app.services.database, stored.id)
            editor = self._editors.get(stored.id)
            await deliver_edit(
                public_card(stored, openers),
                self._app,
                stored.guild_id,
                editor.edit_original_response if editor else through_the_channel,
            )
