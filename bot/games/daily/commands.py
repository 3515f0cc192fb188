"""/daily, and its buttons and form."""

from discord import app_commands

from bot.app import App
from bot.games.daily import messages
from bot.games.daily.days import Day, Days
from bot.games.names import shown_name
from bot.games.playing import is_form, typed_in_form, verdict_lines, words_form
from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.interactions.ids import parse_number
from bot.interactions.options import Help
from bot.interactions.replies import Reply
from core.errors import InputError
from core.games.daily import store
from core.games.daily.rules import SHORTEST_WORD, Progress
from core.games.judging import judge, parse_entry

_ADVICE = f"Words of {SHORTEST_WORD} letters or more. Each letter can be used any number of times."
_GRACE_SECONDS = 60  # For a form that was open as the day turned.


def setup(app: App, days: Days) -> None:
    async def today(context: Context) -> Day:
        context.private = True
        return await days.today(context.guild_id)

    @app_commands.command(extras=Help("Games", "is seven letters, all day").extras)
    @guarded
    async def daily(context: Context) -> None:
        """Today's Make-A-Word, played at your own pace"""
        await context.send(await _panel(context, await today(context)))

    @guarded
    async def on_play(context: Context, action: str, rest: str) -> None:
        await context.send(await _panel(context, await today(context)))

    @guarded
    async def on_enter(context: Context, action: str, rest: str) -> None:
        """A click asks for words, in a form that comes back here under the same id."""
        day = await today(context)
        if is_form(context) and messages.puzzle_id(day) != rest:
            day = await days.today(context.guild_id, seconds_ago=_GRACE_SECONDS)
        if messages.puzzle_id(day) != rest:
            note = ["**That puzzle is over. Here is today's.**"]
            await context.replace(await _panel(context, await today(context), note))
        elif is_form(context):
            await _take_words(context, day)
        else:
            await context.ask(words_form(day.puzzle, f"{action}:{rest}", _ADVICE))

    @guarded
    async def on_hint(context: Context, action: str, rest: str) -> None:
        day = await today(context)
        await context.send(messages.hint(day, await _progress(context, day)))

    @guarded
    async def on_share(context: Context, action: str, rest: str) -> None:
        day = await days.today(context.guild_id)
        if not await _enter(context, day, []):
            raise InputError("There is nothing to share yet. Enter a word first.")
        name, streak = (
            shown_name(context.interaction.user.display_name),
            await _streak(context, day),
        )
        await context.send(messages.shared(day, await _progress(context, day), name, streak))

    @guarded
    async def on_yesterday(context: Context, action: str, rest: str) -> None:
        key = (await today(context)).key
        day = await days.day(context.guild_id, key.day - 1, await days.schedule(context.guild_id))
        reply = await messages.answers(
            day, await _progress(context, day), parse_number(rest.partition(":")[0] or "0")
        )
        await (context.replace(reply) if rest else context.send(reply))

    app.tree.add_command(daily)
    app.route(on_play, "daily")
    app.route(on_enter, "daily-enter")
    app.route(on_hint, "daily-hint")
    app.route(on_share, "daily-share")
    app.route(on_yesterday, "daily-answers", "daily-earlier")


async def _take_words(context: Context, day: Day) -> None:
    words = parse_entry(day.puzzle, typed_in_form(context))
    before = await _enter(context, day, judge(day.puzzle, words).scored)
    news = verdict_lines(day.puzzle, judge(day.puzzle, words, before))
    await context.replace(await _panel(context, day, news))


async def _enter(context: Context, day: Day, words: list[str]) -> set[str]:
    name = context.interaction.user.display_name
    return await store.enter(
        context.services.database, day.key, context.user_id, words, context.guild_id, name
    )


async def _panel(context: Context, day: Day, news: list[str] | None = None) -> Reply:
    return messages.panel(
        day, await _progress(context, day), await _streak(context, day), news or []
    )


async def _progress(context: Context, day: Day) -> Progress:
    entered = await store.words_of(context.services.database, day.key, context.user_id)
    return Progress.of(day.puzzle, entered, day.dictionary.shows)


async def _streak(context: Context, day: Day) -> int:
    return await store.streak_of(context.services.database, context.user_id, day.key.day)
