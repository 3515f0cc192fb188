"""Posts each server's puzzle when its day turns."""

import asyncio

from bot.app import App
from bot.games.daily import messages
from bot.games.daily.days import Days
from bot.games.names import names_in, shown_place
from bot.interactions.replies import Reply, deliver
from bot.runtime.clock import now
from bot.runtime.logs import describe, log
from bot.runtime.network import NETWORK_ERRORS, is_automod, is_transient
from core.errors import InputError, StorageError, WordbarrelError
from core.games.daily import store
from core.games.daily.store import Post
from core.wording import plural

SECONDS_BETWEEN_POSTS = 0.2  # A tenth of the 50 requests a second that Discord allows.
RETRY_SECONDS = 60
_LONGEST_SLEEP = 3600  # A timer doesn't notice a jump of the clock.
_BEST_SHOWN = 3


class Poster:
    def __init__(self, app: App, days: Days) -> None:
        self._app, self._days, self._database = app, days, app.services.database
        self._timer: asyncio.Task[None] | None = None
        self._posting = asyncio.Lock()

    async def check_now(self) -> None:
        self._check_after(0)

    def _check_after(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._app.tasks.spawn(self._wait_and_post(seconds))

    async def _wait_and_post(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._timer = None  # From here on it must not be cancelled.
        async with self._posting:
            seconds = RETRY_SECONDS
            try:
                seconds = await self._post_all_due()
            except StorageError as error:
                log.warning("%s", error)
            finally:
                if not self._app.tasks.stopping:
                    self._check_after(seconds)

    async def _post_all_due(self) -> float:
        """Gives the seconds until there is more to do."""
        next_time = now() + _LONGEST_SLEEP
        for post in await store.active_posts(self._database):
            if not self._app.services.config.owns(post.guild_id):
                continue
            # Only ever today's: the days of an outage are gone.
            today = post.schedule.day_at(now())
            if today > post.posted_day:
                if not await self._post(post, today):
                    next_time = min(next_time, now() + RETRY_SECONDS)
                await asyncio.sleep(SECONDS_BETWEEN_POSTS)
            next_time = min(next_time, post.schedule.start_of(today + 1))
        return max(next_time - now(), 0)

    async def _post(self, post: Post, today: int) -> bool:
        """False if it should be tried again."""
        database, guild_id = self._database, post.guild_id
        try:
            reply = await self._reply(post, today)
        except InputError as error:
            await store.stop_post(database, guild_id, str(error))
            return True
        except WordbarrelError:  # Busy, or short of storage.
            return False
        # Noted first, so that no crash or second process can post a day twice.
        if not await store.move_posted_day(database, guild_id, post.posted_day, today):
            return True
        channel = self._app.client.get_partial_messageable(post.channel_id)
        nonce = f"{guild_id:x}-{today}"  # With it Discord drops a retry of a post that did land.
        try:
            await deliver(
                reply,
                self._app.mentions,
                lambda view, files: channel.send(view=view, files=files, nonce=nonce),
            )
        except NETWORK_ERRORS as error:
            log.warning("Couldn't post a daily puzzle (%s)", describe(error))
            if is_transient(error):
                await store.move_posted_day(database, guild_id, today, post.posted_day)
                return False
            if not is_automod(error):  # That is about this day's text, not about the channel.
                await store.stop_post(
                    database, guild_id, "Its channel is gone, or I may not post there."
                )
        return True

    async def _reply(self, post: Post, today: int) -> Reply:
        day = await self._days.day(post.guild_id, today, post.schedule)
        yesterday = day.key._replace(day=today - 1)
        best = await store.by_points(self._database, post.guild_id, yesterday, _BEST_SHOWN)
        names = await names_in(self._app, post.guild_id, {one.user_id: "" for one in best})
        lines = [
            f"{shown_place(place)} {names[user_id]} **{plural(score, 'point')}**"
            for place, user_id, score in best
        ]
        return messages.post(day, lines)
