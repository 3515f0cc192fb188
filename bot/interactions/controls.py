"""Buttons, menus and forms: send each kind to its handler, and read what a form brings back."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

import discord

from bot.app import App
from bot.interactions.context import Context
from bot.interactions.guard import guarded, outdated
from bot.interactions.ids import Cancel, ControlId
from bot.interactions.replies import Button, line

C = TypeVar("C", bound=ControlId)

KEEP_IT_BUTTON = Button("Keep it", Cancel())
_FORM_MARK = "#"  # In a form's id, what follows it only makes that id new.


def route(app: App, kind: type[C], handle: Callable[[Context, C], Awaitable[None]]) -> None:
    """Have a handler answer the controls, and the forms, that have one kind of id."""

    @guarded
    async def on_control(context: Context, fields: str) -> None:
        await handle(context, kind.read(fields))

    if app.controls.setdefault(kind.action, on_control) is not on_control:
        raise ValueError(f"{kind.__name__} needs another action: {kind.action!r} is taken")


async def dispatch(app: App, interaction: discord.Interaction) -> None:
    """Send a control or a form to the handler that its id names."""
    custom_id = cast(dict[str, str], interaction.data)["custom_id"]
    if interaction.type is discord.InteractionType.modal_submit:
        custom_id = custom_id.partition(_FORM_MARK)[0]
    action, _, fields = custom_id.partition(":")
    handler = app.controls.get(action)
    interaction.extras["name"] = f"[{action if handler else 'unknown'}]"
    await (handler(interaction, fields) if handler else outdated(interaction))


async def on_cancel(context: Context, button: Cancel) -> None:
    await context.replace(line("Nothing was changed."))


class Form(discord.ui.Modal):
    """A form whose answer goes to the handler of a control. A subclass declares its boxes."""

    def __init__(self, context: Context, control: ControlId, title: str) -> None:
        # A phone reopens a form with what was last typed in it, unless its id is new.
        moment = round(1000 * context.interaction.created_at.timestamp()) % 0x10000
        super().__init__(title=title, custom_id=f"{control}{_FORM_MARK}{moment:x}")


def is_form(context: Context) -> bool:
    return context.interaction.type is discord.InteractionType.modal_submit


def typed_in_form(context: Context) -> dict[str, str]:
    """Give what was typed in each of a form's boxes, by the box's id."""
    parts = cast(dict[str, Any], context.interaction.data)["components"]
    boxes = (part["component"] for part in parts if "component" in part)
    return {box["custom_id"]: box.get("value") or "" for box in boxes}
