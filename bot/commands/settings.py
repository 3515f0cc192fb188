"""/settings"""

from dataclasses import replace
from typing import Any, Literal

from discord import app_commands

from bot.chat import Context
from bot.commands.options import for_servers, suggest_dictionary
from bot.guard import guarded
from bot.replies.reply import File, Reply, card, fitted
from core.dictionaries.bundled import ENGLISH
from core.settings import Answers, Settings
from core.solvers.onehand import Layout

_HIDDEN_ROOM = 900


@for_servers
@app_commands.command(extras={"example": "/settings answers:spoiler"})
@app_commands.default_permissions(manage_guild=True)
@app_commands.describe(
    dictionary="The default word list",
    layout="The default keyboard",
    answers="Whether solvers answer openly, behind spoilers, or only to whoever asked",
    slurs="Whether slurs are left out of answers",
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
    slurs: Literal["hidden", "shown"] | None = None,
    hide: str = "",
    unhide: str = "",
) -> None:
    """Show or change this server's settings"""
    context.private = True
    context.require_manager()
    given: dict[str, Any] = {"layout": layout, "answers": answers}
    if slurs:
        given["hide_slurs"] = slurs == "hidden"
    if dictionary:
        stored = await context.services.catalogue.find(dictionary, context.guild_id)
        given["dictionary"] = stored.name if stored else ENGLISH
    changes = {name: value for name, value in given.items() if value is not None}
    if changes or hide or unhide:
        now = await context.services.change_settings(
            context.guild_id, lambda old: replace(old.hiding(hide, unhide), **changes)
        )
        await context.send(_shown("Settings saved", now))
    else:
        await context.send(
            _shown("Settings", await context.services.reread_settings(context.guild_id))
        )


def _shown(title: str, settings: Settings) -> Reply:
    lines = [
        f"Dictionary: **{settings.dictionary}**",
        f"Keyboard layout: **{settings.layout}**",
        f"Answers: **{settings.answers}**",
        f"Slurs: **{'hidden' if settings.hide_slurs else 'shown'}**",
    ]
    words = fitted(settings.hidden_words, _HIDDEN_ROOM, " ")
    lines.append(f"This server's hidden words: {f'||{words}||' if words else '**none**'}")
    reply = Reply(
        embed=card(title, lines, ["Change one with its option, as in /settings answers:spoiler"])
    )
    if words != " ".join(settings.hidden_words):
        reply.file = File("SPOILER_hidden-words.txt", "\n".join(settings.hidden_words).encode)
    return reply
