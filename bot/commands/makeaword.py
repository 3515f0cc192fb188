"""/makeaword"""

from discord import app_commands

from bot import solving
from bot.chat import Context
from bot.commands.options import MAX, MIN, PATTERN, solver
from bot.guard import guarded
from core import MakeAWord
from core.engine.words import Sort
from core.solvers.makeaword import Mode


@app_commands.command(extras={"example": "/makeaword letters:AEINRSTLO"})
@app_commands.describe(
    letters="Your letters; ? is a blank",
    min=MIN,
    max=MAX,
    mode="reuse: any number of times (default). tiles: each once. anagram: all of them once",
    must="Letters that have to appear",
    pattern=PATTERN,
    sort="The order (default: length)",
)
@solver
@guarded
async def makeaword(
    context: Context,
    letters: str,
    min: int | None = None,
    max: int | None = None,
    mode: Mode | None = None,
    must: str | None = None,
    pattern: str | None = None,
    sort: Sort = MakeAWord.sort,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    """The words that your letters make, longest first"""
    query = MakeAWord(
        letters, min=min, max=max, mode=mode, must=must, pattern=pattern, sort=sort, common=common
    )
    await solving.answer(context, query, dictionary, private)
