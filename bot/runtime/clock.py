"""The bot's one clock."""

import discord


def now() -> float:
    """Give the time in Unix seconds, through discord.py so that a simulator can move it."""
    return discord.utils.utcnow().timestamp()
