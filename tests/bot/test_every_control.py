"""Press every control that the bot offers. `make press` does so for many more questions."""

import sys

import pytest

from tests.bot.leaks import Watcher
from tests.bot.pressing import Presser, hide_a_word_of
from tests.bot.questions import usual_questions
from tests.bot.test_uploads import MOSTLY_PHRASES


async def test_the_solvers(server, presser, questions, english, chance):
    """`test_leaks.py` presses them under the other settings. Only English has names and phrases."""
    for command, options in questions:
        presser.watcher.hidden = await hide_a_word_of(server, command, options, english, chance)
        await presser.explore(command, options, is_solver=True)
    assert not presser.faults, "\n".join(presser.faults)
    assert presser.presses > 3 * len(questions)


async def test_the_other_commands(server, presser, solvers):
    for command, options in usual_questions(server.bot):
        if command not in solvers:
            await presser.explore(command, options, is_solver=False)
    assert not presser.faults, "\n".join(presser.faults)
    assert {"play", "daily", "help", "forgetme"} <= {kind[0] for kind in presser.kinds_pressed}


@pytest.mark.parametrize(
    "contents",
    [
        b"word,meaning\nfig,a soft fruit\nlime,a sour one\nKiwi,a furry one\n",
        b"FR,France\nKE,Kenya\nPE,Peru\n",
        MOSTLY_PHRASES,
    ],
    ids=["a report", "a question", "a refusal"],
)
async def test_an_upload(server, english, chance, monkeypatch, contents):
    """Each reading starts a process, so only two clicks are followed."""
    monkeypatch.setattr(server.bot.app.limits.imports, "uses", sys.maxsize)
    presser = Presser(server, chance, Watcher(english), monkeypatch, depth=2, repeats=1)
    options = {"name": "fruit", "file": ("fruit.csv", contents)}
    await presser.explore("dictionary add", options, is_solver=False)
    assert not presser.faults, "\n".join(presser.faults)
    assert presser.presses > 4
