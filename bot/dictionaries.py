"""Which dictionary a person gets, here, with this server's words hidden."""

from typing import NamedTuple

from bot.chat import Context
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.store.lists import StoredList

_REFERENCE_LENGTH = 10


class SelectedDictionary(NamedTuple):
    dictionary: Dictionary
    reference: str  # For buttons. It follows the words, so a replaced list doesn't pass for it.


async def by_name(context: Context, name: str | None) -> SelectedDictionary:
    """Without a name, the server's default."""
    services = context.services
    settings = await services.settings(context.guild_id)
    try:
        stored = await services.catalogue.find(name or settings.dictionary, context.guild_id)
    except InputError:
        if name:
            raise
        settings = await services.reread_settings(context.guild_id)  # The operator removed it.
        stored = await services.catalogue.find(settings.dictionary, context.guild_id)
    return await _open(context, stored)


async def by_reference(context: Context, reference: str) -> SelectedDictionary:
    if not reference:
        return await _open(context, None)
    return await _open(
        context, await context.services.catalogue.find_by_digest(reference, context.guild_id)
    )


async def _open(context: Context, stored: StoredList | None) -> SelectedDictionary:
    settings = await context.services.settings(context.guild_id)
    loaded = await context.services.catalogue.load(stored)
    name, reference = (stored.name, stored.digest[:_REFERENCE_LENGTH]) if stored else (ENGLISH, "")
    return SelectedDictionary(
        await loaded.view(name, settings.hide_slurs, settings.hidden_words), reference
    )
