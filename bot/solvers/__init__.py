"""The flow that all solvers share, then a file or a folder for each puzzle."""

from typing import Any

from discord import app_commands

from bot.app import App
from bot.solvers import clicks
from bot.solvers.slash import slash_command
from bot.solvers.solver import module_of, path_of, solver_of
from core import Query, solvers


def setup(app: App) -> None:
    groups: dict[str, app_commands.Group] = {}
    for kind in solvers.QUERIES:
        solver = solver_of(kind)
        group, _, name = kind.command.rpartition(" ")
        if group and group not in groups:
            groups[group] = app_commands.Group(name=group, description=_summary_of_group(kind))
            app.tree.add_command(groups[group])
        (groups[group] if group else app.tree).add_command(slash_command(solver, name))
        if solver.setup:
            solver.setup(app)
    clicks.setup(app)


def _summary_of_group(kind: type[Query[Any]]) -> str:
    if not (summary := getattr(module_of(kind), "GROUP_SUMMARY", "")):
        raise TypeError(f"/{kind.command} is in a group, so {path_of(kind)} needs a GROUP_SUMMARY")
    return summary
