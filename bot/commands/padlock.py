"""/padlock and /twins"""

from discord import app_commands

from bot import dictionaries, solving
from bot.chat import Context
from bot.commands.options import LOCK, solver, suggest_lock
from bot.guard import guarded, suggesting
from core import Padlock, Twins
from core.engine.query import off_loop_if_large
from core.letters import capitals
from core.solvers.twins import suggest


@suggesting
async def _suggest_word(context: Context, typed: str) -> dict[str, str]:
    filled = context.interaction.namespace
    dictionary, _ = await dictionaries.by_name(context, filled.dictionary)
    found = await off_loop_if_large(dictionary, lambda: suggest(dictionary, typed, filled.lock))
    labels = {word: capitals(word) for word in found}
    # Enter takes the first suggestion, which must not turn CAT into CATTY.
    if (
        labels
        and (own := typed.strip().lower())
        and not dictionary.hides(dictionary.alphabet.fold(own))
    ):
        return {own: labels.get(own, f"{capitals(own)} (as typed)")} | labels
    return labels


@app_commands.command(extras={"example": "/padlock word:FIZZY"})
@app_commands.describe(word="The letters in the gate, such as FIZZY", lock=LOCK)
@app_commands.autocomplete(word=_suggest_word, lock=suggest_lock)
@solver
@guarded
async def padlock(
    context: Context,
    word: str,
    lock: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    """The words that show on a letter padlock when yours is in the gate"""
    await solving.answer(context, Padlock(word, lock=lock, common=common), dictionary, private)


@app_commands.command(extras={"example": "/twins length:6"})
@app_commands.describe(length="Only words of this many letters")
@solver
@guarded
async def twins(
    context: Context,
    length: int | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    """Every group of words that show on a padlock together"""
    await solving.answer(context, Twins(length, common=common), dictionary, private)
