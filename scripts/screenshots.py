"""Photograph real replies on SimCord's chat page: python -m scripts.screenshots [--all FOLDER]

It needs the `screenshots` extra, and Chromium: the system's, or `playwright install chromium`.
"""

import argparse
import asyncio
import functools
import random
import shutil
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any
from unittest import mock

from PIL import Image
from playwright.async_api import BrowserType

from bot.demo.lines import parse_line
from bot.demo.simulation import Simulation, simulation
from bot.games.daily.days import Days
from core.games.daily.schedule import day_at
from core.games.rounds import store as rounds
from core.games.rounds.rules import GRACE_SECONDS

IN_THE_DOCS = (
    "made-lock",
    "puzzle",
    "makeaword",
    "onehand",
    "round",
    "results",
    "daily",
)
PHONE = (390, 1200)

Shots = AsyncIterator[tuple[str, Any]]

_LINES = {
    "padlock": "/padlock FIZZY",
    "makeaword": "/makeaword GARDEN",
    "long-rack": "/makeaword AEINRSTLO",
    "onehand": "/onehand left",
    "made-lock": "/padlock SARAH",
    "no-twin": "/padlock PIZZA",
    "reveals": "/padlock SARAH reveals:will you marry me",
    "caesar": "/padlock KHOOR ZRUOG",
    "real-lock": "/padlock FRED lock:wordlock-4",
    "tiles": "/makeaword AEINRS? board:G",
    "scrambled": "/makeaword RUGDO",
    "by-score": "/makeaword PUZLE? sort:score",
    "alternating": "/onehand alternating",
    "anagram": "/anagram dormitory",
    "find": "/find ?[^r]??e must:R without:CAN",
    "word": "/word CARE",
    "twins": "/twins 5",
    "lock-words": "/lock words wordlock-4 near:BOAT",
    "strength": "/lock strength 7",
    "design": "/lock design 4 words:WORD",
    "refusal": "/lock words wordlock-4 pattern:B???T",
    "help": "/help",
    "about": "/about",
    "lists": "/dictionary list",
    "daily-post": "/daily-post hour:9 timezone:London",
    "settings": "/settings hide:moist",
    "forgetme": "/forgetme",
}


async def _solver_shots(server: Simulation) -> Shots:
    _, bot, channel, (you, *_) = server
    for name, line in _LINES.items():
        command, options = parse_line(line, bot.tree.walk_commands())
        shown = (await you.slash(channel, command, **options)).response
        assert shown is not None
        yield name, shown
        if name == "makeaword":
            yield "all-words", (await you.click(shown, label="All 99")).response
        if name == "made-lock":
            form = await you.click(shown, label="Set a puzzle")
            puzzle = await you.submit_modal(form, {"secret": "Paris", "clue": "where we met"})
            yield "puzzle", (card := puzzle.response)
            assert card is not None
            form = await you.click(card, label="Try a word")
            yield "try", form
    upload = ("a.txt", b"cheer\njolly\nOslo\nx-ray")
    yield "import", (await you.slash(channel, "dictionary add", name="club", file=upload)).response
    upload = ("b.csv", b"word,meaning\ncheer,a shout of joy\nlantern,a lamp in a case")
    yield "replace", (await you.slash(channel, "dictionary add", name="club", file=upload)).response


async def _round_shots(server: Simulation) -> Shots:
    env, bot, channel, people = server
    card = (await people[0].slash(channel, "play")).response
    assert card is not None
    [round_] = await rounds.unannounced(bot.app.services.database)
    chance = random.Random(0)
    for person, count in zip(reversed(people), (5, 12, 9), strict=True):
        form = await person.click(card, label="Enter words")
        if person is people[0]:
            yield "form", form
        typed = [*chance.sample(round_.puzzle.targets, count), "jazz", "a", round_.puzzle.letters]
        verdict = await person.submit_modal(form, {"words": " ".join(typed)})
    await env.advance_time(10)  # The card catches up with the scores.
    yield "round", card
    yield "verdict", verdict.response
    yield "held-back", (await people[0].slash(channel, "word", word=round_.puzzle.letters)).response
    await env.advance_time(round_.seconds + GRACE_SECONDS)
    yield "results", (results := channel.last_message)
    assert results is not None
    yield "everyone", (await people[0].click(results, label="Everyone's words")).response


async def _daily_shots(server: Simulation) -> Shots:
    env, bot, channel, (you, *_) = server
    panel = (await you.slash(channel, "daily")).response
    assert panel is not None
    today = day_at(panel.message.created_at.timestamp())
    words = (await Days(bot.app).day(you.guild.id, today)).puzzle.words.split()
    form = await you.click(panel, label="Enter words")
    await you.submit_modal(form, {"words": " ".join(words[3::9][:7])})
    yield "daily", panel
    for label in ("Hint", "Share", "Yesterday"):
        yield label.lower(), (await you.click(panel, label=label)).response
    yield "leaderboard", (await you.slash(channel, "leaderboard")).response
    await env.advance_time(10 * 3600)
    yield "post", channel.last_message


async def _photograph(folder: Path, *, everything: bool) -> None:
    async with (
        simulation() as server,
        server.env.preview(server.channel, viewers=server.people[:1]) as preview,
    ):
        for shots in (_solver_shots, _round_shots, _daily_shots):
            async for name, target in shots(server):
                if everything or name in IN_THE_DOCS:
                    path = folder / f"{name}.png"
                    await preview.refresh()
                    await preview.screenshot(
                        path, target=target, viewport=PHONE, allow_incomplete=True
                    )
                    Image.open(path).convert("RGB").save(path, optimize=True)
                    print(path)
        turning = await server.people[0].slash(server.channel, "padlock", word="FIZZY")
        assert turning.response is not None
        (folder / "padlock.gif").write_bytes(await turning.response.attachments[0].read())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="every reply, to look over")
    chosen = parser.parse_args().all
    folder = chosen or Path(__file__).parents[1] / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    launch = functools.partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    with mock.patch.object(BrowserType, "launch", launch):
        asyncio.run(_photograph(folder, everything=bool(chosen)))


if __name__ == "__main__":
    main()
