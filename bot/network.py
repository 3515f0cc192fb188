"""What a call to Discord can raise."""

import aiohttp
import discord

NETWORK_ERRORS = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)


def is_transient(error: BaseException) -> bool:
    """Whether trying again later could help."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )
