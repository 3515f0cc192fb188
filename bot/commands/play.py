"""/play, and a round's buttons and modal"""

import asyncio
import random
from typing import Any, cast

import discord
from discord import app_commands

from bot import dictionaries
from bot.button_ids import parse_number
from bot.chat import Context
from bot.clock import now
from bot.guard import guarded
from bot.replies import game
from core.errors import InputError
from core.games.rounds import store as rounds
from core.games.rounds.judging import MAX_ENTRY_CHARACTERS, is_late, judge, parse_entry
from core.games.rounds.puzzle import (
    DEFAULT_SECONDS,
    MAX_SECONDS,
    MIN_SECONDS,
    GameMode,
    check_seconds,
    deal,
)
from core.games.rounds.store import Round
from core.solvers.makeaword import RULES

LATE = "Too late: that round is over. Start another with /play."


@app_commands.command(extras={"example": "/play"})
@app_commands.describe(
    seconds=f"Its length, from {MIN_SECONDS} to {MAX_SECONDS} (default: {DEFAULT_SECONDS})",
    mode="reuse: letters any number of times (default). tiles: each letter once",
)
@guarded
async def play(context: Context, seconds: int = DEFAULT_SECONDS, mode: GameMode = "reuse") -> None:
    """Start a round of Make-A-Word that anyone here can join"""
    await _start(context, seconds, mode)


@guarded
async def on_play_again(context: Context, action: str, rest: str) -> None:
    context.posts_new_message = True  # The round's token must edit that, not the old results.
    mode, _, seconds = rest.partition(":")
    await _start(context, parse_number(seconds), cast(GameMode, mode))


async def _start(context: Context, seconds: int, mode: GameMode) -> None:
    check_seconds(seconds)
    interaction, referee = context.interaction, context.bot.referee
    context.private = context.user_installed
    place = (interaction.channel_id or 0, context.user_id if context.user_installed else 0)
    if not (running := await referee.running_in(*place)):
        dictionary, _ = await dictionaries.by_name(context, None)
        puzzle = await asyncio.to_thread(deal, dictionary, mode, random.Random())
        round_ = Round(
            interaction.id, context.guild_id, *place, context.user_id, interaction.token,
            seconds, now() + seconds, False, puzzle,
        )  # fmt: skip
        if await referee.begin(round_):
            try:
                return await context.send(game.running(round_))
            except Exception:
                await referee.call_off(round_)
                raise
        running = await referee.running_in(*place)
    if not running:
        raise InputError("A round here has only just ended. Try again.")
    # With its buttons, since the round's own message may have been deleted.
    return await context.send(
        game.running(running, "**A round is already on here. Join in!**"), private=True
    )


async def _open_round(context: Context, rest: str) -> Round:
    arrived = now()
    round_ = await context.bot.referee.find(parse_number(rest))
    if round_ is None or is_late(arrived, round_.ends_at):
        raise InputError(LATE)
    if not round_.is_open_to(context.user_id, context.interaction.channel_id):
        raise InputError("That round isn't open to you here. Start one with /play.")
    return round_


@guarded
async def on_enter(context: Context, action: str, rest: str) -> None:
    """A click asks for words, in a modal that comes back here under the same id."""
    round_ = await _open_round(context, rest)
    if context.interaction.type is discord.InteractionType.component:
        return await context.ask(_modal(round_, f"{action}:{rest}"))
    words = parse_entry(round_.puzzle, _typed(context))
    valid = judge(round_.puzzle, words).scored
    before = await rounds.enter(context.services.database, round_.id, context.user_id, valid)
    if before is None:
        raise InputError(LATE)
    reply = game.verdict(round_, judge(round_.puzzle, words, before))
    if action == "more" and context.on_private_message:
        return await context.replace(reply)
    return await context.send(reply, private=True)


def _modal(round_: Round, custom_id: str) -> discord.ui.Modal:
    # The letters are its title, for on a phone it covers the channel.
    modal = discord.ui.Modal(title=game.spaced(round_.puzzle), custom_id=custom_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="words",
        style=discord.TextStyle.paragraph,
        placeholder="One word or many, with spaces between them",
        max_length=MAX_ENTRY_CHARACTERS,
    )
    rule = RULES[round_.puzzle.mode]
    return modal.add_item(discord.ui.Label(text="Your words", description=rule, component=box))


def _typed(context: Context) -> str:
    [row] = cast(dict[str, Any], context.interaction.data)["components"]
    return str((row.get("component") or row["components"][0])["value"])


@guarded
async def on_end(context: Context, action: str, rest: str) -> None:
    round_ = await _open_round(context, rest)
    permissions = context.interaction.permissions
    moderator = permissions.manage_messages or permissions.manage_guild or permissions.administrator
    if context.user_id != round_.starter_id and not moderator:
        raise InputError("Only whoever started the round, or a moderator, can end it early.")
    await context.defer()
    await context.bot.referee.end_early(round_)
