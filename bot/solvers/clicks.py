"""Answer the kinds of control that every solver's reply can have."""

import asyncio
import gzip
import io
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.app import App
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.controls import route
from bot.interactions.dictionaries import Select, dictionary_in_turn
from bot.interactions.ids import parse_number, unreadable
from bot.interactions.markup import small
from bot.interactions.meanings import meaning_of
from bot.interactions.paging import Page
from bot.interactions.replies import File, Reply, card
from bot.solvers.flow import Audience, reply_to, save_long_queries, solve_fairly, who_sees
from bot.solvers.ids import (
    SAVED,
    Choose,
    Download,
    Open,
    OpenPrivately,
    ReplyControl,
    ShowMeanings,
    Switch,
    TurnMeanings,
    View,
    decode_query,
    decode_view,
)
from bot.solvers.solver import solver_of
from core import InputError, Query
from core.engine.answer import Listing
from core.index.groups import EVERYDAY
from core.store import queries
from core.wording import plural

MAX_DOWNLOAD = 500_000
_MEANINGS_A_PAGE = 8


@dataclass(frozen=True)
class Click:
    """A press on a solver's reply, with all that its id held."""

    context: Context
    control: ReplyControl
    query: Query[Any]
    view: View
    select: Select  # Opens its dictionary.

    async def respond(self, reply: Reply) -> None:
        """Send a reply to whoever may see it."""
        context = self.context
        audience = who_sees(
            (await context.services.settings(context.guild_id)).answers,
            type(self.control),
            is_secret=reply.is_secret,
            spoiler=self.view.spoiler,
            is_own_reply=parse_number(self.control.owner, 16) == context.user_id,
            on_private_message=context.on_private_message,
        )
        if audience is Audience.AS_BEFORE:
            await context.replace(reply)
        else:
            await context.send(reply, private=audience is Audience.ASKER)


def setup(app: App) -> None:
    for kind in (Switch, Choose, Open, OpenPrivately):
        route_clicks(app, kind, answer_click)
    route_clicks(app, ShowMeanings, _send_meanings)
    route_clicks(app, TurnMeanings, _send_meanings)
    route_clicks(app, Download, _send_download)


def route_clicks(
    app: App, kind: type[ReplyControl], handle: Callable[[Click], Awaitable[None]]
) -> None:
    """Have a handler answer one kind of control on solvers' replies."""

    async def on_control(context: Context, control: ReplyControl) -> None:
        await handle(await _read(context, control))

    route(app, kind, on_control)


async def answer_click(click: Click) -> None:
    """Answer with the reply to a click's query, in its view."""
    rendered = await reply_to(click.context, click.query, click.select, click.view)
    await click.respond(rendered.reply)


async def _read(context: Context, control: ReplyControl) -> Click:
    asked: str | None = control.query
    if control.query.startswith(SAVED):
        asked = await queries.load(context.services.database, control.query.removeprefix(SAVED))
    if asked is None:
        raise InputError("This reply is too old for its buttons to work. Run the command again.")
    asked, context.named = queries.without_marks(asked)
    encoded_view, changed_options = control.view, ""
    if isinstance(control, Choose):
        encoded_view, _, changed_options = context.chosen.partition(":")
    query = decode_query(asked + changed_options)
    view = decode_view(solver_of(type(query)).view, encoded_view)
    if (await context.services.settings(context.guild_id)).answers == "spoiler":
        view = replace(view, spoiler=True)
    select = partial(dictionaries.by_reference, context.app, context.guild_id, control.dictionary)
    return Click(context, control, query, view, select)


async def _send_meanings(click: Click) -> None:
    """Explain the words of a reply, a few at a time."""
    reply, screen = await reply_to(click.context, click.query, click.select, click.view)
    dictionary, words = screen.dictionary, list(dict.fromkeys(reply.words))
    page = Page.of(len(words), _MEANINGS_A_PAGE, click.view.meanings_page)
    meanings = await dictionary.meanings(words[page.start : page.start + page.size])
    entries = [word for word, senses in meanings.items() if not (senses and word.islower())]
    if entries and solver_of(type(click.query)).shows_entries:
        meanings |= await click.context.in_thread(partial(dictionary.read_entry_meanings, entries))
    lines = []
    for word, senses in meanings.items():
        is_everyday = (dictionary.familiarity(word) or 0) >= EVERYDAY
        meaning = meaning_of(dictionary.index.capitalised(word), senses)
        if screen.covers(word):
            lines.append(f"||{word}: {meaning}||")
        else:
            lines.append(screen.spoilered(f"{screen.marked(word, is_everyday)}: {meaning}"))
    turns = page.buttons(lambda _, number: screen.id_of(TurnMeanings, meanings_page=number))
    await save_long_queries(click.context, screen.ids)
    await click.respond(
        card(
            "Meanings",
            *(lines or ["That page has no words now."]),
            rows=[turns],
            footer=[page.label, "/word gives more of each"],
        )
    )


async def _send_download(click: Click) -> None:
    """Send all that a view shows of an answer, as a private file."""
    context = click.context
    # The upload could take longer than Discord waits for a first response.
    context.private = context.posts_new_message = True
    await context.defer()
    limit, name = context.interaction.filesize_limit, f"{click.query.name}.txt"
    async with dictionary_in_turn(context, context.app.limits.downloads, click.select) as selected:
        solved = await solve_fairly(context, click.query, selected)
        answer = click.view.narrowed(solved.answer)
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
    footer = [solved.hidden_note()]
    await click.respond(Reply([about, file, *map(small, solved.notes)], footer=footer, boxed=False))


def _as_file(answer: Listing) -> bytes:
    file = io.BytesIO()
    file.writelines(f"{line}\n".encode() for line in answer.download())
    return file.getvalue()
