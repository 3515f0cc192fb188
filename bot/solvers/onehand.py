"""/onehand: the words that a hand types, its names, and a trial of somebody's own text."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from bot.interactions.context import Context
from bot.interactions.guard import suggesting
from bot.interactions.markup import DOT, small, theirs
from bot.interactions.options import Help, or_servers_layout
from bot.interactions.paging import Page, lines_taken
from bot.interactions.people import with_letters_of_names
from bot.interactions.replies import Button, Divider, File, Menu, Part, Reply, card, line
from bot.solvers.ids import OpenPrivately
from bot.solvers.overview import Overview, fill_rows, whole_or_selected
from bot.solvers.screen import Choice, Screen
from bot.solvers.solver import NOT_OFFERED, InDiscord, Solver
from bot.solvers.word_lists import LINES_A_PAGE, WordsView, describe_filters, length_menu, word_list
from core import OneHand, Trial, TypedWords
from core.engine.keyboards import ALL_LAYOUTS, name_of, only_hand_of
from core.pictures.keys import describe_keyboard, draw_keyboard
from core.solvers.onehand import HANDS
from core.wording import plural

_LINES = LINES_A_PAGE - 4  # The keyboard takes the rest.
_LINES_OF_THE_LONGEST = 13  # Enough for STEWARDESSES and all its equals.
_MOST_ROWS = 8
_EVERYDAY_ROWS = 3
_DRILL_WORDS = 12


@dataclass(frozen=True)
class OneHandView(WordsView):
    names: bool = False  # Whether it lists first names, in place of words.


async def render(query: OneHand, words: TypedWords, screen: Screen[OneHandView]) -> Reply:
    if query.shuffle:
        return _practice(words, screen)
    if words.trial:
        return _trial(query, words, words.trial, screen)
    if screen.view.names:
        return _names(query, words, screen)
    return await _words(query, words, screen)


def _trial(query: OneHand, words: TypedWords, trial: Trial, screen: Screen[OneHandView]) -> Reply:
    """Say whether the hand types somebody's text, and light its keys."""
    draw = partial(draw_keyboard, query.layout, trial.keys, marked=trial.missing)
    has_others = any(not (char.isalpha() or char.isspace()) for char in trial.text)
    no_text = replace(query, text=None)
    buttons = [screen.switch("The longest words", no_text)]
    if words.names:
        buttons.insert(0, screen.switch("Names", no_text, names=True))
    reply = card(
        theirs(trial.verdict),
        File("keyboard.png", draw, describe_keyboard(query.layout, trial.keys)),
        rows=screen.controls(menus=_keys_menu(query, screen), buttons=buttons),
        footer=["only letters are counted" if has_others else "", f"on {name_of(query.layout)}"],
    )
    reply.hidden, reply.echoes = 0, [trial.keys]
    return reply


def _names(query: OneHand, words: TypedWords, screen: Screen[OneHandView]) -> Reply:
    buttons = [screen.switch("The longest words", names=False, overview=True)]
    page = Page.of_lines(Counter(map(len, words.names)), LINES_A_PAGE, screen.view.page)
    by_length = [
        f"`{length:>2}` {screen.spoilered(DOT.join(names))}"
        for length, names in groupby(words.names[page.start : page.start + page.size], len)
    ]
    reply = card(
        f"{plural(len(words.names), 'name')} for {query.who}",
        small(describe_filters(words.filters)),
        *(by_length or ["I know of none."]),
        rows=screen.controls(page=page, menus=_keys_menu(query, screen), buttons=buttons),
        footer=[page.label, f"on {name_of(query.layout)}"],
    )
    reply.hidden = 0
    return reply


def _practice(words: TypedWords, screen: Screen[OneHandView]) -> Reply:
    """Give only the words, so that copying the message copies nothing else."""
    if not words.total:  # They have been hidden since the button was offered.
        return line("No everyday word is on those keys. Try another hand, row or layout.")
    return line(" ".join(match.word for match in words), screen.switch("Other words"))


