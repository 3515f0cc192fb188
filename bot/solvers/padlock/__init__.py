"""/padlock: its options, and which of its replies a question gets."""

import discord
from discord import app_commands

from bot.app import App
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.dictionaries import restricted
from bot.interactions.guard import guarded, suggesting
from bot.interactions.markup import without_remark
from bot.interactions.options import Help
from bot.interactions.people import with_names
from bot.interactions.replies import Reply
from bot.solvers.clicks import route_clicks
from bot.solvers.padlock.cipher import every_shift_reply
from bot.solvers.padlock.made_lock import made_lock_reply, pasted_reply
from bot.solvers.padlock.parts import PadlockView
from bot.solvers.padlock.tour import NextPair, StartTour, on_pair
from bot.solvers.padlock.twins import barrels_reply, words_on_the_lock
from bot.solvers.screen import Screen
from bot.solvers.slash import answer_command
from bot.solvers.solver import NOT_OFFERED, InDiscord, Solver
from core import Padlock, PadlockAnswer
from core.letters import lower
from core.solvers.twins import suggest


async def render(query: Padlock, answer: PadlockAnswer, screen: Screen[PadlockView]) -> Reply:
    """Give a person a lock of their own, and put anything else on its barrels."""
    is_on_its_barrels = screen.view.alphabet_lock or screen.view.tour
    wants_it = answer.made_lock or (answer.gets_a_lock_unasked and not is_on_its_barrels)
    if wants_it and not query.cipher and (made := await screen.compute(lambda: answer.lettering)):
        return made_lock_reply(query, answer, made, screen)
    # These are most of the work, and are done only when they are first read.
    await screen.compute(lambda: (answer.rows, answer.example, answer.why_no_lock))
    if query.cipher:
        return every_shift_reply(answer, screen)
    rows = answer.pasted_rows
    if rows and not is_on_its_barrels and all(map(screen.dictionary.offers, rows[1:])):
        return pasted_reply(answer, screen, words_on_the_lock(query, screen))
    return await barrels_reply(query, answer, screen)


@suggesting
async def _suggest_word(context: Context, typed: str) -> dict[str, str]:
    filled = context.interaction.namespace
    selected = await dictionaries.by_name(context.app, context.guild_id, filled.dictionary)
    dictionary, _ = await restricted(context, selected.dictionary, [])
    alphabet, typed = dictionary.alphabet, without_remark(typed)
    found = await context.compute(dictionary, lambda: suggest(dictionary, typed, filled.lock))
    labels = {word: alphabet.capitals(word) for word in found}
    # Enter takes the first suggestion, which must not turn CAT into CATTY.
    own = lower(typed.strip(), alphabet.extra)
    if labels and own and selected.dictionary.shows(own):
        return {own: labels.get(own, f"{alphabet.capitals(own)} (as typed)")} | labels
    return labels


async def _read_word(context: Context, typed: str) -> str:
    return await with_names(context, without_remark(typed))


def _setup(app: App) -> None:
    # A command on a person, since an option that has suggestions has no picker for mentions.
    async def callback(interaction: discord.Interaction, person: discord.User) -> None:
        await _make_their_lock(interaction, person)

    app.tree.add_command(app_commands.ContextMenu(name="Make their lock", callback=callback))
    route_clicks(app, StartTour, on_pair)
    route_clicks(app, NextPair, on_pair)


@guarded
async def _make_their_lock(context: Context, person: discord.User) -> None:
    context.named.add(person.id)
    await answer_command(context, SOLVER, {"word": f"@{person.display_name}", "make_lock": True})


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
    view=PadlockView,
    setup=_setup,
    options={
        "word": InDiscord(suggest=_suggest_word, read=_read_word),
        "reveals": InDiscord(read=with_names),
        **dict.fromkeys(["make_lock", "deal", "cipher"], NOT_OFFERED),
    },
)
