"""Pages of words."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.interactions.replies import DOT, Button, Divider, Part, Reply, Row, card, plain, small
from bot.solvers.screen import Screen, marked
from core import Match, Words
from core.engine.filters import Filters
from core.engine.query import off_loop_if_large
from core.letters import MAX_LETTERS, MIN_LETTERS

WORDS_A_PAGE = 20
_LETTERS_A_PAGE = 300  # Long words get shorter pages, which still fit a phone.


def everyday_in_bold(match: Match) -> str:
    return marked(match.word, match.common)


async def word_list(
    screen: Screen,
    words: Words,
    title: str,
    about: Sequence[Part],
    *,
    shown: Callable[[Match], str] = everyday_in_bold,
    menus: Sequence[Row] = (),
    buttons: Sequence[Button] = (),
    legend: Sequence[str] = (),
    most: int = WORDS_A_PAGE,
) -> Reply:
    lengths = screen.length_menu(words.lengths)
    chosen = words.of_length(screen.display.length) if screen.display.length else words
    page = screen.page(chosen.total, min(most, _LETTERS_A_PAGE // max(words.widest, 1)))
    matches = await off_loop_if_large(
        screen.dictionary, partial(chosen.page, page.start, page.size)
    )
    lines = []
    for heading, alike in chosen.sections(matches):
        lines += [small(heading), screen.veiled(DOT.join(map(shown, alike)))]
    if not matches:
        why = await off_loop_if_large(screen.dictionary, lambda: words.why_empty)
        lines = [plain(why) or f"None of them has {screen.display.length} letters."]
    on_page = [match.word for match in matches]
    extras = [*screen.meanings_button(on_page), *screen.download_button(on_page)]
    return card(
        title,
        *about,
        Divider(),
        *lines,
        rows=[
            screen.paging(page),
            *lengths,
            *menus,
            [*buttons, *screen.everyday_switch(), *extras],
        ],
        footer=[page.label, *([screen.legend, *legend] if matches else [])],
    )


def describe_filters(filters: Filters, *, with_pattern: bool = True) -> str:
    capitals = filters.alphabet.capitals
    parts = [f"with {capitals(filters.must)}"] if filters.must else []
    if filters.without:
        parts.append(f"without {capitals(filters.without)}")
    if filters.pattern and with_pattern:
        parts.append(f"like `{capitals(filters.pattern.text)}`")
    low, high = filters.shortest, filters.longest
    if low == high:
        parts.append(f"of {low} letters")
    elif low > MIN_LETTERS and high < MAX_LETTERS:
        parts.append(f"of {low} to {high} letters")
    elif low > MIN_LETTERS or high < MAX_LETTERS:
        parts.append(
            f"of {low} letters or more" if low > MIN_LETTERS else f"of {high} letters or fewer"
        )
    return f"Only words {', '.join(parts)}." if parts else ""
