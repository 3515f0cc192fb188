"""Opening a form, and reading what someone has sent in it."""

from typing import Any, cast

import discord

from bot.interactions.context import Context
from bot.interactions.ids import ControlId

FORM_MARK = "#"  # In a form's id, what follows it only makes that id new.


def is_form(context: Context) -> bool:
    return context.interaction.type is discord.InteractionType.modal_submit


def typed_in_form(context: Context) -> dict[str, str]:
    """Give what was typed in each of a form's boxes, by the box's id."""
    parts = cast(dict[str, Any], context.interaction.data)["components"]
    boxes = (part["component"] for part in parts if "component" in part)
    return {box["custom_id"]: box.get("value") or "" for box in boxes}


def new_form(context: Context, title: str, control: ControlId) -> discord.ui.Modal:
    """Make an empty form, whose answer goes to the handler of that control."""
    # A phone reopens a form with what was last typed in it, unless its id is new.
    moment = round(1000 * context.interaction.created_at.timestamp()) % 0x10000
    return discord.ui.Modal(title=title, custom_id=f"{control}{FORM_MARK}{moment:x}")
