"""Behind a spoiler, nothing else on a reply may show what the spoiler covers."""

import re

from bot.solvers import SOLVERS
from tests.bot.simulated import MORE, buttons_of, parts_of, text_of

# Two questions each, whose answers have no word in common but whose controls are the same.
QUESTIONS = [
    ("padlock", {"word": "fizzy"}, {"word": "cheer"}),
    ("padlock", {"word": "sarah"}, {"word": "kenneth"}),
    ("padlock", {"word": "Khoor Zruog"}, {"word": "Jrrg pruqlqj"}),
    ("makeaword", {"letters": "garden"}, {"letters": "pitchy"}),
    ("onehand", {"hand": "left"}, {"hand": "left", "layout": "colemak", "row": "top"}),
    ("anagram", {"text": "dormitory"}, {"text": "astronaut"}),
    ("find", {"pattern": "p????"}, {"pattern": "b????"}),
    ("word", {"word": "listen"}, {"word": "geese"}),
    ("word", {"word": "definately"}, {"word": "recieve"}),
    ("twins", {"length": 5}, {"length": 6}),
    ("lock words", {"lock": "wordlock-4"}, {"lock": "wordlock-5", "pattern": "?????"}),
    ("lock strength", {"barrels": 4}, {"barrels": 5}),
    ("lock design", {"barrels": 3, "letters": 3}, {"barrels": 4, "letters": 3}),
]


def words_in(text):
    return set(re.findall("[a-z]{3,}", text.lower()))


async def covered_and_uncovered(server, command, options):
    """The words behind a reply's spoilers, and those on its controls and its picture."""
    reply = await server.ask(command, **options)
    if MORE in buttons_of(reply):
        reply = await server.click(reply, MORE)
    parts = parts_of(reply)
    parts += [
        inner for part in parts for inner in [*part.get("options", ()), *part.get("items", ())]
    ]
    labels = (
        part.get(key) or "" for part in parts for key in ("label", "placeholder", "description")
    )
    covered = " ".join(re.findall(r"\|\|(.*?)\|\|", text_of(reply), re.DOTALL))
    return words_in(covered), words_in(" ".join(labels))


def test_every_solver_has_questions():
    assert {command for command, *_ in QUESTIONS} == {solver.kind.command for solver in SOLVERS}


async def test_no_label_or_alternative_text_shows_what_a_spoiler_covers(server):
    await server.manage("settings", answers="spoiler")
    leaks, with_spoilers = {}, set()
    for command, options, others in QUESTIONS:
        covered, uncovered = await covered_and_uncovered(server, command, options)
        _, always_there = await covered_and_uncovered(server, command, others)
        if leaked := covered & uncovered - always_there - words_in(str(options.values())):
            leaks[command] = leaked
        with_spoilers |= {command} if covered else set()
    assert leaks == {}
    assert with_spoilers >= {"padlock", "makeaword", "onehand", "anagram", "find", "word", "twins"}
