"""/forgetme"""

import discord
from discord import app_commands

from bot.app import App
from bot.interactions.context import Context
from bot.interactions.controls import KEEP_IT_BUTTON, route
from bot.interactions.guard import guarded
from bot.interactions.ids import ControlId
from bot.interactions.options import Help
from bot.interactions.replies import Button, line
from core.store import owners


class Forget(ControlId):
    action = "forget"


def setup(app: App) -> None:
    app.tree.add_command(forgetme)
    route(app, Forget, _on_forget)


@app_commands.command(extras=Help("Also", "").extras)
@guarded
async def forgetme(context: Context) -> None:
    """Delete everything that Wordbarrel has stored about you"""
    question = (
        "Delete your name, scores and streak in every server, your words in every game, and the "
        "puzzles that you set? This can't be undone."
    )
    confirm = Button("Delete my data", Forget(), discord.ButtonStyle.danger)
    await context.send(line(question, confirm, KEEP_IT_BUTTON), private=True)


async def _on_forget(context: Context, button: Forget) -> None:
    database, user_id = context.services.database, context.user_id
    guild_ids = await owners.servers_played_in(database, user_id)
    for prepare in context.app.hooks.before_forget:
        await prepare(user_id)
    is_overwritten = await owners.forget_user(database, user_id)
    for forget in context.app.hooks.on_forget:
        await forget(user_id, guild_ids)
    if is_overwritten:
        await context.replace(line("Done. I have nothing stored about you."))
    else:
        text = (
            "Deleted. Something, probably a backup, is reading my storage, so the last traces "
            "will be overwritten as soon as it has finished."
        )
        await context.replace(line(text))
