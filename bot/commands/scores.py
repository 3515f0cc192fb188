"""/leaderboard and /forgetme"""

import discord
from discord import app_commands

from bot.chat import Chat
from bot.clock import now
from bot.commands.options import for_servers
from bot.guard import guarded
from bot.replies import game
from bot.replies.reply import Button, Reply
from core.store import rounds, scores


@for_servers
@app_commands.command(extras={"example": "/leaderboard"})
@guarded
async def leaderboard(chat: Chat) -> None:
    """This server's best Make-A-Word players, this week and of all time"""
    chat.require_server()
    whose = (chat.services.database, chat.guild_id, chat.user_id)
    week = await scores.ranking(*whose, since_week=scores.week_of(now()))
    all_time = await scores.ranking(*whose)
    await chat.send(game.leaderboard(week, all_time, chat.user_id, scores.week_ends(now())))


@app_commands.command(extras={"example": "/forgetme"})
@guarded
async def forgetme(chat: Chat) -> None:
    """Delete everything that Wordbarrel has stored about you"""
    question = (
        "Delete your scores in every server, and your words in any running round? "
        "This can't be undone."
    )
    confirm = Button("Delete my data", "forget:", discord.ButtonStyle.danger)
    await chat.send(Reply(question, rows=[[confirm, Button("Keep it", "cancel:")]]), private=True)


@guarded
async def on_forget(chat: Chat, action: str, rest: str) -> None:
    await rounds.forget(chat.services.database, chat.user_id)
    await chat.replace(Reply("Done. I have nothing stored about you."))
