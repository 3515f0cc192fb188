"""/twins"""

from dataclasses import replace
from functools import partial

from bot.interactions.markup import fitted, small
from bot.interactions.options import Help
from bot.interactions.replies import MAX_OPTIONS, Divider, Reply, card
from bot.solvers.ids import View
from bot.solvers.padlock.tour import StartTour
from bot.solvers.screen import Screen
from bot.solvers.solver import Solver
from bot.solvers.word_lists import length_labels
from core import Twins
from core.engine.words import by_length
from core.solvers.twins import TwinGroups
from core.wording import plural

GROUPS_A_PAGE = 12
_GROUP_ROOM = 230
_MEANINGS_A_GROUP = 3


async def render(query: Twins, groups: TwinGroups, screen: Screen[View]) -> Reply:
    about = "The words of a group show on the lock at the same time."
    if query.length and not groups.total and groups.all_lengths:
        about = f"No words of {query.length} letters are twins, so here are the other lengths."
        query = replace(query, length=None)
        groups = await screen.compute(partial(query.solve, screen.dictionary))
    title = f"{plural(groups.total, 'group')} of twins"
    title += f" with {query.length} letters" if query.length else ""
    title += f" on {groups.lock.name}" if groups.lock else ""
    page = screen.page(groups.total, GROUPS_A_PAGE)
    shown = groups.page(page.start, page.size)
    # On a lock with blank faces, a word's twin may be shorter.
    lengths_mix = groups.lock is not None and len(groups.lock.lengths) > 1 and not query.length
    lines = []
    for heading, alike in by_length(shown, groups.lengths):
        lines.append(small(f"Up to {heading}" if lengths_mix else heading))
        for group in alike:
            marked = (screen.marked(twin.word, twin.common) for twin in group.twins)
            lines.append(screen.spoilered(fitted(marked, _GROUP_ROOM, " / ")))

    lengths = {None: "All lengths"} | length_labels(groups.all_lengths, MAX_OPTIONS - 1)
    words = [word for group in shown for word in group.words[:_MEANINGS_A_GROUP]]
    pair = [screen.link("Random pair", query, StartTour)] if shown else []
    rows = screen.controls(
        page=page,
        menus=screen.option_menu("Choose a length", "length", lengths) if shown else [],
        buttons=[
            *pair,
            *screen.everyday_switch(),
            *screen.meanings_button(words),
            *screen.download_button(words),
        ],
    )
    return card(
        title,
        small(about),
        Divider(),
        *(lines or [_why_none(query, groups)]),
        rows=rows,
        footer=[page.label, screen.legend],
        words=words,
    )


def _why_none(query: Twins, groups: TwinGroups) -> str:
    if groups.has_left_out_words:
        return "The only ones have a hidden word."
    return f"No two {'everyday words' if query.common else 'words'} in this list are twins here."


SOLVER = Solver(
    Twins,
    render,
    Help("More solvers", "lists every padlock pair", {"length:6": "LAYOUT and FUSION, and more"}),
)
