"""The real bot in a simulated server, on a local chat page: python -m bot.demo"""

import argparse
import asyncio
import contextlib
import sys
import time

import discord
import simcord

from bot.demo.front import in_front_of
from bot.demo.lines import parse_line
from bot.demo.simulation import CORRECTION, Simulation, simulation
from bot.interactions import dictionaries
from bot.interactions.mentions import Mentions
from core import InputError, MakeAWord, OneHand, Padlock, WordbarrelError

_TICK_SECONDS = 0.2
_EXAMPLES = {
    "/padlock FIZZY": Padlock("FIZZY"),
    "/makeaword AEINRSTLO": MakeAWord("AEINRSTLO"),
    "/onehand left": OneHand("left"),
}
_WELCOME = "\n".join(
    [
        "**Welcome to Wordbarrel.** Type or paste a line below, and press Enter:",
        *(f"`{line}`" for line in _EXAMPLES),
        "Try `/padlock` with your name. `/help` has the rest, and `/play` and `/daily` are games.",
    ]
)


class ChatPage:
    """Does for SimCord's page what Discord does: runs typed lines, keeps time and shows news."""

    def __init__(self, server: Simulation, preview: simcord.Preview) -> None:
        self._server, self._preview = server, preview
        self._requests_seen = len(server.env.http_requests)
        self._stale = False

    async def keep_up(self, turn: asyncio.Lock) -> None:
        """Do the chores several times a second, taking turns with the page's actions."""
        env = self._server.env
        behind_at_first = time.perf_counter() - env.now().timestamp()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with turn:
                behind = time.perf_counter() - env.now().timestamp()
                with contextlib.suppress(TimeoutError):  # The bot is still at a very long job.
                    await env.advance_time(max(behind - behind_at_first, 0))
                    self._preview.capture_time = env.now()  # Countdowns are drawn from it.
                    await self.run_typed_lines()
                    await self._show_news()

    async def run_typed_lines(self) -> None:
        by_id = {person.id: person for person in self._server.people}
        for message in self._server.channel.history()[-10:]:
            person, line = by_id.get(message.author.id), message.content.strip(" `")
            if person and line.startswith("/"):
                self._stale = True
                await self._run(line, person, message)

    async def _run(self, line: str, person: simcord.MemberActor, message: discord.Message) -> None:
        _, bot, channel, (owner, *_) = self._server
        try:
            name, options = parse_line(line, bot.tree.walk_commands())
            if name not in person.available_commands(channel):
                raise InputError(f"That is for the server's managers. View it as {owner.name}.")
        except InputError as error:
            bot.corrections[message.id] = str(error)
            await person.context_menu(channel, CORRECTION, message)
            await person.delete(message)
        else:
            await person.delete(message)  # In Discord, a command is no message that others see.
            await person.slash(channel, name, **options)

    async def _show_news(self) -> None:
        """Redraw every tab if anything was said. SimCord redraws only the one that clicked."""
        requests = len(self._server.env.http_requests)
        if self._stale or requests > self._requests_seen:
            self._requests_seen = requests
            await self._preview.refresh()
            self._stale = False


async def _serve(port: int | None) -> None:
    async with simulation() as server:
        env, bot, channel, people = server
        bot.app.mentions = Mentions()  # SimCord's page shows a command's mention as unavailable.
        english, _ = await dictionaries.by_name(bot.app, 0)
        for command, query in _EXAMPLES.items():
            print(f"\n{command}", *query.solve(english).text(12), sep="\n")
        await bot.get_partial_messageable(channel.id).send(_WELCOME)
        turn = asyncio.Lock()  # SimCord does one thing at a time, and refuses any other meanwhile.
        async with (
            env.preview(channel, viewers=people, layout="channel") as preview,
            in_front_of(preview.url, port, turn) as address,
        ):
            print(f"\nOpen this page, and type one of those. Ctrl-C stops.\n{address}", flush=True)
            await ChatPage(server, preview).keep_up(turn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, help="the page's port (default: any free one)")
    try:
        asyncio.run(_serve(parser.parse_args().port))
    except (WordbarrelError, OSError, simcord.SetupError) as error:
        sys.exit(f"The demo can't run: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
