"""/lock design"""

from bot.interactions.markup import fitted, small
from bot.interactions.options import Help
from bot.interactions.replies import Reply, card
from bot.solvers.screen import Screen
from bot.solvers.solver import Solver
from core import LockDesign, LockWords, Twins
from core.solvers.lock_design import Design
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
        "",
        {
            "barrels:4 words:WORD PLAY": "Four barrels that spell these, and as many others as "
            "can be"
        },
    ),
)
