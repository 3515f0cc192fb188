"""Players are shown by name: a mention that may not ping shows most people an unknown user."""

import asyncio
import contextlib
from collections.abc import Mapping

from bot.app import App
from bot.interactions.markup import plain
from bot.runtime.network import NETWORK_ERRORS
from core.errors import StorageError
from core.store import names

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LONGEST_NAME = 32


def shown_name(name: str) -> str:
    """Make a display name safe to put in a reply."""
    return plain("".join(filter(str.isprintable, name[:_LONGEST_NAME])).strip()) or "A player"


def shown_place(place: int) -> str:
    """Write a place on a leaderboard, as a medal for the first three."""
    return _MEDALS.get(place, f"`#{place}`")


async def names_in(app: App, guild_id: int, known: Mapping[int, str]) -> dict[int, str]:
    """Give players' names, ready to show.

    Those that are empty in `known` come from the server's stored names, or from Discord.
    """
    database = app.services.database
    by_id = {user_id: name for user_id, name in known.items() if name}
    if missing := known.keys() - by_id.keys():
        by_id |= await names.names_of(database, guild_id, missing)
    # Scores from before names were stored have none.
    if missing := known.keys() - by_id.keys():
        fetched = dict(await asyncio.gather(*(_fetch(app, user_id) for user_id in missing)))
        with contextlib.suppress(StorageError):
            await names.note_all(database, guild_id, fetched)
        by_id |= fetched
    return {user_id: shown_name(name) for user_id, name in by_id.items()}


async def _fetch(app: App, user_id: int) -> tuple[int, str]:
    try:
        return user_id, (await app.client.fetch_user(user_id)).display_name
    except NETWORK_ERRORS:
        return user_id, ""
