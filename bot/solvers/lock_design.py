"""/lock design"""

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.options import Help
from bot.interactions.replies import Reply, card, fitted, small
from bot.solvers.flow import Solver
from bot.solvers.screen import Screen
from core import LockDesign, LockWords, Twins
from core.engine.locks import MAX_DIALS, MIN_DIALS
from core.solvers.lock_design import DEFAULT_FACES, MAX_FACES, MIN_FACES, Design
from core.wording import plural


async def render(query: LockDesign, design: Design, screen: Screen) -> Reply:
    dials, required = (
        design.lock.typed_out,
        fitted(map(screen.capitals, design.required), 300, ", "),
    )
    buttons = [
        screen.link("Show their words", LockWords(dials, common=query.common)),
        screen.link("Their twins", Twins(lock=dials, common=query.common)),
    ]
    return card(
        f"{design.lock.name} can spell {plural(design.words, 'word')}",
        screen.veiled(f"`{dials}`"),
        f"They spell {required}." if required else "",
        small("Paste them into any lock option. They are the best that a search found."),
        rows=[[*buttons, *screen.everyday_switch()]],
    )


SOLVER = Solver(
    LockDesign,
    render,
    Help(
        "Real locks",
        "letters a new lock",
        {
            "barrels:4 words:WORD PLAY": "Four barrels that spell these, and as many others as "
            "can be"
        },
    ),
)


@app_commands.describe(
    barrels=f"How many barrels, from {MIN_DIALS} to {MAX_DIALS}",
    letters=f"Letters on each barrel (default: {DEFAULT_FACES})",
    words="Words that the barrels have to spell, with spaces between them",
)
@SOLVER.command
async def design(
    context: Context,
    barrels: app_commands.Range[int, MIN_DIALS, MAX_DIALS],
    letters: app_commands.Range[int, MIN_FACES, MAX_FACES] = DEFAULT_FACES,
    words: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    query = LockDesign(barrels, letters=letters, words=words)
    await SOLVER.answer(context, query, dictionary, common, private)
