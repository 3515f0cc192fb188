"""Players are shown by name: a mention that may not ping can show as an unknown user."""

from collections.abc import Mapping

from bot.app import App
from bot.interactions.markup import plain
from core.store import leaderboards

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

    Those that are empty in `known` come from the server's stored names. Someone who has none there
    is mentioned, which pings nobody.
    """
    by_id = {user_id: name for user_id, name in known.items() if name}
    if missing := known.keys() - by_id.keys():
        by_id |= await leaderboards.names_of(app.services.database, guild_id, missing)
    return {
        user_id: shown_name(by_id[user_id]) if user_id in by_id else f"<@{user_id}>"
        for user_id in known
    }
