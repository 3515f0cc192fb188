"""Post each server's puzzle at its hour, and keep the post up to date."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.app import App
from bot.games.daily import messages
from bot.games.daily.days import Days
from bot.games.daily.standings import best_of
from bot.games.editing import Editor
from bot.games.playing import names_in, shown_place
from bot.interactions.delivery import deliver, deliver_edit, edit_in_a_channel
from bot.interactions.replies import Reply
from bot.runtime.logs import describe, log
from bot.runtime.network import (
    NETWORK_ERRORS,
    is_about_the_bot,
    is_about_the_channel,
    is_automod,
    keep_trying,
)
from core.errors import InputError, StorageError, WordbarrelError
from core.games.daily import posts, store
from core.games.daily.posts import Post
from core.games.daily.schedule import day_at

SECONDS_BETWEEN_POSTS = 0.04  # Half of the 50 requests a second that Discord allows.
POSTS_AT_ONCE = 10
RETRY_SECONDS = 60
PAUSE_SECONDS = 900  # After an error about the bot itself. Discord bans one that keeps trying.
SECONDS_BETWEEN_EDITS = 60
_QUARTER_HOUR = 900  # In every time zone, each hour begins on one of these.
_BEST_SHOWN = 3


class Poster:
    """Sends the daily posts of this process's servers, and edits them as people play."""

    def __init__(self, app: App, days: Days) -> None:
        self._app, self._days, self._database = app, days, app.services.database
        self._paused_until = 0.0
        self._editor = Editor(app.tasks, SECONDS_BETWEEN_EDITS)

    async def start(self) -> None:
        self._app.tasks.spawn(self._keep_posting())
        self._app.tasks.spawn(self._catch_up())

    def renew(self, guild_id: int, day: int) -> None:
        """Have a server's post show the latest play, now or within a minute."""
        if guild_id:
            self._editor.ask((guild_id, day), partial(self._edit, guild_id, day))

    def renew_latest(self, guild_id: int) -> None:
        """Bring up to date the posts that may still be in view."""
        today = day_at(self._app.clock.now())
        self.renew(guild_id, today)
        self.renew(guild_id, today - 1)

    async def forget(self, user_id: int, guild_ids: set[int]) -> None:
        """Take a forgotten person's name off the latest posts."""
        for guild_id in guild_ids:
            self.renew_latest(guild_id)

    async def _catch_up(self) -> None:
        """Show the plays whose edit was still waiting when the bot last stopped."""
        today = day_at(self._app.clock.now())
        for guild_id in await store.servers_with_a_played_post(self._database, today):
            if self._app.services.config.owns(guild_id):
                self.renew(guild_id, today)
                await self._app.tasks.sleep(SECONDS_BETWEEN_POSTS)

    async def _keep_posting(self) -> None:
        while True:
            try:
                all_went = await self._post_all_due()
            except StorageError as error:
                log.warning("%s", error)
                all_went = False
            if self._app.clock.now() < self._paused_until:
                seconds: float = PAUSE_SECONDS
            else:
                seconds = (
                    _QUARTER_HOUR + 1 - self._app.clock.now() % _QUARTER_HOUR
                    if all_went
                    else RETRY_SECONDS
                )
            await self._app.tasks.sleep(seconds)

    async def _post_all_due(self) -> bool:
        """Send the posts that are due, and say whether none has to be tried again."""
        sent: list[Post] = []
        free_places = asyncio.Semaphore(POSTS_AT_ONCE)

        async def send(post: Post) -> None:
            try:
                if await self._post(post):
                    sent.append(post)
            except WordbarrelError as error:  # Busy, or short of storage.
                log.warning("%s", error)
            finally:
                free_places.release()

        owns, sending = self._app.services.config.owns, []
        active = await posts.active_posts(self._database)
        due = [
            post for post in active if owns(post.guild_id) and post.is_due(self._app.clock.now())
        ]
        for post in due:
            await free_places.acquire()
            if self._app.clock.now() < self._paused_until:
                break
            sending.append(self._app.tasks.spawn(send(post)))
            await self._app.tasks.sleep(SECONDS_BETWEEN_POSTS)
        if sending:
            await asyncio.wait(sending)
        return len(sent) == len(due)

    async def _post(self, post: Post) -> bool:
        """Post today's puzzle, never an outage's, and give False if it should be tried again."""
        database, guild_id, now = self._database, post.guild_id, self._app.clock.now()
        if await posts.post_of(database, guild_id) != post:  # A manager has just changed it.
            return False
        # A channel has today's already if its hour was changed since.
        board = await store.board_of(database, guild_id, day_at(now))
        if board.channel_id != post.channel_id and not await self._send(post, day_at(now)):
            return False
        await _insist(partial(posts.note_posted, database, guild_id, post.schedule.day_at(now)))
        return True

    async def _send(self, post: Post, today: int) -> bool:
        """Send a post, or stop it for good. It gives False if it should be tried again."""
        database, guild_id = self._database, post.guild_id
        channel = self._app.client.get_partial_messageable(post.channel_id)
        nonce = f"{guild_id:x}-{today}"  # With it Discord drops a retry of a post that did land.
        try:
            message = await deliver(
                await self._reply(guild_id, today),
                self._app,
                guild_id,
                lambda view, files: channel.send(view=view, files=files, nonce=nonce),
            )
        except InputError as error:
            await posts.stop_post(database, guild_id, str(error))
        except NETWORK_ERRORS as error:
            log.warning("Couldn't post a daily puzzle (%s)", describe(error))
            if is_about_the_bot(error):
                self._paused_until = self._app.clock.now() + PAUSE_SECONDS
            if not is_about_the_channel(error):
                return is_automod(error)  # That is about this day's text, and would happen again.
            why = "Its channel is gone, or I may not post there."
            await posts.stop_post(database, guild_id, why)
        else:
            await _insist(
                partial(store.note_post, database, guild_id, today, channel.id, message.id)
            )
        return True

    async def _edit(self, guild_id: int, day: int) -> None:
        board = await store.board_of(self._database, guild_id, day)
        if board.message_id:
            edit = edit_in_a_channel(self._app, board.channel_id, board.message_id)
            await deliver_edit(await self._reply(guild_id, day), self._app, guild_id, edit)

    async def _reply(self, guild_id: int, today: int) -> Reply:
        day = await self._days.day(guild_id, today)
        best = await best_of(self._app, self._days, guild_id, today - 1, _BEST_SHOWN)
        pangram_id = (await store.board_of(self._database, guild_id, today)).pangram_id
        named = [user_id for _, user_id, _ in best] + ([pangram_id] if pangram_id else [])
        names = await names_in(self._app, guild_id, dict.fromkeys(named, ""))
        targets = list(map(day.puzzle.fold, day.targets))
        return messages.post(
            day,
            await store.together(self._database, guild_id, day.key, targets),
            names.get(pangram_id, ""),
            [f"{shown_place(place)} {names[user_id]} {score}" for place, user_id, score in best],
        )


async def _insist(note: Callable[[], Awaitable[None]]) -> None:
    """Note what was sent, however long that takes. Otherwise it would be sent again."""
    await keep_trying(note, "A daily post waits to be noted", wait=1)
