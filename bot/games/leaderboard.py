"""/leaderboard. Each game brings its own boards."""

from dataclasses import dataclass

from discord import ButtonStyle, app_commands

from bot.app import App, Board
from bot.games.playing import names_in, shown_place
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.controls import KEEP_IT_BUTTON, route
from bot.interactions.guard import guarded
from bot.interactions.ids import ControlId, parse_number
from bot.interactions.markup import ROOM_FOR_A_LIST, fitted, small
from bot.interactions.options import Help, for_servers
from bot.interactions.replies import MAX_OPTIONS, Button, Menu, card, line
from core.dictionaries.bundled import ENGLISH
from core.store import leaderboards

_EVERYONE = 0


class MendTheBoard(ControlId):
    action = "scores"


class ChooseWhose(ControlId):
    action = "scores-whose"


@dataclass(frozen=True)
class RemoveScores(ControlId):
    action = "scores-remove"
    user_id: int


def setup(app: App) -> None:
    app.tree.add_command(leaderboard)
    route(app, MendTheBoard, _on_mend)
    route(app, ChooseWhose, _on_choose)
    route(app, RemoveScores, _on_remove)


@for_servers
@app_commands.command(extras=Help("Games", "shows who leads").extras)
@guarded
async def leaderboard(context: Context) -> None:
    """This server's best Make-A-Word players"""
    context.require_server()
    boards = await _boards(context)
    players = {user_id: "" for board in boards for _, user_id, _ in board.rows}
    names = await names_in(context.app, context.guild_id, players)

    reply = card("Make-A-Word leaderboard")
    for title, rows, note in boards:
        lines = (f"{shown_place(place)} {names[user_id]} {score}" for place, user_id, score in rows)
        reply.parts += [
            f"**{title}**",
            fitted(lines, ROOM_FOR_A_LIST // len(boards), "\n"),
            small(note),
        ]
    if players and context.is_manager:
        reply.rows = [[Button("Remove scores…", MendTheBoard())]]
    await context.send(reply)


async def _boards(context: Context) -> list[Board]:
    whose = (context.guild_id, context.user_id)
    return [board for boards_of in context.app.hooks.boards for board in await boards_of(*whose)]


async def _on_mend(context: Context, button: MendTheBoard) -> None:
    """Ask a manager whose scores to remove, with the leaders first."""
    context.private = True
    context.require_manager()
    rows = sorted(row for board in await _boards(context) for row in board.rows)
    players = list(dict.fromkeys(user_id for _, user_id, _ in rows))[: MAX_OPTIONS - 1]
    names = await leaderboards.names_of(context.services.database, context.guild_id, players)
    dictionary, _ = await dictionaries.by_name(context.app, context.guild_id, ENGLISH)
    labels = {str(one): dictionary.masked(names.get(one, f"Member {one}")) for one in players}
    menu = Menu("Whose scores?", ChooseWhose(), labels | {str(_EVERYONE): "Everyone's"}, None)
    await context.send(card("Remove scores", "I'll ask before I remove any.", rows=[menu]))


async def _on_choose(context: Context, menu: ChooseWhose) -> None:
    context.require_manager()
    user_id = parse_number(context.chosen)
    # A mention, since two members can have one display name.
    whose = "**everyone's** scores" if user_id == _EVERYONE else f"the scores of <@{user_id}>"
    question = f"Remove {whose} from this server's leaderboards? This can't be undone."
    confirm = Button("Remove", RemoveScores(user_id), ButtonStyle.danger)
    await context.replace(line(question, confirm, KEEP_IT_BUTTON))


async def _on_remove(context: Context, button: RemoveScores) -> None:
    context.require_manager()
    user_id = None if button.user_id == _EVERYONE else button.user_id
    await leaderboards.remove_scores(context.services.database, context.guild_id, user_id)
    for note_removal in context.app.hooks.on_scores_removed:
        note_removal(context.guild_id)
    await context.replace(line("Removed. Run /leaderboard to see it as it is now."))
