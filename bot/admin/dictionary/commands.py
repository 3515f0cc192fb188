"""/dictionary add, /dictionary list and /dictionary remove"""

from typing import NamedTuple

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.app import App
from bot.interactions.context import Context
from bot.interactions.guard import KEEP_IT, guarded, suggesting
from bot.interactions.ids import unreadable
from bot.interactions.options import IN_SERVERS, SERVER_INSTALL, Help
from bot.interactions.replies import Button, Menu, Reply, card, fitted, line, plain
from bot.runtime.clock import now
from bot.runtime.network import NETWORK_ERRORS
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.catalogue import normal_name
from core.errors import InputError
from core.languages import LANGUAGES, ReadingRules
from core.reading.columns import NO_DEFINITIONS, AmbiguousColumnsError
from core.reading.limits import MAX_MEGABYTES
from core.store.lists import MAX_LISTS, StoredList
from core.wording import plural

_HELP = Help("For managers", "")
_TEXT_ROOM = 3600
_CONFIRM_MINUTES = 15
_DANGER = discord.ButtonStyle.danger


class _Upload(NamedTuple):
    file: discord.Attachment
    name: str
    rules: ReadingRules
    id: str  # Of the interaction that brought it.


def setup(app: App) -> None:
    # By server and interaction. Discord gives no way to get an attachment back after a restart.
    unconfirmed: TTLCache[tuple[int, str], _Upload] = TTLCache(1000, 60 * _CONFIRM_MINUTES, now)
    group = app_commands.Group(
        name="dictionary",
        description="This server's word lists",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_installs=SERVER_INSTALL,
        allowed_contexts=IN_SERVERS,
    )

    @group.command(extras=_HELP.extras)
    @app_commands.describe(
        file=f"A word list as text, CSV, JSON or gzip, up to {MAX_MEGABYTES} MB",
        name="What to call it",
        language="Its language, which sets its alphabet and how capitals are read",
        letters="Letters to keep distinct, such as ñ or äöü",
        names="Keep capitalised entries, as for German nouns",
        words="Where the words are: a heading, a key or a column's number",
        definitions="Where the definitions are, in the same way, or none",
    )
    @app_commands.choices(
        language=[
            app_commands.Choice(name=language.name, value=code)
            for code, language in LANGUAGES.items()
        ]
    )
    @guarded
    async def add(
        context: Context,
        file: discord.Attachment,
        name: str,
        language: str | None = None,
        letters: str = "",
        names: bool | None = None,
        words: str | None = None,
        definitions: str | None = None,
    ) -> None:
        """Upload a word list for this server"""
        context.private = True
        context.require_manager()
        rules = ReadingRules.parse(language, letters, names).with_columns(words, definitions)
        upload = _Upload(file, name, rules, str(context.interaction.id))
        await context.services.catalogue.check_addable(name, file.size, context.guild_id)
        if old := next((own for own in await _own(context) if own.name == normal_name(name)), None):
            unconfirmed[context.guild_id, upload.id] = upload
            question = (
                f"Replace **{old.name}** and its {plural(old.size, 'word')}? This can't be undone."
            )
            confirm = Button("Replace", f"replace:{context.interaction.id}", _DANGER)
            return await context.send(line(question, confirm, KEEP_IT))
        await context.defer()
        return await context.send(await import_or_ask(context, upload))

    async def import_or_ask(context: Context, upload: _Upload) -> Reply:
        """Import a file, and keep hold of it if the reply has a menu that reads it again."""
        reply = await _import(context, upload)
        if reply.rows:
            unconfirmed[context.guild_id, upload.id] = upload
        return reply

    @guarded
    async def on_answer(context: Context, action: str, rest: str) -> None:
        context.require_manager()
        if (upload := unconfirmed.pop((context.guild_id, rest), None)) is None:
            raise InputError("I no longer have that file, and changed nothing. Upload it again.")
        if action == "words-from":
            upload = upload._replace(rules=upload.rules._replace(words_from=context.chosen))
        elif action == "definitions-from":
            upload = upload._replace(rules=upload.rules._replace(definitions_from=context.chosen))
        await context.replace(line("⏳ Reading the file…"))
        await context.replace(await import_or_ask(context, upload))

    group.command(name="list", extras=_HELP.extras)(list_)
    group.command(extras=_HELP.extras)(remove)
    app.tree.add_command(group)
    app.route(on_answer, "replace", "words-from", "definitions-from")
    app.route(on_remove, "remove")


async def _import(context: Context, upload: _Upload) -> Reply:
    imports = context.app.imports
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
            )
        except AmbiguousColumnsError as error:
            return card(
                "Which are the words?",
                *map(plain, error.choices.values()),
                rows=[Menu("Choose the words", f"words-from:{upload.id}", error.choices)],
                footer=["Nothing has been added yet."],
            )
    how = f"Use it with `dictionary:{stored.name}`, or make it the default in /settings."
    text = fitted(map(plain, report.lines()), _TEXT_ROOM, "\n")
    reply = card(f"Added {stored.name}", text, footer=[how])
    if report.other_definitions:
        choices = report.other_definitions | {NO_DEFINITIONS: "No definitions"}
        reply.rows = [Menu("Choose other definitions", f"definitions-from:{upload.id}", choices)]
    return reply


async def _own(context: Context) -> list[StoredList]:
    return [
        word_list
        for word_list in await context.services.catalogue.visible_to(context.guild_id)
        if word_list.guild_id
    ]


@guarded
async def list_(context: Context) -> None:
    """The word lists that this server can use"""
    context.private = True
    services = context.services
    default = (await services.reread_settings(context.guild_id)).dictionary
    stored = await services.catalogue.visible_to(context.guild_id)
    rows = [(ENGLISH, (await services.catalogue.load(None)).index.size, "built in")]
    rows += [
        (
            word_list.name,
            word_list.size,
            "this server's" if word_list.guild_id else "for every server",
        )
        for word_list in stored
    ]
    lines = (
        f"**{name}**: {plural(size, 'word')}, {whose}{' ← default' if name == default else ''}"
        for name, size, whose in rows
    )
    used = f"{len(await _own(context))} of this server's {MAX_LISTS} places used"
    await context.send(card("Dictionaries", fitted(lines, _TEXT_ROOM, "\n"), footer=[used]))


@suggesting
async def _suggest_own(context: Context, typed: str) -> dict[str, str]:
    return {
        word_list.name: word_list.name
        for word_list in await _own(context)
        if normal_name(typed) in word_list.name
    }


@app_commands.describe(name="The list to remove")
@app_commands.autocomplete(name=_suggest_own)
@guarded
async def remove(context: Context, name: str) -> None:
    """Remove one of this server's word lists"""
    context.private = True
    context.require_manager()
    stored = await context.services.catalogue.find_own(name, context.guild_id)
    question = (
        f"Remove **{stored.name}** and its {plural(stored.size, 'word')}? This can't be undone."
    )
    confirm = Button("Remove", f"remove:{stored.digest[:16]}:{stored.name}", _DANGER)
    await context.send(line(question, confirm, KEEP_IT))


@guarded
async def on_remove(context: Context, action: str, rest: str) -> None:
    context.require_manager()
    digest, _, name = rest.partition(":")
    if not digest:
        raise unreadable()
    stored = await context.services.catalogue.find_own(name, context.guild_id)
    if not stored.digest.startswith(digest):
        raise InputError(f"{stored.name} has been replaced since I asked. Run the command again.")
    await context.services.catalogue.remove(stored)
    default = (await context.services.reread_settings(context.guild_id)).dictionary
    await context.replace(line(f"Removed **{stored.name}**. The default dictionary is {default}."))
