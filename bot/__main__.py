"""The `wordbarrel-bot` command."""

import argparse
import asyncio
import os
import signal
import sys
from dataclasses import replace
from functools import partial

from bot.config import Config
from bot.runtime import health, logs
from core.errors import WordbarrelError
from core.home import environment
from core.store.claims import claim_shards
from core.version import __version__


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="wordbarrel-bot",
        description="Run the Discord bot. Its settings come from the environment or from ./.env.",
    )
    parser.add_argument("--version", action="version", version=f"wordbarrel {__version__}")
    parser.add_argument("--check", action="store_true", help="exit 0 if the bot is connected")
    options = parser.parse_args(argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Until `run` takes both over.
    try:
        config = Config.from_environment(environment())
        if options.check:
            healthy = health.is_healthy(config)
            print(
                "healthy" if healthy else "unhealthy: not connected to Discord, or without commands"
            )
            return 0 if healthy else 1
        _serve(config)
    except WordbarrelError as error:
        print(f"wordbarrel-bot: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


def _serve(config: Config) -> None:
    """Run the bot. On a terminal, ask for a token that is missing or that Discord rejects."""
    # Imported here, so that the health check does without discord.py's second of import.
    from bot.client import Wordbarrel
    from bot.runtime.connecting import TokenRejectedError, run
    from bot.runtime.first_run import ask_for_token

    # A token that is asked for is saved in .env, which the real environment would override.
    has_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    can_ask = has_terminal and not os.environ.get("DISCORD_TOKEN")
    while True:
        if can_ask and not config.token:
            config = ask_for_token(config)
        config.check_token()
        logs.configure(config.log_level, config.token)
        try:
            with claim_shards(config.home.data, config.shard_ids):
                return asyncio.run(run(config, partial(Wordbarrel, hosted=True)))
        except TokenRejectedError:
            if not can_ask:
                raise
        print("Discord rejected the token in .env.")
        config = replace(config, token="")


if __name__ == "__main__":
    sys.exit(main())
