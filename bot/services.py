"""What the handlers share. It is opened once, and outlives connections to Discord."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from cachetools import LRUCache

from bot.config import Config
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.catalogue import Catalogue
from core.dictionaries.indexes import Indexes
from core.settings import Settings
from core.store import servers
from core.store.database import Database

_SETTINGS_KEPT = 10_000


class Services:
    """The state file, the word lists and the servers' settings."""

    def __init__(self, config: Config, database: Database) -> None:
        self.config = config
        self.database = database
        self.has_commands = False  # As far as Discord is concerned.
        indexes = Indexes(config.home.cache, config.index_megabytes)
        self.catalogue = Catalogue(database, indexes, config.upload_megabytes)
        # Safe to keep: a server's commands all come to the one process that has its shard.
        self._settings: LRUCache[int, Settings] = LRUCache(_SETTINGS_KEPT)

    @classmethod
    @asynccontextmanager
    async def open(cls, config: Config) -> AsyncIterator["Services"]:
        async with Database.open(config.home.state) as database:
            services = cls(config, database)
            # Fill the caches now, so that the first person to ask doesn't wait for them.
            english = await (await services.catalogue.load(None)).dictionary(ENGLISH, True, ())
            await english.meanings(["word"])
            yield services

    async def settings(self, guild_id: int) -> Settings:
        if (settings := self._settings.get(guild_id)) is None:
            stored = await servers.settings_of(self.database, guild_id)
            # A change may have been saved during that read, and is then the newer one.
            settings = self._settings.setdefault(guild_id, stored)
        return settings

    async def change_settings(
        self, guild_id: int, change: Callable[[Settings], Settings]
    ) -> Settings:
        changed = await servers.change_settings(self.database, guild_id, change)
        self._settings[guild_id] = changed
        return changed

    async def reread_settings(self, guild_id: int) -> Settings:
        """Read a server's settings afresh, after something other than `change_settings` touched
        them.
        """
        self._settings.pop(guild_id, None)
        return await self.settings(guild_id)
