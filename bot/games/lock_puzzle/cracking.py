"""Trying a word on a puzzle, and giving up. Every answer is private."""

from collections.abc import Callable
from typing import Any

from discord import ui

from bot.games.lock_puzzle import messages
from bot.games.lock_puzzle.cards import Cards
from bot.games.lock_puzzle.ids import GiveUp, TryAWord
from bot.interactions.context import Context
from bot.interactions.controls import Form, is_form, typed_in_form
from bot.runtime.network import NETWORK_ERRORS
from core import InputError
from core.games.lock_puzzle import store
from core.games.lock_puzzle.puzzle import PuzzleGame
from core.games.lock_puzzle.store import SetPuzzle

_ROOM_FOR_A_WORD = 30


async def on_try(cards: Cards, context: Context, button: TryAWord) -> None:
    """Open the form for a try, or judge what was typed in it. A finished game is shown again."""
    context.private = True
    stored = await store.find(context.services.database, button.puzzle_id)
    game = await store.game_of(context.services.database, stored, context.user_id)
    if not (is_form(context) or game.is_over):
        return await context.ask(_TryForm(context, game, button))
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
            return await respond(messages.still_shut(game, again, str(error)))
    if not game.is_over:
        return await respond(messages.still_shut(game, again))
    is_listed = stored.lists(context.user_id)
    await respond(messages.game_over(game, is_listed=is_listed))
    if game.is_won and is_listed:
        await _show_on_card(cards, context, stored, card_id)
    return None


async def on_give_up(context: Context, button: GiveUp) -> None:
    context.private = True
    stored = await store.find(context.services.database, button.puzzle_id)
    game = await _play(context, stored, PuzzleGame.after_giving_up)
    await context.send(messages.game_over(game, is_listed=stored.lists(context.user_id)))


async def _play(
    context: Context, stored: SetPuzzle, move: Callable[[PuzzleGame], PuzzleGame]
) -> PuzzleGame:
    user = context.interaction.user
    database = context.services.database
    return await store.play(database, stored, user.id, user.display_name, move, context.now)


async def _show_on_card(cards: Cards, context: Context, stored: SetPuzzle, card_id: int) -> None:
    try:
        await cards.renew(context, stored, card_id)
    except NETWORK_ERRORS:
        raise InputError(
            "Your score is kept, but I can't reach the puzzle's card from here. Press Try a word "
            "there to show it."
        ) from None


class _TryForm(Form):
    """The form for a try. On a phone it covers the lock and the tries, so it repeats them."""

    so_far: ui.TextDisplay[Any] = ui.TextDisplay("")
    word: ui.Label[Form] = ui.Label(
        text="Your letters", component=ui.TextInput(custom_id="word", max_length=_ROOM_FOR_A_WORD)
    )

    def __init__(self, context: Context, game: PuzzleGame, button: TryAWord) -> None:
        super().__init__(context, button, "Try a word")
        puzzle = game.puzzle
        grid = "\n".join("  ".join(puzzle.alphabet.capitals(row)) for row in puzzle.rows)
        self.so_far.content = "\n".join(
            ["Take one letter from each column.", f"```\n{grid}\n```", *messages.latest_tries(game)]
        )
        self.word.text = f"Your {len(puzzle.barrels)} letters"
