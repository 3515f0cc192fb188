"""From a query to its reply, the same way for a command and for a control."""

from functools import partial
from typing import Generic, NamedTuple, TypeVar

from bot.interactions.context import Context
from bot.interactions.dictionaries import Select, SelectedDictionary, dictionary_in_turn, restricted
from bot.interactions.markup import small
from bot.interactions.replies import Reply
from bot.runtime.logs import log
from bot.solvers.button_ids import ButtonIds, Display
from bot.solvers.screen import Screen
from bot.solvers.solver import Solver
from core import Dictionary, InputError, StorageError, solve
from core.engine.answer import Answer
from core.engine.query import Query
from core.store import queries
from core.wording import plural

A = TypeVar("A", bound=Answer)


class Solved(NamedTuple, Generic[A]):
    """An answer, with what the games and the server's settings ask of its reply."""

    answer: A
    reference: str
    notes: list[str]
    private: bool

    def hidden_note(self, at_most: int | None = None) -> str:
        count = self.answer.hidden if at_most is None else min(self.answer.hidden, at_most)
        return f"{plural(count, 'word')} filtered out" if count else ""


class Rendered(NamedTuple):
    """A reply, the screen that it was built on, and whether it has to be private."""

    reply: Reply
    screen: Screen
    private: bool


async def reply_to(
    context: Context, solver: Solver[A], query: Query[A], select: Select, display: Display
) -> Rendered:
    """Solve a query and build its reply, for a command or a control alike."""
    limiter = context.app.limits.searches if query.is_slow() else None
    async with dictionary_in_turn(context, limiter, select) as selected:
        solved = await solve_fairly(context, query, selected)
    dictionary = solved.answer.dictionary
    ids = ButtonIds(context.user_id, solved.reference, context.named)
    screen = Screen(query, dictionary, ids, display, context)
    reply = await solver.render(query, solved.answer, screen)
    reply.parts += map(small, solved.notes)
    settings = await context.services.settings(context.guild_id)
    notes_of_every_answer = [
        "everyday words only" if query.common else "",
        f"from the {dictionary.name} list" if dictionary.name != settings.dictionary else "",
        solved.hidden_note(reply.hidden),
    ]
    if reply.boxed:
        reply.footer += notes_of_every_answer
    try:
        if ids.unsaved:
            await queries.save(context.services.database, ids.unsaved, context.now)
    except StorageError as error:
        log.warning("%s", error)
        reply.rows = []
    return Rendered(reply, screen, solved.private)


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
    # A reply repeats what was typed, and the bot doesn't say a hidden word in public.
    private = bool(notes) or not all(map(whole.shows, typed))
    if restrictions and (held := await context.search(dictionary, answer.count_held_back)):
        until = round(max(rule.until for rule in restrictions))
        notes.append(
            f"⏳ {plural(held, 'word is', 'words are')} held back until a round ends <t:{until}:R>."
        )
    return Solved(answer, selected.reference, notes, private)


async def _solve(context: Context, query: Query[A], dictionary: Dictionary) -> A:
    """Solve a query in its server's turn. A slow one has its turn already, among the searches."""
    if query.needs_a_thread(dictionary) and not query.is_slow():
        return await context.in_thread(partial(query.solve, dictionary))
    return await solve(query, dictionary)
