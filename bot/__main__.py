"""The `wordbarrel-bot` command."""

import argparse
import asyncio
import signal
import sys
from functools import partial

from bot.config import Config
from bot.runtime import health, logs
from core.errors import WordbarrelError
from core.home import environment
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
        # Imported here, so that the health check does without discord.py's second of import.
        from bot.client import Wordbarrel
        from bot.runtime.connecting import run
        from bot.runtime.first_run import ask_for_token

        if not config.token and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            config = ask_for_token(config)
        config.check_token()
        logs.configure(config.log_level, config.token)
        asyncio.run(run(config, partial(Wordbarrel, hosted=True)))
    except WordbarrelError as error:
        print(f"wordbarrel-bot: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


if __name__ == "__main__":
    sys.exit(main())
