"""/onehand"""

from functools import partial

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.meanings import meaning_of
from bot.interactions.replies import DOT, File, Part, Reply, small
from bot.solvers.flow import Solver
from bot.solvers.options import LAYOUT, MAX, MIN, PATTERN
from bot.solvers.screen import Screen
from bot.solvers.word_lists import describe_filters, word_list
from core import OneHand
from core.engine.keyboards import Layout, Row
from core.pictures.keyboard import describe_keyboard, draw_keyboard
from core.solvers.onehand import Hand, TypedWords
from core.wording import plural

_HANDS: dict[Hand, str] = {
    "left": "the left hand",
    "right": "the right hand",
    "alternating": "alternating hands",
}
_WORDS_A_PAGE = 14  # They are long, and share the screen with the keyboard.


async def render(query: OneHand, words: TypedWords, screen: Screen) -> Reply:
    two_hands = query.hand == "alternating"
    keyboard = File(
        "keyboard.png",
        partial(draw_keyboard, query.layout, words.keys, two_hands=two_hands),
        describe_keyboard(query.layout, words.keys),
        instead=small(f"Keys: {screen.capitals(words.keys)}"),
    )
    row = f", {query.row} row" if query.row else ""
    about: list[Part] = [keyboard, small(describe_filters(words.filters))]
    if not (screen.display.page or screen.display.length):
        about.append(await _longest(words, screen))
    hands = {hand: name.removeprefix("the ").capitalize() for hand, name in _HANDS.items()}
    return await word_list(
        screen,
        words,
        f"{plural(words.total, 'word')} for {_HANDS[query.hand]}",
        about,
        menus=[] if query.extra else [screen.option_menu("hand", hands, "Hand")],
        legend=[f"{query.layout.upper()}{row}"],
        most=_WORDS_A_PAGE,
    )


async def _longest(words: TypedWords, screen: Screen) -> str:
    if not (best := words.highlights(1)):
        return ""
    [(word, *_)] = best[max(best)]
    senses = (await screen.dictionary.meanings([word]))[word]
    return f"Longest: {screen.veiled(f'**{word}**{DOT}{meaning_of(word, senses)}')}"


SOLVER = Solver(OneHand, render, "/onehand hand:left", OneHand.summary, section="")


@app_commands.describe(
    hand="Which hand, or both in turn",
    layout=LAYOUT,
    row="Only one row of keys",
    extra="Other keys that this hand reaches, such as B",
    min=MIN,
    max=MAX,
    pattern=PATTERN,
)
@SOLVER.command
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
    layout = layout or (await context.services.settings(context.guild_id)).layout
    query = OneHand(
        hand, layout=layout, row=row, extra=extra, min=min, max=max, pattern=pattern, common=common
    )
    await SOLVER.answer(context, query, dictionary, private)
