"""Reading a form that someone has sent."""

from typing import Any, cast

import discord

from bot.interactions.context import Context


def is_form(context: Context) -> bool:
    return context.interaction.type is discord.InteractionType.modal_submit


def typed_in_form(context: Context) -> dict[str, str]:
    """Give what was typed in each of a form's boxes, by the box's id."""
    typed = {}
    for part in cast(dict[str, Any], context.interaction.data)["components"]:
        # A box is in a label or, in a form that the first release opened, in a row.
        for box in [part["component"]] if "component" in part else part.get("components", []):
            typed[box["custom_id"]] = box.get("value") or ""
    return typed
