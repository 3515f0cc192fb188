"""What the bot needs to know of a solver, besides its query."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from bot.interactions.context import Context
from bot.interactions.guard import Autocomplete
from bot.interactions.options import Help
from bot.interactions.replies import Reply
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
    render: Callable[[Any, A, Screen], Awaitable[Reply]]
    help: Help
    options: Mapping[str, InDiscord] = field(default_factory=dict)  # By name.
