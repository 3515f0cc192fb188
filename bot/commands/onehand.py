"""/onehand"""

from discord import app_commands

from bot import solving
from bot.chat import Context
from bot.commands.options import LAYOUT, MAX, MIN, PATTERN, solver
from bot.guard import guarded
from core import OneHand
from core.solvers.onehand import Hand, Layout, Row


@app_commands.command(extras={"example": "/onehand hand:left"})
@app_commands.describe(
    hand="Which hand",
    layout=LAYOUT,
    row="Only one row of keys",
    extra="Other keys that this hand reaches, such as B",
    min=MIN,
    max=MAX,
    pattern=PATTERN,
)
@solver
@guarded
async def onehand(
    context: Context,
    hand: Hand,
    layout: Layout | None = None,
    row: Row | None = None,
    extra: str | None = None,
    min: int | None = None,
    max: int | None = None,
    pattern: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    """The longest words that one hand types"""
    layout = layout or (await context.services.settings(context.guild_id)).layout
    query = OneHand(
        hand, layout=layout, row=row, extra=extra, min=min, max=max, pattern=pattern, common=common
    )
    await solving.answer(context, query, dictionary, private)
