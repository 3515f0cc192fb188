"""Options and buttons that several commands share."""

from typing import Any, TypeVar

from discord import app_commands

from bot.chat import Context
from bot.guard import guarded, suggesting
from bot.replies.reply import Reply
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.catalogue import normal_name
from core.engine.dials import PRESETS
from core.phrases import plural

Command = app_commands.Command[Any, ..., None]
T = TypeVar("T")

SERVER_INSTALL = app_commands.AppInstallationType(guild=True, user=False)
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)

LOCK = "A real lock: choose one, or type its dials with spaces between them (_ is a blank face)"
PATTERN = "The word's shape: ? is one letter and * any run, as in c?t*"
MIN = "The shortest length"
MAX = "The longest length"
LAYOUT = "The keyboard (default: this server's, or QWERTY)"


@suggesting
async def suggest_dictionary(context: Context, typed: str) -> dict[str, str]:
    labels = {ENGLISH: f"{ENGLISH} (built in)"} | {
        stored.name: f"{stored.name} ({plural(stored.size, 'word')})"
        for stored in await context.services.catalogue.visible_to(context.guild_id)
    }
    return {name: label for name, label in labels.items() if normal_name(typed) in name}


@suggesting
async def suggest_lock(context: Context, typed: str) -> dict[str, str]:
    wanted = typed.strip().lower()
    return {name: f"{name}: {dials}" for name, dials in PRESETS.items() if wanted in name}


def for_servers(command: Command) -> Command:
    """Offer a command only in servers that have added the bot."""
    command.allowed_installs = SERVER_INSTALL
    command.allowed_contexts = IN_SERVERS
    return command


def solver(callback: T) -> T:
    """Describe the options that every solver has."""
    described = app_commands.describe(
        dictionary="The word list (default: this server's)",
        common="Everyday words only",
        private="Show the answer only to you",
    )(callback)
    return app_commands.autocomplete(dictionary=suggest_dictionary)(described)


@guarded
async def on_cancel(context: Context, action: str, rest: str) -> None:
    await context.replace(Reply("Nothing was changed."))
