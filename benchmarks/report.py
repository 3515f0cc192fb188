"""Print tables, and keep count of the targets that were missed."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path


def table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, to go into the docs."""
    print()
    for row in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print()


def megabytes(pid: int | str = "self", field: str = "VmRSS") -> float:
    """A process's resident memory, or with `VmHWM` its peak. Linux only."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def processor_seconds(pid: int) -> float:
    """The processor time that a process has used, in all its threads. Linux only."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user_ticks, system_ticks = fields[11:13]
    return (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")


class Targets:
    def __init__(self) -> None:
        self.missed = 0

    def at_least(self, what: str, value: float, target: float) -> None:
        self._note(value >= target, f"{what}: {value:,.3g} (at least {target:g})")

    def at_most(self, what: str, value: float, target: float) -> None:
        self._note(value <= target, f"{what}: {value:,.3g} (at most {target:g})")

    def _note(self, met: bool, line: str) -> None:
        self.missed += not met
        print("met   " if met else "MISSED", line, flush=True)
