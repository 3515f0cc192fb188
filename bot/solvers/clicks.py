"""Route the controls on a solver's reply."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bot.app import App
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.solvers.button_ids import SAVED, Click, Display, decode_query
from bot.solvers.downloads import send_download
from bot.solvers.flow import reply_to
from bot.solvers.meanings import meanings_of
from bot.solvers.solver import Solver
from bot.solvers.tours import next_pair
from core import InputError
from core.store import queries

# These change the clicked message, and the others post a new one.
CHANGING = ("first", "previous", "next", "last", "switch", "another", "choose")
ANOTHER_QUESTION = ("open", "pair", "another")
MEANINGS_PAGES = ("meanings-first", "meanings-previous", "meanings-next", "meanings-last")


def setup(app: App, solvers: Mapping[str, Solver[Any]]) -> None:
    @guarded
    async def on_click(context: Context, action: str, rest: str) -> None:
        click = Click.parse(rest)
        display, changes = click.display, ""
        if action == "choose":
            encoded, mark, options = context.chosen.partition("&")
            display, changes = Display.parse(encoded), mark + options
        asked, context.named = queries.without_marks(await _query_of(context, click))
        query = decode_query(asked + changes)
        select = partial(dictionaries.by_reference, context.app, context.guild_id, click.dictionary)
        settings = await context.services.settings(context.guild_id)
        if settings.answers == "spoiler":
            display = display._replace(spoiler=True)
        if action == "download":
            return await send_download(context, query, select, display)
        if action in ("pair", "another"):
            query, display = await next_pair(context, query, select, display)
        rendered = await reply_to(context, solvers[query.name], query, select, display)
        if action == "meanings" or action in MEANINGS_PAGES:
            meanings = await meanings_of(context, rendered.screen, rendered.reply.words)
            respond = (
                partial(context.send, private=True) if action == "meanings" else context.replace
            )
            return await respond(meanings)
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


async def _query_of(context: Context, click: Click) -> str:
    if not click.query.startswith(SAVED):
        return click.query
    text = await queries.load(context.services.database, click.query.removeprefix(SAVED))
    if text is None:
        raise InputError("This reply is too old for its buttons to work. Run the command again.")
    return text
