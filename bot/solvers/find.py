"""/find"""

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.options import Help
from bot.interactions.replies import Reply, small
from bot.solvers.flow import Solver
from bot.solvers.options import MAX, MIN, MUST, PATTERN, Length, Shortest
from bot.solvers.screen import Screen
from bot.solvers.word_lists import describe_filters, word_list
from core import Find
from core.solvers.find import FoundWords
from core.wording import plural


async def render(query: Find, words: FoundWords, screen: Screen) -> Reply:
    pattern = words.filters.pattern.text if words.filters.pattern else ""
    title = f"{plural(words.total, 'word fits', 'words fit')} `{screen.capitals(pattern)}`"
    about = small(describe_filters(words.filters, with_pattern=False))
    return await word_list(screen, words, title, [about])


SOLVER = Solver(
    Find,
    render,
    Help(
        "More solvers",
        "helps with crosswords and Wordle",
        {
            "pattern:c?o??w*": "? is one letter, and * any run of them",
            "pattern:?[^r]??e must:R without:CAN": "Wordle, after CRANE shows a yellow R and a "
            "green "
            "E: [^r] "
            "is any "
            "letter but R",
            "pattern:12321": "A cryptogram, such as LEVEL",
        },
    ),
)


@app_commands.describe(
    pattern=PATTERN,
    must=MUST,
    without="Letters that don't appear, or don't appear again",
    min=MIN,
    max=MAX,
)
@SOLVER.command
async def find(
    context: Context,
    pattern: str,
    must: str | None = None,
    without: str | None = None,
    min: Shortest | None = None,
    max: Length | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    query = Find(pattern, must=must, without=without, min=min, max=max, common=common)
    await SOLVER.answer(context, query, dictionary, private)