async def _words(query: OneHand, words: TypedWords, screen: Screen[OneHandView]) -> Reply:
    title = f"{plural(words.total, 'word')} for {query.who}"
    is_alternating = query.as_understood().hand == "alternating"
    keyboard = File(
        "keyboard.png",
        partial(draw_keyboard, query.layout, words.keys, two_hands=is_alternating),
        describe_keyboard(query.layout, words.keys),
        instead=small(f"Keys: {screen.capitals(words.keys)}"),
    )
    about: list[Part] = [keyboard, small(describe_filters(words.filters))]
    practise = []
    if words.only_offered(common=screen.dictionary.english).total:
        practise = [screen.link("Practise", replace(query, shuffle=True), OpenPrivately)]
    if screen.view.overview and words.total:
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
    query: OneHand,
    words: TypedWords,
    screen: Screen[OneHandView],
    reply: Reply,
    practise: list[Button],
) -> Reply:
    """Fill a reply with the longest words, down to the first everyday one, then with a few more."""
    overview, offered = Overview(screen), words.only_offered()
    everyday = offered.only_everyday()
    if only_hand_of(query.layout):
        reply.parts += await _drill(query, screen)
    is_short = lines_taken(words.lengths) <= _LINES_OF_THE_LONGEST
    least = 0 if is_short else max(everyday.lengths, default=0)
    lengths = (words if is_short else offered).lengths
    longest = [length for length in lengths if length >= least][:_MOST_ROWS]
    rows = whole_or_selected(words, longest, _LINES_OF_THE_LONGEST)
    reply.parts += [
        small("" if is_short else "The longest"),
        *await overview.section(rows, explained=True),
    ]
    shorter = [length for length in everyday.lengths if length not in longest][:_EVERYDAY_ROWS]
    if shorter:
        heading = "Shorter everyday words" if screen.dictionary.english else "Shorter words"
        reply.parts += [Divider(), small(heading)]
        reply.parts += await overview.section(
            fill_rows(everyday, shorter, 1, words.only_everyday())
        )

    is_whole = len(overview.words) == words.total
    buttons = [] if is_whole else [screen.switch("All words", overview=False)]
    buttons += [
        *([screen.switch("Names", names=True)] if words.names else []),
        *practise,
        *screen.everyday_switch(words),
        *screen.meanings_button(overview.words),
        *screen.download_button(overview.words),
    ]
    reply.rows = screen.controls(
        menus=[*_keys_menu(query, screen), *length_menu(screen, words.lengths)], buttons=buttons
    )
    reply.parts.append(small("The `text` option tries your own name."))
    reply.footer.append(overview.legend)
    reply.words, reply.hidden = overview.words, overview.would_have_shown(words.only_hidden())
    return reply


async def _drill(query: OneHand, screen: Screen[OneHandView]) -> list[Part]:
    """Say what a one-handed layout is, and give a line of words to practise its keys on."""
    practice = await screen.compute(partial(replace(query, shuffle=True).solve, screen.dictionary))
    drill = " ".join(match.word for match in practice.page(0, _DRILL_WORDS))
    return [
        f"{name_of(query.layout)} puts every letter under one hand, so learn it a row at a time.",
        f"Drill: {screen.spoilered(drill)}" if drill else "",
        Divider(),
    ]


def _keys_menu(query: OneHand, screen: Screen[OneHandView]) -> list[Menu]:
    """Offer the other hands and keyboards that the query's options allow."""
    hands = {} if only_hand_of(query.layout) else HANDS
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
        {
            "hand:left": "STEWARDESSES, and longer",
            "hand:left text:Greta Smith": "Which letters of a name need the other hand",
            "hand:both row:top": "Is it really TYPEWRITER?",
        },
    ),
    view=OneHandView,
    options={
        "layout": InDiscord(suggest=_suggest_layout, read=or_servers_layout),
        "text": InDiscord(read=with_letters_of_names),
        "shuffle": NOT_OFFERED,
    },
)
