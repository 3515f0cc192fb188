"""/dictionary add, /dictionary list and /dictionary remove"""

import discord
from discord import app_commands

from bot.button_ids import unreadable
from bot.chat import Context
from bot.commands.options import IN_SERVERS, SERVER_INSTALL
from bot.guard import guarded, suggesting
from bot.network import NETWORK_ERRORS
from bot.replies.reply import Button, Reply, card, fitted, plain
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.catalogue import normal_name
from core.errors import InputError
from core.phrases import plural
from core.reading.limits import MAX_MEGABYTES
from core.store.lists import MAX_LISTS

group = app_commands.Group(
    name="dictionary",
    description="This server's word lists",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_installs=SERVER_INSTALL,
    allowed_contexts=IN_SERVERS,
)


@group.command(extras={"example": "/dictionary add file:words.txt name:club"})
@app_commands.describe(
    file=f"A word list as text, CSV or gzip, up to {MAX_MEGABYTES} MB",
    name="What to call it. A list of that name is replaced",
    letters="Letters to keep distinct, such as ñ or äöü",
    names="Keep capitalised entries, as for German nouns",
)
@guarded
async def add(
    context: Context, file: discord.Attachment, name: str, letters: str = "", names: bool = False
) -> None:
    """Upload a word list for this server"""
    context.private = True
    context.require_manager()
    catalogue, imports = context.services.catalogue, context.services.imports
    await catalogue.check_addable(name, letters, file.size, context.guild_id)
    await context.defer()
    if imports.occupied:
        context.show_progress("Waiting for another import to finish")
    async with imports.turn(context.user_id):
        try:
            raw = await file.read()
        except NETWORK_ERRORS:
            raise InputError("Discord didn't give me that file. Upload it again.") from None
        stored, report = await catalogue.add(
            name,
            raw,
            guild_id=context.guild_id,
            letters=letters,
            keep_names=names,
            progress=context.show_progress,
        )
    how = f"Use it with `dictionary:{stored.name}`, or make it the default in /settings."
    lines = fitted(map(plain, report.lines()), 3800, "\n")
    await context.send(Reply(embed=card(f"Added {stored.name}", [lines, "", how])))


@group.command(name="list", extras={"example": "/dictionary list"})
@guarded
async def list_(context: Context) -> None:
    """The word lists that this server can use"""
    context.private = True
    services = context.services
    default = (await services.reread_settings(context.guild_id)).dictionary
    stored = await services.catalogue.visible_to(context.guild_id)
    rows = [(ENGLISH, (await services.catalogue.load(None)).index.size, "built in")]
    rows += [
        (one.name, one.size, "this server's" if one.guild_id else "for every server")
        for one in stored
    ]
    lines = (
        f"**{name}**: {plural(size, 'word')}, {whose}{' ← default' * (name == default)}"
        for name, size, whose in rows
    )
    used = f"{sum(bool(one.guild_id) for one in stored)} of this server's {MAX_LISTS} places used"
    await context.send(Reply(embed=card("Dictionaries", [fitted(lines, 3800, "\n")], [used])))


@suggesting
async def _suggest_own(context: Context, typed: str) -> dict[str, str]:
    stored = await context.services.catalogue.visible_to(context.guild_id)
    return {one.name: one.name for one in stored if one.guild_id and normal_name(typed) in one.name}


@group.command(extras={"example": "/dictionary remove name:club"})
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
    confirm = Button(
        "Remove", f"remove:{stored.digest[:16]}:{stored.name}", discord.ButtonStyle.danger
    )
    await context.send(Reply(question, rows=[[confirm, Button("Keep it", "cancel:")]]))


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
    await context.replace(Reply(f"Removed **{stored.name}**. The default dictionary is {default}."))
