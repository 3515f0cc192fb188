"""Post a round's results by whichever way is still open."""

import asyncio

import discord
from discord.http import Route, handle_message_parameters

from bot.logs import describe, log
from bot.network import NETWORK_ERRORS, is_passing
from bot.replies import game
from bot.replies.reply import Reply
from core.game.results import Results
from core.store.rounds import Round

_WAITS = (10, 60, 300, 1800)
_EDIT = ("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
_FOLLOW_UP = ("POST", "/webhooks/{webhook_id}/{webhook_token}")


async def announce(bot: discord.Client, round_: Round, results: Results) -> bool:
    """False if Discord was out of reach throughout: the next start tries again."""
    for wait in (0, *_WAITS):
        await asyncio.sleep(wait)
        try:
            await _post(bot, round_, results)
        except NETWORK_ERRORS as error:
            log.warning("Couldn't post a round's results (%s)", describe(error))
            if is_passing(error):
                continue
        return True
    return False


async def _post(bot: discord.Client, round_: Round, results: Results) -> None:
    if not results.ranking:
        await _through_token(bot, round_, _EDIT, game.unplayed(round_))
    elif round_.solo_id:
        await _through_token(bot, round_, _EDIT, game.results(round_, results))
    else:  # A new message, since the round's own may have scrolled away.
        await _through_token(bot, round_, _EDIT, game.closed(round_))
        reply = game.results(round_, results)
        if not await _through_token(bot, round_, _FOLLOW_UP, reply):
            await bot.get_partial_messageable(round_.channel_id).send(**reply.parts())


async def _through_token(
    bot: discord.Client, round_: Round, route: tuple[str, str], reply: Reply
) -> bool:
    """False if the message was deleted or the token has expired.

    discord.py has no public way to reach a reply through a stored token.
    """
    address = Route(*route, webhook_id=bot.application_id, webhook_token=round_.token)
    message = handle_message_parameters(
        **reply.parts(), attachments=[], allowed_mentions=bot.allowed_mentions
    )
    try:
        await bot.http.request(address, json=message.payload)
    except discord.HTTPException as error:
        if is_passing(error):
            raise
        return False
    return True
