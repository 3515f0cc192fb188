"""Each server's daily post: where and when it goes, and which was the last."""

from typing import NamedTuple

from core.games.daily import store
from core.games.daily.schedule import Schedule, day_at
from core.store.database import Database


class Post(NamedTuple):
    guild_id: int
    channel_id: int
    schedule: Schedule
    posted_day: int  # By the schedule's own dates.
    stopped: str = ""  # Why, if it has.

    def is_due(self, now: float) -> bool:
        # A day in the future was noted by a wrong clock, and mustn't stop today's.
        return not self.stopped and self.posted_day != self.schedule.day_at(now)


async def post_of(database: Database, guild_id: int) -> Post | None:
    return next(iter(await _posts(database, "guild_id = ?", guild_id)), None)


async def next_time(database: Database, post: Post, now: float) -> float:
    """Say when the next post will go. A channel gets each puzzle once, however its hour changes."""
    date = post.schedule.day_at(now) + 1
    start = post.schedule.start_of(date)
    board = await store.board_of(database, post.guild_id, day_at(start))
    return post.schedule.start_of(date + 1) if board.channel_id == post.channel_id else start


async def active_posts(database: Database) -> list[Post]:
    return await _posts(database, "stopped = ''")


async def _posts(database: Database, condition: str, *values: int) -> list[Post]:
    rows = await database.read(
        "SELECT guild_id, channel_id, hour, timezone, posted_day, stopped FROM daily_posts"
        f" WHERE {condition}",
        *values,
    )
    return [
        Post(guild_id, channel_id, Schedule(hour, timezone), posted_day, stopped)
        for guild_id, channel_id, hour, timezone, posted_day, stopped in rows
    ]


async def set_post(database: Database, post: Post) -> None:
    await database.write(
        "INSERT OR REPLACE INTO daily_posts"
        " (guild_id, channel_id, hour, timezone, posted_day, stopped) VALUES (?, ?, ?, ?, ?, '')",
        post.guild_id,
        post.channel_id,
        post.schedule.hour,
        post.schedule.timezone,
        post.posted_day,
    )


async def note_posted(database: Database, guild_id: int, day: int) -> None:
    await database.write("UPDATE daily_posts SET posted_day = ? WHERE guild_id = ?", day, guild_id)


async def stop_post(database: Database, guild_id: int, why: str) -> None:
    await database.write("UPDATE daily_posts SET stopped = ? WHERE guild_id = ?", why, guild_id)


async def delete_post(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM daily_posts WHERE guild_id = ?", guild_id)
