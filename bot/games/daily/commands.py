"""/daily, and its buttons and form."""

from cachetools import LRUCache
from discord import app_commands

from bot.app import App
from bot.games.daily import messages
from bot.games.daily.days import Day, Days
from bot.games.daily.poster import Poster
from bot.games.playing import WordsForm, in_order, shown_name, shuffled, verdict_lines
from bot.interactions.context import Context
from bot.interactions.controls import is_form, route, typed_in_form
from bot.interactions.guard import guarded
from bot.interactions.options import Help
from bot.interactions.replies import Reply
from core.errors import InputError
from core.games.daily import store
from core.games.daily.rules import GRACE_SECONDS, SHORTEST_WORD, Progress
from core.games.daily.schedule import day_at
from core.games.daily.store import PuzzleKey
from core.games.puzzle import Puzzle, judge, parse_entry

_ADVICE = f"Words of {SHORTEST_WORD} letters or more. Each letter can be used any number of times."
_SHARES_REMEMBERED = 100_000


def setup(app: App, days: Days, poster: Poster) -> None:
    controls = _Controls(days, poster)

    @app_commands.command(extras=Help("Games", "is seven letters, all day").extras)
    @guarded
    async def daily(context: Context) -> None:
        """Today's Make-A-Word, played at your own pace"""
        await controls.on_play(context, messages.Play())

    app.tree.add_command(daily)
    app.hooks.on_forget.append(controls.forget)
    route(app, messages.Play, controls.on_play)
    route(app, messages.EnterDailyWords, controls.on_enter)
    route(app, messages.ShuffleDaily, controls.on_shuffle)
    route(app, messages.Hint, controls.on_hint)
    route(app, messages.Share, controls.on_share)
    route(app, messages.Yesterday, controls.on_yesterday)


class _Controls:
    """What each of the puzzle's buttons does."""

    def __init__(self, days: Days, poster: Poster) -> None:
        self._days, self._poster = days, poster
        # How many words each person had when they last shared, by person, channel and puzzle.
        self._shared: LRUCache[tuple[int, int | None, PuzzleKey], int] = LRUCache(
            _SHARES_REMEMBERED
        )

    async def forget(self, user_id: int, guild_ids: set[int]) -> None:
        for place in [place for place in self._shared if place[0] == user_id]:
            del self._shared[place]

    async def on_play(self, context: Context, button: messages.Play) -> None:
        await context.send(await _panel(context, await self._today(context)))

    async def on_enter(self, context: Context, button: messages.EnterDailyWords) -> None:
        """Ask for words, in a form that comes back here."""
        day, just_over = await self._today(context), day_at(context.now - GRACE_SECONDS)
        if is_form(context) and button.day == just_over:
            day = await self._days.day(context.guild_id, just_over)
        shown = in_order(day.puzzle, button.letters)
        if (button.day, button.letters) != (day.key.day, shown.letters):
            note = ["**That puzzle is over. Here is today's.**"]
            await context.replace(await _panel(context, await self._today(context), note))
        elif is_form(context):
            await self._take_words(context, day, shown)
        else:
            await context.ask(WordsForm(context, shown, button, _ADVICE))

    async def on_shuffle(self, context: Context, button: messages.ShuffleDaily) -> None:
        day = await self._today(context)
        await context.replace(await _panel(context, day, shown=shuffled(day.puzzle)))

    async def on_hint(self, context: Context, button: messages.Hint) -> None:
        """Show what is left, and from the second step on a clue to one word."""
        day = await self._today(context)
        progress = await _progress(context, day)
        reply = await messages.hint(day, progress, button.clue)
        await (context.send(reply) if button.clue is None else context.replace(reply))

    async def on_share(self, context: Context, button: messages.Share) -> None:
        """Post how someone did in the puzzle on their panel, which may be yesterday's by now."""
        today = day_at(context.now)
        day = await self._days.day(
            context.guild_id, button.day if button.day == today - 1 else today
        )
        if not (words := await _enter(context, day, [])):
            raise InputError(
                f"There is nothing to share for {messages.date_text(day)}. "
                "Enter a word in today's /daily first."
            )
        place = (context.user_id, context.interaction.channel_id, day.key)
        if self._shared.get(place) == len(words):
            raise InputError("You have shared this already. Find another word, and share again.")
        name = shown_name(context.interaction.user.display_name)
        progress, streak = await _progress(context, day), await _streak(context, day)
        await context.send(messages.shared(day, progress, name, streak))
        self._shared[place] = len(words)
        self._poster.renew(context.guild_id, day.key.day)

    async def on_yesterday(self, context: Context, button: messages.Yesterday) -> None:
        context.private = True
        day = await self._days.day(context.guild_id, day_at(context.now) - 1)
        reply = await messages.answers(day, await _progress(context, day), button.page)
        await (context.replace(reply) if button.move else context.send(reply))

    async def _today(self, context: Context) -> Day:
        """Find today's puzzle, for an answer that only its player sees."""
        context.private = True
        return await self._days.today(context.guild_id)

    async def _take_words(self, context: Context, day: Day, shown: Puzzle) -> None:
        words = parse_entry(day.puzzle, typed_in_form(context)["words"])
        before = await _enter(context, day, judge(day.puzzle, words).scored)
        verdict = judge(day.puzzle, words, before)
        earlier = Progress.of(day.puzzle, before, day.dictionary.shows)
        cheers = messages.celebrations(day, earlier, await _progress(context, day))
        news = [*verdict_lines(day.puzzle, verdict), *cheers]
        await context.replace(await _panel(context, day, news, shown))
        if verdict.scored:
            self._poster.renew(context.guild_id, day.key.day)


async def _enter(context: Context, day: Day, words: list[str]) -> set[str]:
    database, name = context.services.database, context.interaction.user.display_name
    return await store.enter(
        database, day.key, day.puzzle, context.user_id, words, context.guild_id, name
    )


async def _panel(
    context: Context, day: Day, news: list[str] | None = None, shown: Puzzle | None = None
) -> Reply:
    progress, streak = await _progress(context, day), await _streak(context, day)
    return messages.panel(day, progress, streak, news or [], shown)


async def _progress(context: Context, day: Day) -> Progress:
    entered = await store.words_of(context.services.database, day.key, context.user_id)
    return Progress.of(day.puzzle, entered, day.dictionary.shows)


async def _streak(context: Context, day: Day) -> int:
    return await store.streak_of(context.services.database, context.user_id, day.key.day)
