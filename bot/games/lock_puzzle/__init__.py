"""A lock for a channel to crack: setting one, trying it, and its card. Every try is private.

The rules are in `core.games.lock_puzzle`.
"""

from collections.abc import Callable
from functools import partial

from bot.app import App
from bot.games.lock_puzzle.cards import Cards
from bot.games.lock_puzzle.messages import (
    GiveUp,
    PuzzleForm,
    ReallyGiveUp,
    TryAWord,
    TryForm,
    about_giving_up,
    game_over,
    public_card,
    still_shut,
)
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.controls import is_form, route, typed_in_form
from bot.interactions.ids import SetAPuzzle
from bot.interactions.markup import escaped
from bot.interactions.replies import PRIMARY, Button, line
from bot.runtime.network import NETWORK_ERRORS, is_automod
from core import InputError, set_lock_puzzle
from core.dictionaries.bundled import ENGLISH
from core.games.lock_puzzle import store
from core.games.lock_puzzle.puzzle import PuzzleGame
from core.games.lock_puzzle.setting import (
    MAX_CLUE,
    checked_clue,
    puzzle_with_a_clue,
)
from core.games.lock_puzzle.store import Card, SetPuzzle
from core.wording import quote

_NOBODY_ELSE_SEES_IT = (
    "Nobody else can see that lock: here your own apps may only answer privately. Set it in a DM, "
    "or ask a manager to add Wordbarrel or to allow Use External Apps."
)


def setup(app: App) -> None:
    cards = Cards(app)
    route(app, SetAPuzzle, _on_set)
    route(app, TryAWord, partial(_on_try, cards))
    route(app, GiveUp, _on_give_up)
    route(app, ReallyGiveUp, _on_really_give_up)
    app.hooks.before_forget.append(cards.prepare_to_forget)
    app.hooks.on_forget.append(cards.forget)
    app.hooks.upkeep.append(partial(store.expire, app.services.database))


async def _on_set(context: Context, button: SetAPuzzle) -> None:
    if not is_form(context):
        return await context.ask(PuzzleForm(context, button, "Set a puzzle for this channel"))
    context.posts_new_message = True
    typed = typed_in_form(context)
    secret, clue = typed.get("secret", "").strip(), typed.get("clue", "")
    selected = await dictionaries.by_reference(context.app, context.guild_id, button.dictionary)
    dictionary, _ = await dictionaries.restricted(context, selected.dictionary, [])
    try:
        if secret or clue.strip():
            puzzle = await context.compute(dictionary, lambda: set_lock_puzzle(secret, dictionary))
            clue = checked_clue(clue, secret, selected.dictionary)
        else:
            puzzle, clue = await context.in_thread(lambda: puzzle_with_a_clue(dictionary))
    except InputError as error:  # The form has closed, so give its clue back to copy.
        kept = f" Your clue was {quote(clue, MAX_CLUE)}." if clue else ""
        refusal = line(escaped(f"{error}{kept}"), Button("Open the form again", button, PRIMARY))
        return await context.send(refusal, private=True)
    stored = SetPuzzle(
        context.interaction.id,
        context.guild_id,
        context.user_id,
        context.interaction.user.display_name,
        setter_knows=bool(secret),
        puzzle=puzzle,
        clue=clue,
    )
    await store.add(context.services.database, stored, context.now)
    await context.send(public_card(stored, []))
    if context.was_kept_private:
        return await context.send(line(_NOBODY_ELSE_SEES_IT), private=True)
    return await store.note_card(
        context.services.database, _card_at(context, stored, context.message_id)
    )


def _card_at(context: Context, stored: SetPuzzle, message_id: int) -> Card:
    return Card(stored.id, stored.guild_id, context.interaction.channel_id or 0, message_id)


async def _on_try(cards: Cards, context: Context, button: TryAWord) -> None:
    """Open the form for a try, or judge what was typed in it. A finished game is shown again."""
    context.private = True
    stored = await store.find(context.services.database, button.puzzle_id)
    game = await store.game_of(context.services.database, stored, context.user_id)
    if not (is_form(context) or game.is_over):
        dictionary = await dictionaries.of_a_game(context.app, stored.guild_id, ENGLISH)
        return await context.ask(TryForm(context, game, button, dictionary.masked(stored.clue)))
    card_id, clicked = button.card_id or 0, context.interaction.message
    respond = context.replace if card_id else context.send
    if clicked and not card_id:  # It began on the card itself.
        card_id = clicked.id
        await cards.note_use(context, stored.id)
    again = TryAWord(stored.id, card_id)
    if not game.is_over:
        typed = typed_in_form(context).get("word", "")
        try:
            game = await _play(context, stored, lambda game: game.after_trying(typed))
        except InputError as error:
            return await respond(still_shut(game, again, str(error)))
    if not game.is_over:
        return await respond(still_shut(game, again))
    is_listed = stored.lists(context.user_id)
    await respond(game_over(game, is_listed=is_listed))
    if game.is_won and is_listed:
        await _show_on_card(cards, context, stored, card_id)
    return None


async def _on_give_up(context: Context, button: GiveUp) -> None:
    """Ask first, since the button is beside the one for a try. A finished game is shown again."""
    context.private = True
    stored = await store.find(context.services.database, button.puzzle_id)
    game = await store.game_of(context.services.database, stored, context.user_id)
    is_listed = stored.lists(context.user_id)
    await context.send(
        game_over(game, is_listed=is_listed) if game.is_over else about_giving_up(stored)
    )


async def _on_really_give_up(context: Context, button: ReallyGiveUp) -> None:
    stored = await store.find(context.services.database, button.puzzle_id)
    game = await _play(context, stored, PuzzleGame.after_giving_up)
    await context.replace(game_over(game, is_listed=stored.lists(context.user_id)))


async def _play(
    context: Context, stored: SetPuzzle, move: Callable[[PuzzleGame], PuzzleGame]
) -> PuzzleGame:
    user = context.interaction.user
    database = context.services.database
    return await store.play(database, stored, user.id, user.display_name, move, context.now)


async def _show_on_card(cards: Cards, context: Context, stored: SetPuzzle, card_id: int) -> None:
    try:
        await cards.renew(_card_at(context, stored, card_id))
    except NETWORK_ERRORS as error:
        if is_automod(error):
            raise InputError(
                "Your score is kept, but this server's AutoMod blocked my update to the card."
            ) from None
        raise InputError(
            "Your score is kept, but I can't reach the puzzle's card from here. Press Try a word "
            "there to show it."
        ) from None
