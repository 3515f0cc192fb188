"""The real bot process under load, beside one that solves nothing: python -m benchmarks.load"""

import argparse
import asyncio
import contextlib
import random
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.report import Targets, megabytes, processor_seconds, table
from benchmarks.traffic import GUILD_IDS, Traffic
from benchmarks.workloads import enlarged
from core.dictionaries import bundled
from loopback.payloads import EVERYDAY, MANAGE_SERVER, Person
from loopback.server import CEILING_BOT, DEADLINE_SECONDS, Answer, Loopback

IN_FLIGHT = 150
PICTURES_IN_FLIGHT = 80  # With more, the bot would rightly leave pictures out.
LATENCY_SECONDS = 0.15
_TURNS = 9  # With fewer, the machine's drift moves a median by several points.
_A_TURN = 1200
_OVERLOAD_TURNS, _OVERLOAD_SECONDS = 3, 6


class Run(NamedTuple):
    rates: list[float]  # Of each turn.
    seconds: list[float]  # Of each interaction; one that was missed counts as the deadline.
    processor: float  # The seconds that the bot used in all.

    def percent_of(self, other: "Run") -> float:
        """Turn by turn, since the machine's speed drifts."""
        return 100 * statistics.median(a / b for a, b in zip(self.rates, other.rates, strict=True))

    def row(self, name: str) -> list[str]:
        cuts = statistics.quantiles(self.seconds, n=100)
        times = (f"{1000 * value:,.0f}" for value in (cuts[49], cuts[98], max(self.seconds)))
        count, rate = len(self.seconds), statistics.median(self.rates)
        return [name, f"{count:,}", f"{rate:,.0f}", f"{1000 * self.processor / count:.1f}", *times]


class Load(NamedTuple):
    """One kind of interaction, the bot that answers it, and how many to keep in flight."""

    act: Callable[[], Awaitable[Answer]]
    pid: int
    in_flight: int = IN_FLIGHT


def joined(runs: list[Run]) -> Run:
    every = [seconds for run in runs for seconds in run.seconds]
    return Run(
        [rate for run in runs for rate in run.rates], every, sum(run.processor for run in runs)
    )


async def seconds_to_answer(load: Load) -> float:
    try:
        return (await load.act()).seconds
    except TimeoutError:
        return DEADLINE_SECONDS


async def drive(load: Load, more: Callable[[int], bool]) -> Run:
    """Ask flat out: each answer is followed at once by another question."""
    seconds: list[float] = []

    async def keep_one_in_flight() -> None:
        while more(len(seconds)):
            seconds.append(await seconds_to_answer(load))

    start, used = time.perf_counter(), processor_seconds(load.pid)
    await asyncio.gather(*(keep_one_in_flight() for _ in range(load.in_flight)))
    rate = len(seconds) / (time.perf_counter() - start)
    return Run([rate], seconds, processor_seconds(load.pid) - used)


async def pace(load: Load, rate: float, more: Callable[[int], bool]) -> Run:
    """Ask at a fixed rate, whatever comes back, as people do."""
    seconds: list[float] = []

    async def ask() -> None:
        seconds.append(await seconds_to_answer(load))

    start, used, asked = time.perf_counter(), processor_seconds(load.pid), 0
    async with asyncio.TaskGroup() as group:
        while more(asked):
            while asked < rate * (time.perf_counter() - start):
                group.create_task(ask())
                asked += 1
            await asyncio.sleep(0.01)
    reached = asked / (time.perf_counter() - start)
    return Run([reached], seconds, processor_seconds(load.pid) - used)


async def in_turns(loads: dict[str, Load]) -> dict[str, Run]:
    """Take turns, so that whatever else the machine does touches each alike."""
    runs: dict[str, list[Run]] = {name: [] for name in loads}
    for _ in range(_TURNS):
        for name, load in loads.items():
            runs[name].append(await drive(load, lambda done: done < _A_TURN))
    return {name: joined(turns) for name, turns in runs.items()}


async def while_importing(discord: Loopback, mix: Load, rate: float, log: Path) -> Run:
    words = "\n".join(enlarged(list(bundled.english_words()), 1_000_000)).encode()
    manager = Person(guild_id=GUILD_IDS[0], permissions=EVERYDAY | MANAGE_SERVER)
    await discord.slash(manager, "dictionary add", name="million", file=discord.upload(words))

    def wait_for_its_log_line() -> None:
        with log.open() as lines:
            while "/dictionary add" not in lines.read():
                time.sleep(0.5)

    importing = asyncio.create_task(asyncio.to_thread(wait_for_its_log_line))
    return await pace(mix, rate, lambda _: not importing.done())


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


async def overload(load: Load, log: Path) -> tuple[float, float]:
    """Ask for twice the bot's best rate.

    It gives the percentage of that rate which is kept, and of the admitted work which expires.
    """
    kept, lines_before = [], len(lines_of(log))
    for _ in range(_OVERLOAD_TURNS):
        [best] = (await drive(load, lambda done: done < _A_TURN)).rates
        kept.append(100 * await offered_at(2 * best, load.act) / best)
    outcomes = outcomes_in(lines_of(log)[lines_before:])
    admitted = outcomes.total() - outcomes["dropped"] - outcomes["busy"]
    return statistics.median(kept), 100 * (admitted - outcomes["ok"]) / admitted


