"""From a query to its reply, the same way for a command and for a control."""

from enum import Enum, auto
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from bot.interactions.context import Context
from bot.interactions.delivery import screened
from bot.interactions.dictionaries import Select, SelectedDictionary, dictionary_in_turn, restricted
from bot.interactions.markup import small, theirs
from bot.interactions.replies import Reply
from bot.runtime.logs import log
from bot.solvers.ids import ControlIds, ReplyControl, View
from bot.solvers.screen import Screen
from bot.solvers.solver import solver_of
from core import Dictionary, InputError, StorageError, solve
from core.engine.answer import Answer
from core.engine.query import Query
from core.settings import Answers
from core.store import queries
from core.wording import plural

A = TypeVar("A", bound=Answer)


class Solved(NamedTuple, Generic[A]):
    """An answer, with what the games and the server's settings ask of its reply."""

    answer: A
    reference: str
    notes: list[str]
    would_spoil: bool  # A game, if it were said in public.

    def hidden_note(self, at_most: int | None = None) -> str:
        count = self.answer.hidden if at_most is None else min(self.answer.hidden, at_most)
        return f"{plural(count, 'word')} filtered out" if count else ""


class Rendered(NamedTuple):
    """A reply, and the screen that it was built on."""

    reply: Reply
    screen: Screen[View]


async def reply_to(context: Context, query: Query[A], select: Select, view: View) -> Rendered:
    """Solve a query and build its reply, for a command or a control alike."""
    limiter = context.app.limits.searches if query.is_slow() else None
    async with dictionary_in_turn(context, limiter, select) as selected:
        solved = await solve_fairly(context, query, selected)
    dictionary = solved.answer.dictionary
    ids = ControlIds(context.user_id, solved.reference, context.named)
    screen = Screen(query, dictionary, view, ids, context)
    reply = await solver_of(type(query)).render(query, solved.answer, screen)
    if solved.answer.found_nothing and not dictionary.is_bundled:
        reply.rows = [*reply.rows, screen.english_button()]
    reply.parts += map(small, solved.notes)
    settings = await context.services.settings(context.guild_id)
    notes_of_every_answer = [
        "everyday words only" if query.common else "",
        f"from the {theirs(dictionary.name)} list"
        if dictionary.name != settings.dictionary
        else "",
        solved.hidden_note(reply.hidden),
    ]
    if reply.boxed:
        reply.footer += notes_of_every_answer
    try:
        await save_long_queries(context, ids)
    except StorageError as error:
        log.warning("%s", error)
        reply.rows = []
    reply.echoes += [*query.typed_texts(), *query.typed_letters(dictionary)]
    reply.is_secret |= solved.would_spoil
    # Here, and not only as it is sent: who sees it depends on this, and so does its dictionary.
    reply = await screened(reply, context.app, context.guild_id, dictionary.between_games)
    return Rendered(reply, screen)


async def save_long_queries(context: Context, ids: ControlIds) -> None:
    """Store the queries that didn't fit in their controls' ids."""
    if ids.unsaved:
        await queries.save(context.services.database, ids.unsaved, context.now)
        ids.unsaved.clear()


async def solve_fairly(
    context: Context, query: Query[A], selected: SelectedDictionary
) -> Solved[A]:
    """Solve a query without spoiling a game. Every answer and download comes through here."""
    whole, typed = selected.dictionary, query.typed_letters(selected.dictionary)
    dictionary, restrictions = await restricted(context, whole, typed)
    answer = await _solve(context, query, dictionary)
    if answer.hint:
        raise InputError(answer.hint)
    notes = [rule.private_because for rule in restrictions if rule.private_because]
    would_spoil = bool(notes)
    if restrictions and (held := await context.compute(dictionary, answer.count_held_back)):
        until = round(max(rule.until for rule in restrictions))
        words = plural(held, "word is", "words are")
        notes.append(f"⏳ {words} held back for a round, deadline <t:{until}:R>.")
    return Solved(answer, selected.reference, notes, would_spoil)


async def _solve(context: Context, query: Query[A], dictionary: Dictionary) -> A:
    """Solve a query in its server's turn. A slow one has its turn already, among the searches."""
    if query.needs_a_thread(dictionary) and not query.is_slow():
        return await context.in_thread(partial(query.solve, dictionary))
    return await solve(query, dictionary)


class Audience(Enum):
    """Who sees a reply."""

    CHANNEL = auto()
    ASKER = auto()  # Whoever ran the command or pressed the control.
    AS_BEFORE = auto()  # It takes the place of the message that was pressed.


def who_sees(
    answers: Answers,
    control: type[ReplyControl] | None = None,
    *,
    is_secret: bool = False,
    spoiler: bool = False,
    is_own_reply: bool = True,
    on_private_message: bool = False,
) -> Audience:
    """Decide who sees the reply to a command, or to a kind of `control`.

    `answers` is the server's setting. A reply `is_secret` if it was asked for in private, repeats a
    hidden word or would spoil a game.
    """
    # A reply repeats its question, and another question may be made of a spoiler's words.
    could_spoil = spoiler and control and control.asks_another_question
    is_private = (
        answers == "private" or is_secret or could_spoil or (control and control.is_private)
    )
    if control and control.replaces and is_own_reply and (on_private_message or not is_private):
        return Audience.AS_BEFORE
    if is_private or on_private_message or not is_own_reply:
        return Audience.ASKER
    return Audience.CHANNEL
