"""/lock strength"""

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.replies import Divider, Reply, bar, card
from bot.solvers.flow import Solver
from bot.solvers.options import LOCK, suggest_lock
from bot.solvers.screen import Screen
from core import LockStrength
from core.solvers.lock_strength import Strength
from core.wording import large_number

_BAR = 16


async def render(query: LockStrength, strength: Strength, screen: Screen) -> Reply:
    every_letter = f"{strength.barrels} barrels of {screen.dictionary.alphabet.span}"
    verdict = "No setting spells a word."
    if strength.words:
        verdict = (
            f"About **1 setting in {large_number(strength.settings // strength.words)}** is a "
            "word. "
            f"Choosing one keeps **{strength.word_bits:.1f} bits** of {strength.bits:.1f}."
        )
    counts = {
        "Any letters": strength.settings,
        "Digits instead": strength.digit_settings,
        "Words only": strength.words,
    }
    most_bits = max(count.bit_length() for count in counts.values())
    bars = [
        f"{label}: {large_number(count)} {'setting' if count == 1 else 'settings'}\n"
        + bar(round(_BAR * count.bit_length() / most_bits), _BAR)
        for label, count in counts.items()
    ]
    return card(
        f"A word on {strength.lock.name if strength.lock else every_letter}",
        verdict,
        Divider(),
        *bars,
        rows=[screen.everyday_switch()],
        footer=["bars show bits"],
    )


SOLVER = Solver(LockStrength, render, "/lock strength barrels:7", section="Real locks")


@app_commands.describe(barrels="How many barrels, each with the whole alphabet", lock=LOCK)
@app_commands.autocomplete(lock=suggest_lock)
@SOLVER.command
async def strength(
    context: Context,
    barrels: int | None = None,
    lock: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    await SOLVER.answer(
        context, LockStrength(barrels, lock=lock, common=common), dictionary, private
    )