def lines_of(log: Path) -> list[str]:
    return log.read_text().splitlines()


def outcomes_in(lines: list[str]) -> Counter[str]:
    """Count the outcomes of the interactions in some lines of the bot's log."""
    matches = (re.search(r" (\w+) \d+ms", line) for line in lines)
    return Counter(match[1] for match in matches if match)


async def measure(folder: Path, ceiling_folder: Path, interactions: int) -> Targets:
    log = folder / "bot.log"
    async with (
        Loopback(GUILD_IDS, calls_kept=1).serving() as discord,
        Loopback(GUILD_IDS, calls_kept=1).serving() as other,
        discord.bot(folder) as process,
        other.bot(ceiling_folder, script=CEILING_BOT) as ceiling_process,
    ):
        await asyncio.wait_for(
            asyncio.gather(discord.gateway.connected(), other.gateway.connected()), 60
        )
        discord.rest.latency = other.rest.latency = LATENCY_SECONDS
        traffic, fixed = Traffic(discord, random.Random(0)), Traffic(other, random.Random(0))
        makeaword, mix = Load(traffic.makeaword, process.pid), Load(traffic.mixed, process.pid)
        padlock = Load(traffic.picture, process.pid, PICTURES_IN_FLIGHT)
        runs = await in_turns(
            {
                "Ceiling: a fixed page": Load(fixed.ceiling, ceiling_process.pid),
                "`/makeaword`": makeaword,
                "Ceiling: with a picture": Load(
                    fixed.ceiling_with_picture, ceiling_process.pid, PICTURES_IN_FLIGHT
                ),
                "`/padlock`": padlock,
            }
        )
        with_pictures = 100 * traffic.pictures_received / len(runs["`/padlock`"].seconds)
        tenths, memory = [], []
        for _ in range(10):
            tenths.append(await drive(mix, lambda done: done < interactions / 10))
            memory.append(megabytes(process.pid))
        runs["The mix, flat out"] = joined(tenths)
        overloads = {
            "/makeaword": await overload(makeaword, log),
            "/padlock": await overload(padlock, log),
        }
        peak = megabytes(process.pid, "VmHWM")
        await asyncio.sleep(DEADLINE_SECONDS)  # The overload drains.
        # Flat out is overload too, where the bot is meant to turn work away.
        end_of_overload = len(lines_of(log))
        half = statistics.median(runs["The mix, flat out"].rates) / 2
        paced = {
            "The mix, at half that": await pace(mix, half, lambda done: done < interactions / 5),
            "The same, during an import": await while_importing(discord, mix, half, log),
        }
        runs |= paced

    table(
        ["", "Interactions", "A second", "Processor ms", "Median ms", "99% ms", "Slowest ms"],
        [run.row(name) for name, run in runs.items()],
    )
    print("MB after each tenth of the mix:", *(f"{size:.0f}" for size in memory))
    targets = Targets()
    page, made, pictured, locks, *_ = runs.values()
    targets.at_least("/makeaword, % of its ceiling", made.percent_of(page), 40)
    targets.at_least("/padlock, % of its ceiling", locks.percent_of(pictured), 33)
    targets.at_least("% of those with their picture", with_pictures, 95)
    for command, (kept, expired) in overloads.items():
        targets.at_least(f"{command} at twice its capacity, % of its best rate", kept, 80)
        targets.at_most(f"{command} at twice its capacity, % admitted but expired", expired, 1)
    late = sum(seconds >= DEADLINE_SECONDS for run in paced.values() for seconds in run.seconds)
    targets.at_most("Missed deadlines at half the rate", late, 0)
    targets.at_most("Errors", sum(" ERROR " in line for line in lines_of(log)), 0)
    judge_half_rate(lines_of(log)[end_of_overload:], targets)
    targets.at_most("Peak MB with the bundled dictionary", peak, 220)
    targets.at_most("MB gained in the mix's second half", memory[-1] - memory[4], 3)
    return targets


def judge_half_rate(lines: list[str], targets: Targets) -> None:
    outcomes = outcomes_in(lines)
    print("Outcomes at half the rate:", dict(outcomes))
    troubles = [line for line in lines if line.split()[1:2] != ["INFO"]]
    for trouble in troubles[:20]:
        print(trouble)
    targets.at_most("Warnings at half the rate", len(troubles), 0)
    targets.at_most(
        "Dropped or turned away at half the rate", outcomes["dropped"] + outcomes["busy"], 0
    )
    targets.at_most("% refused at half the rate", 100 - 100 * outcomes["ok"] / outcomes.total(), 1)
    imports = sum("/dictionary add ok" in line for line in lines)
    targets.at_least("Imports that succeeded", imports, 1)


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
