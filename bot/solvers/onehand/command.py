"""/onehand: which of its screens to show, and the small ones."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.interactions.context import Context
from bot.interactions.guard import suggesting
from bot.interactions.markup import DOT, plain, small
from bot.interactions.options import Help, or_servers_layout
from bot.interactions.paging import Page
from bot.interactions.people import with_letters_of_names
from bot.interactions.replies import File, Reply, card, line
from bot.solvers.onehand.words import keys_menu, words_reply
from bot.solvers.screen import Screen
from bot.solvers.solver import NOT_OFFERED, InDiscord, Solver
from bot.solvers.word_lists import LINES_A_PAGE, describe_filters
from core import OneHand, Trial, TypedWords
from core.engine.keyboards import ALL_LAYOUTS, name_of
from core.pictures.keyboard import describe_keyboard, draw_keyboard
from core.wording import plural


async def render(query: OneHand, words: TypedWords, screen: Screen) -> Reply:
    if query.shuffle:
        return _practice(words, screen)
    if words.trial:
        return _trial(query, words, words.trial, screen)
    if screen.display.entries:
        return _names(query, words, screen)
    return await words_reply(query, words, screen)


def _trial(query: OneHand, words: TypedWords, trial: Trial, screen: Screen) -> Reply:
    """Say whether the hand types somebody's text, and light its keys."""
    draw = partial(draw_keyboard, query.layout, trial.keys, marked=trial.missing)
    has_others = any(not (char.isalpha() or char.isspace()) for char in trial.text)
    no_text = replace(query, text=None)
    buttons = [screen.switch("The longest words", no_text)]
    if words.names:
        buttons.insert(0, screen.switch("Names", no_text, entries=True))
    reply = card(
        plain(trial.verdict),
        File("keyboard.png", draw, describe_keyboard(query.layout, trial.keys)),
        rows=screen.controls(menus=keys_menu(query, screen), buttons=buttons),
        footer=["only letters are counted" if has_others else "", f"on {name_of(query.layout)}"],
    )
    reply.hidden = 0
    return reply


def _names(query: OneHand, words: TypedWords, screen: Screen) -> Reply:
    buttons = [screen.switch("The longest words", entries=False, overview=True)]
    page = Page.of_lines(Counter(map(len, words.names)), LINES_A_PAGE, screen.display.page)
    by_length = [
        f"`{length:>2}` {screen.veiled(DOT.join(names))}"
        for length, names in groupby(words.names[page.start : page.start + page.size], len)
    ]
    reply = card(
        f"{plural(len(words.names), 'name')} for {query.who}",
        small(describe_filters(words.filters)),
        *(by_length or ["I know of none."]),
        rows=screen.controls(page=page, menus=keys_menu(query, screen), buttons=buttons),
        footer=[page.label, f"on {name_of(query.layout)}"],
    )
    reply.hidden = 0
    return reply


def _practice(words: TypedWords, screen: Screen) -> Reply:
    """Give only the words, so that copying the message copies nothing else."""
    if not words.total:  # They have been hidden since the button was offered.
        return line("No everyday word is on those keys. Try another hand, row or layout.")
    return line(" ".join(match.word for match in words), screen.switch("Other words"))


@suggesting
async def _suggest_layout(context: Context, typed: str) -> dict[str, str]:
    return {layout: layout for layout in ALL_LAYOUTS if typed.strip().lower() in layout}


SOLVER = Solver(
    OneHand,
    render,
    Help(
        "",
        "finds the longest words that one hand types",
        {
            "hand:left": "STEWARDESSES, and longer",
            "hand:left text:Greta Smith": "Which letters of a name need the other hand",
            "hand:both row:top": "Is it really TYPEWRITER?",
        },
    ),
    {
        "layout": InDiscord(suggest=_suggest_layout, read=or_servers_layout),
        "text": InDiscord(read=with_letters_of_names),
        "shuffle": NOT_OFFERED,
    },
)
