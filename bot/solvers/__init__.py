"""The flow that all solvers share, then one file a puzzle."""

from typing import Any

from discord import app_commands

from bot.app import App
from bot.solvers import (
    anagram,
    clicks,
    find,
    lock_design,
    lock_strength,
    lock_words,
    makeaword,
    onehand,
    padlock,
    twins,
    word,
)
from bot.solvers.flow import Solver
from core import solvers

SOLVERS: tuple[Solver[Any, Any], ...] = (
    padlock.SOLVER,
    makeaword.SOLVER,
    onehand.SOLVER,
    anagram.SOLVER,
    find.SOLVER,
    word.SOLVER,
    twins.SOLVER,
    lock_words.SOLVER,
    lock_strength.SOLVER,
    lock_design.SOLVER,
)


def setup(app: App) -> None:
    groups = {"lock": app_commands.Group(name="lock", description="Real combination locks")}
    for solver in SOLVERS:
        if solver.kind.name not in {query.name for query in solvers.QUERIES}:  # For its buttons.
            raise TypeError(f"Add the query {solver.kind.name} to QUERIES in core.solvers")
        parent, _, name = solver.kind.command.rpartition(" ")
        (groups[parent] if parent else app.tree).add_command(solver.slash_command(name))
    for group in groups.values():
        app.tree.add_command(group)
    clicks.setup(app, {solver.kind.name: solver for solver in SOLVERS})
