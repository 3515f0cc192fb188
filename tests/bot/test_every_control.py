"""Press every control that the bot offers. `make press` does so for many more questions."""

import random
import sys

import pytest

from bot.games import lock_puzzle
from bot.games.rounds import commands as round_commands
from core import set_lock_puzzle
from core.games.puzzle import Puzzle
from tests.bot.pressing import Presser, Seen, own_words
from tests.bot.questions import Typist, commands_of, is_solver, usual_questions
from tests.bot.test_uploads import MOSTLY_PHRASES

ROUND = Puzzle("acdeginrs", "reuse", "english", "", "increased reading garden", 3)


@pytest.fixture
def chance(request):
    random.seed(request.config.getoption("seed"))  # The bot's own, which starts a tour of pairs.
    return random.Random(request.config.getoption("seed"))


@pytest.fixture
def presser(server, chance, request, monkeypatch):
    for limiter in (server.bot.app.limits.searches, server.bot.app.limits.downloads):
        monkeypatch.setattr(limiter, "uses", sys.maxsize)
    monkeypatch.setattr(round_commands, "deal", lambda *_: ROUND)

    def seeded_puzzle(dictionary):
        """It has no clue, which could share a word with an earlier spoiler by chance."""
        return set_lock_puzzle(None, dictionary, chance.getrandbits(32)), ""

    monkeypatch.setattr(lock_puzzle, "puzzle_with_a_clue", seeded_puzzle)
    return Presser(server, chance, depth=3, repeats=1 + request.config.getoption("questions"))


@pytest.fixture
def solvers(server):
    return {one.qualified_name: one for one in commands_of(server.bot) if is_solver(one)}


@pytest.fixture
def questions(server, solvers, english, chance, request):
    typist, count = Typist(english, chance), request.config.getoption("questions")
    made_up = [typist.question(command) for command in solvers.values() for _ in range(count)]
    return [one for one in usual_questions(server.bot) if one[0] in solvers] + made_up


async def hide_a_word_of(server, command, options, english, chance):
    """Hide one word of a question's answer, which is told by its being behind a spoiler."""
    settings = await server.bot.app.services.settings(server.guild.id)
    await server.manage("settings", answers="spoiler", unhide=" ".join(settings.hidden_words))
    covered = Seen(await server.ask(command, **options)).covered - own_words()
    answer = sorted(filter(english.find, covered))
    hidden = chance.sample(answer, min(len(answer), 1))
    await server.manage("settings", answers=settings.answers, hide=" ".join(hidden))
    return set(hidden)


@pytest.mark.parametrize(
    ("answers", "besides"),
    [("public", "a hidden word"), ("public", "a round"), ("spoiler", ""), ("private", "")],
)
async def test_the_solvers(server, presser, questions, english, chance, answers, besides):
    await server.manage("settings", answers=answers)
    if besides == "a round":
        await server.ask("play", seconds=600)
        letters = set(ROUND.letters)
        presser.is_held_back = lambda word: (
            len(word) >= 5 and letters.issuperset(word) and english.find(word)
        )
    for command, options in questions:
        if besides == "a hidden word":
            presser.hidden = await hide_a_word_of(server, command, options, english, chance)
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
async def test_an_upload(server, chance, monkeypatch, contents):
    """Each reading starts a process, so only two clicks are followed."""
    monkeypatch.setattr(server.bot.app.limits.imports, "uses", sys.maxsize)
    presser = Presser(server, chance, depth=2, repeats=1)
    options = {"name": "fruit", "file": ("fruit.csv", contents)}
    await presser.explore("dictionary add", options, is_solver=False)
    assert not presser.faults, "\n".join(presser.faults)
    assert presser.presses > 4
