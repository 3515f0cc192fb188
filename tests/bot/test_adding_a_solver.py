"""The manual's example of a solver works, and gets all that solvers share."""

import importlib
import re
import sys

import pytest

import bot.solvers
import core.solvers
from bot.solvers import ids
from core import InputError, Words
from core.dictionaries import bundled
from core.engine.filters import words_where
from tests.bot.simulated import file_of, text_of
from tests.support import ROOT, foreign, words_of

MANUAL = (ROOT / "docs" / "extending.md").read_text("utf-8")
QUERY, BY_A_FUNCTION, REPLY = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def add(monkeypatch, tmp_path):
    """Writes the example's two files, and lists its query as the manual says."""

    def add(query=QUERY, reply=REPLY):
        for package, code in [(core.solvers, query), (bot.solvers, reply)]:
            (folder := tmp_path / package.__name__).mkdir()
            monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
            if code:
                (folder / "ending.py").write_text(code)
        ending = importlib.import_module("core.solvers.ending").Ending
        monkeypatch.setattr(core.solvers, "QUERIES", (*core.solvers.QUERIES, ending))
        return ending

    yield add
    for name in ("core.solvers.ending", "bot.solvers.ending"):
        sys.modules.pop(name, None)


def test_on_the_command_line(add, cli):
    add()
    assert cli("ending ntastic --common").split() == ["fantastic"]
    assert cli("ending ology --format json --limit 1")["total"] > 100


def test_an_empty_answer_has_its_advice(add, english):
    assert "Among the rarer ones" in add()("mbyx", common=True).solve(english).why_empty


def test_words_can_be_chosen_by_a_function(english):
    names = {"words_where": words_where, "dictionary": english}
    exec(BY_A_FUNCTION, names)
    palindromes = {word for word in bundled.english_words() if word == word[::-1]}
    assert set(words_of(Words(english, names["found"]))) == set(filter(english.shows, palindromes))


async def test_a_new_group_says_what_it_lacks(server, add):
    add(QUERY.replace('name = command = "ending"', 'name, command = "ending", "ending words"'))
    with pytest.raises(TypeError, match=r"bot/solvers/ending\.py needs a GROUP_SUMMARY"):
        await server.restart()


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
    postponed = QUERY.replace(
        "from dataclasses", "from __future__ import annotations\nfrom dataclasses"
    )
    query = add(postponed)("Two words", common=True)
    assert query.typed_letters(english) == ["twowords", "two", "words"]
    assert ids.decode_query(ids.encode_query(query)) == query
    with pytest.raises(InputError, match="only for English"):
        query.solve(foreign("été"))


@pytest.mark.parametrize(
    ("piece", "instead", "named"),
    [
        ('summary = "The words that end in some letters"', "", "has to set summary"),
        ('Annotated[str, Option("The ending")]', "str", "Declare Ending.letters as Annotated"),
    ],
)
def test_a_forgotten_piece_of_the_query_is_named(add, cli, piece, instead, named):
    with pytest.raises(TypeError, match=named):
        add(QUERY.replace(piece, instead)) and cli("ending")


@pytest.mark.parametrize("reply", ["", REPLY.partition("SOLVER =")[0]])
async def test_a_forgotten_reply_is_named(server, add, reply):
    add(reply=reply)
    with pytest.raises(TypeError, match=r"Ending needs a Solver in bot/solvers/ending\.py"):
        await server.restart()


def test_every_reply_has_its_query_in_the_list():
    files = (ROOT / "bot" / "solvers").rglob("*.py")
    sources = "".join(path.read_text("utf-8") for path in files)
    with_a_reply = set(re.findall(r"^\w+ = Solver\(\s*(\w+)", sources, re.MULTILINE))
    listed = {query.__name__ for query in core.solvers.QUERIES}
    assert with_a_reply == listed, "Add the query to QUERIES in core/solvers/__init__.py"
