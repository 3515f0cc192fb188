"""/leaderboard. Each game brings its own boards."""

from discord import app_commands

from bot.app import App
from bot.games.playing import names_in, shown_place
from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.interactions.markup import ROOM_FOR_A_LIST, fitted, small
from bot.interactions.options import Help, for_servers
from bot.interactions.replies import card


def setup(app: App) -> None:
    app.tree.add_command(leaderboard)


@for_servers
@app_commands.command(extras=Help("Games", "shows who leads").extras)
@guarded
async def leaderboard(context: Context) -> None:
    """This server's best Make-A-Word players"""
    context.require_server()
    app, guild_id, caller_id = context.app, context.guild_id, context.user_id
    boards = [
        board for boards_of in app.hooks.boards for board in await boards_of(guild_id, caller_id)
    ]
    players = {user_id: "" for board in boards for _, user_id, _ in board.rows}
    names = await names_in(app, guild_id, players)

    reply = card("Make-A-Word leaderboard")
    for title, rows, note in boards:
        lines = (f"{shown_place(place)} {names[user_id]} {score}" for place, user_id, score in rows)
        reply.parts += [
            f"**{title}**",
            fitted(lines, ROOM_FOR_A_LIST // len(boards), "\n"),
            small(note),
        ]
    await context.send(reply)
