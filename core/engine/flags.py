"""Command-line flags that several solvers have."""

from argparse import ArgumentParser
from collections.abc import Iterable

from core.engine.keyboards import ALL_LAYOUTS, DEFAULT_LAYOUT
from core.engine.locks import PRESETS
from core.wording import listing

LOCK = f"{listing(PRESETS, 'or')}, or barrels such as 'BCF AEO DGT' (_ is a blank face)"
PATTERN = "? is a letter, * any run, [abc] a set, @ a vowel, # any other; digits are a cryptogram"


def add_choice(parser: ArgumentParser, flag: str, choices: Iterable[str], text: str) -> None:
    parser.add_argument(flag, type=str.lower, choices=list(choices), help=text)


def add_lengths(parser: ArgumentParser) -> None:
    parser.add_argument("--min", type=int, metavar="N", help="the shortest length")
    parser.add_argument("--max", type=int, metavar="N", help="the longest length")


def add_layout(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--layout",
        metavar=f"{{{','.join(ALL_LAYOUTS)}}}",
        help=f"the keyboard (default {DEFAULT_LAYOUT}), or its three rows with spaces between",
    )
