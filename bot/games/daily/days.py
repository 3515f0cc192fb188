"""A server's puzzle for a day, dealt once and shared."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachetools import TTLCache

from bot.app import App, Question, Restriction
from bot.interactions import dictionaries
from bot.runtime.clock import stopwatch
from core import Dictionary, InputError
from core.dictionaries.bundled import ENGLISH
from core.games.daily import rules, store
from core.games.daily.schedule import day_at
from core.games.daily.store import PuzzleKey
from core.games.puzzle import Puzzle
from core.worker import shared

_LETTERS_KEPT_SECONDS = 60  # Another process may deal a puzzle meanwhile.
_DEALS_KEPT, _DEALS_KEPT_SECONDS = 1000, 3600


class Day(NamedTuple):
    key: PuzzleKey
    puzzle: Puzzle
    dictionary: Dictionary  # With the server's hidden words, which the puzzle itself ignores.

    @property
    def targets(self) -> list[str]:
        """The puzzle's targets that this server may be shown."""
        return list(filter(self.dictionary.offers, self.puzzle.targets))


class Days:
    """Finds each server's puzzle, and deals those that nobody has asked for yet."""

    def __init__(self, app: App) -> None:
        self._app, self._database = app, app.services.database
        # By day, then by dictionary. Most solvers' questions are compared with them.
        self._letters: TTLCache[int, dict[str, str]] = TTLCache(2, _LETTERS_KEPT_SECONDS, stopwatch)
        # By puzzle and the list's name, which a refusal has.
        self._deals: TTLCache[tuple[PuzzleKey, str], asyncio.Task[Puzzle]] = TTLCache(
            _DEALS_KEPT, _DEALS_KEPT_SECONDS, stopwatch
        )

    async def key(self, guild_id: int, day: int) -> PuzzleKey:
        """Name the puzzle that a server has played on a day, or else that of its default list."""
        if kept := (await store.board_of(self._database, guild_id, day)).dictionary:
            return PuzzleKey(day, kept)
        return await self._default_key(guild_id, day)

    async def today(self, guild_id: int) -> Day:
        return await self.day(guild_id, day_at(self._app.clock.now()))

    async def day(self, guild_id: int, day: int) -> Day:
        key = await self.key(guild_id, day)
        puzzle = await store.puzzle_of(self._database, key)
        if puzzle is None or key == await self._default_key(guild_id, day):
            dictionary, _ = await dictionaries.by_name(self._app, guild_id)
        else:
            dictionary = await dictionaries.of_a_game(self._app, guild_id, puzzle.dictionary)
        # Two servers can have the same words under different names.
        puzzle = replace(
            puzzle or await self._deal(key, guild_id, dictionary), dictionary=dictionary.name
        )
        return Day(key, puzzle, dictionary)

    async def check_default_list(self, guild_id: int) -> None:
        """Raise `InputError` if the server's default list can't make a puzzle."""
        key = await self._default_key(guild_id, day_at(self._app.clock.now()))
        dictionary, _ = await dictionaries.by_name(self._app, guild_id)
        await self._deal(key, guild_id, dictionary)

    async def restrictions(self, question: Question) -> list[Restriction]:
        """Keep an answer for today's letters private, so that it doesn't spoil the channel."""
        typed = [
            letters for letters in question.typed if abs(len(set(letters)) - rules.LETTERS) <= 1
        ]
        if not typed:
            return []
        day = day_at(self._app.clock.now())
        if (dealt := self._letters.get(day)) is None:
            dealt = self._letters[day] = await store.letters_dealt(self._database, day)
        spoilt = {
            dictionary
            for dictionary, letters in dealt.items()
            if any(rules.spoils_the_day(letters, option) for option in typed)
        }
        if not spoilt or (await self.key(question.guild_id, day)).dictionary not in spoilt:
            return []
        reason = "Those are today's /daily letters, so only you see this."
        return [Restriction(private_because=reason)]

    async def _default_key(self, guild_id: int, day: int) -> PuzzleKey:
        stored = await dictionaries.default_list(self._app, guild_id)
        return PuzzleKey(day, stored.digest if stored else ENGLISH)

    async def _deal(self, key: PuzzleKey, guild_id: int, servers_own: Dictionary) -> Puzzle:
        """Deal a puzzle. All who ask share one task, and so its puzzle or its refusal."""
        if puzzle := await store.puzzle_of(self._database, key):
            return puzzle
        deal = partial(self._deal_afresh, key, guild_id, servers_own)
        # A refusal is remembered, so that a list that makes no puzzle isn't searched again.
        return await shared(self._deals, (key, servers_own.name), deal, remembered=InputError)

    async def _deal_afresh(self, key: PuzzleKey, guild_id: int, own: Dictionary) -> Puzzle:
        """Deal and store a puzzle, or raise `InputError` with why the list makes none."""
        without_settings = Dictionary(own.name, own.index)
        async with self._app.limits.searches.turn(0, guild_id):
            puzzle = await asyncio.to_thread(rules.deal, without_settings, key.day)
        puzzle = await store.keep_puzzle(self._database, key, puzzle)
        self._letters.pop(key.day, None)
        return puzzle
