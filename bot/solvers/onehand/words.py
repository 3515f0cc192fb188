"""The words that a hand types: the first screen, and the pages."""

from dataclasses import replace
from functools import partial

from bot.interactions.markup import small
from bot.interactions.paging import lines_taken
from bot.interactions.replies import Button, Divider, File, Menu, Part, Reply, card
from bot.solvers.overview import Overview, fill_rows
from bot.solvers.screen import Choice, Screen
from bot.solvers.word_lists import LINES_A_PAGE, describe_filters, word_list
from core import OneHand, TypedWords
from core.engine.keyboards import ALL_LAYOUTS, name_of, only_hand_of
from core.pictures.keyboard import describe_keyboard, draw_keyboard
from core.solvers.onehand import HANDS
from core.wording import plural

_LINES = LINES_A_PAGE - 4  # The keyboard takes the rest.
_LINES_OF_THE_LONGEST = 13  # Enough for STEWARDESSES and all its equals.
_MOST_ROWS = 8
_EVERYDAY_ROWS = 3
_DRILL_WORDS = 12


async def words_reply(query: OneHand, words: TypedWords, screen: Screen) -> Reply:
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
            menus=keys_menu(query, screen),
            buttons=[back] if words.total else [],
            more_buttons=practise,
            lines=_LINES,
        )
    reply.footer.append(f"on {name_of(query.layout)}")
    return reply


async def _overview(
    query: OneHand, words: TypedWords, screen: Screen, reply: Reply, practise: list[Button]
) -> Reply:
    """Fill a reply with the longest words, down to the first everyday one, then with a few more."""
    overview, offered = Overview(screen), words.only_offered()
    everyday = offered.only_everyday()
    if only_hand_of(query.layout):
        reply.parts += await _drill(query, screen)
    is_short = lines_taken(words.lengths) <= _LINES_OF_THE_LONGEST
    least = 0 if is_short else max(everyday.lengths, default=0)
    longest = [length for length in offered.lengths if length >= least][:_MOST_ROWS]
    rows = fill_rows(offered, longest, _LINES_OF_THE_LONGEST, words)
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
        *([screen.switch("Names", entries=True)] if words.names else []),
        *practise,
        *screen.everyday_switch(words),
        *screen.meanings_button(overview.words),
        *screen.download_button(overview.words),
    ]
    reply.rows = screen.controls(
        menus=[*keys_menu(query, screen), *screen.length_menu(words.lengths)], buttons=buttons
    )
    reply.parts.append(small("The `text` option tries your own name."))
    reply.footer.append(overview.legend)
    reply.words, reply.hidden = overview.words, overview.would_have_shown(words.only_hidden())
    return reply


async def _drill(query: OneHand, screen: Screen) -> list[Part]:
    """Say what a one-handed layout is, and give a line of words to practise its keys on."""
    practice = await screen.search(partial(replace(query, shuffle=True).solve, screen.dictionary))
    drill = " ".join(match.word for match in practice.page(0, _DRILL_WORDS))
    return [
        f"{name_of(query.layout)} puts every letter under one hand, so learn it a row at a time.",
        f"Drill: {screen.veiled(drill)}" if drill else "",
        Divider(),
    ]


def keys_menu(query: OneHand, screen: Screen) -> list[Menu]:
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
