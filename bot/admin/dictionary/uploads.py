"""Import an uploaded file, and let its owner have it read another way."""

from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.interactions.context import Context
from bot.interactions.guard import KEEP_IT
from bot.interactions.markup import fitted, plain
from bot.interactions.replies import Button, Controls, Menu, Reply, card, line
from bot.runtime.clock import stopwatch
from bot.runtime.network import NETWORK_ERRORS
from core.dictionaries.catalogue import normal_name
from core.errors import InputError
from core.languages import ReadingRules
from core.reading.columns import NO_DEFINITIONS
from core.reading.report import Report, UnreadError
from core.store.lists import StoredList, check_is_still
from core.wording import plural

_KEPT_MINUTES = 15
_TEXT_ROOM = 3600


class _Upload(NamedTuple):
    id: str  # Of the interaction that brought it.
    file: discord.Attachment
    name: str
    rules: ReadingRules
    in_place_of: str  # The digest of the list that it may replace, or "" for none.


class Uploads:
    """The newest upload under each name. Discord gives no way to get one back after a restart."""

    def __init__(self) -> None:
        self._newest: TTLCache[tuple[int, str], _Upload] = TTLCache(
            1000, 60 * _KEPT_MINUTES, stopwatch
        )

    async def begin(
        self, context: Context, file: discord.Attachment, name: str, rules: ReadingRules
    ) -> None:
        """Import a file, or ask first if it would replace a list."""
        name = normal_name(name)
        old = await _own_list(context, name)
        upload = _Upload(str(context.interaction.id), file, name, rules, old.digest if old else "")
        self._newest[context.guild_id, name] = upload
        if old:
            question = (
                f"Replace **{name}** and its {plural(old.size, 'word')}? This can't be undone."
            )
            confirm = Button("Replace", f"replace:{upload.id}", discord.ButtonStyle.danger)
            return await context.send(line(question, confirm, KEEP_IT))
        await context.defer()
        return await context.send(await self._import(context, upload))

    async def on_answer(self, context: Context, action: str, rest: str) -> None:
        """Read an upload again, as a button or a menu says."""
        context.require_manager()
        upload_id, _, setting = rest.partition(":")
        upload = await self._still_current(context, upload_id)
        rules = upload.rules
        if action == "words-from":  # The meanings were chosen to go with other words.
            rules = rules._replace(words_from=context.chosen, definitions_from=None)
        elif action == "definitions-from":
            rules = rules._replace(definitions_from=context.chosen)
        elif action == "heading":
            rules = rules._replace(heading=setting == "yes")
        await context.replace(line("⏳ Reading the file…"))
        await context.replace(await self._import(context, upload._replace(rules=rules)))

    async def _still_current(self, context: Context, upload_id: str) -> _Upload:
        for (guild_id, name), upload in list(self._newest.items()):
            if (guild_id, upload.id) == (context.guild_id, upload_id):
                stored = await _own_list(context, name)
                check_is_still(name, stored.digest if stored else "", upload.in_place_of)
                return upload
        raise InputError(
            "That is out of date: I no longer have its file, and changed nothing. Upload it again."
        )

    async def _import(self, context: Context, upload: _Upload) -> Reply:
        imports = context.app.limits.imports
        if imports.occupied:
            context.show_progress("Waiting for another import to finish")
        async with imports.turn(context.user_id, context.guild_id):
            try:
                raw = await upload.file.read()
            except NETWORK_ERRORS:
                raise InputError("Discord didn't give me that file. Upload it again.") from None
            try:
                stored, report = await context.services.catalogue.add(
                    upload.name,
                    raw,
                    guild_id=context.guild_id,
                    rules=upload.rules,
                    progress=context.show_progress,
                    in_place_of=upload.in_place_of,
                )
            except UnreadError as error:
                return _ask_for_the_words(upload, error)
        # The words stay where they were found, so that choosing the meanings can't move them.
        rules = upload.rules._replace(words_from=report.words_from or None)
        place = (context.guild_id, upload.name)
        if self._newest.get(place, upload).id == upload.id:
            self._newest[place] = upload._replace(rules=rules, in_place_of=stored.digest)
        how = f"Use it with `dictionary:{stored.name}`, or make it the default in /settings."
        text = fitted(map(plain, report.lines()), _TEXT_ROOM, "\n")
        title = f"Added {'part of ' if report.is_partial else ''}{stored.name}"
        return card(title, text, rows=_controls(upload, report), footer=[how])


def _ask_for_the_words(upload: _Upload, error: UnreadError) -> Reply:
    if not error.report.word_choices:
        raise InputError(error.reason)
    menu = _menu("Words", f"words-from:{upload.id}", error.report.word_choices)
    text = plain(error.reason[:_TEXT_ROOM])
    return card("Which are the words?", text, rows=[menu], footer=["Nothing was changed."])


def _controls(upload: _Upload, report: Report) -> list[Controls]:
    rows: list[Controls] = []
    if report.word_choices:
        rows.append(
            _menu("Words", f"words-from:{upload.id}", report.word_choices, report.words_from)
        )
    if report.meaning_choices:
        choices = report.meaning_choices | {NO_DEFINITIONS: "none"}
        rows.append(
            _menu("Meanings", f"definitions-from:{upload.id}", choices, report.definitions_from)
        )
    if report.has_heading:
        rows.append([Button("Keep the first row", f"heading:{upload.id}:no")])
    elif report.has_rows:
        rows.append([Button("Drop the first row", f"heading:{upload.id}:yes")])
    return rows


def _menu(what: str, custom_id: str, choices: dict[str, str], chosen: str | None = None) -> Menu:
    """Make a menu of columns. Its choice hides its name, so that choice says what it is."""
    labels = {
        choice: f"{what}: {text}" if choice == chosen else text for choice, text in choices.items()
    }
    return Menu(what, custom_id, labels, chosen)


async def own_lists(context: Context) -> list[StoredList]:
    """List the server's own lists, without the operator's."""
    visible = await context.services.catalogue.visible_to(context.guild_id)
    return [stored for stored in visible if stored.guild_id]


async def _own_list(context: Context, name: str) -> StoredList | None:
    return next((stored for stored in await own_lists(context) if stored.name == name), None)
