"""The flow that all solvers share, then a file or a folder for each puzzle."""

import importlib
import importlib.util
from typing import Any

from discord import app_commands

from bot.app import App
from bot.solvers import clicks
from bot.solvers.padlock.friend import make_their_lock
from bot.solvers.slash import slash_command
from bot.solvers.solver import Solver
from core import Query, solvers


def solver_of(kind: type[Query[Any]]) -> Solver[Any]:
    """Find a query's `SOLVER`, in the module here that is named after its command."""
    module = f"{__name__}.{kind.command.replace(' ', '_')}"
    found = importlib.util.find_spec(module) and vars(importlib.import_module(module)).get("SOLVER")
    if not isinstance(found, Solver):
        raise TypeError(f"{kind.__name__} needs a SOLVER in {module.replace('.', '/')}.py")
    return found


def setup(app: App) -> None:
    groups = {"lock": app_commands.Group(name="lock", description="Real combination locks")}
    by_name = {kind.name: solver_of(kind) for kind in solvers.QUERIES}
    for solver in by_name.values():
        parent, _, name = solver.kind.command.rpartition(" ")
        (groups[parent] if parent else app.tree).add_command(slash_command(solver, name))
    for group in groups.values():
        app.tree.add_command(group)
    app.tree.add_command(make_their_lock())
    clicks.setup(app, by_name)
