import shutil
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import pytest

from core import Definition, Dictionary, MakeAWord
from core.dictionaries.bundled import tactless_words
from core.games.clues import clue_to
from core.games.daily import rules, store
from core.games.daily.rules import Progress
from core.games.daily.schedule import Schedule, date_of, zones_like
from core.games.puzzle import Puzzle
from core.store.database import Database

NOON = 12 * 3600
PUZZLE = Puzzle("aelnrst", "reuse", "test", "", "rentals stare tease rate test lats", 5, 4, 64)


def test_every_day_has_a_puzzle_worth_playing_and_none_repeats_in_a_year(english):
    letter_sets = rules.letter_sets(english)
    assert len(set(letter_sets)) == len(letter_sets) > 366
    puzzles = [rules.deal(english, day) for day in range(20_000, 20_004)]
    assert [p.letters for p in puzzles] == (letter_sets * 2)[20_000 % len(letter_sets) :][:4]
    assert puzzles[0] == rules.deal(Dictionary("english", english.index), 20_000)
    for letters in letter_sets:
        made = MakeAWord(letters, min=4).solve(english)
        puzzle = Puzzle.of(letters, "reuse", made, range(4, 65))
        assert len(set(letters)) == 7
        assert 20 <= len(puzzle.targets) <= 45
        assert made.total <= rules.MAX_WORDS
        assert any(map(puzzle.uses_every_letter, puzzle.targets))
        assert sum(word.endswith("ing") for word in puzzle.targets) <= len(puzzle.targets) / 4
        assert tactless_words(english=True).isdisjoint(puzzle.targets)


def test_progress_is_measured_against_the_everyday_words():
    progress = Progress.of(PUZZLE, {"stare", "lats"})
    assert (progress.found, progress.bonus, progress.points) == (["stare"], ["lats"], 16)
    assert (progress.rank, progress.next_rank) == ("Tinkerer", ("Picklock", 1))
    assert progress.hint(PUZZLE) == {"r": {4: 1, 7: 1}, "t": {4: 1, 5: 1}}
    assert Progress.of(PUZZLE, {"lats"}).rank == "Beginner"
    done = Progress.of(PUZZLE, set(PUZZLE.targets))
    assert (done.rank, done.next_rank) == ("Master key", None)


@pytest.mark.parametrize(
    "zone", ["UTC", "America/New_York", "Australia/Lord_Howe", "America/Santiago", "Asia/Kolkata"]
)
@pytest.mark.parametrize("hour", [0, 1, 2, 23])
def test_each_day_turns_once_whatever_daylight_saving_does(zone, hour):
    schedule, days = Schedule(hour, zone), range(20_454, 20_820)
    starts = list(map(schedule.start_of, days))
    assert all(23 * 3600 <= later - earlier <= 25 * 3600 for earlier, later in pairwise(starts))
    for day, start in zip(days, starts, strict=True):
        assert [schedule.day_at(start + seconds) for seconds in (-1, 0, 3599, 3601)] == [
            day - 1,
            *[day] * 3,
        ]


def test_the_hour_is_the_local_one():
    schedule = Schedule.parse(9, "london", 0)
    for text in ("2026-01-15T09:00Z", "2026-07-15T08:00Z"):
        time = datetime.fromisoformat(text)
        day = schedule.day_at(time.timestamp())
        assert (date_of(day), schedule.start_of(day)) == (time.date(), time.timestamp())


async def test_a_streak_outlasts_old_rows_and_days_played_out_of_order(home):
    async with Database.open(home.state) as database:
        for day in [*range(1, 10), 11, 10]:
            await store.enter(
                database, store.PuzzleKey(day, "english"), PUZZLE, 5, ["stare"], 0, ""
            )
            await store.expire(database, day)
        assert [await store.streak_of(database, 5, day) for day in (11, 13, 14)] == [11, 11, 0]


