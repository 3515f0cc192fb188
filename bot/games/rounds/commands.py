"""/play, and a round's buttons and form."""

import asyncio
from random import Random

from discord import app_commands

from bot.app import App
from bot.games.playing import WordsForm, in_order, names_in
from bot.games.rounds import messages
from bot.games.rounds.announcing import dictionary_of, running_card
from bot.games.rounds.referee import Referee
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.controls import is_form, route, typed_in_form
from bot.interactions.guard import guarded
from bot.interactions.limits import BusyError
from bot.interactions.markup import escaped
from bot.interactions.options import Help, suggest_dictionary
from bot.runtime.network import is_transient
from core.errors import InputError
from core.games.puzzle import GameMode, Puzzle, judge, parse_entry
from core.games.rounds import rules, store
from core.games.rounds.rules import DEFAULT_SECONDS, MAX_SECONDS, MIN_SECONDS, deal, is_late, tally
from core.games.rounds.store import Round

LATE = "Too late: that round is over. Start another with /play."
_ADVICE = "Submit as you go: words still in this box when time is up don't count."


def setup(app: App, referee: Referee) -> None:
    @app_commands.command(
        extras=Help(
            "Games",
            "is a race for everyone here",
            {"seconds:60 mode:tiles": "One minute, with each letter used once"},
        ).extras
    )
    @app_commands.describe(
        seconds=f"Its length, from {MIN_SECONDS} to {MAX_SECONDS} (default: {DEFAULT_SECONDS})",
        mode="reuse: letters any number of times (default). tiles: each letter once",
        dictionary="The word list (default: this server's)",
    )
    @app_commands.autocomplete(dictionary=suggest_dictionary)
    @guarded
    async def play(
        context: Context,
        seconds: app_commands.Range[int, MIN_SECONDS, MAX_SECONDS] = DEFAULT_SECONDS,
        mode: GameMode = "reuse",
        dictionary: str | None = None,
    ) -> None:
        """Start a round of Make-A-Word that anyone here can join"""
        await _start(context, referee, seconds, mode, dictionary)

    async def on_play_again(context: Context, again: messages.PlayAgain) -> None:
        context.posts_new_message = True  # The round's token must edit that, not the old results.
        await _start(context, referee, again.seconds, again.mode, again.dictionary)

    async def on_enter(context: Context, enter: messages.EnterWords) -> None:
        """Ask for words, in a form that comes back here."""
        round_ = await _open_round(context, referee, enter.round_id)
        shown = in_order(round_.puzzle, enter.letters)
        if is_form(context):
            return await _take_words(context, referee, round_, shown, enter)
        await context.ask(WordsForm(context, shown, enter, _ADVICE))
        await referee.enter(round_, context.interaction.user, [])
        return None

    async def on_end(context: Context, end: messages.EndNow) -> None:
        round_ = await _open_round(context, referee, end.round_id)
        may = context.interaction.permissions
        is_moderator = may.manage_messages or may.manage_guild or may.administrator
        if context.user_id != round_.starter_id and not is_moderator:
            raise InputError("Only whoever started the round, or a moderator, can end it early.")
        await context.defer()
        if await referee.end_early(round_, context.user_id):
            await referee.warn(round_, context)

    async def on_shuffle(context: Context, shuffle: messages.Shuffle) -> None:
        reply = messages.shuffled_letters(await _open_round(context, referee, shuffle.round_id))
        if isinstance(shuffle, messages.ShuffleAgain):
            await context.replace(reply)
        else:
            await context.send(reply, private=True)

    app.tree.add_command(play)
    route(app, messages.PlayAgain, on_play_again)
    route(app, messages.EnterWords, on_enter)
    route(app, messages.EnterMore, on_enter)
    route(app, messages.EndNow, on_end)
    route(app, messages.Shuffle, on_shuffle)
    route(app, messages.ShuffleAgain, on_shuffle)
    route(app, messages.MissedWords, _on_missed_words)
    route(app, messages.EveryonesWords, _on_everyones_words)


async def settings_note(app: App, guild_id: int) -> str:
    try:
        if await dictionaries.default_list(app, guild_id):
            await _deal(app, 0, guild_id, "reuse", None)
    except InputError as error:
        return f"⚠️ /play can't use this dictionary. {escaped(str(error), names_commands=True)}"
    except BusyError:
        return "I'm too busy to check whether /play can use this dictionary."
    return ""


