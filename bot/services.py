"""What the handlers share. It is opened once, and outlives connections to Discord."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.config import Config
from bot.limits import JobLimiter
from core.dictionaries.catalogue import Catalogue
from core.dictionaries.indexes import Indexes
from core.settings import Settings
from core.store import servers
from core.store.database import Database

_SETTINGS_KEPT = 10_000


class Services:
    def __init__(self, config: Config, database: Database) -> None:
        self.config = config
        self.database = database
        self.catalogue = Catalogue(database, Indexes(config.home.cache, config.index_megabytes))
        self.downloads = JobLimiter("downloads", uses=15, minutes=1, waiting=20)
        self.designs = JobLimiter("dial designs", uses=15, minutes=1, waiting=10)
        self.imports = JobLimiter("imports", uses=15, minutes=10, waiting=4)
        # Safe to keep: a server's commands all come to the one process that has its shard.
        self._settings: dict[int, Settings] = {}

    @classmethod
    @asynccontextmanager
    async def open(cls, config: Config) -> AsyncIterator["Services"]:
        async with Database.open(config.home.state) as database:
            services = cls(config, database)
            await services.catalogue.load(None)
            yield services

    async def settings(self, guild_id: int) -> Settings:
        if (settings := self._settings.get(guild_id)) is None:
            stored = await servers.settings_of(self.database, guild_id)
            if len(self._settings) >= _SETTINGS_KEPT:
                del self._settings[next(iter(self._settings))]
            # A change may have overtaken us.
            settings = self._settings.setdefault(guild_id, stored)
        return settings

    async def change_settings(
        self, guild_id: int, change: Callable[[Settings], Settings]
    ) -> Settings:
        changed = await servers.change_settings(self.database, guild_id, change)
        self._settings[guild_id] = changed
        return changed

    async def reread_settings(self, guild_id: int) -> Settings:
        """After something other than `change_settings` has touched them."""
        self._settings.pop(guild_id, None)
        return await self.settings(guild_id)
