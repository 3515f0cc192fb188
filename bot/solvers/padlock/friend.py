"""Make their lock: a command on a person, since /padlock's `word` has no picker for mentions."""

import discord
from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.solvers.padlock.command import SOLVER
from bot.solvers.slash import answer_command


def make_their_lock() -> app_commands.ContextMenu:
    async def callback(interaction: discord.Interaction, person: discord.User) -> None:
        await _answer(interaction, person)

    return app_commands.ContextMenu(name="Make their lock", callback=callback)


@guarded
async def _answer(context: Context, person: discord.User) -> None:
    context.named.add(person.id)
    await answer_command(context, SOLVER, {"word": f"@{person.display_name}", "make_lock": True})
