"""The operator's settings. `.env.example` describes each."""

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from core.dictionaries.catalogue import DEFAULT_UPLOAD_MEGABYTES
from core.dictionaries.indexes import DEFAULT_MEGABYTES, megabytes_allowed
from core.errors import InputError
from core.home import Home, whole_number

WHERE_TOKENS_ARE = "the Bot page of your application at https://discord.com/developers/applications"


@dataclass(frozen=True)
class Config:
    """The operator's settings, checked."""

    home: Home
    token: str = field(default="", repr=False)
    test_guild_id: int | None = None
    shard_count: int | None = None  # None: as many as Discord recommends.
    shard_ids: tuple[int, ...] | None = None  # None: all of them.
    index_megabytes: int = DEFAULT_MEGABYTES
    log_level: str = "INFO"
    upload_megabytes: int = DEFAULT_UPLOAD_MEGABYTES
    privacy_url: str = ""
    terms_url: str = ""
    contact: str = ""

    @classmethod
    def from_environment(cls, variables: Mapping[str, str]) -> "Config":
        shard_count = whole_number(variables, "SHARD_COUNT")
        log_level = variables.get("LOG_LEVEL", cls.log_level).upper()
        if log_level not in logging.getLevelNamesMapping():
            raise InputError("LOG_LEVEL must be INFO, WARNING or ERROR. Mend it or unset it.")
        return cls(
            Home.from_environment(variables),
            clean_token(variables.get("DISCORD_TOKEN", "")),
            whole_number(variables, "DISCORD_TEST_GUILD_ID"),
            shard_count,
            _shard_ids(variables.get("SHARD_IDS"), shard_count),
            megabytes_allowed(variables),
            log_level,
            whole_number(variables, "WORDBARREL_UPLOADS_MB") or DEFAULT_UPLOAD_MEGABYTES,
            _address(variables, "WORDBARREL_PRIVACY_URL"),
            _address(variables, "WORDBARREL_TERMS_URL"),
            variables.get("WORDBARREL_CONTACT", "").strip(),
        )

    def check_token(self) -> None:
        if not self.token:
            raise InputError(
                f"DISCORD_TOKEN isn't set. Copy .env.example to .env, and paste in the token from "
                f"{WHERE_TOKENS_ARE}"
            )
        if not all("!" <= char <= "~" for char in self.token):
            raise InputError(
                f"DISCORD_TOKEN has a space or an odd character. Copy it again from "
                f"{WHERE_TOKENS_ARE}"
            )

    def owns(self, guild_id: int) -> bool:
        """Whether Discord sends this process a server's events. DMs, as server 0, go to shard 0."""
        if self.shard_ids is None or self.shard_count is None:
            return True
        return (guild_id >> 22) % self.shard_count in self.shard_ids


def clean_token(text: str) -> str:
    """Take off what often gets copied with a token."""
    return text.strip().strip("\"'").removeprefix("Bot ")


def _address(variables: Mapping[str, str], name: str) -> str:
    address = variables.get(name, "").strip()
    if address and not re.fullmatch(r"https?://[^\s<>]+", address):
        raise InputError(f"{name} must be an address that begins with https://. Mend or unset it.")
    return address


def _shard_ids(text: str | None, count: int | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    if count is None:
        raise InputError("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes.")
    parts = text.replace(",", " ").split()
    if not parts or not all(
        part.isdecimal() and len(part) < 9 and int(part) < count for part in parts
    ):
        raise InputError(f"SHARD_IDS must be numbers from 0 to {count - 1}, with commas between.")
    return tuple(sorted(set(map(int, parts))))
