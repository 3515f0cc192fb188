"""The solvers against a regex scan, grep and an: python -m benchmarks.solvers [WORD_LIST]"""

import argparse
import asyncio
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.report import Targets, megabytes, table
from benchmarks.workloads import (
    ANAGRAMS,
    PADLOCK_WORDS,
    PATTERNS,
    WORKLOADS,
    Workload,
    enlarged,
    padlock_by_trying,
    scanner,
)
from core import (
    Anagram,
    Dictionary,
    Find,
    Home,
    MakeAWord,
    OneHand,
    Padlock,
    WordbarrelError,
    open_dictionary,
)
from core.reading.limits import MAX_WORDS

PAGE = 50
_BUILDS = 3
_TURNS = 15
_TURN_SECONDS = 0.01


class Start(NamedTuple):
    seconds: float
    megabytes: float


def median_ms(*contenders: Callable[[], object], turns: int = _TURNS) -> list[float]:
    """They take short turns, so that whatever else the machine does touches each alike."""
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(turns):
        for work, taken in zip(contenders, times, strict=True):
            start = time.perf_counter()
            until = start + _TURN_SECONDS
            while start < until:
                work()
                taken.append(time.perf_counter() - start)
                start = time.perf_counter()
    return [1000 * statistics.median(taken) for taken in times]


def page_of(query: MakeAWord | OneHand | Find, dictionary: Dictionary, *, last: bool) -> object:
    words = query.solve(dictionary)
    return words.total, words.page(max(words.total - PAGE, 0) if last else 0, PAGE)


def both_pages(
    query: MakeAWord | OneHand | Find, dictionary: Dictionary
) -> list[Callable[[], object]]:
    return [partial(page_of, query, dictionary, last=last) for last in (False, True)]


def growth(workload: Workload, small: Dictionary, large: Dictionary) -> float:
    times = median_ms(*both_pages(workload.query, small), *both_pages(workload.query, large))
    return max(times[2:]) / max(times[:2])


def outside_ms(command: list[str], expected: set[str]) -> str:
    """Another program's time, from its start to its exit."""
    if not shutil.which(command[0]):
        return "not installed"
    run = partial(subprocess.run, command, capture_output=True, text=True, env={"LC_ALL": "C"})
    if set(run().stdout.split()) != expected:
        sys.exit(f"{command[0]} disagrees on {command[1:]}")
    return f"{median_ms(run)[0]:.1f}"


def race(
    workload: Workload, dictionary: Dictionary, scan: Callable[[Workload], list[str]], path: Path
) -> tuple[float, float, list[str]]:
    """The scan's time over ours and over our score sort's, and a row of the table."""
    expected = scan(workload)
    by_score = replace(workload.scorable, sort="score")
    if [match.word for match in workload.query.solve(dictionary)] != expected:
        sys.exit(f"The scan and the index disagree on {workload.name}")
    if {match.word for match in by_score.solve(dictionary)} != set(expected):
        sys.exit(f"The scan and the score sort disagree on {workload.name}")
    grep = an = "–"
    if not workload.rack:
        regex = workload.regex.replace("++", "+")
        grep = outside_ms(["grep", "-Ex", regex, str(path)], set(expected))
    elif "?" not in workload.rack:
        an = outside_ms([_an(), "-w", "-d", str(path), workload.rack], set(expected))
    baseline, *pages = median_ms(
        partial(scan, workload),
        *both_pages(workload.query, dictionary),
        *both_pages(by_score, dictionary),
    )
    ours, scored = max(pages[:2]), max(pages[2:])
    times = [f"{ours:.3f}", f"{baseline:.1f}", f"{baseline / ours:,.0f}×", f"{scored:.2f}"]
    return (
        baseline / ours,
        baseline / scored,
        [workload.name, f"{len(expected):,}", *times, grep, an],
    )


def race_padlock(word: str, dictionary: Dictionary, words: set[str]) -> tuple[float, list[str]]:
    answer = Padlock(word).solve(dictionary)
    ours = [
        {twin.word for twin in answer.twins},
        {seen.word for seen in answer.near},
        {seen.word for seen in answer.inside},
    ]
    if ours != list(padlock_by_trying(word, words)):
        sys.exit(f"Trying and the index disagree on {word}")
    # The sightings are read only when they are asked for, so ask.
    trying, solving = median_ms(
        partial(padlock_by_trying, word, words), lambda: Padlock(word).solve(dictionary).near
    )
    return trying / solving, [word, f"{solving:.2f}", f"{trying:.2f}", f"{trying / solving:.1f}×"]


def race_pattern(
    query: Find, regex: str, dictionary: Dictionary, text: str
) -> tuple[float, list[str]]:
    scan = partial(re.compile(f"\n({regex})$", re.MULTILINE).findall, text)
    expected = {found if isinstance(found, str) else found[0] for found in scan()}
    if {match.word for match in query.solve(dictionary)} != expected:
        sys.exit(f"The scan and the index disagree on {query.pattern}")
    baseline, *pages = median_ms(scan, *both_pages(query, dictionary))
    ours = max(pages)
    times = [f"{ours:.3f}", f"{baseline:.1f}", f"{baseline / ours:,.0f}×"]
    return baseline / ours, [f"`{query.pattern}`", f"{len(expected):,}", *times]


