"""The manual's check for a first live run can be followed, step by step."""

import re

from bot.config import Config
from bot.runtime import health
from loopback.payloads import walk
from loopback.server import Answer
from tests.process.harness import MANAGER, text_of, until
from tests.support import ROOT

HOSTING = (ROOT / "docs" / "hosting.md").read_text("utf-8")
STEPS = HOSTING[HOSTING.index("\n1. Start the bot") : HOSTING.index("\n9. ")]
ME = {"id": "5", "username": "Kenneth", "discriminator": "0", "avatar": None}


class Operator:
    """Someone who follows the steps. `used` has each command and control that they came to."""

    def __init__(self, harness):
        self.harness, self.discord, self.used = harness, harness.discord, set()

    async def run(self, command, /, **options):
        self.used.add(command)
        return await self.discord.slash(MANAGER, command, **options)

    async def press(self, answer, label):
        self.used.add(label)
        return await self.discord.click(MANAGER, answer, label)

    async def fill_in(self, answer, label, box, text):
        form = (await self.press(answer, label)).call.json["data"]["custom_id"]
        return await self.shown(await self.discord.submit(MANAGER, form, text, answer, box))

    async def shown(self, answer):
        """The message that answers something, also if it came after a deferral."""
        if answer.message:
            return answer
        await self.harness.outcome(answer)
        *_, last = self.harness.rest.sent(f"webhooks/.*{answer.token}")
        return Answer(last, 0, answer.token)


def has_a_picture(message):
    return any("items" in part for part in walk(message.message["components"]))


async def test_the_steps_can_be_followed(harness):
    me, discord = Operator(harness), harness.discord
    async with harness.running():
        await until(lambda: "Ready" in harness.log)
        assert re.search("`(Synced .*?)`", STEPS)[1] in harness.log
        assert harness.log.count("https://discord.com/oauth2/authorize") == 2

        suggested = await discord.autocomplete(MANAGER, "padlock", "word", "FIZ")
        assert "fizzy" in str(suggested.call.json).lower()
        assert has_a_picture(await me.run("padlock", word="fizzy"))

        page = await me.run("onehand", hand="left")
        for label in ("All words", "Next ›", "More…"):
            page = await me.press(page, label)
        assert ".txt" in text_of(await me.shown(await me.press(page, "Download")))

    async with harness.running():
        assert "page 3" in text_of(await me.press(page, "Next ›"))

        me.used.add("Make their lock")
        lock = await discord.user_command(MANAGER, "Make their lock", ME)
        card = await me.fill_in(lock, "Set a puzzle", "secret", "PARIS")
        [(barrels,)] = harness.sql("SELECT barrels FROM lock_puzzles")
        row = "".join(barrel[0] for barrel in barrels.split())
        assert "Still shut" in text_of(await me.fill_in(card, "Try a word", "word", row))
        assert "in 2 tries" in text_of(await me.fill_in(card, "Try a word", "word", "PARIS"))

        me.used.add("play")
        card, words = await harness.play(MANAGER, seconds=15)
        await me.fill_in(card, "Enter words", "words", words[0])
        edits = await until(lambda: harness.rest.sent(f"PATCH webhooks/.*{card.token}"))
        assert has_a_picture(edits[0])
        await until(harness.results)
        assert "u5" in text_of(await me.run("leaderboard"))

        await me.shown(await me.run("dictionary add", name="mine", file=discord.upload(b"blorp")))
        looked_up = await me.shown(await me.run("word", word="blorp", dictionary="mine"))
        assert "in the mine list" in text_of(looked_up)

        daily = await me.shown(await me.run("daily"))
        assert "Too short" in text_of(await me.fill_in(daily, "Enter words", "words", "a"))
        assert "Daily post" in text_of(await me.shown(await me.run("daily-post", hour=1)))

        await until(lambda: health.is_healthy(Config(harness.home)))
    assert "ERROR" not in harness.log

    commands = re.findall(r"`/([a-z-]+(?: add)?)", STEPS)
    assert {*commands, *re.findall(r"\*\*(.*?)\*\*", STEPS)} == me.used
