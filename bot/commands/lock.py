"""/lock words, /lock strength and /lock design"""

from discord import app_commands

from bot import solving
from bot.chat import Context
from bot.commands.options import LOCK, PATTERN, solver, suggest_lock
from bot.guard import guarded
from core import LockDesign, LockStrength, LockWords
from core.engine.dials import MAX_DIALS, MIN_DIALS
from core.solvers.lock_design import DEFAULT_FACES

group = app_commands.Group(name="lock", description="Real combination locks")


@group.command(extras={"example": "/lock words lock:wordlock-4 pattern:b??t"})
@app_commands.describe(lock=LOCK, pattern=PATTERN)
@app_commands.autocomplete(lock=suggest_lock)
@solver
@guarded
async def words(
    context: Context,
    lock: str,
    pattern: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    """Every word that a lock's dials spell"""
    await solving.answer(
        context, LockWords(lock, pattern=pattern, common=common), dictionary, private
    )


@group.command(extras={"example": "/lock strength barrels:7"})
@app_commands.describe(barrels="How many barrels, each with the whole alphabet", lock=LOCK)
@app_commands.autocomplete(lock=suggest_lock)
@solver
@guarded
async def strength(
    context: Context,
    barrels: int | None = None,
    lock: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    """How much security a word gives up"""
    await solving.answer(
        context, LockStrength(barrels, lock=lock, common=common), dictionary, private
    )


@group.command(extras={"example": "/lock design barrels:4"})
@app_commands.describe(
    barrels=f"How many dials, from {MIN_DIALS} to {MAX_DIALS}",
    letters=f"Letters on each dial (default: {DEFAULT_FACES})",
)
@solver
@guarded
async def design(
    context: Context,
    barrels: int,
    letters: int = DEFAULT_FACES,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    """Search for the dials that spell the most words"""
    query = LockDesign(barrels, letters=letters, common=common)
    await solving.answer(context, query, dictionary, private)
