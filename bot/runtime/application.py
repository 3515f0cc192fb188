"""Give the Discord application whatever it lacks, so that a token is all that set-up needs."""

import asyncio
from typing import Any

import discord

from bot.runtime.logs import describe, log
from bot.runtime.network import is_transient
from core.pictures.lock import draw_icon

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
DESCRIPTION = (
    "For people who play with words. Try /padlock with your name, /makeaword with your letters, "
    "or /onehand."
)
_COMMANDS = "applications.commands"


def install_link(application_id: int) -> str:
    """Make the link that offers both kinds of install, as the application has them set."""
    return f"https://discord.com/oauth2/authorize?client_id={application_id}"


def server_link(application_id: int) -> str:
    """Make a link that adds the bot to a server, whatever the application's settings are."""
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def complete(application: discord.AppInfo) -> None:
    """Set what is missing, and nothing that the operator has set. Then log the link."""
    changes: dict[str, dict[str, Any]] = {}
    for_servers = _install_of(application.guild_integration_config)
    for_users = _install_of(application.user_integration_config)
    # The portal starts a new application on commands alone, which is nobody's choice.
    is_untouched = not (application.description or application.icon)
    if is_untouched and for_servers and for_servers.scopes == [_COMMANDS]:
        for_servers = None
    if not (for_servers and for_users):
        changes["install settings"] = _both_installs(for_servers, for_users)
    if not application.description:
        changes["description"] = {"description": DESCRIPTION}
    if not application.icon:
        changes["icon"] = {"icon": await asyncio.to_thread(draw_icon)}
    for name, fields in changes.items():
        try:
            await application.edit(**fields)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            log.warning("Couldn't set the application's %s (%s)", name, describe(error))
        else:
            log.info("Set the application's %s", name)
    log.info("Add it to a server or to your account with %s", install_link(application.id))
    if for_servers and "bot" not in for_servers.scopes:
        log.info("The daily post needs the bot in the server: %s", server_link(application.id))


def _install_of(config: discord.IntegrationTypeConfig | None) -> discord.AppInstallParams | None:
    return config.oauth2_install_params if config else None


def _both_installs(
    for_servers: discord.AppInstallParams | None, for_users: discord.AppInstallParams | None
) -> dict[str, Any]:
    """Describe both kinds, since Discord replaces them together. One that is set stays as it is."""
    scopes = for_servers.scopes if for_servers else [_COMMANDS, "bot"]
    fields: dict[str, Any] = {
        "guild_install_scopes": scopes,
        "user_install_scopes": for_users.scopes if for_users else [_COMMANDS],
    }
    if "bot" in scopes:
        fields["guild_install_permissions"] = (
            for_servers.permissions if for_servers else PERMISSIONS
        )
    return fields
