"""Import an uploaded file, and let its owner have it read another way."""

from dataclasses import dataclass, replace

import discord
from cachetools import TTLCache

from bot.admin.dictionary import reports
from bot.admin.dictionary.reports import Choices, ReadAgain
from bot.interactions.context import Context
from bot.interactions.replies import Reply, line
from bot.runtime.clock import stopwatch
from bot.runtime.network import NETWORK_ERRORS
from core.dictionaries.catalogue import normal_name
from core.errors import InputError
from core.reading.report import Report, UnreadError
from core.store.lists import StoredList, check_is_still

KEPT_FOR_A_SERVER = 20
_KEPT_SECONDS = 15 * 60
_SERVERS_KEPT = 10_000


@dataclass
class _Upload:
    id: int  # Of the interaction that brought it.
    file: discord.Attachment
    name: str
    choices: Choices
    in_place_of: str  # The digest of the list that it may replace, or "" for none.
    replaces: bool  # Whether there was such a list before it came.
    is_stored: bool  # Once it is, a correction replaces only itself, and nobody is asked.
    shown: Reply  # What its message has now.


class Uploads:
    """Each server's latest uploads. Discord gives no way to get one back after a restart."""

    def __init__(self) -> None:
        self._by_server: TTLCache[int, TTLCache[int, _Upload]] = TTLCache(
            _SERVERS_KEPT, _KEPT_SECONDS, stopwatch
        )

    async def begin(
        self, context: Context, file: discord.Attachment, name: str, choices: Choices
    ) -> None:
        """Import a file or, if it would replace a list, show how it reads and ask."""
        name, upload_id = normal_name(name), context.interaction.id
        old = await _own_list(context, name)
        digest = old.digest if old else ""
        upload = _Upload(upload_id, file, name, choices, digest, bool(old), False, Reply([]))
        await context.defer()
        await _read(context, upload, choices, ask_about=old, is_new=True)
        self._keep(context.guild_id, upload)
        await context.send(upload.shown)

    async def on_read_again(self, context: Context, control: ReadAgain) -> None:
        context.require_manager()
        uploads = self._by_server.get(context.guild_id)
        upload = uploads.get(control.upload_id) if uploads else None
        if upload is None:
            raise InputError(
                "That is out of date: I no longer have its file, and changed nothing. "
                "Upload it again."
            )
        stored = await _own_list(context, upload.name)
        check_is_still(upload.name, stored.digest if stored else "", upload.in_place_of)
        self._keep(context.guild_id, upload)
        await context.replace(line("⏳ Reading the file…"))
        choices = upload.choices.after(control, context.chosen)
        is_agreed = upload.is_stored or control.change == "replace"
        try:
            await _read(context, upload, choices, ask_about=None if is_agreed else stored)
        finally:  # If it failed, the message goes back to what it was, and the cause follows.
            await context.replace(upload.shown)

    def _keep(self, guild_id: int, upload: _Upload) -> None:
        uploads = self._by_server.get(guild_id)
        uploads = uploads or TTLCache(KEPT_FOR_A_SERVER, _KEPT_SECONDS, stopwatch)
        uploads[upload.id] = upload
        self._by_server[guild_id] = uploads


async def _read(
    context: Context,
    upload: _Upload,
    choices: Choices,
    *,
    ask_about: StoredList | None,
    is_new: bool = False,
) -> None:
    """Read an upload, and note on it how that went. With a list to ask about, store nothing."""
    imports = context.app.limits.imports
    if imports.occupied:
        context.show_progress("Waiting for another import to finish")
    async with imports.turn(context.user_id, context.guild_id, counts=is_new):
        try:
            raw = await upload.file.read()
        except NETWORK_ERRORS:
            raise InputError("Discord didn't give me that file. Upload it again.") from None
        try:
            if ask_about:
                report = await _ask(context, upload, raw, choices, ask_about)
            else:
                report = await _store(context, upload, raw, choices)
        except UnreadError as error:
            upload.choices, upload.shown = choices, reports.refused(upload.id, error, choices)
            return
    # The words stay where they were found, so that choosing the meanings can't move them.
    upload.choices = replace(choices, words=report.words_from or choices.words)


async def _ask(
    context: Context, upload: _Upload, raw: bytes, choices: Choices, old: StoredList
) -> Report:
    catalogue = context.services.catalogue
    preview = await catalogue.preview(old, raw, choices.rules(), context.show_progress)
    upload.shown = reports.question(upload.id, old, preview, choices)
    return preview.report


async def _store(context: Context, upload: _Upload, raw: bytes, choices: Choices) -> Report:
    stored, report = await context.services.catalogue.add(
        upload.name,
        raw,
        guild_id=context.guild_id,
        rules=choices.rules(),
        progress=context.show_progress,
        in_place_of=upload.in_place_of,
    )
    report.replaced = upload.replaces
    upload.in_place_of, upload.is_stored = stored.digest, True
    upload.shown = reports.added(upload.id, stored.name, report, choices)
    return report


async def own_lists(context: Context) -> list[StoredList]:
    """List the server's own lists, without the operator's."""
    visible = await context.services.catalogue.visible_to(context.guild_id)
    return [stored for stored in visible if stored.guild_id]


async def _own_list(context: Context, name: str) -> StoredList | None:
    return next((stored for stored in await own_lists(context) if stored.name == name), None)
