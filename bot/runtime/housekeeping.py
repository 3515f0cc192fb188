"""Deletion on a schedule: servers that removed the bot, and whatever expires."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.app import App
from bot.runtime.logs import describe, log
from bot.runtime.network import NETWORK_ERRORS
from core.errors import StorageError
from core.index import cache
from core.store import leaderboards, lists, owners, queries, servers

HOUR = 3600
_SERVERS_A_PAGE = 200
_NOT_IN_THE_SERVER = (10004, 50001)  # Unknown server, and no access.


def setup(app: App) -> None:
    async def every_hour() -> None:
        while True:
            await app.tasks.sleep(HOUR)
            await tidy(app)

    async def start() -> None:
        app.tasks.spawn(every_hour())

    app.hooks.on_start.append(start)


async def tidy(app: App) -> None:
    """Do the hourly chores. One that fails waits for the next hour, and holds up no other."""
    database = app.services.database
    await asyncio.to_thread(cache.prune, app.services.config.home.cache)
    expiring = [*app.hooks.upkeep, lambda time: queries.expire(database, time)]
    chores: list[Callable[[], Awaitable[object]]] = [
        *(
            partial(expire, app.clock.at_the_earliest())
            for expire in expiring
            if app.clock.is_known
        ),
        partial(_delete_departed, app),
        partial(leaderboards.expire_names, database),
        database.scrub,
    ]
    for chore in chores:
        try:
            await chore()
        except StorageError as error:
            log.warning("%s", error)
        except NETWORK_ERRORS as error:
            log.warning("Couldn't ask Discord which servers have the bot (%s)", describe(error))


async def _delete_departed(app: App) -> None:
    """Delete the data of servers that removed the bot long ago, asking Discord which they are."""
    services, database = app.services, app.services.database
    known = set(filter(services.config.owns, await owners.servers_with_data(database)))
    if not known:
        return
    here = await _servers_with_the_bot(app.client)
    await servers.count_an_hour(database, here=known & here, gone=known - here)
    for guild_id in filter(services.config.owns, await servers.overdue(database)):
        if await _has_the_bot(app.client, guild_id):
            await servers.note_use(database, guild_id)
            continue
        for stored in await lists.visible_to(database, guild_id):
            if stored.guild_id == guild_id:
                await services.catalogue.remove(stored)
        await owners.forget_server(database, guild_id)
        await services.reread_settings(guild_id)


async def _servers_with_the_bot(client: discord.Client) -> set[int]:
    """List them all, those in an outage too. discord.py stops at a short page, too early."""
    ids: set[int] = set()
    while True:
        after = discord.Object(max(ids, default=0))
        page = client.fetch_guilds(limit=_SERVERS_A_PAGE, after=after, with_counts=False)
        new = {guild.id async for guild in page} - ids
        if not new:
            return ids
        ids |= new


async def _has_the_bot(client: discord.Client, guild_id: int) -> bool:
    try:
        await client.fetch_guild(guild_id, with_counts=False)
    except (discord.NotFound, discord.Forbidden) as error:
        if error.code not in _NOT_IN_THE_SERVER:  # Such as a block on the bot itself.
            raise
        return False
    return True
