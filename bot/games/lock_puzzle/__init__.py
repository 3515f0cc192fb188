"""A lock for a channel to crack. The rules are in `core.games.lock_puzzle`.

Nothing is stored: a puzzle is in its buttons, and who has opened it is on its card.
"""

from bot.app import App
from bot.games.lock_puzzle import cracking, setting
from bot.games.lock_puzzle.cards import Cards
from bot.interactions.guard import guarded


def setup(app: App) -> None:
    controls = cracking.Controls(Cards(app))
    app.route(setting.on_set, "lock-set")
    app.route(guarded(controls.on_try), "lock-try")
    app.route(cracking.on_give_up, "unlock")
