from datetime import datetime
from itertools import pairwise

import pytest

from core import Dictionary, MakeAWord
from core.dictionaries.bundled import crude_words
from core.games.daily import rules, store
from core.games.daily.rules import Progress
from core.games.daily.schedule import Schedule, date_of
from core.games.puzzle import Puzzle
from core.store.database import Database
from tests.support import words_of

PUZZLE = Puzzle("aelnrst", "reuse", "test", "", "rentals stare tease rate test lats", 5, 4, 64)


def test_every_day_has_a_puzzle_worth_playing(english):
    puzzles = [rules.deal(english, day) for day in range(20_000, 20_060)]
    assert len({puzzle.letters for puzzle in puzzles}) > 55
    assert puzzles[0] == rules.deal(Dictionary("english", english.index), 20_000)
    for puzzle in puzzles:
        assert len(set(puzzle.letters)) == 7
        assert 25 <= len(puzzle.targets) <= 70
        assert any(map(puzzle.uses_every_letter, puzzle.targets))
        assert crude_words(english=True).isdisjoint(puzzle.targets)
        made = MakeAWord(puzzle.letters, min=4).solve(english)
        assert sorted(puzzle.words.split()) == sorted(words_of(made))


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
    schedule = Schedule.parse(9, "london")
    for text in ("2026-01-15T09:00Z", "2026-07-15T08:00Z"):
        time = datetime.fromisoformat(text)
        day = schedule.day_at(time.timestamp())
        assert (date_of(day), schedule.start_of(day)) == (time.date(), time.timestamp())


async def test_a_streak_outlasts_old_rows_and_days_played_out_of_order(home):
    async with Database.open(home.state) as database:
        for day in [*range(1, 10), 11, 10]:
            await store.enter(database, store.PuzzleKey(day, "english"), 5, ["stare"], 0, "")
            await store.expire(database, day)
        assert [await store.streak_of(database, 5, day) for day in (11, 12, 13)] == [11, 11, 0]
