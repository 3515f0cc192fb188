"""The answer to Download."""

import asyncio
import gzip
import io
from typing import Any

from bot.interactions.context import Context
from bot.interactions.dictionaries import Select, dictionary_in_turn
from bot.interactions.ids import unreadable
from bot.interactions.markup import small
from bot.interactions.replies import File, Reply
from bot.solvers.button_ids import Display
from bot.solvers.flow import solve_fairly
from bot.solvers.word_lists import narrowed
from core import InputError, Words
from core.engine.answer import Listing
from core.engine.query import Query
from core.wording import plural

MAX_DOWNLOAD = 500_000


async def send_download(
    context: Context, query: Query[Any], select: Select, display: Display
) -> None:
    """Send all of an answer as a private file, or all of the length that was chosen."""
    # The upload could take longer than Discord waits for a first response.
    context.private = context.posts_new_message = True
    await context.defer()
    limit, name = context.interaction.filesize_limit, f"{query.name}.txt"
    async with dictionary_in_turn(context, context.app.limits.downloads, select) as selected:
        solved = await solve_fairly(context, query, selected)
        answer = solved.answer
        if isinstance(answer, Words):
            answer = narrowed(answer, display)
        if not isinstance(answer, Listing):
            raise unreadable()
        if answer.total > MAX_DOWNLOAD:
            raise InputError(f"A download holds at most {MAX_DOWNLOAD:,} lines. Narrow the search.")
        data = await asyncio.to_thread(_as_file, answer)
        if len(data) > limit:
            name, data = f"{name}.gz", await asyncio.to_thread(gzip.compress, data)
    if len(data) > limit:
        raise InputError("That file would be too large for Discord. Narrow the search.")
    about = f"{plural(answer.total, answer.noun)} from {answer.dictionary.name}"
    instead = (
        "Discord won't take the file here. The pages have every word; for a file, "
        "give me the Attach Files permission or ask me in a DM."
    )
    file = File(name, lambda: data, instead=instead)
    footer = [solved.hidden_note()]
    await context.send(Reply([about, file, *map(small, solved.notes)], footer=footer, boxed=False))


def _as_file(answer: Listing) -> bytes:
    file = io.BytesIO()
    file.writelines(f"{line}\n".encode() for line in answer.download())
    return file.getvalue()
