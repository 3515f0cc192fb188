"""Which dictionary a person gets, here, with this server's words hidden."""

from typing import NamedTuple

from bot.chat import Chat
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.store.lists import StoredList

_REFERENCE_LENGTH = 10


class Chosen(NamedTuple):
    dictionary: Dictionary
    reference: str  # For buttons. It follows the words, so a replaced list doesn't pass for it.


async def by_name(chat: Chat, name: str | None) -> Chosen:
    """Without a name, the server's default."""
    services = chat.services
    settings = await services.settings(chat.guild_id)
    try:
        stored = await services.catalogue.find(name or settings.dictionary, chat.guild_id)
    except InputError:
        if name:
            raise
        settings = await services.reread_settings(chat.guild_id)  # The operator removed it.
        stored = await services.catalogue.find(settings.dictionary, chat.guild_id)
    return await _open(chat, stored)


async def by_reference(chat: Chat, reference: str) -> Chosen:
    if not reference:
        return await _open(chat, None)
    return await _open(chat, await chat.services.catalogue.find_by_digest(reference, chat.guild_id))


async def _open(chat: Chat, stored: StoredList | None) -> Chosen:
    settings = await chat.services.settings(chat.guild_id)
    loaded = await chat.services.catalogue.load(stored)
    name, reference = (stored.name, stored.digest[:_REFERENCE_LENGTH]) if stored else (ENGLISH, "")
    return Chosen(await loaded.view(name, settings.hide_slurs, settings.hidden_words), reference)
