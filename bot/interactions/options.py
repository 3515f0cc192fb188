"""What the commands of several features declare alike."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from discord import app_commands

from bot.app import Command
from bot.interactions.context import Context
from bot.interactions.guard import suggesting
from bot.interactions.markup import without_remark
from core.dictionaries.bundled import ENGLISH
from core.dictionaries.catalogue import normal_name
from core.wording import plural

SERVER_INSTALL = app_commands.AppInstallationType(guild=True, user=False)
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)


Section = Literal["", "Games", "More solvers", "For managers", "Also", "Real locks"]


class Help(NamedTuple):
    """What /help says of a command."""

    section: Section  # The three main commands have none.
    blurb: str  # A few plain words.
    examples: Mapping[str, str] = {}  # Options as they are typed, each with what they do.

    @property
    def extras(self) -> dict[str, "Help"]:
        """This, as a command's `extras`."""
        return {"help": self}


def for_servers(command: Command) -> Command:
    """Offer a command only in servers that have added the bot."""
    command.allowed_installs = SERVER_INSTALL
    command.allowed_contexts = IN_SERVERS
    return command


@suggesting
async def suggest_dictionary(context: Context, typed: str) -> dict[str, str]:
    labels = {ENGLISH: f"{ENGLISH} (built in)"} | {
        stored.name: f"{stored.name} ({plural(stored.size, 'word')})"
        for stored in await context.services.catalogue.visible_to(context.guild_id)
    }
    wanted = normal_name(without_remark(typed))
    return {name: label for name, label in labels.items() if wanted in name}


async def or_servers_layout(context: Context, typed: str) -> str:
    return typed or (await context.services.settings(context.guild_id)).layout
