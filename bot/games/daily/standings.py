"""The daily puzzle's part of /leaderboard."""

from bot.app import App, Board
from bot.games.daily.days import Days
from bot.runtime.clock import now
from core.games.daily import store
from core.games.daily.store import Standing
from core.wording import plural

_TOP = 5


async def boards(app: App, days: Days, guild_id: int, caller_id: int) -> list[Board]:
    database = app.services.database
    day = (await days.schedule(guild_id)).day_at(now())
    today = await store.by_points(
        database, guild_id, await days.key(guild_id, day), _TOP, caller_id
    )
    streaks = await store.by_streak(database, guild_id, day, _TOP, caller_id)
    note = "" if today else "Nobody here has played it yet. Try /daily."
    found = [Board("Today's daily", _rows(today, "point"), note)]
    return [*found, Board("Daily streaks", _rows(streaks, "day"))] if streaks else found


def _rows(standings: list[Standing], unit: str) -> list[tuple[int, int, str]]:
    return [(place, user_id, f"**{plural(score, unit)}**") for place, user_id, score in standings]
