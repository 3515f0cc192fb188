"""Change a round's card, and post its results by whichever way is still open."""

from collections.abc import Awaitable
from functools import partial

import discord

from bot.app import App
from bot.games.playing import names_in
from bot.games.rounds import messages
from bot.interactions import dictionaries
from bot.interactions.delivery import deliver, deliver_edit
from bot.interactions.replies import Reply
from bot.runtime.logs import describe, log
from bot.runtime.network import NETWORK_ERRORS, is_transient, keep_trying
from core import Dictionary
from core.games.rounds import store
from core.games.rounds.rules import tally
from core.games.rounds.store import Round

_FIRST_WAIT, _ATTEMPTS = 10, 11  # About half an hour in all.


async def announce(app: App, round_: Round) -> bool:
    """Post a round's results, trying for half an hour.

    It gives False if Discord was out of reach throughout, so that the next start tries again.
    """
    try:
        await keep_trying(
            partial(_post_results, app, round_),
            "Couldn't post a round's results",
            wait=_FIRST_WAIT,
            attempts=_ATTEMPTS,
        )
    except NETWORK_ERRORS as error:
        log.warning("Gave up on posting a round's results (%s)", describe(error))
        return not is_transient(error)
    return True


async def dictionary_of(app: App, round_: Round) -> Dictionary:
    return await dictionaries.of_a_game(app, round_.guild_id, round_.puzzle.dictionary)


async def running_card(app: App, round_: Round, note: str = "") -> Reply:
    """Build a running round's message, with its players' scores so far."""
    database = app.services.database
    ranking = tally(round_.puzzle, await store.entries(database, round_.id)).ranking
    names = await store.players(database, round_.id)
    return messages.running(round_, ranking, names, note)


async def renew_card(app: App, round_: Round) -> None:
    """Bring a running round's message up to date."""
    if round_.message_id:
        edit = partial(_webhook(app, round_).edit_message, round_.message_id)
        await deliver_edit(await running_card(app, round_), app, round_.guild_id, edit)


async def _replace_card(app: App, round_: Round, reply: Reply) -> bool:
    """Change a round's message, and say whether that worked.

    It fails if the message isn't known or was deleted, or if the token has expired.
    """
    webhook = _webhook(app, round_)
    return bool(round_.message_id) and await _gets_through(
        deliver(
            reply,
            app,
            round_.guild_id,
            lambda view, files: webhook.edit_message(
                round_.message_id, view=view, attachments=files
            ),
        )
    )


async def _post_results(app: App, round_: Round) -> None:
    database, dictionary = app.services.database, await dictionary_of(app, round_)
    players = await store.players(database, round_.id)
    results = tally(round_.puzzle, await store.entries(database, round_.id), dictionary.offers)
    shown = results.ranking[: messages.PLAYERS_SHOWN]
    names = await names_in(
        app, round_.guild_id, {player.user_id: players.get(player.user_id, "") for player in shown}
    )
    senses = (await dictionary.meanings([results.whole_word]))[results.whole_word]
    reply = messages.results(round_, results, names, senses)
    if round_.solo_id or not results.ranking:
        if await _replace_card(app, round_, reply):
            return
    else:  # They get a new message, since the card may have scrolled away.
        await _replace_card(app, round_, messages.closed(round_))
    webhook, channel = _webhook(app, round_), app.client.get_partial_messageable(round_.channel_id)
    is_solo, send = bool(round_.solo_id), partial(deliver, reply, app, round_.guild_id)
    follow_up = send(lambda view, files: webhook.send(view=view, files=files, ephemeral=is_solo))
    if not await _gets_through(follow_up) and results.ranking and not is_solo:
        await send(lambda view, files: channel.send(view=view, files=files))


def _webhook(app: App, round_: Round) -> discord.Webhook:
    webhook = discord.Webhook.partial(
        app.client.application_id or 0, round_.token, client=app.client
    )
    webhook.type = discord.WebhookType.application  # Only that kind may post privately.
    return webhook


async def _gets_through(call: Awaitable[object]) -> bool:
    try:
        await call
    except discord.HTTPException as error:
        if is_transient(error):
            raise
        return False
    return True
