"""The commands. A solver's arguments are built from its query's options."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable
from pathlib import Path
from typing import Any

from core import solvers
from core.cli import commands
from core.cli.commands import TERMINAL_LIMIT, run_solver
from core.dictionaries.bundled import ENGLISH
from core.engine.keyboards import ALL_LAYOUTS
from core.engine.locks import PRESETS
from core.engine.query import Declared, Query, options_of
from core.languages import LANGUAGES
from core.solvers.makeaword import MakeAWord
from core.solvers.padlock import Padlock
from core.version import __version__

AddCommand = Callable[[str, str], ArgumentParser]  # From its name and its summary.
_READY_MADE = {"lock": ",".join(PRESETS), "layout": ",".join(ALL_LAYOUTS)}


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="wordbarrel",
        description="Solvers for people who play with words.",
        epilog="Try: wordbarrel padlock FIZZY",
    )
    parser.add_argument("--version", action="version", version=f"wordbarrel {__version__}")
    add_command = _commands_of(parser)
    parents = {"": add_command}
    for query in solvers.QUERIES:
        parent, _, name = query.command.rpartition(" ")
        if parent not in parents:
            parents[parent] = _commands_of(add_command(parent, f"The {parent} solvers"))
        _add_solver(parents[parent](name, query.summary), query)
    _add_dictionary(_commands_of(add_command("dictionary", "Word lists for every server")))
    backup = add_command("backup", "Copy the state file, also while the bot runs")
    backup.add_argument("file", type=Path, help="where to write the copy")
    backup.set_defaults(run=commands.backup)
    return parser


def _commands_of(parser: ArgumentParser) -> AddCommand:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    return lambda name, summary: commands.add_parser(name, help=summary, description=f"{summary}.")


def _add_solver(parser: ArgumentParser, query: type[Query[Any]]) -> None:
    parser.set_defaults(run=run_solver, query=query)
    common, *options = options_of(query).values()
    # What is required comes bare, as in: padlock FIZZY. Under "lock", everything has a flag.
    bare = [option for option in options if option.is_required and " " not in query.command]
    for option in [*options, common]:
        _add_option(
            parser, option, is_bare=option in bare, takes_several=option in bare or not bare
        )
    if query is Padlock:
        parser.add_argument("--picture", type=Path, metavar="FILE", help="also draw it, as a PNG")
    parser.add_argument(
        "--dictionary", default=ENGLISH, metavar="NAME|PATH", help="an installed list, or a file"
    )
    _add_reading_flags(parser)
    parser.add_argument("--unfiltered", action="store_true", help="leave out no slur or crude word")
    parser.add_argument(
        "--limit",
        type=_count,
        metavar="N",
        help=f"results to show, 0 for all (default: {TERMINAL_LIMIT} on a terminal, else all)",
    )
    formats = ["text", "json", "keypad"] if query is MakeAWord else ["text", "json"]
    _add_format(parser, formats)


def _add_option(
    parser: ArgumentParser, option: Declared, *, is_bare: bool, takes_several: bool
) -> None:
    """Add a query's option. Text that `takes_several` words needs no quotation marks."""
    how: dict[str, Any] = {"help": option.description[0].lower() + option.description[1:]}
    if option.bounds:
        how["help"] += f" ({option.bounds[0]} to {option.bounds[-1]})"
    if option.kind is bool:
        how["action"] = BooleanOptionalAction if option.default is None else "store_true"
    elif option.kind is int:
        how |= {"type": int, "metavar": "N"}
    elif option.choices:
        how |= {"type": str.lower, "choices": option.choices}
    elif takes_several and option.name not in _READY_MADE:
        how["nargs"] = "+"
    if option.name in _READY_MADE:
        how["metavar"] = f"{{{_READY_MADE[option.name]}}}"
    if is_bare:
        parser.add_argument(option.name, **how)
    else:
        flag = f"--{option.name.replace('_', '-')}"
        parser.add_argument(flag, required=option.is_required, **how)


def _add_format(parser: ArgumentParser, formats: list[str]) -> None:
    parser.add_argument(
        "--format", type=str.lower, choices=formats, help="the output (default text)"
    )


def _add_dictionary(add_command: AddCommand) -> None:
    add = add_command("add", "Install a word list, or replace one")
    add.add_argument("name", help="what users will call it")
    add.add_argument("file", type=Path, help="the word list")
    _add_reading_flags(add)
    add.set_defaults(run=commands.add)
    listed = add_command("list", "Show the installed word lists")
    _add_format(listed, ["text", "json"])
    listed.set_defaults(run=commands.show)
    remove = add_command("remove", "Remove an installed word list")
    remove.add_argument("name", help="the list's name")
    remove.set_defaults(run=commands.remove)


def _add_reading_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", metavar="CODE", help=f"read a file by its rules: {', '.join(LANGUAGES)}"
    )
    parser.add_argument(
        "--keep-names", action=BooleanOptionalAction, help="keep a file's capitalised entries"
    )
    parser.add_argument(
        "--alphabet-extra", default="", metavar="LETTERS", help="letters to keep distinct, like ñ"
    )
    parser.add_argument("--sheet", help="a workbook's sheet, by name or number, or all")
    parser.add_argument(
        "--words-from", metavar="COLUMN", help="the heading, key or number that has a file's words"
    )
    parser.add_argument("--definitions-from", metavar="COLUMN", help="and its definitions, or none")
    parser.add_argument(
        "--heading", action=BooleanOptionalAction, help="whether a file's first row is a heading"
    )
    parser.add_argument(
        "--partial", action="store_true", help="take a file's words though most is skipped"
    )


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise ArgumentTypeError("give a number such as 20, or 0 for all")
    return int(text)
