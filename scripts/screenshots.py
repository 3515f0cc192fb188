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

from bot.demo import Simulation, simulation
from core.games.rounds import store as rounds

IN_THE_DOCS = ("padlock", "makeaword", "onehand", "round", "results")
PHONE = (440, 1000)

Shots = AsyncIterator[tuple[str, Any]]

_COMMANDS: dict[str, tuple[str, dict[str, Any]]] = {
    "padlock": ("padlock", {"word": "FIZZY"}),
    "makeaword": ("makeaword", {"letters": "AEINRSTLO"}),
    "onehand": ("onehand", {"hand": "left"}),
    "no-twin": ("padlock", {"word": "HOUSE"}),
    "hidden-twin": ("padlock", {"word": "TOUCH"}),
    "real-lock": ("padlock", {"word": "FRED", "lock": "wordlock-4"}),
    "twins": ("twins", {}),
    "blanks": ("makeaword", {"letters": "PUZLE?", "sort": "score"}),
    "bee": ("makeaword", {"letters": "AGLNOIT", "must": "G", "min": 4}),
    "word": ("word", {"word": "LISTEN"}),
    "lock-words": ("lock words", {"lock": "wordlock-4", "pattern": "b??t"}),
    "strength": ("lock strength", {"barrels": 7}),
    "design": ("lock design", {"barrels": 4}),
    "refusal": ("makeaword", {"letters": "abc123"}),
    "help": ("help", {}),
    "about": ("about", {}),
    "import": ("dictionary add", {"name": "club", "file": ("a.txt", b"cheer\njolly\nOslo\nx-ray")}),
    "lists": ("dictionary list", {}),
    "remove": ("dictionary remove", {"name": "club"}),
    "settings": ("settings", {"answers": "spoiler", "hide": "moist"}),
    "spoiler": ("padlock", {"word": "CHEER"}),
    "forgetme": ("forgetme", {}),
}


async def _shots(server: Simulation) -> Shots:
    env, bot, channel, people = server
    for name, (command, options) in _COMMANDS.items():
        yield name, (await people[0].slash(channel, command, **options)).response
    card = (await people[0].slash(channel, "play")).response
    assert card is not None
    yield "round", card
    [round_] = await rounds.unannounced(bot.services.database)
    everyday, chance = round_.puzzle.words.split()[: round_.puzzle.common], random.Random(0)
    for person, count in zip(reversed(people), (5, 12, 9), strict=True):
        modal = await person.click(card.message, label="Enter words")
        if person is people[0]:
            yield "modal", modal
        typed = [*chance.sample(everyday, count), "jazz", "a", round_.puzzle.letters]
        verdict = await person.submit_modal(modal, {"words": " ".join(typed)})
    yield "verdict", verdict.response
    await env.advance_time(round_.seconds)
    yield "results", channel.last_message
    yield "leaderboard", (await people[0].slash(channel, "leaderboard")).response


async def _photograph(folder: Path, *, everything: bool) -> None:
    async with (
        simulation() as server,
        server.env.preview(server.channel, viewers=server.people[:1]) as preview,
    ):
        async for name, target in _shots(server):
            if everything or name in IN_THE_DOCS:
                path = folder / f"{name}.png"
                await preview.refresh()
                await preview.screenshot(path, target=target, viewport=PHONE, allow_incomplete=True)
                Image.open(path).convert("RGB").save(path, optimize=True)
                print(path)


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
