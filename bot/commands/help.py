"""/help and /about"""

import math

from discord import app_commands

from bot.chat import Context
from bot.clock import now
from bot.guard import guarded
from bot.replies.reply import Reply, card
from core.phrases import duration
from core.version import __version__

_PRIVACY = "I read no messages. Of you I keep your id and scores, which /forgetme deletes."
_CREDITS = [
    "Words: [SCOWL](http://wordlist.aspell.net/), © Kevin Atkinson and others",
    "Padlock twins: an idea from DataGenetics' padlock article",
    "Lock dials: Peter Norvig's bike-lock notebook, and Room Escape Artist",
    "Font: DejaVu Sans",
]


@app_commands.command(name="help", extras={"example": "/help"})
@guarded
async def help_(context: Context) -> None:
    """Every command, with an example"""
    lines = [
        f"`{command.extras['example']}`\n{command.description}"
        for command in context.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    ]
    footer = ["Every solver also takes dictionary, common (everyday words) and private"]
    await context.send(Reply(embed=card("Wordbarrel", lines, footer)), private=True)


@app_commands.command(extras={"example": "/about"})
@guarded
async def about(context: Context) -> None:
    """Version, uptime and credits"""
    latency = context.bot.latency
    embed = card(f"Wordbarrel {__version__}", ["A bot for people who play with words."])
    embed.add_field(name="Uptime", value=duration(now() - context.bot.started_at))
    embed.add_field(
        name="Latency",
        value=f"{1000 * latency:.0f} ms" if math.isfinite(latency) else "not measured yet",
    )
    embed.add_field(name="Credits", value="\n".join(_CREDITS), inline=False)
    embed.add_field(name="Privacy", value=_PRIVACY, inline=False)
    await context.send(Reply(embed=embed), private=True)
