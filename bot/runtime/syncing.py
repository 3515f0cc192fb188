"""Keep Discord's copy of the commands right, without sending them at every start."""

import hashlib
import json
from typing import Any

import discord
from discord import app_commands

from bot.config import Config
from bot.runtime.logs import log
from bot.runtime.network import is_transient
from bot.services import Services
from core.errors import StorageError
from core.store import commands

Tree = app_commands.CommandTree[Any]

_EVERYWHERE = "global"


async def sync_commands(tree: Tree, services: Services) -> list[app_commands.AppCommand]:
    """Bring Discord's copy of the commands up to date, and give it.

    If Discord refuses, the bot runs on with whatever commands it had. Of several processes, only
    the one with shard 0 sends them.
    """
    try:
        if services.config.owns(0):
            return await _sync(tree, services)
    except (discord.Forbidden, discord.NotFound):
        log.warning(
            "Discord refused the commands. If DISCORD_TEST_GUILD_ID is set, check it, "
            "invite the bot to that server, and restart"
        )
        return []
    except discord.HTTPException as error:
        if is_transient(error):
            raise
        log.error("Discord refused the commands: %s", " ".join(error.text.split()))
    except StorageError as error:
        log.warning("%s", error)
    return await commands_at_discord(tree, services.config)


async def commands_at_discord(tree: Tree, config: Config) -> list[app_commands.AppCommand]:
    return await tree.fetch_commands(guild=_test_server(config))


def _test_server(config: Config) -> discord.Object | None:
    return discord.Object(config.test_guild_id) if config.test_guild_id else None


async def _sync(tree: Tree, services: Services) -> list[app_commands.AppCommand]:
    database, guild_id = services.database, services.config.test_guild_id
    guild = _test_server(services.config)
    application = f"{tree.client.application_id}/"
    target, synced = f"{application}{guild_id or _EVERYWHERE}", await commands.synced(database)
    for earlier in synced.keys() - {target, application + _EVERYWHERE}:
        if earlier.startswith(application):
            await _clear(tree, int(earlier.removeprefix(application)))
            await commands.note_cleared(database, earlier)

    if guild:
        tree.copy_global_to(guild=guild)
    payload = [command.to_dict(tree) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if synced.get(target) == digest:
        theirs = await tree.fetch_commands(guild=guild)
        if _outline([command.to_dict() for command in theirs]) == _outline(payload):
            return theirs
    theirs = await tree.sync(guild=guild)
    log.info("Synced %d commands to %s", len(payload), guild_id or "every server")
    await commands.note_synced(database, target, digest)
    return theirs


async def _clear(tree: Tree, guild_id: int) -> None:
    """Take the commands off a former test server, which would show each of them twice."""
    try:
        await tree.sync(guild=discord.Object(guild_id))  # The tree has none of that server's own.
    except (discord.Forbidden, discord.NotFound):
        return  # The bot has left it, and its commands went too.
    log.info("Removed the commands from the former test server %d", guild_id)


def _outline(declared: list[Any]) -> dict[str, object]:
    """Reduce commands to their names: Discord fills in defaults, so its copy is never ours."""
    return {part["name"]: _outline(part.get("options", [])) for part in declared}
