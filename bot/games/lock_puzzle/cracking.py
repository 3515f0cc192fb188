"""Trying a word on a puzzle, and giving up. Every answer is private."""

from discord import ui

from bot.games.lock_puzzle.cards import Cards
from bot.games.lock_puzzle.ids import GiveUp, TryAWord
from bot.games.lock_puzzle.parts import lines_of, picture_of, try_id
from bot.interactions.context import Context
from bot.interactions.forms import is_form, new_form, typed_in_form
from bot.interactions.ids import parse_number
from bot.interactions.markup import DOT, plain, small
from bot.interactions.replies import PRIMARY, Button, Reply, card, line
from bot.runtime.network import NETWORK_ERRORS
from core import Attempt, InputError, LockPuzzle
from core.wording import plural

_MOST_TRIES = 999  # More wouldn't fit in a button's id.
_TRIES_SHOWN = 8
_ARROW = " → "
_ROOM_FOR_A_WORD = 30


class Controls:
    """Answers Try a word, and its form."""

    def __init__(self, cards: Cards) -> None:
        self._cards = cards

    async def on_try(self, context: Context, button: TryAWord) -> None:
        tries, card_id = button.tries, parse_number(button.card, base=16)
        puzzle = LockPuzzle.from_code(button.code)
        message = context.interaction.message
        if not is_form(context):
            return await context.ask(_form(context, puzzle, button))
        context.private = True
        is_on_the_card = not card_id
        if is_on_the_card and message:
            card_id = message.id
            await self._cards.note_try_on(context, message)
        try:
            attempt = puzzle.attempt(typed_in_form(context).get("word", ""))
        except InputError as error:
            refusal = line(f"{plain(str(error))} That cost no try.")
            if is_on_the_card:
                refusal.rows = [[Button("Try again", try_id(puzzle, tries, card_id), PRIMARY)]]
            return await context.send(refusal)
        tries = min(tries + 1, _MOST_TRIES)
        respond = context.send if is_on_the_card else context.replace
        if attempt.opens:
            await respond(
                _opened(f"You opened it in {plural(tries, 'try', 'tries')}", puzzle, attempt)
            )
            return await self._list_on_card(context, card_id, tries)
        earlier = [] if is_on_the_card else [text for text in lines_of(message) if _ARROW in text]
        reply = _still_shut(puzzle, attempt, earlier)
        reply.rows = [[Button("Try again", try_id(puzzle, tries, card_id), PRIMARY)]]
        return await respond(reply)

    async def _list_on_card(self, context: Context, card_id: int, tries: int) -> None:
        try:
            await self._cards.add_solver(context, card_id, tries)
        except NETWORK_ERRORS:
            raise InputError(
                "I can't reach the puzzle's card from here. To be listed on it, press Try a word "
                "there and give the secret again."
            ) from None


async def on_give_up(context: Context, button: GiveUp) -> None:
    puzzle = LockPuzzle.from_code(button.code)
    title = f"The secret is {puzzle.alphabet.capitals(puzzle.secret)}"
    await context.send(_opened(title, puzzle, puzzle.attempt(puzzle.secret)), private=True)


def _form(context: Context, puzzle: LockPuzzle, button: TryAWord) -> ui.Modal:
    """Make the form for a try. It shows the barrels, for on a phone it covers the picture."""
    grid = "\n".join("  ".join(puzzle.alphabet.capitals(row)) for row in puzzle.rows)
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="word", max_length=_ROOM_FOR_A_WORD)
    form = new_form(context, "Try a word", button)
    form.add_item(ui.TextDisplay(f"Take one letter from each column.\n```\n{grid}\n```"))
    return form.add_item(ui.Label(text=f"Your {len(puzzle.barrels)} letters", component=box))


def _still_shut(puzzle: LockPuzzle, attempt: Attempt, earlier: list[str]) -> Reply:
    """Mark a try's right barrels, below the lines of the `earlier` tries."""
    word = puzzle.alphabet.capitals(attempt.rows[0])
    known = [letter if right else "_" for letter, right in zip(word, attempt.right, strict=True)]
    count = sum(attempt.right)
    advice = "A round green face is right." if count else ""
    if puzzle.secret in attempt.rows:
        advice = "Every row is a word now, so the secret is one of the others."
    return card(
        f"Still shut: {count} of {len(word)} barrels {'is' if count == 1 else 'are'} right",
        picture_of(puzzle, attempt.rows, attempt.right),
        *[*earlier, f"`{word}`{_ARROW}`{' '.join(known)}`"][-_TRIES_SHOWN:],
        small(advice),
    )


def _opened(title: str, puzzle: LockPuzzle, attempt: Attempt) -> Reply:
    return card(
        title,
        f"With {puzzle.alphabet.capitals(puzzle.secret)} in the gate, every row is a word.",
        picture_of(puzzle, attempt.rows, attempt.right),
        DOT.join(attempt.rows[1:]),
    )
