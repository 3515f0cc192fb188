"""The rounds' part of /leaderboard."""

from bot.app import App
from bot.hooks import Board
from bot.interactions.markup import DOT
from core.games.rounds import store
from core.store.leaderboards import Standing
from core.wording import plural


async def boards(app: App, guild_id: int, caller_id: int) -> list[Board]:
    whose = (app.services.database, guild_id, caller_id)
    week = await store.ranking(*whose, since_week=store.week_of(app.clock.now()))
    all_time = await store.ranking(*whose)
    this_week = _board(f"Rounds this week, ending <t:{store.week_ends(app.clock.now())}:R>", week)
    return [this_week] if week == all_time else [this_week, _board("All time", all_time)]


def _board(title: str, ranks: list[Standing]) -> Board:
    rows = [
        (place, user_id, f"**{plural(points, 'point')}**{DOT}{plural(rounds, 'round')}")
        for place, user_id, points, rounds in ranks
    ]
    if not ranks:
        return Board(title, rows, "Nobody has scored yet. Start a round with /play.")
    return Board(title, rows)
