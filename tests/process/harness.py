"""The installed `wordbarrel-bot`, as a process, against the loopback Discord."""

import asyncio
import contextlib
import json
import sqlite3

from loopback.payloads import EVERYDAY, MANAGE_SERVER, Person

GUILDS = [2 << 22, 3 << 22]  # With two shards, one on each.
MEMBER = Person(guild_id=GUILDS[0])
MANAGER = Person(user_id=5, guild_id=GUILDS[0], permissions=EVERYDAY | MANAGE_SERVER)


async def until(condition):
    async with asyncio.timeout(60):
        while not (found := condition()):
            await asyncio.sleep(0.05)
    return found


def text_of(answer):
    return json.dumps(answer.message.get("components", []), ensure_ascii=False)


class Harness:
    def __init__(self, discord, home):
        self.discord, self.home = discord, home
        self.rest, self.gateway = discord.rest, discord.gateway

    def start(self, **variables):
        return self.discord.bot(self.home.data, variables)

    @contextlib.asynccontextmanager
    async def running(self, shard=0, **variables):
        """A connected bot, which is killed outright afterwards."""
        async with self.start(**variables) as process:
            await asyncio.wait_for(self.gateway.connected(shard), 60)
            yield process
        await asyncio.wait_for(self.gateway.disconnected(shard), 60)

    async def last_words(self, **variables):
        """What a bot that can't start says, in its one line."""
        async with self.start(**variables) as process:
            assert await asyncio.wait_for(process.wait(), 60) == 1
        [line] = [line for line in self.log.splitlines() if " INFO " not in line]
        (self.home.data / "bot.log").unlink()
        return line

    @property
    def log(self):
        return (self.home.data / "bot.log").read_text()

    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.home.state, isolation_level=None)) as database:
            return database.execute(statement).fetchall()

    async def check_answers(self, person=MEMBER):
        assert "KNEED" in text_of(await self.discord.slash(person, "padlock", word="fizzy"))

    async def outcome(self, answer):
        """The reply's text, also if it came after a deferral."""
        if answer.message:
            return text_of(answer)
        ending = f"webhooks/.*{answer.token}"
        calls = await until(
            lambda: [c for c in self.rest.sent(ending) if c.message and not _passing(c)]
        )
        return text_of(calls[-1])

    async def play(self, person=MEMBER, **options):
        """Start a round. Gives its card and its words."""
        card = await self.discord.slash(person, "play", **options)
        [(puzzle,)] = self.sql(f"SELECT puzzle FROM rounds WHERE token = '{card.token}'")
        return card, json.loads(puzzle)["words"].split()

    def unannounced(self):
        return self.sql("SELECT guild_id, scored FROM rounds WHERE NOT announced")

    def results(self):
        return [call for call in self.rest.calls if "Results for" in text_of(call)]


def _passing(call):
    return call.message["components"][0].get("content", "").startswith(("⏳", "Answered privately"))
