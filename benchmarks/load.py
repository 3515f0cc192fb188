"""The real bot process under load, beside one that solves nothing: python -m benchmarks.load"""

import argparse
import asyncio
import contextlib
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.report import Targets, megabytes, table
from benchmarks.traffic import GUILD_IDS, Traffic
from benchmarks.workloads import enlarged
from core.dictionaries import bundled
from loopback.payloads import EVERYDAY, MANAGE_SERVER, Person
from loopback.server import CEILING_BOT, DEADLINE_SECONDS, Answer, Loopback

IN_FLIGHT = 150
PICTURES_IN_FLIGHT = 80  # With more, the bot would rightly leave pictures out.
LATENCY_SECONDS = 0.15
_TURNS = 5
_A_TURN = 1200
_OVERLOAD_TURNS, _OVERLOAD_SECONDS = 3, 6


class Run(NamedTuple):
    rates: list[float]  # Of each turn.
    seconds: list[float]  # Of each interaction; one that was missed counts as the deadline.

    def percent_of(self, other: "Run") -> float:
        """Turn by turn, since the machine's speed drifts."""
        return 100 * statistics.median(a / b for a, b in zip(self.rates, other.rates, strict=True))

    def row(self, name: str) -> list[str]:
        cuts = statistics.quantiles(self.seconds, n=100)
        times = (f"{1000 * value:,.0f}" for value in (cuts[49], cuts[98], max(self.seconds)))
        return [name, f"{len(self.seconds):,}", f"{statistics.median(self.rates):,.0f}", *times]


def joined(runs: list[Run]) -> Run:
    every = [seconds for run in runs for seconds in run.seconds]
    return Run([rate for run in runs for rate in run.rates], every)


async def drive(
    act: Callable[[], Awaitable[Answer]], more: Callable[[int], bool], in_flight: int = IN_FLIGHT
) -> Run:
    seconds: list[float] = []

    async def keep_one_in_flight() -> None:
        while more(len(seconds)):
            try:
                seconds.append((await act()).seconds)
            except TimeoutError:
                seconds.append(DEADLINE_SECONDS)

    start = time.perf_counter()
    await asyncio.gather(*(keep_one_in_flight() for _ in range(in_flight)))
    return Run([len(seconds) / (time.perf_counter() - start)], seconds)


async def in_turns(acts: dict[str, Callable[[], Awaitable[Answer]]]) -> dict[str, Run]:
    """Take turns, so that whatever else the machine does touches each alike."""
    runs: dict[str, list[Run]] = {name: [] for name in acts}
    for _ in range(_TURNS):
        for name, act in acts.items():
            in_flight = PICTURES_IN_FLIGHT if "picture" in name else IN_FLIGHT
            runs[name].append(await drive(act, lambda done: done < _A_TURN, in_flight))
    return {name: joined(turns) for name, turns in runs.items()}


async def while_importing(discord: Loopback, traffic: Traffic, log: Path) -> Run:
    words = "\n".join(enlarged(list(bundled.english_words()), 1_000_000)).encode()
    manager = Person(guild_id=GUILD_IDS[0], permissions=EVERYDAY | MANAGE_SERVER)
    await discord.slash(manager, "dictionary add", name="million", file=discord.upload(words))

    def wait_for_its_log_line() -> None:
        with log.open() as lines:
            while "/dictionary add" not in lines.read():
                time.sleep(0.5)

    importing = asyncio.create_task(asyncio.to_thread(wait_for_its_log_line))
    return await drive(traffic.mixed, lambda _: not importing.done())


async def offered_at(rate: float, act: Callable[[], Awaitable[Answer]]) -> float:
    """Ask at a fixed rate, whatever comes back. Gives the real answers a second."""
    answered = 0

    async def ask() -> None:
        nonlocal answered
        with contextlib.suppress(TimeoutError):
            answer = await act()
            answered += bool(answer.buttons) and time.perf_counter() < end

    start, asked = time.perf_counter(), 0
    end = start + _OVERLOAD_SECONDS
    async with asyncio.TaskGroup() as group:
        while (now := time.perf_counter()) < end:
            while asked < rate * (now - start):
                group.create_task(ask())
                asked += 1
            await asyncio.sleep(0.01)
    return answered / _OVERLOAD_SECONDS


