"""A lock for a channel to crack: setting one, trying it, and its card. Every try is private.

The rules are in `core.games.lock_puzzle`.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from discord import ui

from bot.app import App
from bot.games.playing import shown_name
from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.controls import Form, is_form, route, typed_in_form
from bot.interactions.delivery import deliver_edit
from bot.interactions.ids import ControlId, SetAPuzzle
from bot.interactions.markup import DOT, escaped, small, theirs
from bot.interactions.replies import PRIMARY, Button, File, Part, Reply, card, line
from bot.runtime.clock import stopwatch
from bot.runtime.network import NETWORK_ERRORS
from core import InputError, LockPuzzle, set_lock_puzzle
from core.games.lock_puzzle import store
from core.games.lock_puzzle.puzzle import PuzzleGame
from core.games.lock_puzzle.setting import (
    MAX_CLUE,
    SECRET_LENGTHS,
    checked_clue,
    puzzle_with_a_clue,
    words_with_secret,
)
from core.games.lock_puzzle.store import Opener, SetPuzzle
from core.pictures.canvas import can_draw
from core.pictures.padlock import draw_lock_puzzle
from core.wording import plural, quote

_ROOM_FOR_A_SECRET = 30  # With spaces and hyphens. A longer one is refused with its length.

_CARDS_REMEMBERED = 1000
_TOKEN_SECONDS = 14 * 60  # An interaction can edit its message for 15 minutes.

_ROOM_FOR_A_WORD = 30

_OPENERS_SHOWN = 5
_TRIES_SHOWN = 8


@dataclass(frozen=True)
class TryAWord(ControlId):
    action = "lock-try"
    puzzle_id: int
    card_id: int | None = None  # The card's own button has none.


@dataclass(frozen=True)
class GiveUp(ControlId):
    action = "lock-give-up"
    puzzle_id: int


def setup(app: App) -> None:
    cards = Cards(app)
    route(app, SetAPuzzle, _on_set)
    route(app, TryAWord, partial(_on_try, cards))
    route(app, GiveUp, _on_give_up)
    app.hooks.on_forget.append(cards.forget)
    app.hooks.upkeep.append(partial(store.expire, app.services.database))


async def _on_set(context: Context, button: SetAPuzzle) -> None:
    if not is_form(context):
        return await context.ask(_PuzzleForm(context, button, "Set a puzzle for this channel"))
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
    return await context.send(_public_card(stored, []))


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


class Cards:
    """Edits cards, one edit at a time for each."""

    def __init__(self, app: App) -> None:
        self._app = app
        # By puzzle, the latest interaction that began on its card.
        self._editors: TTLCache[int, discord.Interaction] = TTLCache(
            _CARDS_REMEMBERED, _TOKEN_SECONDS, stopwatch
        )
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def note_use(self, context: Context, puzzle_id: int) -> None:
        """Acknowledge something that began on a card, and keep it as the way to edit that card.

        Where Wordbarrel is only someone's own app, there is no other way.
        """
        await context.defer()
        self._editors[puzzle_id] = context.interaction

    async def forget(self, user_id: int, guild_ids: set[int]) -> None:
        """Drop the tokens of a person's clicks."""
        for puzzle_id, interaction in list(self._editors.items()):
            if interaction.user.id == user_id:
                self._editors.pop(puzzle_id, None)

    async def renew(self, context: Context, stored: SetPuzzle, card_id: int) -> None:
        """Show who has opened a puzzle. It raises what Discord does if the card is out of reach."""
        channel = self._app.client.get_partial_messageable(context.interaction.channel_id or 0)
        through_the_channel = partial(
            channel.get_partial_message(card_id).edit,
            allowed_mentions=discord.AllowedMentions.none(),  # This call ignores the default.
        )
        async with self._turns.setdefault(stored.id, asyncio.Lock()):
            openers = await store.openers(self._app.services.database, stored.id)
            editor = self._editors.get(stored.id)
            await deliver_edit(
                _public_card(stored, openers),
                self._app,
                stored.guild_id,
                editor.edit_original_response if editor else through_the_channel,
            )


async def _on_try(cards: Cards, context: Context, button: TryAWord) -> None:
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
            return await respond(_still_shut(game, again, str(error)))
    if not game.is_over:
        return await respond(_still_shut(game, again))
    is_listed = stored.lists(context.user_id)
    await respond(_game_over(game, is_listed=is_listed))
    if game.is_won and is_listed:
        await _show_on_card(cards, context, stored, card_id)
    return None


