"""A tour of random pairs of twins."""

import asyncio
import random
from dataclasses import replace
from functools import partial
from typing import Any

from bot.interactions.context import Context
from bot.interactions.dictionaries import Select, dictionary_in_turn, restricted
from bot.interactions.ids import unreadable
from bot.solvers.button_ids import SEEDS, Display, Tour
from core import Padlock, Twins
from core.engine.query import Query
from core.letters import MAX_LETTERS


async def next_pair(
    context: Context, query: Query[Any], select: Select, display: Display
) -> tuple[Padlock, Display]:
    """Take the next step on a tour of pairs, from a padlock or from a list of twins."""
    if not isinstance(query, Padlock | Twins):
        raise unreadable()
    twins = Twins(lock=query.lock, common=query.common)
    limiter = context.app.limits.searches if twins.is_slow() else None
    async with dictionary_in_turn(context, limiter, select) as selected:
        dictionary, _ = await restricted(context, selected.dictionary, [])
        on_screen = query.typed_letters(dictionary)[0] if isinstance(query, Padlock) else ""
        tour = display.tour
        if tour is None:
            length = query.length if isinstance(query, Twins) else len(on_screen)
            tour = Tour(random.choice(SEEDS), min(length or 0, MAX_LETTERS))
        find_pair = partial(
            replace(twins, length=tour.length or None).pair_on_tour,
            dictionary,
            tour.seed,
            tour.step,
            rare=tour.rare,
            but=on_screen,
        )
        pair, step = await (asyncio.to_thread if limiter else context.in_thread)(find_pair)
    return pair, display._replace(tour=tour._replace(step=step))
