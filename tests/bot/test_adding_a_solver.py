"""The manual's example of a solver works, and gets all that solvers share."""

import re
import sys
from types import ModuleType

import pytest

import bot.solvers
import core.solvers
from bot.solvers import button_ids
from core import InputError
from tests.bot.simulated import file_of, text_of
from tests.support import ROOT, foreign

MANUAL = (ROOT / "docs" / "architecture.md").read_text("utf-8")
EXAMPLE = "\n".join(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))


@pytest.fixture
def add(monkeypatch):
    """Runs an example's code, and registers it as the manual says."""

    def add(code=EXAMPLE, *, in_core=True):
        monkeypatch.setitem(sys.modules, "ending", module := ModuleType("ending"))
        exec(code, vars(module))
        if in_core:
            monkeypatch.setattr(core.solvers, "QUERIES", (*core.solvers.QUERIES, module.Ending))
        monkeypatch.setattr(bot.solvers, "SOLVERS", (*bot.solvers.SOLVERS, module.SOLVER))
        return module.Ending

    return add


def test_on_the_command_line(add, cli):
    add()
    assert cli("ending ntastic --common").split() == ["fantastic"]
    assert cli("ending ology --format json --limit 1")["total"] > 100


async def test_in_discord(server, add):
    add()
    await server.restart()
    await server.manage("settings", hide="biology")
    page = await server.ask("ending", letters="ology", common=True)
    assert re.search("words with that ending.*everyday words only", text_of(page), re.DOTALL)
    words = (await file_of(await server.click(page, "Download"))).split()
    assert ("geology" in words, "biology" in words, "apiology" in words) == (True, False, False)
    assert "/ending finds words by their ending" in text_of(await server.ask("help"))


def test_the_guards_see_its_text_and_it_survives_a_button(add, english):
    query = add(f"from __future__ import annotations\n{EXAMPLE}")("Two words", common=True)
    assert query.typed_letters(english) == ["twowords", "two", "words"]
    assert button_ids.decode_query(button_ids.encode_query(query)) == query
    with pytest.raises(InputError, match="only for English"):
        query.solve(foreign("été"))


@pytest.mark.parametrize(
    ("piece", "named"),
    [
        ('summary = "The words that end in some letters"', "has to set summary"),
        ('.add_argument("letters", help="the ending")', "adds nothing for letters"),
    ],
)
def test_a_forgotten_piece_of_the_query_is_named(add, cli, piece, named):
    with pytest.raises(TypeError, match=named):
        add(EXAMPLE.replace(piece, "")) and cli("ending")


@pytest.mark.parametrize(
    ("piece", "in_core", "named"),
    [("@SOLVER.command\n", True, "under @SOLVER.command"), ("", False, "to QUERIES")],
)
async def test_a_forgotten_piece_of_the_command_is_named(server, add, piece, in_core, named):
    add(EXAMPLE.replace(piece, ""), in_core=in_core)
    with pytest.raises(TypeError, match=named):
        await server.restart()
