"""/onehand"""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.guard import suggesting
from bot.interactions.meanings import meaning_of
from bot.interactions.options import Help
from bot.interactions.paging import lines_taken
from bot.interactions.replies import (
    DOT,
    Button,
    Divider,
    File,
    Menu,
    Part,
    Reply,
    card,
    line,
    small,
)
from bot.solvers.flow import Solver
from bot.solvers.options import MAX, MIN, PATTERN, Length, Shortest
from bot.solvers.overview import all_rows, best_rows, row_lines, words_in
from bot.solvers.screen import Screen
from bot.solvers.word_lists import LINES_A_PAGE, describe_filters, word_list
from core import OneHand, TypedWords
from core.engine.keyboards import LAYOUTS, Row, name_of
from core.pictures.keyboard import describe_keyboard, draw_keyboard
from core.solvers.onehand import Hand
from core.wording import plural

_HANDS: dict[Hand, str] = {
    "left": "the left hand",
    "right": "the right hand",
    "alternating": "alternating hands",
    "both": "both hands",
}
_LINES = LINES_A_PAGE - 4  # The keyboard takes the rest.
_OVERVIEW_ROWS = 8


async def render(query: OneHand, words: TypedWords, screen: Screen) -> Reply:
    if query.shuffle:
        return _practice(words, screen)
    row = f" on the {query.row} row" if query.row else ""
    title = f"{plural(words.total, 'word')} for {_HANDS[query.hand]}{row}"
    keyboard = File(
        "keyboard.png",
        partial(draw_keyboard, query.layout, words.keys, two_hands=query.hand == "alternating"),
        describe_keyboard(query.layout, words.keys),
        instead=small(f"Keys: {screen.capitals(words.keys)}"),
    )
    about: list[Part] = [keyboard, small(describe_filters(words.filters))]
    practise = (
        [screen.link("Practise", replace(query, shuffle=True), "privately")] if words.total else []
    )
    if screen.display.overview and words.total:
        reply = await _overview(query, words, screen, card(title, *about), practise)
    else:
        back = screen.switch("Overview", overview=True, length=0)
        reply = await word_list(
            screen,
            words,
            title,
            about,
            menus=[_keys_menu(query, screen)],
            buttons=[back] if words.total else [],
            more_buttons=practise,
            lines=_LINES,
        )
    reply.footer.append(f"on {name_of(query.layout)}")
    return reply


async def _overview(
    query: OneHand, words: TypedWords, screen: Screen, reply: Reply, practise: list[Button]
) -> Reply:
    """Fill a reply with the longest word, the longest everyday one, and each length's best."""
    longest = words.only_offered().page(0, 1)
    everyday = words.only_offered(common=True).page(0, 1)
    if longest:
        word = longest[0].word
        senses = (await screen.dictionary.meanings([word]))[word]
        meaning = f"{DOT}{meaning_of(word, senses)}" if senses else ""
        reply.parts.append(
            f"Longest: {screen.veiled(screen.marked(word, longest[0].common) + meaning)}"
        )
    if everyday and everyday != longest:
        reply.parts.append(
            f"Longest everyday word: {screen.veiled(screen.marked(everyday[0].word, True))}"
        )
    is_whole = lines_taken(words.lengths) <= _OVERVIEW_ROWS
    rows = all_rows(words) if is_whole else best_rows(words, _OVERVIEW_ROWS)[1]
    reply.parts += [
        Divider(),
        *row_lines(rows, screen, lambda match: screen.marked(match.word, match.common)),
    ]

    listed = [match.word for match in longest] + words_in(rows)
    buttons = [] if is_whole else [screen.switch("All words", overview=False)]
    buttons += [
        *practise,
        *screen.everyday_switch(),
        *screen.meanings_button(listed),
        *screen.download_button(listed),
    ]
    reply.rows = screen.controls(
        menus=[_keys_menu(query, screen), *screen.length_menu(words.lengths)], buttons=buttons
    )
    reply.footer.append(screen.legend)
    return reply


def _practice(words: TypedWords, screen: Screen) -> Reply:
    """Give only the words, so that copying the message copies nothing else."""
    if not words.total:
        return line("No everyday word is on those keys. Try another hand, row or layout.")
    return line(" ".join(match.word for match in words), screen.switch("Other words"))


def _keys_menu(query: OneHand, screen: Screen) -> Menu:
    hands = {
        hand: name.removeprefix("the ").capitalize()
        for hand, name in _HANDS.items()
        if hand != query.hand and not (hand == "alternating" and query.extra)
    }
    layouts = {layout: f"{layout.upper()} keyboard" for layout in LAYOUTS if layout != query.layout}
    return screen.option_menu("Another hand or keyboard", {"hand": hands, "layout": layouts})


SOLVER = Solver(
    OneHand,
    render,
    Help(
        "",
        "finds the longest words that one hand types",
        {"hand:left": "STEWARDESSES, and longer", "hand:both row:top": "Is it really TYPEWRITER?"},
    ),
)


@suggesting
async def _suggest_layout(context: Context, typed: str) -> dict[str, str]:
    return {layout: layout for layout in LAYOUTS if typed.strip().lower() in layout}


@app_commands.describe(
    hand="Which hand, the two in turn, or both freely",
    layout="The keyboard: choose one, or type its three rows with spaces between them",
    row="Only one row of keys",
    extra="Other keys that this hand reaches, such as B",
    min=MIN,
    max=MAX,
    pattern=PATTERN,
)
@app_commands.autocomplete(layout=_suggest_layout)
@SOLVER.command
async def onehand(
    context: Context,
    hand: Hand,
    layout: str | None = None,
    row: Row | None = None,
    extra: str | None = None,
    min: Shortest | None = None,
    max: Length | None = None,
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
