"""Print tables, and keep count of the targets that were missed."""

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
