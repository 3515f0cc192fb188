"""Post a round's results by whichever way is still open."""

import asyncio
from collections.abc import Awaitable

import discord

from bot.logs import describe, log
from bot.network import NETWORK_ERRORS, is_transient
from bot.replies import game
from bot.wire import Wire, post_to_channel
from core.games.rounds.results import Results
from core.games.rounds.store import Round

_WAITS = (10, 60, 300, 1800)


async def announce(bot: discord.Client, round_: Round, results: Results) -> bool:
    """False if Discord was out of reach throughout: the next start tries again."""
    for wait in (0, *_WAITS):
        await asyncio.sleep(wait)
        try:
            await _post(bot, round_, results)
        except NETWORK_ERRORS as error:
            log.warning("Couldn't post a round's results (%s)", describe(error))
            if is_transient(error):
                continue
        return True
    return False


async def _post(bot: discord.Client, round_: Round, results: Results) -> None:
    wire = Wire(bot, round_.token)
    if not results.ranking:
        await _gets_through(wire.edit_original(game.unplayed(round_).payload()))
        return
    message = game.results(round_, results).payload()
    if round_.solo_id:
        await _gets_through(wire.edit_original(message))
        return
    # A new message, since the round's own may have scrolled away.
    await _gets_through(wire.edit_original(game.closed(round_).payload()))
    if not await _gets_through(wire.follow_up(message)):
        await post_to_channel(bot, round_.channel_id, message)


async def _gets_through(call: Awaitable[None]) -> bool:
    """False if the message was deleted or the token has expired."""
    try:
        await call
    except discord.HTTPException as error:
        if is_transient(error):
            raise
        return False
    return True
