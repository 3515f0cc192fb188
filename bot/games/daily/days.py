"""Which day it is in a server, and that day's puzzle."""

import asyncio
from typing import NamedTuple

from cachetools import TTLCache

from bot.app import App, Question, Restriction
from bot.interactions import dictionaries
from bot.runtime.clock import now
from core import Dictionary
from core.dictionaries.bundled import ENGLISH
from core.games.daily import rules, store
from core.games.daily.schedule import Schedule
from core.games.daily.store import PuzzleKey
from core.games.puzzle import Puzzle

_KEPT = 10_000
_LETTERS_KEPT_SECONDS = 60  # Another process may deal a puzzle meanwhile.


class Day(NamedTuple):
    key: PuzzleKey
    puzzle: Puzzle
    ends_at: float
    dictionary: Dictionary  # With the server's hidden words, which the puzzle itself ignores.


class Days:
    def __init__(self, app: App) -> None:
        self._app, self._database = app, app.services.database
        self._letters: TTLCache[PuzzleKey, str] = TTLCache(_KEPT, _LETTERS_KEPT_SECONDS, now)
        # A server's changes all come through this process, which notes them.
        self._schedules: TTLCache[int, Schedule] = TTLCache(_KEPT, 86_400, now)

    async def schedule(self, guild_id: int) -> Schedule:
        if (schedule := self._schedules.get(guild_id)) is None:
            post = await store.post_of(self._database, guild_id)
            schedule = self._schedules.setdefault(guild_id, post.schedule if post else Schedule())
        return schedule

    def note_schedule(self, guild_id: int, schedule: Schedule) -> None:
        self._schedules[guild_id] = schedule

    async def key(self, guild_id: int, day: int) -> PuzzleKey:
        stored = await dictionaries.default_list(self._app, guild_id)
        return PuzzleKey(day, stored.digest if stored else ENGLISH)

    async def today(self, guild_id: int, *, seconds_ago: float = 0) -> Day:
        schedule = await self.schedule(guild_id)
        return await self.day(guild_id, schedule.day_at(now() - seconds_ago), schedule)

    async def day(self, guild_id: int, day: int, schedule: Schedule) -> Day:
        key = await self.key(guild_id, day)
        dictionary, _ = await dictionaries.by_name(self._app, guild_id)
        puzzle = await store.puzzle_of(self._database, key) or await self._deal(
            key, guild_id, dictionary
        )
        self._letters[key] = puzzle.letters
        return Day(key, puzzle, schedule.start_of(day + 1), dictionary)

    async def restrictions(self, question: Question) -> list[Restriction]:
        """It is played on trust, but an answer shouldn't spoil it for the channel."""
        typed = [
            letters for letters in question.typed if abs(len(set(letters)) - rules.LETTERS) <= 1
        ]
        if not typed:
            return []
        schedule = await self.schedule(question.guild_id)
        key = await self.key(question.guild_id, schedule.day_at(now()))
        if (letters := self._letters.get(key)) is None:
            puzzle = await store.puzzle_of(self._database, key)  # Until it is dealt, nobody knows.
            letters = self._letters[key] = puzzle.letters if puzzle else ""
        if any(rules.gives_away(letters, one) for one in typed):
            return [
                Restriction(
                    private_because="Those are today's /daily letters, so only you see this."
                )
            ]
        return []

    async def _deal(self, key: PuzzleKey, guild_id: int, servers_own: Dictionary) -> Puzzle:
        def deal() -> Puzzle:
            return rules.deal(Dictionary(servers_own.name, servers_own.index), key.day)

        async with self._app.searches.turn(0, guild_id):
            puzzle = await asyncio.to_thread(deal)
        return await store.keep_puzzle(self._database, key, puzzle)