async def overload(act: Callable[[], Awaitable[Answer]], in_flight: int) -> float:
    """Measure the percentage of its best rate that the bot keeps when asked for twice that."""
    kept = []
    for _ in range(_OVERLOAD_TURNS):
        [best] = (await drive(act, lambda done: done < _A_TURN, in_flight)).rates
        kept.append(100 * await offered_at(2 * best, act) / best)
    return statistics.median(kept)


async def measure(folder: Path, ceiling_folder: Path, interactions: int) -> Targets:
    log = folder / "bot.log"
    async with (
        Loopback(GUILD_IDS, calls_kept=1).serving() as discord,
        Loopback(GUILD_IDS, calls_kept=1).serving() as other,
        discord.bot(folder) as process,
        other.bot(ceiling_folder, script=CEILING_BOT),
    ):
        await asyncio.wait_for(
            asyncio.gather(discord.gateway.connected(), other.gateway.connected()), 60
        )
        discord.rest.latency = other.rest.latency = LATENCY_SECONDS
        traffic = Traffic(discord, random.Random(0))
        runs = await in_turns(
            {
                "Ceiling: a fixed page": Traffic(other, random.Random(0)).ceiling,
                "`/makeaword`": traffic.makeaword,
                "`/padlock`, with its picture": traffic.picture,
            }
        )
        with_pictures = (
            100 * traffic.pictures_received / len(runs["`/padlock`, with its picture"].seconds)
        )
        tenths, memory = [], []
        for _ in range(10):
            tenths.append(await drive(traffic.mixed, lambda done: done < interactions / 10))
            memory.append(megabytes(process.pid))
        runs["The mix"] = joined(tenths)
        lines_before_overload = len(log.read_text().splitlines())
        kept = {
            "/makeaword": await overload(traffic.makeaword, IN_FLIGHT),
            "/padlock": await overload(traffic.picture, PICTURES_IN_FLIGHT),
        }
        overload_lines = slice(lines_before_overload, len(log.read_text().splitlines()))
        peak = megabytes(process.pid, "VmHWM")
        runs["The mix, during an import"] = await while_importing(discord, traffic, log)

    table(
        ["", "Interactions", "A second", "Median ms", "99% ms", "Slowest ms"],
        [run.row(name) for name, run in runs.items()],
    )
    print("MB after each tenth of the mix:", *(f"{size:.0f}" for size in memory))
    lines = [line.split() for line in log.read_text().splitlines()]
    del lines[overload_lines]  # There it is meant to turn people away.
    outcomes = Counter(words[-2] for words in lines if words and words[-1].endswith("ms"))
    print("Outcomes in the bot's log:", dict(outcomes))
    troubles = [" ".join(words) for words in lines if words[1:2] != ["INFO"]]
    for trouble in troubles[:20]:
        print(trouble)
    ceiling, makeaword, padlock, *_ = runs.values()
    targets = Targets()
    targets.at_least("/makeaword, % of the ceiling", makeaword.percent_of(ceiling), 60)
    targets.at_least("/padlock, % of the ceiling", padlock.percent_of(ceiling), 30)
    targets.at_least("% of those with their picture", with_pictures, 95)
    for command, percent in kept.items():
        targets.at_least(f"{command} at twice its capacity, % of its best rate", percent, 80)
    late = sum(seconds >= DEADLINE_SECONDS for run in runs.values() for seconds in run.seconds)
    targets.at_most("Missed deadlines", late, 0)
    targets.at_most("Errors and warnings", len(troubles), 0)
    targets.at_most("% refused or turned away", 100 - 100 * outcomes["ok"] / outcomes.total(), 1)
    targets.at_least("Imports that succeeded", log.read_text().count("/dictionary add ok"), 1)
    targets.at_most("Peak MB with the bundled dictionary", peak, 170)
    targets.at_most("MB gained in the mix's second half", memory[-1] - memory[4], 3)
    return targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--interactions", type=int, default=30_000, help="in the mix")
    interactions = parser.parse_args().interactions
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as ceiling_folder:
        sys.exit(
            bool(asyncio.run(measure(Path(folder), Path(ceiling_folder), interactions)).missed)
        )


if __name__ == "__main__":
    main()
