"""The daily puzzle's part of /leaderboard."""

from bot.app import App, Board
from bot.games.daily.days import Days
from bot.interactions.markup import DOT
from core.games.daily import store
from core.games.daily.schedule import day_at
from core.wording import plural

_TOP = 5

Rows = list[tuple[int, int, str]]


async def for_leaderboard(app: App, days: Days, guild_id: int, caller_id: int) -> list[Board]:
    day = day_at(app.clock.now())
    today = await best_of(app, days, guild_id, day, _TOP, caller_id)
    streaks = await store.by_streak(app.services.database, guild_id, day, _TOP, caller_id)
    ranked_by = "Ranked by everyday words found. Points only break ties."
    daily = Board(
        "Today's daily", today, ranked_by if today else "Nobody here has played it yet. Try /daily."
    )
    longest = [(place, user_id, f"**{plural(run, 'day')}**") for place, user_id, run, _ in streaks]
    return [daily, Board("Daily streaks", longest)] if longest else [daily]


async def best_of(
    app: App, days: Days, guild_id: int, day: int, top: int, caller_id: int = 0
) -> Rows:
    """List a day's best players in a server, each with a place and a score."""
    database, key = app.services.database, await days.key(guild_id, day)
    puzzle = await store.puzzle_of(database, key)
    if puzzle is None:
        return []
    standings = await store.by_targets(database, guild_id, key, puzzle, top, caller_id)
    return [
        (place, user_id, f"**{plural(words, 'word')}**{DOT}{plural(points, 'point')}")
        for place, user_id, words, points in standings
    ]
