"""Tell Discord about the commands, only when they have changed."""

import hashlib
import json
from typing import TYPE_CHECKING

import discord

from bot.logs import log
from core.errors import StorageError
from core.store import commands

if TYPE_CHECKING:
    from bot.client import Wordbarrel

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True
)


def invite_link(bot: "Wordbarrel") -> str:
    return discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)


async def sync_commands(bot: "Wordbarrel") -> None:
    database, guild_id = bot.services.database, bot.services.config.test_guild_id
    guild = discord.Object(guild_id) if guild_id else None
    if guild:
        bot.tree.copy_global_to(guild=guild)
    payload = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    target = f"{bot.application_id}/{guild_id or 'global'}"
    if await commands.is_synced(database, target, digest):
        return
    try:
        await bot.tree.sync(guild=guild)
        log.info("Synced %d commands to %s", len(payload), guild_id or "every server")
        await commands.note_synced(database, target, digest)
    except (discord.Forbidden, discord.NotFound):
        log.warning(
            "Discord refused the commands. If DISCORD_TEST_GUILD_ID is set, check it, "
            "invite the bot to that server, and restart"
        )
    except StorageError as error:
        log.warning("%s", error)
