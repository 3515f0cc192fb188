"""Note which servers are in use, so that their data is kept."""

from cachetools import TTLCache

from bot.runtime.clock import stopwatch
from bot.runtime.logs import log
from bot.runtime.tasks import Tasks
from core import StorageError
from core.store import servers
from core.store.database import Database

_SERVERS_REMEMBERED, _SECONDS_BETWEEN_NOTES = 100_000, 3600


class Retention:
    """Tells the state file of a server's use, at most once an hour."""

    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database, self._tasks = database, tasks
        self._noted: TTLCache[int, bool] = TTLCache(
            _SERVERS_REMEMBERED, _SECONDS_BETWEEN_NOTES, stopwatch
        )

    def note_use(self, guild_id: int) -> None:
        if guild_id and guild_id not in self._noted:
            self._noted[guild_id] = True
            self._tasks.spawn(self._store(guild_id))

    async def _store(self, guild_id: int) -> None:
        try:
            await servers.note_use(self._database, guild_id)
        except StorageError as error:
            self._noted.pop(guild_id, None)
            log.warning("%s", error)
