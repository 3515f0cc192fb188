"""Deletion on a schedule: servers that removed the bot, and whatever expires."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from discord.ext import tasks

from bot.app import App
from bot.runtime.clock import now
from bot.runtime.logs import describe, log
from bot.runtime.network import NETWORK_ERRORS
from core.errors import StorageError
from core.index import cache
from core.store import lists, names, owners, queries, servers


def setup(app: App) -> None:
    @tasks.loop(hours=1)
    async def hourly() -> None:
        await tidy(app)

    async def run() -> None:
        await hourly.start()  # Cancelling this stops the loop.

    async def start() -> None:
        app.tasks.spawn(run())

    app.on_start.append(start)


async def tidy(app: App) -> None:
    """A chore that fails waits for the next hour, and doesn't hold up the others."""
    database = app.services.database
    await asyncio.to_thread(cache.prune, app.services.config.home.cache)
    chores: list[Callable[[], Awaitable[object]]] = [
        *app.upkeep,
        partial(queries.expire, database, now()),
        partial(_delete_departed, app),
        partial(names.expire, database),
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
    """Discord is asked, since no event comes while the bot is off or its session is lost."""
    services, database = app.services, app.services.database
    known = set(filter(services.config.owns, await owners.servers_with_data(database)))
    if not known:
        return
    # Servers in an outage are among them.
    here = {guild.id async for guild in app.client.fetch_guilds(limit=None, with_counts=False)}
    await servers.note_presence(database, now(), here=known & here, gone=known - here)
    for guild_id in filter(services.config.owns, await servers.overdue(database, now())):
        for stored in await lists.visible_to(database, guild_id):
            if stored.guild_id == guild_id:
                await services.catalogue.remove(stored)
        await owners.forget_server(database, guild_id)
        await services.reread_settings(guild_id)
