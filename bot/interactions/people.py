"""Someone who is mentioned in an option stands for their display name."""

import re
from typing import Any, cast

import discord

from bot.interactions.context import Context
from core.errors import InputError
from core.wording import quote

_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_MOST_MENTIONS = 5  # Each may cost a request to Discord.


async def with_names(context: Context, typed: str) -> str:
    """Put @ and each mentioned person's display name in place of their mention."""
    names = await _names_in(context, typed)
    return _MENTION.sub(lambda mention: f"@{names[mention[1]]}", typed)


async def with_letters_of_names(context: Context, typed: str) -> str:
    """Put only the letters of each display name in place of its mention."""
    names = await _names_in(context, typed)
    return _MENTION.sub(lambda mention: _undecorated(names[mention[1]]), typed)


async def _names_in(context: Context, typed: str) -> dict[str, str]:
    user_ids = set(_MENTION.findall(typed))
    if len(user_ids) > _MOST_MENTIONS:
        raise InputError(f"Mention at most {_MOST_MENTIONS} people.")
    context.named |= set(map(int, user_ids))
    return {user_id: await _display_name(context, user_id) for user_id in user_ids}


async def _display_name(context: Context, user_id: str) -> str:
    # Discord is known to send the people who are mentioned in text, but doesn't promise to.
    resolved = cast(dict[str, Any], context.interaction.data).get("resolved", {})
    if user := resolved.get("users", {}).get(user_id):
        nickname = resolved.get("members", {}).get(user_id, {}).get("nick")
        return str(nickname or user.get("global_name") or user["username"])
    try:
        return (await context.app.client.fetch_user(int(user_id))).display_name
    except discord.HTTPException:
        raise InputError("I can't find the person you mentioned. Type their name.") from None


def _undecorated(name: str) -> str:
    """Drop the digits, emoji and punctuation that decorate a name."""
    words = ("".join(filter(str.isalpha, word)) for word in name.split())
    if letters := " ".join(filter(None, words)):
        return letters
    raise InputError(f"The name {quote(name)} has no letters. Type what you call them.")