def race_anagram(text: str, dictionary: Dictionary, path: Path) -> tuple[float, list[str]]:
    """Ours is the whole search for the best thousand, which a first page needs for its total."""
    listing = partial(
        subprocess.run, [_an(), "-l", "3", "-d", str(path), text], capture_output=True
    )
    theirs, ours = median_ms(
        listing, lambda: Anagram(text).solve(dictionary).page(0, PAGE), turns=5
    )
    return theirs / ours, [text, f"{ours:.1f}", f"{theirs:,.0f}", f"{theirs / ours:,.0f}×"]


def _an() -> str:
    return shutil.which("an") or "/usr/games/an"


def start(path: Path, home: Path) -> Start:
    """Open a list in a fresh process."""
    command = [sys.executable, "-m", "benchmarks.solvers", str(path), "--start-in", str(home)]
    return Start(*json.loads(subprocess.check_output(command)))


def build_growth(small: Path, large: Path, folder: Path) -> float:
    homes = [folder / f"cold-{turn}" for turn in range(_BUILDS)]
    return statistics.median(
        start(large, home).seconds / start(small, home).seconds for home in homes
    )


def open_list(source: str | Path, home: Path) -> Dictionary:
    return asyncio.run(open_dictionary(source, home=Home.at(home), hide_slurs=False))


def measure_start(path: Path, home: Path) -> Start:
    before, began = megabytes(), time.perf_counter()
    dictionary = open_list(path, home)
    seconds = time.perf_counter() - began
    for workload in WORKLOADS:
        page_of(workload.query, dictionary, last=False)
    return Start(seconds, megabytes() - before)


def run(source: str, home: Path) -> Targets:
    given = open_list(source, home / "given")
    words = [match.word for match in MakeAWord(given.alphabet.letters).solve(given)]
    if not given.english or not "".join(words).isascii():
        sys.exit("The workloads are English: give an English list without accents.")
    path, large_path = home / "words.txt", home / "large.txt"
    path.write_text("\n".join(sorted(words)) + "\n")
    cold, warm = start(path, home), start(path, home)
    dictionary, scan = open_list(path, home), scanner(words)

    print(f"{given.name}: {len(words):,} words. Median ms for the total and a page of {PAGE}.")
    races = [race(workload, dictionary, scan, path) for workload in WORKLOADS]
    heading = ["", "Words", "Wordbarrel", "Regex scan", "Ratio", "By score", "`grep -E`", "`an`"]
    table(heading, [row for _, _, row in races])
    targets, ratios = Targets(), [ratio for ratio, _, _ in races]
    targets.at_least("Least ratio to the scan", min(ratios), 8)
    targets.at_least("Geometric mean", statistics.geometric_mean(ratios), 75)
    targets.at_least("Least ratio of the score sort", min(ratio for _, ratio, _ in races), 1)
    races_of_padlock = [race_padlock(word, dictionary, set(words)) for word in PADLOCK_WORDS]
    table(
        ["`/padlock`", "Wordbarrel", "Trying a set", "Ratio"], [row for _, row in races_of_padlock]
    )
    targets.at_least("Least ratio of /padlock", min(races_of_padlock)[0], 3)
    text = "\n" + "\n".join(words) + "\n"
    races_of_find = [race_pattern(*pair, dictionary, text) for pair in PATTERNS.items()]
    table(
        ["`/find`", "Words", "Wordbarrel", "Regex scan", "Ratio"], [row for _, row in races_of_find]
    )
    targets.at_least("Least ratio of sets and cryptograms", min(races_of_find)[0], 8)
    if shutil.which(_an()):
        races_of_anagram = [race_anagram(text, dictionary, path) for text in ANAGRAMS]
        table(
            ["`/anagram`", "Wordbarrel", "`an -l 3`", "Ratio"], [row for _, row in races_of_anagram]
        )
        targets.at_least("Least ratio to an", min(races_of_anagram)[0], 10)
    else:
        print("       /anagram isn't compared: Debian's an isn't installed")
    print(f"       Cold build {cold.seconds:.2f} s, warm start {warm.seconds:.3f} s")
    targets.at_most("Warm start over cold build", warm.seconds / cold.seconds, 0.333)
    targets.at_most("MB added for each 172,823 words", warm.megabytes * 172_823 / len(words), 25)

    large_path.write_text("\n".join(enlarged(words, min(10 * len(words), MAX_WORDS))))
    large = open_list(large_path, home)
    print(f"       With {len(large):,} words, growth of")
    targets.at_most(
        "the query that grew most", max(growth(w, dictionary, large) for w in WORKLOADS), 12
    )
    targets.at_most("the build", build_growth(path, large_path, home), 12)
    targets.at_most("memory", start(large_path, home).megabytes / warm.megabytes, 12)
    return targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="?", default="english")
    parser.add_argument("--start-in", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.start_in:
        print(json.dumps(measure_start(Path(options.words), options.start_in)))
        return
    with tempfile.TemporaryDirectory() as folder:
        try:
            sys.exit(bool(run(options.words, Path(folder)).missed))
        except WordbarrelError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
