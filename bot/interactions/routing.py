"""Send each kind of control to its handler."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.app import App
from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.interactions.ids import ControlId

C = TypeVar("C", bound=ControlId)


def route(app: App, kind: type[C], handle: Callable[[Context, C], Awaitable[None]]) -> None:
    """Have a handler answer the controls, and the forms, that have one kind of id."""

    @guarded
    async def on_control(context: Context, action: str, rest: str) -> None:
        await handle(context, kind.read(rest))

    app.route(on_control, kind.action)
