"""Timed rounds of Make-A-Word, and their part of /leaderboard. The rules are in `core`."""

from functools import partial

from bot.app import App, Board
from bot.games.rounds import commands
from bot.games.rounds.referee import Referee
from bot.interactions.markup import DOT
from core.games.rounds import store
from core.store.leaderboards import Standing
from core.wording import plural


def setup(app: App) -> None:
    referee = Referee(app)
    commands.setup(app, referee)
    app.hooks.on_start.append(referee.resume)
    app.hooks.upkeep.append(partial(store.expire, app.services.database))
    app.hooks.on_forget.append(referee.forget)
    app.hooks.restrictions.append(referee.restrictions)
    app.hooks.boards.append(partial(_boards, app))
    app.hooks.settings_notes.append(partial(commands.settings_note, app))


async def _boards(app: App, guild_id: int, caller_id: int) -> list[Board]:
    whose = (app.services.database, guild_id, caller_id)
    week = await store.ranking(*whose, since_week=store.week_of(app.clock.now()))
    all_time = await store.ranking(*whose)
    this_week = _board(f"Rounds this week, deadline <t:{store.week_ends(app.clock.now())}:R>", week)
    if week == all_time:
        return [this_week._replace(note=this_week.note or "The all-time board is the same so far.")]
    return [this_week, _board("All time", all_time)]


def _board(title: str, ranks: list[Standing]) -> Board:
    rows = [
        (place, user_id, f"**{plural(points, 'point')}**{DOT}{plural(rounds, 'round')}")
        for place, user_id, points, rounds in ranks
    ]
    if not ranks:
        return Board(title, rows, "Nobody has scored yet. Start a round with /play.")
    return Board(title, rows)
