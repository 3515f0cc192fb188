"""Record what this version offers: python -m tests.release.record

The command lines, variables and controls to try are copied from the latest record. Add this
release's own to the new file, and run this again to fill in their JSON fields.
"""

import asyncio
import contextlib
import io
import json
import os
import tempfile

from bot.client import Wordbarrel
from bot.config import Config
from bot.services import Services
from core import Home, __version__, open_dictionary
from core.cli import main as command_line
from tests.release import surface
from tests.support import ROOT

FIXTURES = ROOT / "tests" / "fixtures"


def read_records():
    """Every release's record by its version, oldest first."""
    paths = {path.stem.removeprefix("release-"): path for path in FIXTURES.glob("release-*.json")}
    versions = sorted(paths, key=lambda version: list(map(int, version.split("."))))
    return {version: json.loads(paths[version].read_text("utf-8")) for version in versions}


def printed_by(line):
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
        command_line(line.split())
    return printed.getvalue()


async def bot_and_library(home):
    async with Services.open(Config(home)) as services:
        return {
            "slash commands": surface.slash_commands(Wordbarrel(services).tree),
            "library": surface.library_names(),
            "answers": surface.library_objects(await open_dictionary(home=home)),
        }


def main():
    *_, record = read_records().values()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDBARREL_HOME"] = folder
        record |= asyncio.run(bot_and_library(Home.at(folder)))
        record["flags"] = {
            name: surface.flags_in(printed_by(f"{name} --help")) for name in surface.CLI_COMMANDS
        }
        record["json"] = {
            line: surface.fields_of(json.loads(printed_by(f"{line} --format json")))
            for line in record["json"]
        }
    path = FIXTURES / f"release-{__version__}.json"
    path.write_text(json.dumps(record, indent=1, ensure_ascii=False) + "\n", "utf-8")
    print(path)


if __name__ == "__main__":
    main()
