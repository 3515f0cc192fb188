"""Route the controls on a solver's reply."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bot.app import App
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.dictionaries import Select
from bot.interactions.guard import guarded
from bot.interactions.ids import parse_number
from bot.solvers.button_ids import SAVED, Click, Display, decode_query
from bot.solvers.downloads import send_download
from bot.solvers.flow import reply_to
from bot.solvers.meanings import meanings_of
from bot.solvers.screen import PANGRAMS
from bot.solvers.solver import Solver
from bot.solvers.tours import next_pair
from core import InputError
from core.engine.query import Query
from core.letters import MAX_LETTERS
from core.store import queries

# These change the clicked message, and the others post a new one.
CHANGING = ("first", "previous", "next", "last", "switch", "another", "length", "choose", "keep")
ANOTHER_QUESTION = ("open", "pair", "another")
MEANINGS_PAGES = ("meanings-first", "meanings-previous", "meanings-next", "meanings-last")


def setup(app: App, solvers: Mapping[str, Solver[Any]]) -> None:
    @guarded
    async def on_click(context: Context, action: str, rest: str) -> None:
        click = Click.parse(rest)
        query, select = await _recall(context, click, action)
        if action == "download":
            return await send_download(context, query, select, click.display)
        display = await _display_for(context, click.display, action)
        if action in ("pair", "another"):
            query, display = await next_pair(context, query, select, display)
        rendered = await reply_to(context, solvers[query.name], query, select, display)
        if action == "meanings" or action in MEANINGS_PAGES:
            meanings = await meanings_of(context, rendered.screen, rendered.reply.words)
            if action == "meanings":
                return await context.send(meanings, private=True)
            return await context.replace(meanings)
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

    app.route(
        on_click, *CHANGING, *MEANINGS_PAGES, "open", "privately", "pair", "meanings", "download"
    )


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
