"""The commands and their flags. A flag is named after the query's field that it fills."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.cli import manage
from core.cli.answer import TERMINAL_LIMIT, answer
from core.dictionaries.bundled import ENGLISH
from core.engine.dials import PRESETS
from core.engine.query import Query
from core.solvers.lock_design import DEFAULT_FACES, LockDesign
from core.solvers.locks import LockStrength, LockWords
from core.solvers.makeaword import MODES, SORTS, MakeAWord
from core.solvers.onehand import HANDS, LAYOUTS, ROWS, OneHand
from core.solvers.padlock import Padlock
from core.solvers.twins import Twins
from core.solvers.word import Word
from core.version import __version__

Parser = argparse.ArgumentParser
if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[Parser]

_LOCK = f"{' or '.join(PRESETS)}, or dials such as 'BCF AEO DGT' (_ is a blank face)"
_PATTERN = "? is one letter and * any run, as in 'c?t*'"


def build_parser() -> Parser:
    parser = Parser(
        prog="wordbarrel",
        description="Solvers for people who play with words.",
        epilog="Try: wordbarrel padlock FIZZY",
    )
    parser.add_argument("--version", action="version", version=f"wordbarrel {__version__}")
    commands = _commands(parser)
    _add_word_solvers(commands)
    _add_lock_solvers(_commands(_command(commands, "lock", "Real combination locks")))
    _add_dictionary(_commands(_command(commands, "dictionary", "Word lists for every server")))
    backup = _command(commands, "backup", "Copy the state file, also while the bot runs")
    backup.add_argument("file", type=Path, help="where to write the copy")
    backup.set_defaults(run=manage.backup)
    return parser


def _add_word_solvers(commands: "Commands") -> None:
    padlock = _solver(commands, "padlock", Padlock, "The words that show beside one on a padlock")
    padlock.add_argument("word", nargs="+", help="the letters in the gate")
    padlock.add_argument("--lock", help=_LOCK)
    padlock.add_argument("--picture", type=Path, metavar="FILE", help="also draw it, as a PNG")

    twins = _solver(commands, "twins", Twins, "Every group of padlock twins, longest first")
    twins.add_argument("--length", type=int, metavar="N", help="only words of this length")

    make = _solver(commands, "makeaword", MakeAWord, "The words that some letters make", ["keypad"])
    make.add_argument("letters", nargs="+", help="the letters; ? is a blank")
    _add_filters(make)
    _add_choice(make, "--mode", MODES, "reuse letters, play each once, or play all (default reuse)")
    make.add_argument("--must", metavar="LETTERS", help="letters that have to appear")
    _add_choice(make, "--sort", SORTS, "the order (default length)")

    hand = _solver(commands, "onehand", OneHand, "The longest words that one hand types")
    _add_choice(hand, "hand", HANDS, "which hand")
    _add_filters(hand)
    _add_choice(hand, "--row", ROWS, "only one row of keys")
    hand.add_argument("--extra", metavar="KEYS", help="other keys that the hand reaches")

    word = _solver(commands, "word", Word, "Everything about one word")
    word.add_argument("word", help="the word")
    for parser in (hand, word):
        _add_choice(parser, "--layout", list(LAYOUTS), "the keyboard (default qwerty)")


def _add_lock_solvers(commands: "Commands") -> None:
    words = _solver(commands, "words", LockWords, "Every word that a lock spells")
    words.add_argument("--lock", required=True, help=_LOCK)
    words.add_argument("--pattern", help=_PATTERN)

    strength = _solver(commands, "strength", LockStrength, "How much security a word gives up")
    either = strength.add_mutually_exclusive_group(required=True)
    either.add_argument("--barrels", type=int, metavar="N", help="barrels with the whole alphabet")
    either.add_argument("--lock", help=_LOCK)

    design = _solver(commands, "design", LockDesign, "Search for the dials that spell the most")
    design.add_argument("--barrels", type=int, metavar="N", required=True, help="how many dials")
    design.add_argument(
        "--letters", type=int, metavar="N", help=f"letters on each (default {DEFAULT_FACES})"
    )


def _add_dictionary(commands: "Commands") -> None:
    add = _command(commands, "add", "Install a word list, or replace one")
    add.add_argument("name", help="what users will call it")
    add.add_argument("file", type=Path, help="the word list")
    _add_reading_flags(add)
    add.set_defaults(run=manage.add)
    listed = _command(commands, "list", "Show the installed word lists")
    _add_choice(listed, "--format", ["text", "json"], "the output (default text)")
    listed.set_defaults(run=manage.show)
    remove = _command(commands, "remove", "Remove an installed word list")
    remove.add_argument("name", help="the list's name")
    remove.set_defaults(run=manage.remove)


def _commands(parser: Parser) -> "Commands":
    return parser.add_subparsers(required=True, metavar="COMMAND")


def _command(commands: "Commands", name: str, summary: str) -> Parser:
    return commands.add_parser(name, help=summary, description=f"{summary}.")


def _solver(
    commands: "Commands",
    name: str,
    query: type[Query[Any]],
    summary: str,
    formats: Sequence[str] = (),
) -> Parser:
    parser = _command(commands, name, summary)
    parser.set_defaults(run=answer, query=query)
    shared = parser.add_argument_group("for every solver")
    shared.add_argument(
        "--dictionary", default=ENGLISH, metavar="NAME|PATH", help="an installed list, or a file"
    )
    _add_reading_flags(shared)
    shared.add_argument("--common", action="store_true", help="everyday words only")
    shared.add_argument("--unfiltered", action="store_true", help="don't hide slurs")
    shared.add_argument(
        "--limit",
        type=_count,
        metavar="N",
        help=f"results to show, 0 for all (default: {TERMINAL_LIMIT} on a terminal, else all)",
    )
    _add_choice(shared, "--format", ["text", "json", *formats], "the output (default text)")
    return parser


def _add_filters(parser: Parser) -> None:
    parser.add_argument("--min", type=int, metavar="N", help="the shortest length")
    parser.add_argument("--max", type=int, metavar="N", help="the longest length")
    parser.add_argument("--pattern", help=_PATTERN)


def _add_reading_flags(to: argparse._ActionsContainer) -> None:
    to.add_argument("--keep-names", action="store_true", help="keep a file's capitalised entries")
    to.add_argument(
        "--alphabet-extra", default="", metavar="LETTERS", help="letters to keep distinct, like ñ"
    )


def _add_choice(
    to: argparse._ActionsContainer, flag: str, choices: Sequence[str], text: str
) -> None:
    to.add_argument(flag, type=str.lower, choices=choices, help=text)


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise argparse.ArgumentTypeError("give a number such as 20, or 0 for all")
    return int(text)
