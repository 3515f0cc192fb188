"""Ask for the token on a terminal, check it, and save it."""

import asyncio
import getpass
import sys
from dataclasses import replace
from pathlib import Path

import discord
from dotenv import set_key

from bot.config import WHERE_TOKENS_ARE, Config, clean_token
from bot.runtime.logs import quieten_discord_py
from bot.runtime.network import NETWORK_ERRORS, cause_of
from core.errors import InputError

_OWNER_ONLY = 0o600


def ask_for_token(config: Config) -> Config:
    """Give the configuration with a token that Discord accepts, which is now in `.env` too."""
    print(f"Wordbarrel needs a token. Choose Reset Token on {WHERE_TOKENS_ARE}")
    config = replace(config, token=_accepted_token(config))
    path = Path(".env")
    try:
        path.touch(_OWNER_ONLY)
        path.chmod(_OWNER_ONLY)
        set_key(path, "DISCORD_TOKEN", config.token, quote_mode="never")
    except OSError as error:
        raise InputError(
            f"Can't save .env ({error.strerror}). Set DISCORD_TOKEN instead."
        ) from None
    print("Saved in .env, which only you can read.")
    return config


def _accepted_token(config: Config) -> str:
    """Ask until Discord takes a token, or until nothing is typed."""
    while token := clean_token(_read_token()):
        try:
            replace(config, token=token).check_token()
            asyncio.run(_log_in(token))
        except InputError as error:
            print(error)
        else:
            return token
    raise InputError("No token was given. Run this again when you have one.")


def _read_token() -> str:
    try:
        if sys.platform == "win32":  # Where Ctrl-V doesn't paste into a hidden prompt.
            return input("Paste it here (it will be shown), or press Enter to stop: ")
        return getpass.getpass("Paste it here (it won't be shown), or press Enter to stop: ")
    except EOFError:
        return ""


async def _log_in(token: str) -> None:
    quieten_discord_py()
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            raise InputError("Discord rejected that token. Reset it, and try again.") from None
        except NETWORK_ERRORS as error:
            raise InputError(f"Can't reach Discord ({cause_of(error)}). Try again.") from None
