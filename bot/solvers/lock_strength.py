"""/lock strength"""

from bot.interactions.markup import small
from bot.interactions.options import Help
from bot.interactions.replies import Divider, Reply, card
from bot.solvers.screen import Screen
from bot.solvers.solver import Solver
from core import LockStrength
from core.solvers.lock_strength import SECONDS_A_TRY, Strength, time_to_try
from core.wording import large_number


async def render(query: LockStrength, strength: Strength, screen: Screen) -> Reply:
    every_letter = f"{strength.barrels} barrels of {screen.dictionary.alphabet.span}"
    verdict = "No setting spells a word."
    if strength.words:
        verdict = (
            f"About 1 setting in {large_number(strength.settings // strength.words)} is a word. "
            f"A thief who tries one every {SECONDS_A_TRY} seconds gets through every word in "
            f"{time_to_try(strength.words)}."
        )
    counts = {
        "Words only": strength.words,
        "Digits instead": strength.digit_settings,
        "Any letters": strength.settings,
    }
    lines = [
        f"{label}: {time_to_try(count)}\n"
        + small(f"{large_number(count)} {'setting' if count == 1 else 'settings'}")
        for label, count in counts.items()
    ]
    return card(
        f"A word on {strength.lock.name if strength.lock else every_letter}",
        verdict,
        Divider(),
        *lines,
        rows=[screen.everyday_switch()],
    )


SOLVER = Solver(
    LockStrength,
    render,
    Help(
        "Real locks",
        "",
        {"barrels:5": "Five barrels of A to Z", "lock:wordlock-4": "A real bike lock"},
    ),
)
