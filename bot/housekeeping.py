"""Deletion on a schedule: servers that removed the bot, and whatever expires."""

import asyncio
from typing import TYPE_CHECKING

from bot.clock import now
from bot.logs import log
from core.errors import StorageError
from core.games.rounds import store as rounds
from core.index import cache
from core.store import lists, queries, servers

if TYPE_CHECKING:
    from bot.client import Wordbarrel


async def hourly(bot: "Wordbarrel") -> None:
    while True:
        await asyncio.sleep(3600)
        await tidy(bot)


async def tidy(bot: "Wordbarrel") -> None:
    services = bot.services
    await asyncio.to_thread(cache.prune, services.config.home.cache)
    try:
        await queries.expire(services.database, now())
        await rounds.expire(services.database, now())
        if bot.is_ready():
            await _delete_departed(bot)
    except StorageError as error:
        log.warning("%s", error)


async def note_removal(bot: "Wordbarrel", guild_id: int) -> None:
    """Start the grace period afresh: the server may have come back since an earlier removal."""
    try:
        await servers.note_presence(bot.services.database, now(), here=[guild_id], gone=[guild_id])
    except StorageError as error:  # The next `tidy` makes up for it.
        log.warning("%s", error)


async def _delete_departed(bot: "Wordbarrel") -> None:
    """Also notices removals that happened while the bot was off."""
    services, database = bot.services, bot.services.database
    known = set(filter(services.config.owns, await servers.with_data(database)))
    here = {guild.id for guild in bot.guilds}  # Servers in an outage are among them.
    await servers.note_presence(database, now(), here=here, gone=known - here)
    for guild_id in filter(services.config.owns, await servers.overdue(database, now())):
        for stored in await lists.visible_to(database, guild_id):
            if stored.guild_id == guild_id:
                await services.catalogue.remove(stored)
        await servers.delete(database, guild_id)
        await services.reread_settings(guild_id)
