"""Discord's JSON, as far as discord.py needs it."""

import itertools
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

APPLICATION_ID = 1001
EVERYDAY = 0xCC00  # View, send, embed and attach.
ATTACH_FILES = 1 << 15
MANAGE_SERVER = 1 << 5
_STAMP = "2026-01-01T00:00:00+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
_sequence = itertools.count()


@dataclass(frozen=True)
class Person:
    """Someone, and where they are. Server 0 is a DM."""

    user_id: int = 4004
    guild_id: int = 2002
    channel_id: int = 3003
    permissions: int = EVERYDAY
    bot_permissions: int = EVERYDAY
    user_installed: bool = False
    installer_id: int = 0  # Whose app it is, if not their own.


def snowflake() -> str:
    return str((int(time.time() * 1000) - 1420070400000) << 22 | next(_sequence) % (1 << 22))


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"u{user_id}", "discriminator": "0", "avatar": None}


def application() -> Json:
    return {
        "id": str(APPLICATION_ID), "name": "loopback", "description": "", "icon": None, "flags": 0,
        "bot_public": True, "bot_require_code_grant": False, "owner": user(1), "verify_key": "",
    }  # fmt: skip


def guild(guild_id: int) -> Json:
    """A server of an ordinary size: 100 channels and 50 roles."""
    roles = [
        {"id": str(guild_id + at), "name": f"role {at}", "permissions": "0", "colors": {}}
        for at in range(50)
    ]
    overwrites = [{"id": role["id"], "type": 0, "allow": "0", "deny": "1024"} for role in roles[:3]]
    channels = [
        {
            "id": str(guild_id + 100 + at), "type": 0, "name": f"channel-{at}", "position": at,
            "topic": f"What channel {at} is for, and how to behave in it",
            "permission_overwrites": overwrites,
        }
        for at in range(100)
    ]  # fmt: skip
    return {
        "id": str(guild_id),
        "name": "words",
        "unavailable": False,
        "roles": roles,
        "channels": channels,
    }


def message(sent: Json) -> Json:
    return {
        "id": snowflake(), "channel_id": "1", "author": user(APPLICATION_ID), "type": 0,
        "content": sent.get("content") or "", "embeds": sent.get("embeds") or [],
        "components": _as_received(sent.get("components") or []), "flags": sent.get("flags") or 0,
        "attachments": [], "timestamp": _STAMP, "edited_timestamp": None, "tts": False,
        "pinned": False, "mention_everyone": False, "mentions": [], "mention_roles": [],
    }  # fmt: skip


def origin(interaction: Json) -> Json:
    """Describe an interaction as the message that answers it does."""
    return {
        "id": interaction["id"],
        "type": interaction["type"],
        "user": interaction.get("member", interaction)["user"],
        "authorizing_integration_owners": interaction["authorizing_integration_owners"],
    }


def walk(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from walk(component.get("components", []))


def _as_received(components: list[Json]) -> list[Json]:
    """Discord adds a file's name and size."""
    return [
        one | {"components": _as_received(one["components"])}
        if "components" in one
        else one | {"name": "", "size": 0}
        if "file" in one
        else one
        for one in components
    ]


def command(name: str, values: Json, focused: str | None = None) -> Json:
    """A value that is a dict is an attachment."""
    options, attachments = [], {}
    for option, value in values.items():
        if isinstance(value, dict):
            attachments[value["id"]] = value
            options.append({"name": option, "type": 11, "value": value["id"]})
        else:
            kind = _OPTION_TYPES[type(value)]
            options.append(
                {"name": option, "type": kind, "value": value, "focused": option == focused}
            )
    name, *subcommand = name.split()
    if subcommand:
        options = [{"name": subcommand[0], "type": 1, "options": options}]
    resolved = {"attachments": attachments}
    return {"id": "1", "name": name, "type": 1, "options": options, "resolved": resolved}


def interaction(kind: int, data: Json, person: Person, clicked: Json | None) -> Json:
    id_, guild_id, channel = snowflake(), str(person.guild_id), str(person.channel_id)
    owners = (
        {"1": str(person.installer_id or person.user_id)}
        if person.user_installed
        else {"0": guild_id}
    )
    payload = {
        "id": id_, "application_id": str(APPLICATION_ID), "type": kind, "token": f"secret{id_}",
        "version": 1, "data": data, "channel_id": channel, "locale": "en-US", "entitlements": [],
        "app_permissions": str(person.bot_permissions), "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": owners,
    }  # fmt: skip
    if clicked:
        payload["message"] = clicked
    if not person.guild_id:
        return payload | {
            "context": 2 if person.user_installed else 1,
            "user": user(person.user_id),
            "channel": {"id": channel, "type": 1, "recipients": [user(person.user_id)]},
        }
    member = {"roles": [], "joined_at": _STAMP, "flags": 0, "permissions": str(person.permissions)}
    return payload | {
        "context": 0,
        "guild_id": guild_id,
        "guild": {"id": guild_id, "locale": "en-US", "features": []},
        "channel": {
            "id": channel,
            "type": 0,
            "name": "general",
            "position": 0,
            "guild_id": guild_id,
        },
        "member": member | {"user": user(person.user_id)},
    }
