"""The `wordbarrel` command: arguments to a query, and its answer to text or JSON."""

import asyncio
import io
import logging
import os
import sys

from core.cli.arguments import build_parser
from core.errors import InputError, WordbarrelError
from core.home import Home, environment

BAD_INPUT, FAILED, INTERRUPTED = 2, 1, 130


def main(argv: list[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    options = build_parser().parse_args(argv)
    if sys.stdout is None:  # As in: wordbarrel word cat >&-
        print(
            "wordbarrel: Standard output is closed, so there is nowhere to answer.", file=sys.stderr
        )
        return FAILED
    logging.basicConfig(format="wordbarrel: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe gets UTF-8 whatever the locale; a terminal gets what it can show.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        asyncio.run(options.run(options, Home.from_environment(environment())))
        sys.stdout.flush()
    except WordbarrelError as error:
        print(f"wordbarrel: {error}", file=sys.stderr)
        return BAD_INPUT if isinstance(error, InputError) else FAILED
    except MemoryError:
        print("wordbarrel: There isn't enough memory. Try a smaller list.", file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Or Python would try to write the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # As in: wordbarrel twins | head
            print(f"wordbarrel: {error}", file=sys.stderr)
            return FAILED
    return 0
