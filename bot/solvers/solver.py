"""What the bot needs to know of a solver, besides its query."""

import importlib
import importlib.util
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

from bot.app import App
from bot.interactions.context import Context
from bot.interactions.guard import Autocomplete
from bot.interactions.options import Help
from bot.interactions.replies import Reply
from bot.solvers.ids import View
from bot.solvers.screen import Screen
from core.engine.answer import Answer
from core.engine.query import Query

A = TypeVar("A", bound=Answer)


class InDiscord(NamedTuple):
    """What is different about one of a query's options when it is a slash command's."""

    offered: bool = True  # Otherwise only a control can set it.
    description: str = ""
    choices: tuple[str, ...] = ()
    suggest: Autocomplete | None = None
    # Turns what was typed, or "" for nothing, into the query's value.
    read: Callable[[Context, str], Awaitable[str]] | None = None


NOT_OFFERED = InDiscord(offered=False)


@dataclass(frozen=True)
class Solver(Generic[A]):
    """A query, the renderer of its answer, and what /help says of it."""

    kind: type[Query[A]]
    render: Callable[[Any, A, Screen[Any]], Awaitable[Reply]]
    help: Help
    _: KW_ONLY
    view: type[View] = View
    options: Mapping[str, InDiscord] = field(default_factory=dict)  # By name.
    shows_entries: bool = False  # Whether Meanings has names and phrases to explain too.
    setup: Callable[[App], None] | None = None  # Routes any kinds of control that are its own.


@cache
def solver_of(kind: type[Query[Any]]) -> Solver[Any]:
    """Find a query's `Solver`, in the module here that is named after its command or its group."""
    module = module_of(kind)
    for thing in vars(module).values() if module else ():
        if isinstance(thing, Solver) and thing.kind is kind:
            return thing
    raise TypeError(f"{kind.__name__} needs a Solver in {path_of(kind)}")


def module_of(kind: type[Query[Any]]) -> ModuleType | None:
    name = f"bot.solvers.{kind.command.split()[0]}"
    return importlib.import_module(name) if importlib.util.find_spec(name) else None


def path_of(kind: type[Query[Any]]) -> str:
    return f"bot/solvers/{kind.command.split()[0]}.py"
