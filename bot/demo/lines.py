"""Read a typed line as a slash command, which SimCord's page would post as a plain message."""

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
    bare, *named = re.split(r"(?:^|\s)([A-Za-z]+):", rest)
    given = {
        name.lower(): value.strip() for name, value in zip(named[::2], named[1::2], strict=True)
    }
    usage = (
        f"/{command.qualified_name} takes {listing(parameters) if parameters else 'no options'}."
    )
    if unknown := given.keys() - parameters.keys():
        raise InputError(f"There is no option {quote(min(unknown))}. {usage}")
    unfilled = [name for name in parameters if name not in given]
    required = [name for name in unfilled if parameters[name].required]
    if bare.strip():
        if not (targets := required or unfilled[:1]):
            raise InputError(usage)
        values = dict(zip(targets, bare.strip().split(maxsplit=len(targets) - 1), strict=False))
        _check_nothing_is_unnamed(values, [parameters[name] for name in unfilled])
        given |= values
    if missing := [name for name in required if not given.get(name)]:
        examples = [
            f" Try: /{command.qualified_name} {options}"
            for options in command.extras["help"].examples
        ]
        raise InputError(f"That needs its {missing[0]}.{examples[0] if examples else ''}")
    return command.qualified_name, {
        name: _value(parameters[name], text) for name, text in given.items()
    }


def _check_nothing_is_unnamed(
    values: dict[str, str], unfilled: list[app_commands.Parameter]
) -> None:
    """Refuse a bare value that is meant for another option, and say how to name that option."""
    others = [option for option in unfilled if option.name not in values]
    for option in unfilled:
        if option.name not in values or _takes(option, values[option.name]):
            continue
        first, _, rest = values[option.name].partition(" ")
        if _takes(option, first):
            stray = rest
        elif option.required:
            continue
        else:
            stray = values[option.name]
        fitting = [other for other in others if _takes(other, stray)]
        # An option that takes only a few values is likelier than one that takes any text.
        fitting.sort(
            key=lambda other: other.type is AppCommandOptionType.string and not other.choices
        )
        if fitting:
            raise InputError(
                f"Name the option that {quote(stray)} is for: {fitting[0].name}:{stray}"
            )


def _takes(option: app_commands.Parameter, text: str) -> bool:
    try:
        _value(option, text)
    except InputError:
        return False
    return True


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
