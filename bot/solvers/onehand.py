"""/onehand"""

from dataclasses import replace
from functools import partial

from bot.interactions.context import Context
from bot.interactions.guard import suggesting
from bot.interactions.markup import small
from bot.interactions.options import Help, or_servers_layout
from bot.interactions.paging import lines_taken
from bot.interactions.replies import Button, Divider, File, Menu, Part, Reply, card, line
from bot.solvers.overview import SHORTEST_ROW, LengthRow, best_row, meaning_line, row_lines, rows_of
from bot.solvers.screen import Choice, Screen
from bot.solvers.solver import NOT_OFFERED, InDiscord, Solver
from bot.solvers.word_lists import LINES_A_PAGE, describe_filters, word_list
from core import Match, OneHand, TypedWords
from core.engine.keyboards import ALL_LAYOUTS, name_of, only_hand_of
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
_WHOLE_ANSWER_LINES = 8
_LONGEST_SHOWN = 5
_EVERYDAY_ROWS = 5
_DRILL_WORDS = 12


async def render(query: OneHand, words: TypedWords, screen: Screen) -> Reply:
    if query.shuffle:
        return _practice(words, screen)
    understood = query.as_understood()
    row = f" on the {understood.row} row" if understood.row else ""
    title = f"{plural(words.total, 'word')} for {_HANDS[understood.hand]}{row}"
    is_alternating = understood.hand == "alternating"
    keyboard = File(
        "keyboard.png",
        partial(draw_keyboard, query.layout, words.keys, two_hands=is_alternating),
        describe_keyboard(query.layout, words.keys),
        instead=small(f"Keys: {screen.capitals(words.keys)}"),
    )
    about: list[Part] = [keyboard, small(describe_filters(words.filters))]
    practise = []
    if words.only_offered(common=screen.dictionary.english).total:
        practise = [screen.link("Practise", replace(query, shuffle=True), "privately")]
    if screen.display.overview and words.total:
        reply = await _overview(query, words, screen, card(title, *about), practise)
    else:
        back = screen.switch("Overview", overview=True, length=0)
        reply = await word_list(
            screen,
            words,
            title,
            about,
            menus=_keys_menu(query, screen),
            buttons=[back] if words.total else [],
            more_buttons=practise,
            lines=_LINES,
        )
    reply.footer.append(f"on {name_of(query.layout)}")
    return reply


async def _overview(
    query: OneHand, words: TypedWords, screen: Screen, reply: Reply, practise: list[Button]
) -> Reply:
    """Fill a reply with the longest words, then the longest everyday ones, or with all of them."""

    def shown(match: Match) -> str:
        return screen.marked(match.word, match.common)

    is_whole = lines_taken(words.lengths) <= _WHOLE_ANSWER_LINES
    longest = list(words) if is_whole else words.only_offered().page(0, _LONGEST_SHOWN)
    if only_hand_of(query.layout):
        reply.parts += await _drill(query, screen)
    if longest:
        first, *others = row_lines(rows_of(longest), screen, shown)
        meaning = await meaning_line(rows_of(longest)[0], screen)
        reply.parts += [small("" if is_whole else "The longest"), first, meaning, *others]
    rows = [] if is_whole else _rows_below(longest, words)
    if rows:
        heading = "Everyday words" if screen.dictionary.english else "Shorter words"
        reply.parts += [Divider(), small(heading), *row_lines(rows, screen, shown)]

    listed = [match.word for row in rows_of(longest) + rows for match in row.matches]
    buttons = [] if is_whole else [screen.switch("All words", overview=False)]
    buttons += [
        *practise,
        *screen.everyday_switch(),
        *screen.meanings_button(listed),
        *screen.download_button(listed),
    ]
    reply.rows = screen.controls(
        menus=[*_keys_menu(query, screen), *screen.length_menu(words.lengths)], buttons=buttons
    )
    reply.footer.append(screen.legend)
    reply.words = listed
    return reply


def _rows_below(longest: list[Match], words: TypedWords) -> list[LengthRow]:
    """Choose a line of everyday words for each length, without those that are shown already."""
    everyday, rows = words.only_everyday(), []
    for length in everyday.lengths:
        is_begun = any(match.length == length for match in longest)
        row = best_row(everyday, length, 2 if is_begun else 1, everyday=False)
        others = [match for match in row.matches if match not in longest]
        if others and length >= SHORTEST_ROW:
            rows.append(row._replace(matches=others))
        if len(rows) == _EVERYDAY_ROWS:
            break
    return rows


async def _drill(query: OneHand, screen: Screen) -> list[Part]:
    """Say what a one-handed layout is, and give a line of words to practise its keys on."""
    practice = await screen.search(partial(replace(query, shuffle=True).solve, screen.dictionary))
    drill = " ".join(match.word for match in practice.page(0, _DRILL_WORDS))
    return [
        f"{name_of(query.layout)} puts every letter under one hand, so learn it a row at a time.",
        f"Drill: {screen.veiled(drill)}" if drill else "",
        Divider(),
    ]


def _practice(words: TypedWords, screen: Screen) -> Reply:
    """Give only the words, so that copying the message copies nothing else."""
    if not words.total:  # They have been hidden since the button was offered.
        return line("No everyday word is on those keys. Try another hand, row or layout.")
    return line(" ".join(match.word for match in words), screen.switch("Other words"))


def _keys_menu(query: OneHand, screen: Screen) -> list[Menu]:
    """Offer the other hands and keyboards that the query's options allow."""
    hands = {} if only_hand_of(query.layout) else _HANDS
    choices = [
        *(Choice(hands[hand].removeprefix("the ").capitalize(), {"hand": hand}) for hand in hands),
        *(Choice(f"{name.upper()} keyboard", {"layout": name}) for name in ALL_LAYOUTS),
    ]

    def is_allowed(choice: Choice) -> bool:
        other = replace(query, **choice.options)
        return other != query and other.is_possible(screen.dictionary.alphabet)

    return screen.menu("Another hand or keyboard", filter(is_allowed, choices))


@suggesting
async def _suggest_layout(context: Context, typed: str) -> dict[str, str]:
    return {layout: layout for layout in ALL_LAYOUTS if typed.strip().lower() in layout}


SOLVER = Solver(
    OneHand,
    render,
    Help(
        "",
        "finds the longest words that one hand types",
        {"hand:left": "STEWARDESSES, and longer", "hand:both row:top": "Is it really TYPEWRITER?"},
    ),
    {"layout": InDiscord(suggest=_suggest_layout, read=or_servers_layout), "shuffle": NOT_OFFERED},
)
