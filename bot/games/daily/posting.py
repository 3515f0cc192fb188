"""/daily-post, and its line in /settings."""

from functools import partial

import discord
from discord import app_commands

from bot.app import App
from bot.games.daily.days import Days
from bot.games.daily.poster import Poster
from bot.interactions.context import Context
from bot.interactions.guard import guarded, suggesting
from bot.interactions.options import Help, for_servers
from bot.interactions.replies import line, plain
from bot.runtime.clock import now
from core.errors import InputError, WordbarrelError
from core.games.daily import store
from core.games.daily.schedule import DEFAULT_POST_HOUR, Schedule, zones_like
from core.games.daily.store import Post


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


def setup(app: App, days: Days) -> None:
    poster, database = Poster(app, days), app.services.database

    @for_servers
    @app_commands.command(
        name="daily-post",
        extras=Help(
            "For managers", "", {"hour:9 timezone:London": "Posts it here each morning"}
        ).extras,
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        channel="Where to post it (default: here)",
        hour=f"When, from 0 to 23. This server's day turns then (default: {DEFAULT_POST_HOUR})",
        timezone="The nearest large city, such as Europe/London (default: UTC)",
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
            await store.delete_post(database, context.guild_id)
            days.note_schedule(context.guild_id, Schedule())
            return await context.send(
                line("The daily post is off, and the day turns at 00:00 UTC.")
            )
        old = await store.post_of(database, context.guild_id)
        usual = old.schedule if old else Schedule(DEFAULT_POST_HOUR)
        schedule = Schedule.parse(usual.hour if hour is None else hour, timezone or usual.timezone)
        here = old.channel_id if old and not old.stopped else context.interaction.channel_id or 0
        post = Post(context.guild_id, channel or here, schedule, schedule.day_at(now()))
        await store.set_post(database, post)
        days.note_schedule(context.guild_id, schedule)
        await poster.check_now()
        advice = (
            "I need to be in this server, and allowed to see that channel and send messages there."
        )
        return await context.send(line(f"{await _describe_post(app, context.guild_id)}\n{advice}"))

    app.tree.add_command(daily_post)
    app.on_start.append(poster.check_now)
    app.settings_notes += [partial(_describe_post, app), partial(_check_dictionary, days)]


@suggesting
async def _suggest_zone(context: Context, typed: str) -> dict[str, str]:
    return {name: name for name in zones_like(typed)}


async def _describe_post(app: App, guild_id: int) -> str:
    post = await store.post_of(app.services.database, guild_id)
    if post is None:
        return "Daily post: **off** (see /daily-post)"
    if post.stopped:
        return f"⚠️ The daily post has stopped. {plain(post.stopped)} Run /daily-post to restart it."
    schedule = post.schedule
    next_one = round(schedule.start_of(max(post.posted_day, schedule.day_at(now())) + 1))
    when = f"{schedule.hour:02}:00 {plain(schedule.timezone)}"
    return f"Daily post: <#{post.channel_id}> at **{when}**, next <t:{next_one}:R>"


async def _check_dictionary(days: Days, guild_id: int) -> str:
    try:
        await days.today(guild_id)
    except InputError as error:
        return f"⚠️ /daily can't use this dictionary. {plain(str(error), names_commands=True)}"
    except WordbarrelError:
        return "I couldn't check just now whether /daily can use this dictionary."
    return ""
