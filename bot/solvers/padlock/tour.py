"""A tour of random pairs of twins, which repeats none."""

import asyncio
import random
from dataclasses import replace
from functools import partial

from bot.interactions.dictionaries import dictionary_in_turn, restricted
from bot.interactions.ids import unreadable
from bot.interactions.replies import Button
from bot.solvers.clicks import Click, answer_click
from bot.solvers.ids import Open
from bot.solvers.padlock.parts import PadlockView
from bot.solvers.screen import Screen
from core import Padlock, Twins
from core.letters import MAX_LETTERS

_SEEDS = range(1, 1_000_000)


class StartTour(Open):
    """On a padlock, or on a list of twins."""

    action = "pair"


class NextPair(StartTour):
    action = "another"
    replaces = True


def pair_button(label: str, screen: Screen[PadlockView], *, rare: bool = False) -> Button:
    """Make a button that starts a tour from here, or goes on with one."""
    view = screen.view
    if not view.tour:
        return screen.link(label, screen.query, StartTour)
    step = view.tour_step if rare == view.rare_pairs else 0
    return Button(label, screen.id_of(NextPair, tour_step=step, rare_pairs=rare, more=False))


async def on_pair(click: Click) -> None:
    """Answer with the tour's next pair."""
    context, query, view = click.context, click.query, click.view
    if not isinstance(query, Padlock | Twins):
        raise unreadable()
    twins = Twins(lock=query.lock, common=query.common)
    limiter = context.app.limits.searches if twins.is_slow() else None
    async with dictionary_in_turn(context, limiter, click.select) as selected:
        dictionary, _ = await restricted(context, selected.dictionary, [])
        on_screen = query.typed_letters(dictionary)[0] if isinstance(query, Padlock) else ""
        if not (isinstance(view, PadlockView) and view.tour):
            length = (query.length or 0) if isinstance(query, Twins) else len(on_screen)
            view = PadlockView(
                spoiler=view.spoiler,
                tour=random.choice(_SEEDS),
                tour_length=min(length, MAX_LETTERS),
            )
        find_pair = partial(
            replace(twins, length=view.tour_length or None).pair_on_tour,
            dictionary,
            view.tour,
            view.tour_step,
            rare=view.rare_pairs,
            but=on_screen,
        )
        pair, step = await (asyncio.to_thread if limiter else context.in_thread)(find_pair)
    await answer_click(replace(click, query=pair, view=replace(view, tour_step=step)))
