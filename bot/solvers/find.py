"""/find"""

from dataclasses import dataclass
from itertools import islice
from typing import Literal

from bot.interactions.markup import DOT, small
from bot.interactions.options import Help
from bot.interactions.replies import Divider, Part, Reply, card
from bot.solvers.screen import Screen
from bot.solvers.solver import NOT_OFFERED, Solver
from bot.solvers.word_lists import WordsView, describe_filters, word_list
from core import Find
from core.solvers.find import FoundWords
from core.wording import plural

_ENTRIES_BESIDE_WORDS = 8
_ENTRIES_A_PAGE = 20


@dataclass(frozen=True)
class FindView(WordsView):
    shown: Literal["", "words", "entries"] = ""  # Empty until a button has chosen.


async def render(query: Find, words: FoundWords, screen: Screen[FindView]) -> Reply:
    pattern = words.filters.pattern.text if words.filters.pattern else ""
    quoted = f"`{screen.capitals(pattern)}`"
    filters = describe_filters(words.filters, with_pattern=False)
    about = small(f"{filters} {words.about_the_hyphen}".strip())
    shown = screen.view.shown or ("entries" if words.wants_a_phrase else "words")
    if words.entries and (shown == "entries" or not words.total):
        return _entries_page(words, quoted, about, screen)
    best = [entry.text for entry in words.entries]
    if len(best) > _ENTRIES_BESIDE_WORDS:  # A selection, with a button to the rest.
        best = list(islice(filter(screen.dictionary.offers, best), _ENTRIES_BESIDE_WORDS))
    if screen.view.page or screen.view.length:
        best = []
    to_entries = screen.switch("Names & phrases", shown="entries", length=0)
    title, about_words = f"{plural(words.total, 'word fits', 'words fit')} {quoted}", [about]
    if words.wants_a_phrase and words.total:
        title = f"Single words like {quoted}" if words.entries else f"No phrase fits {quoted}"
        about_words.append(words.about_the_break)
    return await word_list(
        screen,
        words,
        title,
        about_words,
        after=[small("Names and phrases"), screen.spoilered(DOT.join(map(screen.marked, best)))]
        if best
        else [],
        also_explained=best,
        buttons=[to_entries] if len(words.entries) > _ENTRIES_BESIDE_WORDS else [],
    )


def _entries_page(words: FoundWords, quoted: str, about: Part, screen: Screen[FindView]) -> Reply:
    page = screen.page(len(words.entries), _ENTRIES_A_PAGE)
    texts = [entry.text for entry in words.entries[page.start : page.start + page.size]]
    count = plural(len(words.entries), "name or phrase fits", "names and phrases fit")
    to_words = screen.switch(plural(words.total, "word"), shown="words")
    buttons = [*([to_words] if words.total else []), *screen.meanings_button(texts)]
    return card(
        f"{'Over ' if words.more_entries else ''}{count} {quoted}",
        about,
        Divider(),
        screen.spoilered(DOT.join(map(screen.marked, texts))),
        rows=screen.controls(page=page, buttons=buttons),
        footer=[page.label, "best known first" if len(texts) > 1 else ""],
        words=texts,
    )


SOLVER = Solver(
    Find,
    render,
    Help(
        "More solvers",
        "helps with crosswords and Wordle",
        {
            "pattern:c?o??w*": "? is one letter, and * any run of them",
            "pattern:r?d h?r?i?g": "Names and phrases too",
            "pattern:?[^r]??e must:R without:CAN": (
                "Wordle, after CRANE shows a yellow R and a green E: [^r] is any letter but R"
            ),
            "pattern:12321": "A cryptogram, such as LEVEL",
        },
    ),
    view=FindView,
    options={"entries": NOT_OFFERED},
    shows_entries=True,
)
