"""Keeps time for the rounds of this process, and sees each to its end whatever fails."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from bot.chat import Context
from bot.clock import now
from bot.game.announcing import announce
from bot.logs import log
from core.errors import InputError, StorageError
from core.games.rounds import store as rounds
from core.games.rounds.store import Round

if TYPE_CHECKING:
    from bot.client import Wordbarrel

T = TypeVar("T")
RETRY_SECONDS = 6


class Referee:
    def __init__(self, bot: "Wordbarrel") -> None:
        self._bot = bot
        self._database = bot.services.database
        self._live: dict[int, Round] = {}
        self._timers: dict[int, asyncio.Task[None]] = {}

    async def resume(self) -> None:
        for round_ in await rounds.unannounced(self._database):
            if self._bot.services.config.owns(round_.guild_id):
                self._watch(round_)

    async def find(self, round_id: int) -> Round | None:
        """A round that hasn't been scored."""
        return self._live.get(round_id) or self._adopt(
            await rounds.running(self._database, round_id)
        )

    async def running_in(self, channel_id: int, solo_id: int) -> Round | None:
        return self._adopt(await rounds.running_in(self._database, channel_id, solo_id))

    async def begin(self, round_: Round) -> bool:
        """False if the channel has a round already."""
        if begun := await rounds.begin(self._database, round_):
            self._watch(round_)
        return begun

    async def call_off(self, round_: Round) -> None:
        """Free the channel of a round whose message never appeared."""
        await rounds.delete(self._database, round_.id)
        self._live.pop(round_.id, None)
        if timer := self._timers.pop(round_.id, None):
            timer.cancel()

    async def end_early(self, round_: Round) -> None:
        await rounds.finish(self._database, round_)
        if self._live.pop(round_.id, None):  # Otherwise its end is under way.
            self._timers[round_.id].cancel()
            self._timers[round_.id] = self._bot.spawn(self._conclude(round_, 0))

    def check_fair(self, context: Context, letters: str) -> None:
        """Refuse to solve the letters of a round that is being played here."""
        for round_ in self._live.values():
            if round_.guild_id:
                here = round_.guild_id == context.interaction.guild_id
            else:
                here = round_.is_open_to(context.user_id, context.interaction.channel_id)
            if here and round_.puzzle.is_given_away_by(letters):
                raise InputError(
                    "A round with those letters is being played here. Ask me when it is over."
                )

    def _adopt(self, round_: Round | None) -> Round | None:
        """Discord may send a solo round's clicks to another shard than the one that resumed it."""
        if round_:
            self._watch(round_)
        return round_

    def _watch(self, round_: Round) -> None:
        if round_.id not in self._timers:
            self._live[round_.id] = round_
            delay = 0 if round_.scored else round_.ends_at - now()
            self._timers[round_.id] = self._bot.spawn(self._conclude(round_, delay))

    async def _conclude(self, round_: Round, delay: float) -> None:
        await asyncio.sleep(delay)
        results = await _insist(lambda: rounds.finish(self._database, round_))
        self._live.pop(round_.id, None)
        if await announce(self._bot, round_, results):
            await _insist(lambda: rounds.delete(self._database, round_.id))
        del self._timers[round_.id]


async def _insist(write: Callable[[], Awaitable[T]]) -> T:
    seconds = RETRY_SECONDS
    while True:
        try:
            return await write()
        except StorageError as error:
            log.warning("A round waits to be scored: %s", error)
        await asyncio.sleep(seconds)
        seconds = min(2 * seconds, 300)
