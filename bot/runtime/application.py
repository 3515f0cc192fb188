"""Set a new Discord application up, once, so that a token is all that set-up needs."""

import asyncio
from typing import Any

import discord
from discord.app_commands import AppInstallationType

from bot.runtime.logs import describe, log
from bot.runtime.network import NETWORK_ERRORS
from core.pictures.lock import draw_icon

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
DESCRIPTION = (
    "For people who play with words. Try /padlock with your name, /makeaword with your letters, "
    "or /onehand."
)
_COMMANDS = "applications.commands"


def links_of(application: discord.AppInfo) -> list[str]:
    """Say how to install it. The links name their scopes, so they work for a private bot too."""
    installs, lines = installs_of(application), []
    if installs.guild:
        link = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
        lines.append(f"Add it to a server with {link}")
    if installs.user:
        link = discord.utils.oauth_url(application.id, scopes=[_COMMANDS])
        lines.append(f"Add it to your account with {link}&integration_type=1")
    return lines


def installs_of(application: discord.AppInfo) -> AppInstallationType:
    """Give the kinds of install that are switched on. A command may declare no other."""
    for_users = application.user_integration_config is not None
    for_servers = application.guild_integration_config is not None or not for_users
    return AppInstallationType(guild=for_servers, user=for_users)


async def set_up_installs(application: discord.AppInfo) -> discord.AppInfo | None:
    """Offer both kinds of install, with the bot in a server's, and give the result, if any."""
    if not application.bot_public:  # Discord allows it no default install settings.
        return application
    config = application.guild_integration_config
    own = config.oauth2_install_params if config else None
    has_bot = own is not None and "bot" in own.scopes
    if has_bot and application.user_integration_config:
        return application
    # Discord replaces both kinds together, so the operator's own choice is sent back.
    return await _change(
        application,
        "install settings",
        guild_install_scopes=own.scopes if own and has_bot else [_COMMANDS, "bot"],
        guild_install_permissions=own.permissions if own and has_bot else PERMISSIONS,
        user_install_scopes=[_COMMANDS],
    )


async def set_up_looks(application: discord.AppInfo) -> None:
    """Give it a description and an icon, unless the operator has."""
    if not application.description:
        await _change(application, "description", description=DESCRIPTION)
    if not application.icon:
        await _change(application, "icon", icon=await asyncio.to_thread(draw_icon))


async def _change(application: discord.AppInfo, what: str, **fields: Any) -> discord.AppInfo | None:  # noqa: ANN401
    """Make one change. The bot works without it, so a failure is only logged."""
    try:
        changed = await application.edit(**fields)
    except NETWORK_ERRORS as error:
        log.warning(
            "Couldn't set the application's %s (%s). That can be done in the developer portal",
            what,
            describe(error),
        )
        return None
    log.info("Set the application's %s", what)
    return changed
