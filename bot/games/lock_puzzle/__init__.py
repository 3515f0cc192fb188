"""A lock for a channel to crack. The rules are in `core.games.lock_puzzle`.

Nothing is stored: a puzzle is in its buttons, and who has opened it is on its card.
"""

from bot.app import App
from bot.games.lock_puzzle import cracking, ids, setting
from bot.games.lock_puzzle.cards import Cards
from bot.interactions.ids import SetAPuzzle
from bot.interactions.routing import route


def setup(app: App) -> None:
    controls = cracking.Controls(Cards(app))
    route(app, SetAPuzzle, setting.on_set)
    route(app, ids.TryAWord, controls.on_try)
    route(app, ids.GiveUp, cracking.on_give_up)
