"""Timed rounds of Make-A-Word. The rules are in `core.games.rounds`."""

from functools import partial

from bot.app import App
from bot.games.rounds import commands, standings
from bot.games.rounds.referee import Referee
from core.games.rounds import store


def setup(app: App) -> None:
    referee = Referee(app)
    commands.setup(app, referee)
    app.hooks.on_start.append(referee.resume)
    app.hooks.upkeep.append(partial(store.expire, app.services.database))
    app.hooks.on_forget.append(referee.forget)
    app.hooks.restrictions.append(referee.restrictions)
    app.hooks.boards.append(partial(standings.boards, app))
    app.hooks.settings_notes.append(partial(commands.settings_note, app))
