"""What the tests that press every control share."""

import random
import sys

import pytest

from bot.games import lock_puzzle
from core import set_lock_puzzle
from tests.bot.leaks import Watcher
from tests.bot.pressing import Presser
from tests.bot.questions import Typist, commands_of, is_solver, usual_questions


@pytest.fixture
def chance(request):
    random.seed(request.config.getoption("seed"))  # The bot's own, which starts a tour of pairs.
    return random.Random(request.config.getoption("seed"))


@pytest.fixture
def presser(server, english, chance, request, monkeypatch):
    for limiter in (server.bot.app.limits.searches, server.bot.app.limits.downloads):
        monkeypatch.setattr(limiter, "uses", sys.maxsize)

    def seeded_puzzle(dictionary):
        return set_lock_puzzle(None, dictionary, chance.getrandbits(32)), ""

    monkeypatch.setattr(lock_puzzle, "puzzle_with_a_clue", seeded_puzzle)
    return Presser(
        server,
        chance,
        Watcher(english),
        monkeypatch,
        depth=3,
        repeats=1 + request.config.getoption("questions"),
    )


@pytest.fixture
def solvers(server):
    return {one.qualified_name: one for one in commands_of(server.bot) if is_solver(one)}


@pytest.fixture
def questions(server, solvers, english, chance, request):
    typist, count = Typist(english, chance), request.config.getoption("questions")
    invented = [typist.question(command) for command in solvers.values() for _ in range(count)]
    return [one for one in usual_questions(server.bot) if one[0] in solvers] + invented
