"""What SimCord can't do: people who act at once, and an app that only a user has installed."""

import asyncio
from dataclasses import replace

import pytest

from loopback.payloads import Person, walk
from tests.process.harness import GUILDS, text_of, until

PLACES = {
    "a user's app in a server": Person(guild_id=GUILDS[0], user_installed=True),
    "a DM": Person(guild_id=0),
}


@pytest.mark.parametrize("place", PLACES)
async def test_two_who_open_it_together_are_both_listed_without_the_channel(harness, place):
    discord, setter = harness.discord, PLACES[place]
    ann, bob = (replace(setter, user_id=id_, installer_id=setter.user_id) for id_ in (7, 8))
    async with harness.running():
        card = await discord.submit(setter, "lock-set:", "Paris", box_id="secret")
        form = card.button("Try a word")
        [(barrels,)] = harness.sql("SELECT barrels FROM lock_puzzles")
        wrong = "".join(barrel[0] for barrel in barrels.split())
        first = await discord.submit(ann, form, wrong, card, "word")
        [shut] = await until(lambda: harness.rest.sent(f"POST webhooks/.*{first.token}"))
        [again] = [
            part["custom_id"] for part in walk(shut.message["components"]) if "label" in part
        ]

        harness.rest.latency = 0.2
        await asyncio.gather(
            discord.submit(ann, again, "paris", first._replace(call=shut), "word"),
            discord.submit(bob, form, "paris", card, "word"),
        )
        edits = await until(lambda: harness.rest.sent("PATCH webhooks")[1:])
    assert "u7 in 2" in text_of(edits[-1])
    assert "u8 in 1" in text_of(edits[-1])
    assert harness.rest.sent("channels/.*/messages") == []
