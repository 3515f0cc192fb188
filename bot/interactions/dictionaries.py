"""Which dictionary a server gets, with its words hidden."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, NamedTuple

from bot.app import App, Question, Restriction
from bot.interactions.limits import WAITING_FOR_AN_INDEX_IN_ALL, BusyError, JobLimiter
from bot.interactions.markup import without_remark
from core import Dictionary, InputError, WordbarrelError
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.indexes import LoadedIndex
from core.store.lists import StoredList

if TYPE_CHECKING:  # A context sends replies, and those are checked against a dictionary.
    from bot.interactions.context import Context

_REFERENCE_LENGTH = 10


class SelectedDictionary(NamedTuple):
    """A server's dictionary, and how a control refers to it."""

    dictionary: Dictionary
    reference: str  # For buttons. It follows the words, so a replaced list doesn't pass for it.


Select = Callable[[], Awaitable[SelectedDictionary]]


async def by_name(app: App, guild_id: int, name: str | None = None) -> SelectedDictionary:
    """Open the dictionary of that name, or the server's default."""
    if name:
        stored = await app.services.catalogue.find(without_remark(name), guild_id)
    else:
        stored = await default_list(app, guild_id)
    return await _open(app, guild_id, stored)


async def of_a_game(app: App, guild_id: int, name: str) -> Dictionary:
    """Open a game's dictionary, with the words that are hidden now.

    A game can outlive its list, and then gets the bundled one.
    """
    try:
        return (await by_name(app, guild_id, name)).dictionary
    except WordbarrelError:
        return (await by_name(app, guild_id, ENGLISH)).dictionary


async def by_reference(app: App, guild_id: int, reference: str) -> SelectedDictionary:
    """Open the dictionary that a control refers to."""
    stored = await app.services.catalogue.find_by_digest(reference, guild_id) if reference else None
    return await _open(app, guild_id, stored)


async def default_list(app: App, guild_id: int) -> StoredList | None:
    """Find a server's default list. None stands for the bundled one."""
    services = app.services
    try:
        return await services.catalogue.find(
            (await services.settings(guild_id)).dictionary, guild_id
        )
    except InputError:  # The operator has removed it.
        settings = await services.reread_settings(guild_id)
        return await services.catalogue.find(settings.dictionary, guild_id)


@asynccontextmanager
async def dictionary_in_turn(
    context: "Context", limiter: JobLimiter | None, select: Select
) -> AsyncIterator[SelectedDictionary]:
    """Wait for a turn, if the work needs one, and give the dictionary to do it with."""
    if limiter is None:
        yield await select()
        return
    await _have_its_index_built(select)
    async with limiter.turn(context.user_id, context.guild_id):
        yield await select()


async def _have_its_index_built(select: Select) -> None:
    """Build it before taking a turn, so that nobody waits behind that, and don't hold on to it."""
    await select()


async def restricted(
    context: "Context", dictionary: Dictionary, typed: list[str]
) -> tuple[Dictionary, list[Restriction]]:
    """Ask the games what to keep from this person, and give the dictionary without those words."""
    question = Question(context.user_id, context.guild_id, dictionary, typed)
    restrictions = [rule for ask in context.app.hooks.restrictions for rule in await ask(question)]
    held_back = [words for rule in restrictions for words in rule.held_back]
    return dictionary.holding_back(held_back) if held_back else dictionary, restrictions


async def _open(app: App, guild_id: int, stored: StoredList | None) -> SelectedDictionary:
    settings = await app.services.settings(guild_id)
    loaded = await _load(app, guild_id, stored)
    name, reference = (stored.name, stored.digest[:_REFERENCE_LENGTH]) if stored else (ENGLISH, "")
    dictionary = await loaded.dictionary(
        name,
        settings.hide_slurs,
        settings.hidden_words,
        hide_crude=settings.hide_crude,
        polite=True,
    )
    return SelectedDictionary(dictionary, reference)


async def _load(app: App, guild_id: int, stored: StoredList | None) -> LoadedIndex:
    catalogue, waiting = app.services.catalogue, app.limits.waiting_for_an_index
    if stored is None or catalogue.indexes.has(stored.digest):
        return await catalogue.load(stored)
    refusal = f"I'm still getting {stored.name} ready. Try again in a minute."
    if waiting.total >= WAITING_FOR_AN_INDEX_IN_ALL:
        raise BusyError(refusal)
    with waiting.join(guild_id, refusal):
        return await catalogue.load(stored)
