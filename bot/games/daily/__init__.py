"""Make-A-Word for a whole day. The rules are in `core.games.daily`."""

from functools import partial

from bot.app import App
from bot.games.daily import commands, posting, standings
from bot.games.daily.days import Days
from bot.games.daily.poster import Poster
from core.games.daily import store
from core.games.daily.schedule import day_at


def setup(app: App) -> None:
    async def expire(time: float) -> None:
        await store.expire(app.services.database, day_at(time))

    days = Days(app)
    poster = Poster(app, days)
    commands.setup(app, days, poster)
    posting.setup(app, days, poster)
    app.hooks.upkeep.append(expire)
    app.hooks.restrictions.append(days.restrictions)
    app.hooks.boards.append(partial(standings.for_leaderboard, app, days))
