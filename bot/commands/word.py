"""/word"""

from discord import app_commands

from bot import solving
from bot.chat import Context
from bot.commands.options import LAYOUT, solver
from bot.guard import guarded
from core import Word
from core.solvers.onehand import Layout


@app_commands.command(extras={"example": "/word word:LISTEN"})
@app_commands.describe(word="The word to look up", layout=LAYOUT)
@solver
@guarded
async def word(
    context: Context,
    word: str,
    layout: Layout | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    """Is it a word? With its score, anagrams and twins"""
    layout = layout or (await context.services.settings(context.guild_id)).layout
    await solving.answer(context, Word(word, layout=layout, common=common), dictionary, private)
