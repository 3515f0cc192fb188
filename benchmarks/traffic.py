"""What many people in many servers ask of the bot."""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import replace
from random import Random

from core.dictionaries import bundled
from core.index.groups import EVERYDAY
from loopback.payloads import Person
from loopback.server import Answer, Loopback

GUILD_IDS = [number << 22 for number in range(1, 2501)]
_PEOPLE = 20_000

Shares = list[tuple[int, Callable[[], Awaitable[Answer]]]]  # In thousandths of the mix.


class Traffic:
    def __init__(self, discord: Loopback, chance: Random) -> None:
        self._discord, self._chance = discord, chance
        self.pictures_received = 0
        self._words = sorted(
            word
            for word, grade in bundled.english_words().items()
            if grade >= EVERYDAY and 4 <= len(word) <= 9
        )
        self._paged: deque[tuple[Person, Answer]] = deque(maxlen=200)

    def person(self) -> Person:
        user_id = 10**17 + self._chance.randrange(_PEOPLE)
        guild_id = GUILD_IDS[user_id % len(GUILD_IDS)]
        return Person(user_id, guild_id, channel_id=guild_id + 1)

    def _word(self) -> str:
        return self._chance.choice(self._words)

    async def makeaword(self) -> Answer:
        """A third each of reuse, tiles, and tiles with a blank."""
        person, word = self.person(), self._word()
        options = self._chance.choice(
            [{"letters": word}, {"letters": word, "mode": "tiles"}, {"letters": f"{word}?"}]
        )
        answer = await self._discord.slash(person, "makeaword", **options)
        if _all_words(answer) and "Download" in answer.buttons:
            self._paged.append((person, answer))
        return answer

    async def picture(self) -> Answer:
        answer = await self._discord.slash(self.person(), "padlock", word=self._word())
        self.pictures_received += bool(answer.call.files)
        return answer

    async def ceiling(self) -> Answer:
        return await self._discord.slash(self.person(), "page", letters=self._word())

    async def ceiling_with_picture(self) -> Answer:
        return await self._discord.slash(self.person(), "pictured", letters=self._word())

    async def mixed(self) -> Answer:
        discord, person, word = self._discord, self.person(), self._word()
        owner, paged = self._chance.choice(self._paged)
        return await self._one_of(
            [
                *self._texts(),
                (150, self.picture),
                (40, lambda: discord.slash(person, "onehand", hand="left", extra=word[:2])),
                (10, lambda: self._download(owner, paged)),
                (10, lambda: discord.slash(person, "anagram", text=word)),
                (10, lambda: discord.slash(person, "daily")),
                (1, lambda: discord.slash(person, "play", seconds=15)),
            ]
        )

    async def _download(self, owner: Person, overview: Answer) -> Answer:
        return await self._discord.click(owner, overview, "Download")

    def _texts(self) -> Shares:
        discord, person, word = self._discord, self.person(), self._word()
        owner, paged = self._chance.choice(self._paged)
        # Long enough that its buttons need a saved query.
        long_query = {"letters": word * 7, "must": word[0], "sort": "score"}
        return [
            (300, lambda: discord.autocomplete(person, "padlock", "word", word[:2])),
            (230, self.makeaword),
            (120, lambda: discord.click(owner, paged, _all_words(paged))),
            (
                30,
                lambda: discord.click(
                    replace(owner, user_id=person.user_id), paged, _all_words(paged)
                ),
            ),
            (40, lambda: discord.slash(person, "word", word=word)),
            (10, lambda: discord.slash(person, "find", pattern=f"{word[:2]}?*")),
            (20, lambda: discord.slash(person, "twins")),
            (15, lambda: discord.slash(person, "lock words", lock="wordlock-4")),
            (9, lambda: discord.slash(person, "leaderboard")),
            (5, lambda: discord.slash(person, "makeaword", **long_query)),
        ]

    async def _one_of(self, shares: Shares) -> Answer:
        [(_, act)] = self._chance.choices(shares, [share for share, _ in shares])
        return await act()


def _all_words(overview: Answer) -> str:
    """Give the label of the button that leads to the pages, which has their count in it."""
    return next((label for label in overview.buttons if label.startswith("All ")), "")
