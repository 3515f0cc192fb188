"""/settings"""

from dataclasses import replace
from typing import Any, Literal

from discord import app_commands

from bot.app import App
from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.interactions.markup import fitted, without_remark
from bot.interactions.options import Help, for_servers, suggest_dictionary
from bot.interactions.replies import File, Reply, card
from core.dictionaries.bundled import ENGLISH
from core.engine.keyboards import Layout
from core.settings import Answers, Settings

_HIDDEN_ROOM = 900

Visibility = Literal["hidden", "shown"]


def setup(app: App) -> None:
    app.tree.add_command(settings)


@for_servers
@app_commands.command(
    extras=Help(
        "For managers", "", {"answers:spoiler": "Puts the solvers' answers behind spoilers"}
    ).extras
)
@app_commands.default_permissions(manage_guild=True)
@app_commands.describe(
    dictionary="The default word list",
    layout="The default keyboard",
    answers="Whether solvers answer openly, behind spoilers, or only to whoever asked",
    slurs="Whether slurs are left out of answers",
    crude="Whether obscene and sexual words are left out of answers",
    hide="More words to hide in this server, with spaces between them",
    unhide="Words to take off this server's hidden list",
)
@app_commands.autocomplete(dictionary=suggest_dictionary)
@guarded
async def settings(
    context: Context,
    dictionary: str | None = None,
    layout: Layout | None = None,
    answers: Answers | None = None,
    slurs: Visibility | None = None,
    crude: Visibility | None = None,
    hide: str = "",
    unhide: str = "",
) -> None:
    """Show or change this server's settings"""
    context.private = True
    context.require_manager()
    services, guild_id = context.services, context.guild_id
    given: dict[str, Any] = {
        "layout": layout,
        "answers": answers,
        "hide_slurs": slurs and slurs == "hidden",
        "hide_crude": crude and crude == "hidden",
    }
    if dictionary:
        stored = await services.catalogue.find(without_remark(dictionary), guild_id)
        given["dictionary"] = stored.name if stored else ENGLISH
    changes = {name: value for name, value in given.items() if value is not None}
    if changes or hide or unhide:
        title = "Settings saved"
        current = await services.change_settings(
            guild_id, lambda old: replace(old.hiding(hide, unhide), **changes)
        )
    else:
        title, current = "Settings", await services.reread_settings(guild_id)
    notes = [await note(guild_id) for note in context.app.hooks.settings_notes]
    await context.send(_shown(title, current, notes))


def _shown(title: str, settings: Settings, notes: list[str]) -> Reply:
    words = fitted(settings.hidden_words, _HIDDEN_ROOM, " ")
    reply = card(
        title,
        f"Dictionary: **{settings.dictionary}**",
        f"Keyboard layout: **{settings.layout}**",
        f"Answers: **{settings.answers}**",
        f"Slurs: **{'hidden' if settings.hide_slurs else 'shown'}**",
        f"Crude words: **{'hidden' if settings.hide_crude else 'shown when asked for'}**",
        f"This server's hidden words: {f'||{words}||' if words else '**none**'}",
        *notes,
        footer=["Change one with its option, as in /settings answers:spoiler"],
    )
    if words != " ".join(settings.hidden_words):
        reply.parts.append(
            File("hidden-words.txt", "\n".join(settings.hidden_words).encode, spoiler=True)
        )
    return reply
