"""A lock for a channel to crack. The rules are in `core.games.lock_puzzle`."""

from functools import partial

from bot.app import App
from bot.games.lock_puzzle import cracking, ids, setting
from bot.games.lock_puzzle.cards import Cards
from bot.interactions.controls import route
from bot.interactions.ids import SetAPuzzle
from core.games.lock_puzzle import store


def setup(app: App) -> None:
    cards = Cards(app)
    route(app, SetAPuzzle, setting.on_set)
    route(app, ids.TryAWord, partial(cracking.on_try, cards))
    route(app, ids.GiveUp, cracking.on_give_up)
    app.hooks.on_forget.append(cards.forget)
    app.hooks.upkeep.append(partial(store.expire, app.services.database))