async def _on_give_up(context: Context, button: GiveUp) -> None:
    context.private = True
    stored = await store.find(context.services.database, button.puzzle_id)
    game = await _play(context, stored, PuzzleGame.after_giving_up)
    await context.send(_game_over(game, is_listed=stored.lists(context.user_id)))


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
            ["Take one letter from each column.", f"```\n{grid}\n```", *_latest_tries(game)]
        )
        self.word.text = f"Your {len(puzzle.barrels)} letters"


def _public_card(stored: SetPuzzle, openers: list[Opener]) -> Reply:
    puzzle = stored.puzzle
    setter = _name_to_show(stored.setter, puzzle)
    buttons = [
        Button("Try a word", TryAWord(stored.id), PRIMARY),
        Button("Give up", GiveUp(stored.id)),
    ]
    return card(
        f"Crack {shown_name(setter)}'s lock" if setter else "Crack this lock",
        f"**Clue:** {theirs(stored.clue)}" if stored.clue else "",
        _picture(puzzle, puzzle.rows),
        "Each column is a barrel. Take one letter from each, to spell the secret "
        f"{'word or name' if stored.setter_knows else 'word'}. "
        "Each try shows, only to you, which letters are right.",
        small(f"Each barrel's letters: `{puzzle.alphabet.capitals(' '.join(puzzle.barrels))}`"),
        _opened_by(openers, puzzle),
        rows=[buttons],
    )


def _opened_by(openers: list[Opener], puzzle: LockPuzzle) -> str:
    names = [
        f"{shown_name(_name_to_show(opener.name, puzzle))} in {opener.tries}"
        for opener in openers[:_OPENERS_SHOWN]
    ]
    more = f", and {len(openers) - len(names)} more" if len(openers) > len(names) else ""
    return f"🔓 Opened by {', '.join(names)}{more}" if openers else ""


def _name_to_show(name: str, puzzle: LockPuzzle) -> str:
    """Leave out a name that would give the secret away."""
    return "" if words_with_secret(name, puzzle.secret, puzzle.alphabet) else name


def _still_shut(game: PuzzleGame, again: TryAWord, refusal: str = "") -> Reply:
    """Show someone's tries so far, and why the latest wasn't one, if it was refused."""
    button = Button("Try again", again, PRIMARY)
    warning = f"⚠️ {escaped(refusal)}" if refusal else ""
    if not game.tries:
        return line(warning, button)
    puzzle = game.puzzle
    attempt = puzzle.attempt(game.tries[-1])
    count = sum(attempt.right)
    advice = "The green circles are the right letters." if count else ""
    if puzzle.secret in attempt.rows:
        advice = "Every row is a word now, so the secret is on one of the other rows."
    verb = "is" if count == 1 else "are"
    return card(
        f"Still shut: {count} of {len(puzzle.barrels)} letters {verb} right",
        _picture(puzzle, attempt.rows, attempt.right),
        *_latest_tries(game),
        warning or small(advice),
        rows=[[button]],
    )


def _latest_tries(game: PuzzleGame) -> list[str]:
    """Write a line for each of the latest tries, with its number and its right letters."""
    lines = []
    for number, word in enumerate(game.tries, 1):
        shown, right = game.puzzle.alphabet.capitals(word), game.puzzle.attempt(word).right
        known = (letter if is_right else "_" for letter, is_right in zip(shown, right, strict=True))
        lines.append(f"`#{number}` `{shown}` → `{' '.join(known)}`")
    return lines[-_TRIES_SHOWN:]


def _game_over(game: PuzzleGame, *, is_listed: bool) -> Reply:
    """Show the open lock, to someone who opened it or gave up."""
    puzzle, tries = game.puzzle, plural(len(game.tries), "try", "tries")
    secret, attempt = puzzle.alphabet.capitals(puzzle.secret), puzzle.attempt(puzzle.secret)
    note = "" if is_listed else "You set it, so the card doesn't list you."
    return card(
        f"You opened it in {tries}" if game.is_won else f"The secret is {secret}",
        f"With {secret} in the gate, every row is a word.",
        _picture(puzzle, attempt.rows, attempt.right),
        DOT.join(attempt.rows[1:]),
        small(note if game.is_won else "You gave up, so your game is over."),
    )


def _picture(puzzle: LockPuzzle, rows: list[str], right: Sequence[bool] = ()) -> Part:
    """Make the picture of a puzzle with these rows showing, if the font has its letters."""
    if not can_draw("".join(rows)):
        return ""
    rows = list(map(puzzle.alphabet.capitals, rows))
    alt = f"A letter padlock. From the gate down, its rows read {', '.join(rows)}."
    return File("puzzle.png", partial(draw_lock_puzzle, rows, right), alt)
