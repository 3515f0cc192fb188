"""Ask for the token on a terminal, check it, and save it."""

import asyncio
import getpass
from dataclasses import replace
from pathlib import Path

import discord
from dotenv import set_key

from bot.config import WHERE_TOKENS_ARE, Config, clean_token
from bot.runtime.logs import describe, quieten_discord_py
from bot.runtime.network import NETWORK_ERRORS
from core.errors import InputError

_OWNER_ONLY = 0o600


def ask_for_token(config: Config) -> Config:
    """Give the configuration with a token that Discord accepts, which is now in `.env` too."""
    print(f"Wordbarrel needs a token. Choose Reset Token on {WHERE_TOKENS_ARE}")
    try:
        typed = getpass.getpass("Paste it here (it won't be shown): ")
    except EOFError:
        typed = ""
    config = replace(config, token=clean_token(typed))
    config.check_token()
    asyncio.run(_log_in(config.token))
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


async def _log_in(token: str) -> None:
    quieten_discord_py()
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            raise InputError("Discord rejected that token. Reset it, and try again.") from None
        except NETWORK_ERRORS as error:
            raise InputError(f"Can't reach Discord ({describe(error)}). Try again.") from None
