"""/help: every command in a few words, and a menu that explains one."""

from typing import get_args

from discord import app_commands

from bot.app import App, Command
from bot.interactions.context import Context
from bot.interactions.controls import route
from bot.interactions.guard import guarded
from bot.interactions.ids import ControlId, unreadable
from bot.interactions.markup import escaped, small
from bot.interactions.options import Help, Section
from bot.interactions.replies import Divider, Menu, Part, Reply, card

_ALL_COMMANDS = "all"  # A value of the menu.
_WITHOUT_A_COMMAND = {
    "": small("For a friend's lock, choose **Apps**, then **Make their lock**, on their profile."),
    "Games": "**Set a puzzle**, under a made lock, hides a word for friends to crack",
}
_SHARED_OPTIONS = ("dictionary", "common", "private")


class Explain(ControlId):
    action = "help"


def setup(app: App) -> None:
    app.tree.add_command(help_)
    route(app, Explain, _on_choice)


@app_commands.command(name="help", extras=Help("Also", "").extras)
@guarded
async def help_(context: Context) -> None:
    """What Wordbarrel can do"""
    await context.send(_overview(_commands_of(context.app)), private=True)


async def _on_choice(context: Context, menu: Explain) -> None:
    commands = _commands_of(context.app)
    if context.chosen == _ALL_COMMANDS:
        return await context.replace(_overview(commands))
    if context.chosen not in commands:
        raise unreadable()
    return await context.replace(_explanation(context.chosen, commands))


def _commands_of(app: App) -> dict[str, Command]:
    """Give the commands by name, in the order of their sections."""
    commands = [
        command for command in app.tree.walk_commands() if isinstance(command, app_commands.Command)
    ]
    commands.sort(key=lambda command: get_args(Section).index(_help_of(command).section))
    return {command.qualified_name: command for command in commands}


def _help_of(command: Command) -> Help:
    about: Help = command.extras["help"]
    return about


def _overview(commands: dict[str, Command]) -> Reply:
    parts: list[Part] = []
    for section in get_args(Section):
        blurbs = {
            name: about.blurb
            for name, command in commands.items()
            if (about := _help_of(command)).section == section
        }
        parts += [Divider(), small(section)] if section else []
        parts += [f"/{name} {blurb}" for name, blurb in blurbs.items() if blurb]
        parts.append(_WITHOUT_A_COMMAND.get(section, ""))
        parts.append(" ".join(f"/{name}" for name, blurb in blurbs.items() if not blurb))
    lists = "Tournament word lists differ from mine, and a manager can upload one"
    return card("Wordbarrel", *parts, rows=[_menu(commands, None)], footer=[lists])


def _explanation(name: str, commands: dict[str, Command]) -> Reply:
    command = commands[name]
    is_solver = "common" in {option.name for option in command.parameters}
    parts: list[Part] = [f"/{name}\n{command.description}."]
    for options, effect in _help_of(command).examples.items():
        parts += [f"`/{name} {options}`", small(effect)]
    described = [
        f"**{option.name}**: {escaped(option.description)}"
        for option in command.parameters
        if not (is_solver and option.name in _SHARED_OPTIONS)
    ]
    parts += [Divider(), *described] if described else []
    shared = "Every solver also takes a dictionary, common for everyday words only, and private."
    return card(
        f"How to use {name}",
        *parts,
        rows=[_menu(commands, name)],
        footer=[shared if is_solver else ""],
    )


def _menu(commands: dict[str, Command], chosen: str | None) -> Menu:
    labels = {_ALL_COMMANDS: "All commands"} if chosen else {}
    labels |= {name: f"/{name}" for name in commands if name != "help"}
    return Menu("Explain a command", Explain(), labels, chosen)
