"""Read a typed line as a slash command, which SimCord's page would post as a plain message."""

import difflib
import re
from collections.abc import Iterable
from typing import Any

from discord import AppCommandOptionType, app_commands

from bot.app import Command
from core.errors import InputError
from core.wording import listing, quote


def parse_line(line: str, commands: Iterable[object]) -> tuple[str, dict[str, Any]]:
    """Read a command's name and options. Bare values fill the required ones."""
    command, rest = _command_in(line.removeprefix("/").split(), commands)
    parameters = {parameter.name: parameter for parameter in command.parameters}
    _refuse_mistyped_options(command, rest)
    # Only the command's own names begin an option: "Note: hello" is just text.
    names = "|".join(parameters) or "(?!)"
    bare, *named = re.split(rf"(?:^|\s)({names}):", rest, flags=re.IGNORECASE)
    given = {name.lower(): text.strip() for name, text in zip(named[::2], named[1::2], strict=True)}
    unfilled = [name for name in parameters if name not in given]
    required = [name for name in unfilled if parameters[name].required]
    if bare.strip():
        if not (targets := required or unfilled[:1]):
            raise InputError(f"/{command.qualified_name} has no option for {quote(bare.strip())}.")
        given |= dict(zip(targets, bare.strip().split(maxsplit=len(targets) - 1), strict=False))
    if missing := [name for name in required if not given.get(name)]:
        examples = [
            f" Try: /{command.qualified_name} {options}"
            for options in command.extras["help"].examples
        ]
        raise InputError(f"That needs its {missing[0]}.{examples[0] if examples else ''}")
    try:
        options = {name: _value(parameters[name], text) for name, text in given.items()}
    except InputError as error:
        others = [f"{name}:" for name in unfilled if name not in given]
        advice = f" Any other option needs its name: {listing(others, 'or')}" if others else ""
        raise InputError(f"{error}{advice if bare.strip() else ''}") from None
    return command.qualified_name, options


def _command_in(words: list[str], commands: Iterable[object]) -> tuple[Command, str]:
    by_name = {
        command.qualified_name: command
        for command in commands
        if isinstance(command, app_commands.Command)
    }
    for size in (2, 1):
        if command := by_name.get(" ".join(words[:size]).lower()):
            return command, " ".join(words[size:])
    first = "".join(words[:1]).lower()
    if alike := [f"/{name}" for name in by_name if name.startswith(f"{first} ")]:
        raise InputError(f"Choose {listing(alike, 'or')}.")
    raise InputError(f"There is no command {quote(f'/{first}')}. /help lists them.")


def _refuse_mistyped_options(command: Command, text: str) -> None:
    """Refuse what was meant as an option, or its value could be shown to all as part of another.

    That is a name much like an option's, or any name with a value right after its colon.
    """
    names = [parameter.name for parameter in command.parameters]
    for typed, value in re.findall(r"(?:^|\s)([a-z_-]+):(\w?)", text.lower()):
        alike = difflib.get_close_matches(typed, names, n=1, cutoff=0.8)
        if names and typed not in names and (alike or value):
            options = listing((f"{name}:" for name in alike or names), "or")
            raise InputError(
                f"/{command.qualified_name} has no option {quote(typed)}. Try {options}"
            )


def _value(parameter: app_commands.Parameter, text: str) -> object:
    if parameter.choices:
        for choice in parameter.choices:
            if text.lower() in (choice.name.lower(), choice.value):
                return choice.value
        choices = listing((str(choice.value) for choice in parameter.choices), "or")
        raise InputError(f"{parameter.name} has to be {choices}.")
    match parameter.type:
        case AppCommandOptionType.string:
            return text
        case AppCommandOptionType.integer:
            low, high = parameter.min_value or 0, parameter.max_value or 0
            if re.fullmatch("[0-9]{1,9}", text) and low <= int(text) <= high:
                return int(text)
            raise InputError(f"{parameter.name} has to be a whole number from {low} to {high}.")
        case AppCommandOptionType.boolean if text.lower() in ("true", "false"):
            return text.lower() == "true"
        case AppCommandOptionType.boolean:
            raise InputError(f"{parameter.name} has to be True or False.")
    raise InputError(
        f"{parameter.name} can't be typed. Type / and choose the command from the list."
    )
