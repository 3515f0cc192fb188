"""Reading a form that someone has sent."""

from typing import Any, cast

import discord

from bot.interactions.context import Context


def is_form(context: Context) -> bool:
    return context.interaction.type is discord.InteractionType.modal_submit


def typed_in_form(context: Context) -> dict[str, str]:
    """Give what was typed in each of a form's boxes, by the box's id."""
    parts = cast(dict[str, Any], context.interaction.data)["components"]
    boxes = (part["component"] for part in parts if "component" in part)
    return {box["custom_id"]: box.get("value") or "" for box in boxes}
