"""Make-A-Word for a whole day. The rules are in `core.games.daily`."""

from functools import partial

from bot.app import App
from bot.games.daily import commands, posting, standings
from bot.games.daily.days import Days
from bot.runtime.clock import now
from core.games.daily import store
from core.games.daily.schedule import Schedule


def setup(app: App) -> None:
    days = Days(app)
    commands.setup(app, days)
    posting.setup(app, days)
    app.upkeep.append(lambda: store.expire(app.services.database, Schedule().day_at(now())))
    app.restrictions.append(days.restrictions)
    app.boards.append(partial(standings.boards, app, days))
