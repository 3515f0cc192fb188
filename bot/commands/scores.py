"""/leaderboard and /forgetme"""

import discord
from discord import app_commands

from bot.chat import Context
from bot.clock import now
from bot.commands.options import for_servers
from bot.guard import guarded
from bot.replies import game
from bot.replies.reply import Button, Reply
from core.games.rounds import scores
from core.games.rounds import store as rounds


@for_servers
@app_commands.command(extras={"example": "/leaderboard"})
@guarded
async def leaderboard(context: Context) -> None:
    """This server's best Make-A-Word players, this week and of all time"""
    context.require_server()
    whose = (context.services.database, context.guild_id, context.user_id)
    week = await scores.ranking(*whose, since_week=scores.week_of(now()))
    all_time = await scores.ranking(*whose)
    await context.send(game.leaderboard(week, all_time, context.user_id, scores.week_ends(now())))


@app_commands.command(extras={"example": "/forgetme"})
@guarded
async def forgetme(context: Context) -> None:
    """Delete everything that Wordbarrel has stored about you"""
    question = (
        "Delete your scores in every server, and your words in any running round? "
        "This can't be undone."
    )
    confirm = Button("Delete my data", "forget:", discord.ButtonStyle.danger)
    await context.send(
        Reply(question, rows=[[confirm, Button("Keep it", "cancel:")]]), private=True
    )


@guarded
async def on_forget(context: Context, action: str, rest: str) -> None:
    await rounds.forget(context.services.database, context.user_id)
    await context.replace(Reply("Done. I have nothing stored about you."))
