"""/daily-post, and its line in /settings."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands

from bot.app import App
from bot.games.daily.days import Days
from bot.games.daily.poster import Poster
from bot.interactions.context import Context
from bot.interactions.guard import guarded, suggesting
from bot.interactions.markup import escaped
from bot.interactions.options import Help, for_servers
from bot.interactions.replies import line
from core.errors import InputError, WordbarrelError
from core.games.daily import posts
from core.games.daily.posts import Post
from core.games.daily.schedule import DEFAULT_POST_HOUR, ENOUGH_HOURS, Schedule, written, zones_like
from core.wording import plural


class _Postable(app_commands.Transformer):
    """A channel that takes messages, as Discord describes it: the bot keeps no channels."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.public_thread, kinds.private_thread]

    async def transform(self, interaction: discord.Interaction, value: discord.Object, /) -> int:
        return value.id


def setup(app: App, days: Days, poster: Poster) -> None:
    database = app.services.database

    @for_servers
    @app_commands.command(
        name="daily-post",
        extras=Help(
            "For managers", "", {"hour:9 timezone:London": "Posts it here each morning"}
        ).extras,
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        channel="Where to post it (default: where it is now, or here)",
        hour=f"When to post it, from 0 to 23 (default: {DEFAULT_POST_HOUR})",
        timezone="A city, EST, UTC+2 or the like, or your time now (default: UTC)",
        off="Stop posting it",
    )
    @app_commands.autocomplete(timezone=_suggest_zone)
    @guarded
    async def daily_post(
        context: Context,
        channel: app_commands.Transform[int, _Postable] | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        timezone: str | None = None,
        off: bool = False,
    ) -> None:
        """Have the daily puzzle posted in a channel each day"""
        context.private = True
        context.require_manager()
        if off:
            await posts.delete_post(database, context.guild_id)
            return await context.send(line("The daily post is off. /daily works as before."))
        old = await posts.post_of(database, context.guild_id)
        usual = old.schedule if old else Schedule(DEFAULT_POST_HOUR)
        hour = usual.hour if hour is None else hour
        schedule = Schedule.parse(hour, timezone or usual.timezone, context.now)
        usual_channel = (
            old.channel_id if old and not old.stopped else context.interaction.channel_id
        )
        channel_id = channel or usual_channel or 0
        await _check_channel(context, channel_id)
        await days.check_default_list(context.guild_id)
        posted_day = schedule.day_at(context.now)
        if old and old.is_due(context.now):
            posted_day -= 1  # So that the post which is owed still goes.
        await posts.set_post(database, Post(context.guild_id, channel_id, schedule, posted_day))
        description = await _describe_post(app, context.guild_id)
        return await context.send(line(f"{description}\n{_time_to_play(schedule, context.now)}"))

    app.tree.add_command(daily_post)
    app.hooks.on_start.append(poster.start)
    app.hooks.on_forget.append(poster.forget)
    app.hooks.on_scores_removed.append(poster.renew_latest)
    app.hooks.settings_notes += [partial(_describe_post, app), partial(_check_dictionary, days)]


async def _check_channel(context: Context, channel_id: int) -> None:
    """Refuse a channel where the bot can't post, naming what it lacks."""
    interaction = context.interaction
    try:
        channel = await interaction.client.fetch_channel(channel_id)
    except (discord.Forbidden, discord.NotFound):
        raise InputError(
            "I can't see that channel. Add me to this server, give me View Channel there, "
            "and run this again."
        ) from None
    if isinstance(channel, discord.Thread) and channel.locked:
        raise InputError("That thread is locked. Unlock it, or choose another channel.")
    # discord.py drops this field.
    resolved = cast(dict[str, Any], interaction.data).get("resolved", {}).get("channels", {})
    if granted := resolved.get(str(channel_id), {}).get("app_permissions"):
        may = discord.Permissions(int(granted))
    elif channel_id == interaction.channel_id:
        may = interaction.app_permissions
    else:
        return
    is_thread = isinstance(channel, discord.Thread)
    if not (may.send_messages_in_threads if is_thread else may.send_messages):
        needed = "Send Messages in Threads" if is_thread else "Send Messages"
        raise InputError(
            f"I can't post in that channel. Give me {needed} there, and run this again."
        )


@suggesting
async def _suggest_zone(context: Context, typed: str) -> dict[str, str]:
    return zones_like(typed, context.now)


async def _describe_post(app: App, guild_id: int) -> str:
    post = await posts.post_of(app.services.database, guild_id)
    if post is None:
        return "Daily post: **off** (see /daily-post)"
    if post.stopped:
        return (
            f"⚠️ The daily post has stopped. {escaped(post.stopped)} Run /daily-post to restart it."
        )
    schedule = post.schedule
    next_one = round(await posts.next_time(app.services.database, post, app.clock.now()))
    when = f"{schedule.hour:02}:00 {escaped(written(schedule.timezone))}"
    return f"Daily post: <#{post.channel_id}> at **{when}**, next <t:{next_one}:f>"


def _time_to_play(schedule: Schedule, now: float) -> str:
    """Say how long the post leaves, and suggest another hour if that is short."""
    day = schedule.day_at(now) + 1
    hours = schedule.hours_left(day)
    time = plural(round(hours), "hour") if hours >= 1 else "under an hour"
    text = f"Players will have {time}: the puzzle changes at midnight UTC."
    if hours < ENOUGH_HOURS:
        better = replace(schedule, hour=schedule.best_hour(day))
        left = plural(round(better.hours_left(day)), "hour")
        text += f" With `hour:{better.hour}` they would have {left}."
    return text


async def _check_dictionary(days: Days, guild_id: int) -> str:
    try:
        await days.check_default_list(guild_id)
    except InputError as error:
        return f"⚠️ /daily can't use this dictionary. {escaped(str(error), names_commands=True)}"
    except WordbarrelError:
        return "I couldn't check just now whether /daily can use this dictionary."
    return ""
