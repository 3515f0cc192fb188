"""/lock strength"""

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.options import Help
from bot.interactions.replies import Divider, Reply, card, small
from bot.solvers.flow import Solver
from bot.solvers.options import LOCK, Length, suggest_lock
from bot.solvers.screen import Screen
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
        "times a thief",
        {"barrels:5": "Five barrels of A to Z", "lock:wordlock-4": "A real bike lock"},
    ),
)


@app_commands.describe(barrels="How many barrels, each with the whole alphabet", lock=LOCK)
@app_commands.autocomplete(lock=suggest_lock)
@SOLVER.command
async def strength(
    context: Context,
    barrels: Length | None = None,
    lock: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    await SOLVER.answer(context, LockStrength(barrels, lock=lock), dictionary, common, private)