async def test_everyday_words_outrank_points(home):
    key = store.PuzzleKey(1, "english")
    entered = {1: ["lats", "slatterns"], 2: ["rate"], 3: ["stare"]}
    async with Database.open(home.state) as database:
        for user_id, words in entered.items():
            await store.enter(database, key, PUZZLE, user_id, words, 7, "")
        ranking = await store.by_targets(database, 7, key, PUZZLE, 5)
    assert ranking == [(1, 3, 1, 10), (2, 2, 1, 6), (3, 1, 0, 42)]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Delhi", "Asia/Kolkata"),
        ("san francisco", "America/Los_Angeles"),
        ("GMT", "UTC"),
        ("EST", "America/New_York"),
        ("Europe/Paris · 14:00 now", "Europe/Paris"),
        ("UTC+2", "Etc/GMT-2"),
        ("gmt -5", "Etc/GMT+5"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("14:03", "Etc/GMT-2"),
        ("7:00 am", "Etc/GMT+5"),
        ("12:00 pm", "UTC"),
        ("12:00 am", "Etc/GMT-12"),
        ("1:00 pm", "Etc/GMT-1"),
        ("01:00", "Etc/GMT-13"),
        ("17:30", "Asia/Kolkata"),
        ("Etc/GMT-2", "Etc/GMT-2"),
    ],
)
def test_zones_are_known_by_their_usual_names(typed, zone):
    assert Schedule.parse(9, typed, NOON).timezone == zone


def test_zones_are_offered_by_their_time():
    assert zones_like("9:00", 0)["Asia/Tokyo"] == "Asia/Tokyo · 09:00 now"


@pytest.mark.parametrize(("behind", "streak"), [(-1, 5), (0, 5), (1, 5), (2, 5), (5, 0)])
async def test_the_upgrade_keeps_a_streak_whichever_day_its_server_was_on(home, behind, streak):
    today = int(time.time() // 86_400)
    shutil.copy(Path(__file__).parents[1] / "fixtures/state-v2.db", home.state)
    with closing(sqlite3.connect(home.state)) as old, old:
        old.execute("UPDATE daily_posts SET posted_day = ?", (today - behind,))
        old.execute("UPDATE daily_players SET day = ?", (today - behind - 1,))
        old.execute("UPDATE daily_streaks SET day = ?, streak = 5", (today - behind - 1,))
    async with Database.open(home.state) as database:
        assert await store.streak_of(database, 11, today) == streak


@pytest.mark.parametrize(("days", "streak"), [([1, 3, 5, 6], 4), ([1, 2, 5, 6], 2)])
async def test_one_missed_day_is_forgiven_but_not_two(home, days, streak):
    async with Database.open(home.state) as database:
        for day in days:
            key = store.PuzzleKey(day, "english")
            await store.enter(database, key, PUZZLE, 5, ["stare"], 7, "")
        assert await store.streak_of(database, 5, 8) == streak
        assert [one.score for one in await store.by_streak(database, 7, 8, 5)] == [streak]


def test_inflections_are_counted_only_of_other_targets():
    words = {"bake", "baked", "stop", "stopped", "city", "cities", "ring", "need"}
    assert rules.inflected_share(words) == 4 / 8


async def test_no_clue_of_any_board_has_its_answer_and_nearly_all_are_meanings(english):
    boards_ = (MakeAWord(letters, min=4).solve(english) for letters in rules.letter_sets(english))
    targets = {match.word for made in boards_ for match in made.only_offered(common=True)}
    clues = {}
    for word in targets:
        senses = (await english.meanings([word]))[word]
        clues[word] = clue_to(word, senses)
    assert {word: clue for word, clue in clues.items() if word in clue.lower()} == {}
    assert sum(clue.startswith("Unscramble") for clue in clues.values()) < 0.02 * len(clues)


@pytest.mark.parametrize(
    ("word", "lemma", "part", "texts", "clue"),
    [
        ("wake", "wake", "verb", ["be awake", "stir up"], "Unscramble A E K W"),
        ("bake", "bake", "verb", ["cook in an oven; do some baking"], "cook in an oven"),
        ("healthy", "healthy", "adjective", ["in good health"], "Unscramble A E H H L T Y"),
        ("almost", "almost", "adverb", [], "Unscramble T S O M L A"),
        ("geese", "goose", "noun", ["a web-footed bird"], "a web-footed bird (plural)"),
        ("went", "go", "verb", ["move or travel"], "move or travel (a past form)"),
        ("pups", "pup", "noun", ["a young •••"], "Unscramble P P S U"),
    ],
)
def test_clues(word, lemma, part, texts, clue):
    assert clue_to(word, [Definition(lemma, part, text) for text in texts]) == clue
