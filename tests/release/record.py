"""Record what this version promises: python -m tests.release.record

It keeps the record's variables and command lines. Add a release's new ones to the file first.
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

RECORD = ROOT / "tests" / "fixtures" / "promised.json"


def read_record():
    return json.loads(RECORD.read_text("utf-8"))


def printed_by(line):
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
        command_line(line.split())
    return printed.getvalue()


async def bot_and_library(home):
    async with Services.open(Config(home)) as services:
        return {
            "slash commands": surface.slash_commands(Wordbarrel(services).tree),
            "library": surface.library(await open_dictionary(home=home)),
        }


def main():
    record = read_record() | {"release": __version__}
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
    RECORD.write_text(json.dumps(record, indent=1, ensure_ascii=False) + "\n", "utf-8")
    print(RECORD)


if __name__ == "__main__":
    main()
