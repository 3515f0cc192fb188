"""Pages of words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from bot.interactions.markup import DOT, ROOM_FOR_A_LIST, escaped, small
from bot.interactions.paging import Page, lines_taken
from bot.interactions.replies import MAX_OPTIONS, Button, Divider, Menu, Part, Reply, card
from bot.solvers.ids import A, View
from bot.solvers.screen import Choice, Screen
from core import Match, Words
from core.engine.filters import Filters
from core.letters import MAX_LETTERS, MIN_LETTERS
from core.wording import listing, plural

LINES_A_PAGE = 16
_ROOM_FOR_HEADINGS = 400
STAR = "★"


@dataclass(frozen=True)
class WordsView(View):
    """How a list of words is being looked at."""

    overview: bool = True  # The best of each length, in a solver that has such a screen.
    length: int = 0  # Only the words of this length, or all.
    pangrams: bool = False  # Only the words that use every letter.

    def narrowed(self, answer: A) -> A:
        if isinstance(answer, Words) and self.pangrams:
            return answer.only_pangrams()
        if isinstance(answer, Words) and self.length:
            return answer.of_length(self.length)
        return answer


async def word_list(
    screen: Screen[WordsView],
    words: Words,
    title: str,
    about: Sequence[Part] = (),
    *,
    mark: Callable[[Match], str] = lambda match: "",
    menus: Sequence[Menu] = (),
    buttons: Sequence[Button] = (),
    more_buttons: Sequence[Button] = (),
    lines: int = LINES_A_PAGE,
    whole_if_it_fits: bool = False,
    after: Sequence[Part] = (),
    also_explained: Sequence[str] = (),
) -> Reply:
    """Build a reply with one page of an answer's words, and the controls that all such pages have.

    `mark` gives what follows a word. `buttons` come before the usual ones, and `more_buttons`
    after. The parts in `after` follow the words, and Meanings covers `also_explained` too.
    """
    screen = screen.viewed(overview=False)
    if not (chosen := screen.view.narrowed(words)):  # The choice has no words now.
        chosen, screen = words, screen.viewed(length=0, pangrams=False)
    if whole_if_it_fits and _fits_in_a_message(chosen):
        page = Page.of(chosen.total, max(chosen.total, 1), 0)
    else:
        page = _page_of(chosen, lines, screen.view.page)
    matches = await screen.compute(partial(chosen.page, page.start, page.size))
    has_bold = has_both_kinds(matches) and not chosen.heads_everyday_words
    parts = [small(_choice_made(chosen, screen.view))]
    for heading, alike in chosen.sections(matches):
        shown = (written(screen, match, bold=has_bold) + mark(match) for match in alike)
        parts += [small(heading), screen.spoilered(DOT.join(shown))]
    if not matches:
        parts = [escaped(await screen.compute(lambda: words.why_empty))]
    on_page = [match.word for match in matches]
    explained = [*on_page, *also_explained]
    rows = screen.controls(
        page=page,
        menus=[*length_menu(screen, words.lengths, words.pangrams), *menus],
        buttons=[
            *buttons,
            *screen.everyday_switch(words),
            *screen.meanings_button(explained),
            *more_buttons,
            *screen.download_button(on_page),
        ],
    )
    footer = [page.label, screen.legend if has_bold else ""]
    return card(title, *about, Divider(), *parts, *after, rows=rows, footer=footer, words=explained)


def has_both_kinds(matches: list[Match]) -> bool:
    """Whether some words are everyday ones and some aren't. Otherwise bold would mean nothing."""
    return len({match.common for match in matches}) > 1


def written(screen: Screen[View], match: Match, *, bold: bool) -> str:
    """Write a word, with a capital for each letter that a blank stands for.

    With `bold`, an everyday word is in bold, unless it is one that the bot wouldn't volunteer.
    """
    bold = bold and match.common and screen.dictionary.offers(match.word)
    if not (match.rack.blanks and match.rack.letters):
        return screen.marked(match.word, bold)
    letters, blanks = list(match.word), list(match.blanks)
    for place in reversed(range(len(letters))):
        if not blanks:
            break
        if (folded := screen.dictionary.alphabet.fold(letters[place])) in blanks:
            blanks.remove(folded)
            letters[place] = screen.capitals(letters[place])
    return screen.marked("".join(letters), bold)


def length_menu(
    screen: Screen[WordsView], lengths: Mapping[int, int], pangrams: int = 0
) -> list[Menu]:
    """Make the menu that narrows the view to one length, and keeps the others on offer."""
    if len(lengths) < 2:
        return []
    view, choices = screen.view, []
    every = {"overview": False, "length": 0, "pangrams": False}
    if view.overview or view.length or view.pangrams:
        choices.append(Choice(f"All lengths ({sum(lengths.values()):,})", {}, every))
    if pangrams:
        label = f"{STAR} Use every letter ({pangrams:,})"
        choices.append(Choice(label, {}, every | {"pangrams": True}, view.pangrams))
    for length, label in length_labels(lengths, MAX_OPTIONS - len(choices)).items():
        choices.append(Choice(label, {}, every | {"length": length}, length == view.length))
    return screen.menu("Choose a length", choices)


def length_labels(lengths: Mapping[int, int], most: int) -> dict[int, str]:
    """Label each length for a menu. If there are too many, those with the fewest words go."""
    kept = sorted(lengths, key=lambda length: -lengths[length])[:most]
    return {
        length: f"{length} letters ({count:,})"
        for length, count in lengths.items()
        if length in kept
    }


def _choice_made(chosen: Words, view: WordsView) -> str:
    """Count the words that the length menu has kept, unless their heading does."""
    if view.pangrams:
        return f"Only the {plural(chosen.total, 'word')} with every letter."
    if view.length and chosen.order != "length":
        return f"Only the {plural(chosen.total, 'word')} of {view.length} letters."
    return ""


def _fits_in_a_message(words: Words) -> bool:
    letters = sum(count * (length + len(DOT)) for length, count in words.lengths.items())
    marks = len("****") * words.only_everyday().total + len(f" {STAR}") * words.pangrams
    return letters + marks + _ROOM_FOR_HEADINGS <= ROOM_FOR_A_LIST


def _page_of(words: Words, lines: int, wanted: int) -> Page:
    if words.order == "length":
        return Page.of_lines(words.lengths, lines, wanted)
    # In another order the lengths are mixed, and there may be more headings.
    words_on_a_line = words.total / max(lines_taken(words.lengths), 1)
    return Page.of(words.total, max(round(0.75 * lines * words_on_a_line), lines // 2), wanted)


def describe_filters(filters: Filters, *, with_pattern: bool = True) -> str:
    """Say which words the options have kept, in a sentence."""
    capitals = filters.alphabet.capitals
    parts = [f"with {listing(capitals(filters.must))}"] if filters.must else []
    if filters.absent:
        parts.append(f"without {listing(capitals(filters.absent), 'or')}")
    if filters.no_more_than:
        parts.append(f"with no other {listing(map(capitals, filters.no_more_than), 'or')}")
    if filters.pattern and with_pattern:
        parts.append(f"like `{capitals(filters.pattern.text)}`")
    low, high = filters.shortest, filters.longest
    if low == high:
        parts.append(f"of {low} letters")
    elif low > MIN_LETTERS and high < MAX_LETTERS:
        parts.append(f"of {low} to {high} letters")
    elif low > MIN_LETTERS:
        parts.append(f"of {low} letters or more")
    elif high < MAX_LETTERS:
        parts.append(f"of {high} letters or fewer")
    return f"Only words {', '.join(parts)}." if parts else ""
