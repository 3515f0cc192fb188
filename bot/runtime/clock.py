"""The bot's one clock."""

import discord


def now() -> float:
    """Unix seconds, through discord.py so that a simulator can move them."""
    return discord.utils.utcnow().timestamp()
