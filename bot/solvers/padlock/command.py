"""/padlock's options, and the words that it suggests."""

from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.dictionaries import restricted
from bot.interactions.guard import suggesting
from bot.interactions.options import Help, without_remark
from bot.interactions.people import with_names
from bot.solvers.padlock.replies import render
from bot.solvers.solver import NOT_OFFERED, InDiscord, Solver
from core import Padlock
from core.letters import lower
from core.solvers.suggestions import suggest


@suggesting
async def _suggest_word(context: Context, typed: str) -> dict[str, str]:
    filled = context.interaction.namespace
    selected = await dictionaries.by_name(context.app, context.guild_id, filled.dictionary)
    dictionary, _ = await restricted(context, selected.dictionary, [])
    alphabet, typed = dictionary.alphabet, without_remark(typed)
    found = await context.search(dictionary, lambda: suggest(dictionary, typed, filled.lock))
    labels = {word: alphabet.capitals(word) for word in found}
    # Enter takes the first suggestion, which must not turn CAT into CATTY.
    own = lower(typed.strip(), alphabet.extra)
    if labels and own and selected.dictionary.shows(own):
        return {own: labels.get(own, f"{alphabet.capitals(own)} (as typed)")} | labels
    return labels


async def _read_word(context: Context, typed: str) -> str:
    return await with_names(context, without_remark(typed))


SOLVER = Solver(
    Padlock,
    render,
    Help(
        "",
        "finds the words that show on a letter padlock with yours. Try FIZZY, or your name",
        {
            "word:FIZZY": "KNEED shows five rows on",
            "word:SARAH": "A first name gets a lock of its own",
            "word:SARAH reveals:JAMES": "A lock that is lettered to show both",
            "word:Khoor, Zruog!": "Undoes a Caesar shift",
            "word:FRED lock:wordlock-4": "On a real bike lock",
        },
    ),
    {
        "word": InDiscord(
            suggest=_suggest_word,
            read=_read_word,
        ),
        "reveals": InDiscord(read=with_names),
        **dict.fromkeys(["make_lock", "deal", "cipher"], NOT_OFFERED),
    },
)
