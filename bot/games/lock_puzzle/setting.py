"""The button and the form that set a puzzle."""

from discord import ui

from bot.games.lock_puzzle import messages
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.controls import Form, is_form, typed_in_form
from bot.interactions.ids import SetAPuzzle
from core import InputError, set_lock_puzzle
from core.games.lock_puzzle import store
from core.games.lock_puzzle.setting import (
    MAX_CLUE,
    SECRET_LENGTHS,
    checked_clue,
    puzzle_with_a_clue,
)
from core.games.lock_puzzle.store import SetPuzzle
from core.wording import quote

_ROOM_FOR_A_SECRET = 30  # With spaces and hyphens. A longer one is refused with its length.


async def on_set(context: Context, button: SetAPuzzle) -> None:
    if not is_form(context):
        return await context.ask(_PuzzleForm(context, button, "Set a puzzle for this channel"))
    context.posts_new_message = True
    typed = typed_in_form(context)
    secret, clue = typed.get("secret", "").strip(), typed.get("clue", "")
    selected = await dictionaries.by_reference(context.app, context.guild_id, button.dictionary)
    dictionary, _ = await dictionaries.restricted(context, selected.dictionary, [])
    try:
        if secret or clue.strip():
            puzzle = await context.search(dictionary, lambda: set_lock_puzzle(secret, dictionary))
            clue = checked_clue(clue, secret, selected.dictionary)
        else:
            puzzle, clue = await context.in_thread(lambda: puzzle_with_a_clue(dictionary))
    except InputError as error:  # The form has closed, so give its clue back to copy.
        kept = f" Your clue was {quote(clue, MAX_CLUE)}." if clue else ""
        raise InputError(f"{error}{kept}") from None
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
    return await context.send(messages.public_card(stored, []))


class _PuzzleForm(Form):
    secret: ui.Label[Form] = ui.Label(
        text="The secret",
        description=f"A word or a name of {SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]} letters",
        component=ui.TextInput(
            custom_id="secret",
            required=False,
            placeholder="Leave it empty, and you can play too",
            max_length=_ROOM_FOR_A_SECRET,
        ),
    )
    clue: ui.Label[Form] = ui.Label(
        text="A clue",
        description="Optional",
        component=ui.TextInput(
            custom_id="clue", required=False, placeholder="Where we met", max_length=MAX_CLUE
        ),
    )
