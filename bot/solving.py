"""From a query to its reply, the same way for a command and for a button."""

import asyncio
import gzip
import random
from dataclasses import replace
from typing import Any

from bot import dictionaries
from bot.button_ids import SAVED, ButtonIds, Click, decode_query, unreadable
from bot.chat import Context
from bot.clock import now
from bot.dictionaries import SelectedDictionary
from bot.guard import guarded
from bot.logs import log
from bot.replies.answers import reply_to
from bot.replies.reply import File, Reply
from bot.replies.scene import RenderContext
from core import Dictionary, LockDesign, LockWords, MakeAWord, OneHand, Padlock, Twins, solve
from core.engine.query import Query, off_loop_if_large
from core.errors import InputError, StorageError
from core.exports import as_file
from core.phrases import plural
from core.store import queries

TURNING = ("first", "previous", "next", "last", "switch", "another")  # Change the clicked message.
OPENING = ("open", "pair")  # Post a new one.


async def answer(
    context: Context, query: Query[Any], dictionary: str | None, private: bool
) -> None:
    settings = await context.services.settings(context.guild_id)
    context.private = private or settings.answers == "private"
    chosen = await dictionaries.by_name(context, dictionary)
    reply = await _reply(context, query, chosen)
    await context.send(reply, private=_repeats_hidden_word(query, chosen.dictionary))


@guarded
async def on_click(context: Context, action: str, rest: str) -> None:
    click = Click.parse(rest)
    query, chosen = await _recall(context, click)
    page, at_random = click.page, action in ("pair", "another")
    if at_random:
        query = await _random_padlock(query, chosen.dictionary)
    reply = await _reply(context, query, chosen, page, at_random=at_random)
    if click.owner_id == context.user_id and action in TURNING:
        await context.replace(reply)
    else:
        settings = await context.services.settings(context.guild_id)
        theirs = click.owner_id != context.user_id
        private = theirs or context.on_private_message or settings.answers == "private"
        await context.send(reply, private=private)


@guarded
async def on_download(context: Context, action: str, rest: str) -> None:
    query, (dictionary, _) = await _recall(context, Click.parse(rest))
    if not isinstance(query, MakeAWord | OneHand | LockWords | Twins | Padlock):
        raise unreadable()
    name, noun = (
        f"{type(query).__name__.lower()}.txt",
        "group" if isinstance(query, Twins) else "word",
    )
    async with context.services.downloads.turn(context.user_id):
        found = await _solve(context, query, dictionary)
        data = await asyncio.to_thread(as_file, found)
        if len(data) > context.interaction.filesize_limit:
            name, data = f"{name}.gz", await asyncio.to_thread(gzip.compress, data)
    if len(data) > context.interaction.filesize_limit:
        raise InputError("That file would be too large for Discord. Narrow the search.")
    hidden = f" · {found.hidden:,} hidden" if found.hidden else ""
    reply = Reply(
        f"{plural(found.total, noun)} from {dictionary.name}{hidden}",
        file=File(name, lambda: data),
        instead_of_file="I can't attach files here. The pages have every word; for a file, "
        "give me the Attach Files permission or ask me in a DM.",
    )
    await context.send(reply, private=True)


async def _recall(context: Context, click: Click) -> tuple[Query[Any], SelectedDictionary]:
    text: str | None = click.query
    if click.query.startswith(SAVED):
        text = await queries.load(context.services.database, click.query.removeprefix(SAVED))
    if text is None:
        raise InputError("This reply is too old for its buttons to work. Run the command again.")
    return decode_query(text), await dictionaries.by_reference(context, click.dictionary)


async def _solve(context: Context, query: Query[Any], dictionary: Dictionary) -> Any:  # noqa: ANN401
    if isinstance(query, MakeAWord):
        context.bot.referee.check_fair(context, query.letters)
    if isinstance(query, LockDesign):
        async with context.services.designs.turn(context.user_id):
            return await solve(query, dictionary)
    return await solve(query, dictionary)


async def _reply(
    context: Context,
    query: Query[Any],
    chosen: SelectedDictionary,
    page: int = 0,
    *,
    at_random: bool = False,
) -> Reply:
    found = await _solve(context, query, chosen.dictionary)
    settings = await context.services.settings(context.guild_id)
    ids = ButtonIds(context.user_id, chosen.reference)
    scene = RenderContext(chosen.dictionary, ids, page, settings.answers == "spoiler", at_random)
    reply = await off_loop_if_large(chosen.dictionary, lambda: reply_to(query, found, scene))
    try:
        for text in ids.unsaved:
            await queries.save(context.services.database, text, now())
    except StorageError as error:
        log.warning("%s", error)
        return replace(reply, rows=[])
    return reply


async def _random_padlock(query: Query[Any], dictionary: Dictionary) -> Padlock:
    if not isinstance(query, Twins):
        raise unreadable()
    # Pairs of everyday words are the ones that delight.
    for common in (dictionary.english, query.common):
        groups = await solve(replace(query, common=common), dictionary)
        if groups.total >= 10:
            break
    if not groups.total:
        raise InputError(f"{dictionary.name} has no such twins. Try /twins.")
    [group] = groups.page(random.randrange(groups.total), 1)
    return Padlock(random.choice(group.words), common=query.common)


def _repeats_hidden_word(query: Query[Any], dictionary: Dictionary) -> bool:
    """A reply repeats what was typed, and the bot doesn't say a hidden word in public."""
    typed = (value for value in vars(query).values() if isinstance(value, str))
    folded = (dictionary.alphabet.fold(text) for text in typed)
    return any(dictionary.hides("".join(filter(str.isalpha, text))) for text in folded)