async def _deal(app: App, user_id: int, guild_id: int, mode: GameMode, name: str | None) -> Puzzle:
    await dictionaries.by_name(app, guild_id, name)  # Nobody should wait behind its index.
    async with app.limits.searches.turn(user_id, guild_id):
        dictionary, _ = await dictionaries.by_name(app, guild_id, name)
        return await asyncio.to_thread(deal, dictionary, mode, Random())


async def _start(
    context: Context, referee: Referee, seconds: int, mode: GameMode, dictionary: str | None
) -> None:
    rules.check_seconds(seconds)
    interaction = context.interaction
    context.private = context.user_installed
    place = (interaction.channel_id or 0, context.user_id if context.user_installed else 0)
    if not (running := await referee.running_in(*place)):
        puzzle = await _deal(context.app, context.user_id, context.guild_id, mode, dictionary)
        round_ = Round(
            interaction.id, context.guild_id, *place, context.user_id, interaction.token,
            seconds, context.now + seconds, puzzle,
        )  # fmt: skip
        if await referee.begin(round_):
            return await _show_card(context, referee, round_)
        running = await referee.running_in(*place)
    if not running:
        raise InputError("A round here has only just ended. Try again.")
    # With its buttons, since the round's own message may have been deleted.
    note = "**A round is already on here. Join in!**"
    return await context.send(await running_card(context.app, running, note), private=True)


async def _show_card(context: Context, referee: Referee, round_: Round) -> None:
    try:
        await context.send(messages.running(round_, [], {}))
    except Exception as error:
        if not is_transient(error):  # Otherwise the card may be there after all.
            await referee.call_off(round_)
        raise
    await referee.note_card(round_, context.message_id)


async def _open_round(context: Context, referee: Referee, round_id: int) -> Round:
    arrived = context.now
    round_ = await referee.find(round_id)
    if round_ is None or is_late(arrived, round_.closes_at if is_form(context) else round_.ends_at):
        raise InputError(LATE)
    if not round_.is_open_to(context.user_id, context.interaction.channel_id):
        raise InputError("That round isn't open to you here. Start one with /play.")
    # A card's id is unknown if Discord's reply was lost.
    message = context.interaction.message
    if message and message.interaction_metadata and message.interaction_metadata.id == round_.id:
        await referee.note_card(round_, message.id)
    return round_


async def _take_words(
    context: Context, referee: Referee, round_: Round, shown: Puzzle, enter: messages.EnterWords
) -> None:
    words = parse_entry(round_.puzzle, typed_in_form(context)["words"])
    before = await referee.enter(
        round_, context.interaction.user, judge(round_.puzzle, words).scored
    )
    if before is None:
        raise InputError(LATE)
    reply = messages.verdict(round_, shown, judge(round_.puzzle, words, before))
    if isinstance(enter, messages.EnterMore) and context.on_private_message:
        await context.replace(reply)
    else:
        await context.send(reply, private=True)


async def _on_everyones_words(context: Context, button: messages.EveryonesWords) -> None:
    app, database = context.app, context.services.database
    round_ = await _finished_round(context, button.round_id)
    entries = await store.entries(database, round_.id)
    names = await names_in(app, round_.guild_id, await store.players(database, round_.id))
    reply = messages.everyones_words(round_, entries, names, await dictionary_of(app, round_))
    await context.send(reply, private=True)


async def _on_missed_words(context: Context, button: messages.MissedWords) -> None:
    round_ = await _finished_round(context, button.round_id)
    entries = await store.entries(context.services.database, round_.id)
    dictionary = await dictionary_of(context.app, round_)

    def best_known_first() -> list[str]:
        missed = tally(round_.puzzle, entries, dictionary.offers).missed
        return sorted(missed, key=lambda word: -(dictionary.familiarity(word) or 0))

    reply = messages.missed(round_, await context.in_thread(best_known_first), button.page)
    await (context.replace(reply) if button.move else context.send(reply, private=True))


async def _finished_round(context: Context, round_id: int) -> Round:
    round_ = await store.find(context.services.database, round_id)
    channel_id = context.interaction.channel_id
    if not (round_ and round_.scored and round_.is_open_to(context.user_id, channel_id)):
        raise InputError("A round's words are kept for a day, and these are gone.")
    return round_
