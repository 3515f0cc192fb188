"""The controls on a solver's reply."""

import asyncio
import gzip
import io
import random
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from bot.app import App
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.interactions.ids import parse_number, unreadable
from bot.interactions.meanings import meaning_of
from bot.interactions.paging import Page
from bot.interactions.replies import File, Reply, card, small
from bot.solvers.button_ids import SAVED, SEEDS, Click, Display, Tour, decode_query
from bot.solvers.flow import Select, dictionary_in_turn, reply_to, restricted, solve_fairly
from bot.solvers.screen import PANGRAMS, Screen
from bot.solvers.solver import Solver
from bot.solvers.word_lists import narrowed
from core import InputError, Padlock, Twins, Words
from core.engine.answer import Listing
from core.engine.query import Query
from core.index.groups import EVERYDAY
from core.letters import MAX_LETTERS
from core.store import queries
from core.wording import plural

MAX_DOWNLOAD = 500_000
# These change the clicked message, and the others post a new one.
CHANGING = ("first", "previous", "next", "last", "switch", "another", "length", "choose", "keep")
ANOTHER_QUESTION = ("open", "pair", "another")
MEANINGS_PAGES = ("meanings-first", "meanings-previous", "meanings-next", "meanings-last")
_MEANINGS_A_PAGE = 8


def setup(app: App, solvers: Mapping[str, Solver[Any]]) -> None:
    @guarded
    async def on_click(context: Context, action: str, rest: str) -> None:
        click = Click.parse(rest)
        query, select = await _recall(context, click, action)
        display = await _display_for(context, click.display, action)
        if action in ("pair", "another"):
            query, display = await _random_pair(context, query, select, display)
        rendered = await reply_to(context, solvers[query.name], query, select, display)
        if action == "meanings":
            return await context.send(await _meanings(context, rendered.screen), private=True)
        if action in MEANINGS_PAGES:
            return await context.replace(await _meanings(context, rendered.screen))
        settings = await context.services.settings(context.guild_id)
        own, on_private = click.owner_id == context.user_id, context.on_private_message
        # A reply repeats its question, and another question may be made of a spoiler's words.
        could_spoil = display.spoiler and action in ANOTHER_QUESTION
        private = (
            rendered.private
            or settings.answers == "private"
            or action == "privately"
            or could_spoil
        )
        if own and action in CHANGING and (on_private or not private):
            return await context.replace(rendered.reply)
        return await context.send(rendered.reply, private=private or on_private or not own)

    app.route(on_click, *CHANGING, *MEANINGS_PAGES, "open", "privately", "pair", "meanings")
    app.route(_on_download, "download")


async def _recall(context: Context, click: Click, action: str) -> tuple[Query[Any], Select]:
    text: str | None = click.query
    if click.query.startswith(SAVED):
        text = await queries.load(context.services.database, click.query.removeprefix(SAVED))
    if text is None:
        raise InputError("This reply is too old for its buttons to work. Run the command again.")
    query = decode_query(f"{text}&{context.chosen}" if action in ("choose", "keep") else text)
    return query, partial(
        dictionaries.by_reference, context.app, context.guild_id, click.dictionary
    )


async def _display_for(context: Context, display: Display, action: str) -> Display:
    settings = await context.services.settings(context.guild_id)
    if settings.answers == "spoiler":
        display = display._replace(spoiler=True)
    if action == "length" and context.chosen == PANGRAMS:
        return display._replace(length=0, pangrams=True)
    if action == "length":
        return display._replace(
            length=min(parse_number(context.chosen), MAX_LETTERS), pangrams=False
        )
    return display


async def _random_pair(
    context: Context, query: Query[Any], select: Select, display: Display
) -> tuple[Padlock, Display]:
    """Take the next step on a tour of pairs, from a padlock or from a list of twins."""
    if not isinstance(query, Padlock | Twins):
        raise unreadable()
    twins = Twins(lock=query.lock, common=query.common)
    limiter = context.app.searches if twins.is_slow() else None
    async with dictionary_in_turn(context, limiter, select) as selected:
        dictionary, _ = await restricted(context, selected.dictionary, [])
        on_screen = query.typed_letters(dictionary)[0] if isinstance(query, Padlock) else ""
        tour = display.tour
        if tour is None:
            length = query.length if isinstance(query, Twins) else len(on_screen)
            tour = Tour(random.choice(SEEDS), min(length or 0, MAX_LETTERS))
        next_pair = partial(
            replace(twins, length=tour.length or None).pair_on_tour,
            dictionary,
            tour.seed,
            tour.step,
            rare=tour.rare,
            but=on_screen,
        )
        pair, step = await (asyncio.to_thread if limiter else context.in_thread)(next_pair)
    return pair, display._replace(tour=tour._replace(step=step))


async def _meanings(context: Context, screen: Screen) -> Reply:
    """Explain the words of a reply, a few at a time."""
    dictionary, words = screen.dictionary, screen.words_shown
    page = Page.of(len(words), _MEANINGS_A_PAGE, screen.display.meanings_page)
    meanings = await dictionary.meanings(words[page.start : page.start + page.size])
    entries = [word for word, senses in meanings.items() if not (senses and word.islower())]
    if entries and screen.query.name in ("find", "anagram"):
        meanings |= await context.in_thread(partial(dictionary.read_entry_meanings, entries))
    lines = []
    for word, senses in meanings.items():
        is_everyday = (dictionary.familiarity(word) or 0) >= EVERYDAY
        lines.append(
            screen.veiled(f"{screen.marked(word, is_everyday)}: {meaning_of(word, senses)}")
        )
    return card(
        "Meanings",
        *(lines or ["That page has no words now."]),
        rows=[page.buttons(screen.meanings_page_id)],
        footer=[page.label, "/word gives more of each"],
    )


@guarded
async def _on_download(context: Context, action: str, rest: str) -> None:
    click = Click.parse(rest)
    query, select = await _recall(context, click, action)
    # The upload could take longer than Discord waits for a first response.
    context.private = context.posts_new_message = True
    await context.defer()
    limit, name = context.interaction.filesize_limit, f"{query.name}.txt"
    async with dictionary_in_turn(context, context.app.downloads, select) as selected:
        solved = await solve_fairly(context, query, selected)
        answer = solved.answer
        if isinstance(answer, Words):
            answer = narrowed(answer, click.display)
        if not isinstance(answer, Listing):
            raise unreadable()
        if answer.total > MAX_DOWNLOAD:
            raise InputError(f"A download holds at most {MAX_DOWNLOAD:,} lines. Narrow the search.")
        data = await asyncio.to_thread(_as_file, answer)
        if len(data) > limit:
            name, data = f"{name}.gz", await asyncio.to_thread(gzip.compress, data)
    if len(data) > limit:
        raise InputError("That file would be too large for Discord. Narrow the search.")
    about = f"{plural(answer.total, answer.noun)} from {answer.dictionary.name}"
    instead = (
        "Discord won't take the file here. The pages have every word; for a file, "
        "give me the Attach Files permission or ask me in a DM."
    )
    file = File(name, lambda: data, instead=instead)
    footer = [solved.hidden_note]
    await context.send(Reply([about, file, *map(small, solved.notes)], footer=footer, boxed=False))


def _as_file(answer: Listing) -> bytes:
    file = io.BytesIO()
    file.writelines(f"{line}\n".encode() for line in answer.download())
    return file.getvalue()
