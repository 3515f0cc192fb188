"""/dictionary add, /dictionary list and /dictionary remove"""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.admin.dictionary.reports import Choices, ReadAgain
from bot.admin.dictionary.uploads import Uploads, own_lists
from bot.app import App
from bot.interactions.context import Context
from bot.interactions.controls import KEEP_IT_BUTTON, route
from bot.interactions.guard import guarded, suggesting
from bot.interactions.ids import ControlId
from bot.interactions.markup import ROOM_FOR_A_LIST, fitted
from bot.interactions.options import IN_SERVERS, SERVER_INSTALL, Help
from bot.interactions.replies import Button, card, line
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.catalogue import normal_name
from core.errors import InputError
from core.languages import LANGUAGES
from core.reading.limits import MAX_MEGABYTES
from core.store.lists import MAX_LISTS
from core.wording import plural

_HELP = Help("For managers", "")
_DANGER = discord.ButtonStyle.danger


@dataclass(frozen=True)
class Remove(ControlId):
    action = "remove"
    digest: str  # Its start. A list that has been replaced since isn't removed.
    name: str


def setup(app: App) -> None:
    uploads = Uploads()
    group = app_commands.Group(
        name="dictionary",
        description="This server's word lists",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_installs=SERVER_INSTALL,
        allowed_contexts=IN_SERVERS,
    )

    @group.command(extras=_HELP.extras)
    @app_commands.describe(
        file=f"A word list as text, CSV, a workbook, JSON or gzip, up to {MAX_MEGABYTES} MB",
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
        choices = Choices(language, letters, names, words, definitions)
        choices.rules()  # Bad letters are refused before anything is asked.
        await context.services.catalogue.check_addable(name, file.size, context.guild_id)
        await uploads.begin(context, file, name, choices)

    group.command(name="list", extras=_HELP.extras)(list_)
    group.command(extras=_HELP.extras)(remove)
    app.tree.add_command(group)
    route(app, ReadAgain, uploads.on_read_again)
    route(app, Remove, _on_remove)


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
    used = f"{len(await own_lists(context))} of this server's {MAX_LISTS} places used"
    await context.send(card("Dictionaries", fitted(lines, ROOM_FOR_A_LIST, "\n"), footer=[used]))


@suggesting
async def _suggest_own(context: Context, typed: str) -> dict[str, str]:
    return {
        word_list.name: word_list.name
        for word_list in await own_lists(context)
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
    confirm = Button("Remove", Remove(stored.digest[:16], stored.name), _DANGER)
    await context.send(line(question, confirm, KEEP_IT_BUTTON))


async def _on_remove(context: Context, button: Remove) -> None:
    context.require_manager()
    stored = await context.services.catalogue.find_own(button.name, context.guild_id)
    if not stored.digest.startswith(button.digest):
        raise InputError(f"{stored.name} has been replaced since I asked. Run the command again.")
    await context.services.catalogue.remove(stored)
    default = (await context.services.reread_settings(context.guild_id)).dictionary
    await context.replace(line(f"Removed **{stored.name}**. The default dictionary is {default}."))
