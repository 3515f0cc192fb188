from datetime import UTC, datetime
from random import Random

import pytest

from core import Dictionary, InputError, MakeAWord
from core.games.rounds.judging import Miss, is_late, judge, parse_entry
from core.games.rounds.puzzle import MIN_COMMON_WORDS, Puzzle, deal, points
from core.games.rounds.results import tally
from core.games.rounds.scores import week_ends, week_of
from tests.support import SIX, dictionary_of, words_of

PUZZLE = Puzzle("aeilnorst", "reuse", "test", "", "relations rotate tea at élan tae", 4)


@pytest.mark.parametrize("mode", ["reuse", "tiles"])
@pytest.mark.parametrize("seed", range(8))
def test_the_letters_are_worth_playing(english, mode, seed):
    puzzle = deal(english, mode, Random(seed))
    assert puzzle == deal(english, mode, Random(seed))
    assert len(set(puzzle.letters) if mode == "reuse" else puzzle.letters) == 9
    everyday = puzzle.words.split()[: puzzle.common]
    assert len(everyday) >= MIN_COMMON_WORDS
    assert any(len(word) >= 9 and set(word) == set(puzzle.letters) for word in everyday)
    made = MakeAWord(puzzle.letters, mode=mode, max=10).solve(english)
    assert sorted(puzzle.words.split()) == sorted(words_of(made))


def test_hidden_words_are_not_in_a_round(english):
    short = deal(english, "reuse", Random(0)).words.split()[-1]
    hiding = Dictionary("english", english.index, hide=[short])
    assert not deal(hiding, "reuse", Random(0)).has(short)


def test_a_small_list_is_refused():
    with pytest.raises(InputError, match="too small for a round"):
        deal(dictionary_of([*SIX, "relations"], common=["relations"]), "reuse", Random(0))


def test_longer_words_score_more():
    assert [points("x" * length) for length in range(2, 11)] == [1, 3, 6, 10, 15, 21, 28, 36, 45]


def test_every_word_gets_its_reason():
    words = parse_entry(PUZZLE, "Rotate, ELAN\ntea rotate a cat slorn internationals at.")
    verdict = judge(PUZZLE, words, before={"tea"})
    assert verdict.scored == ["rotate", "elan", "at"]
    assert verdict.missed == {
        Miss.REPEATED: ["tea", "rotate"],
        Miss.TOO_SHORT: ["a"],
        Miss.WRONG_LETTERS: ["cat"],
        Miss.UNKNOWN: ["slorn"],
        Miss.TOO_LONG: ["internationals"],
    }
    assert (verdict.points, verdict.total_points, verdict.total_words) == (22, 25, 4)


def test_tiles_are_played_once():
    tiles = Puzzle("aeilnorst", "tiles", "test", "", "tea", 1)
    assert judge(tiles, ["rotate"]).missed == {Miss.WRONG_LETTERS: ["rotate"]}


def test_the_deadline_itself_is_late():
    assert [is_late(now, 120) for now in (119.9, 120)] == [False, True]


def test_results():
    results = tally(PUZZLE, {3: ["at"], 2: ["elan"], 1: ["tea", "tae"]})
    assert results.ranking == [(1, 1, 6, 2, "tae"), (1, 2, 6, 1, "élan"), (3, 3, 1, 1, "at")]
    assert (results.found, results.missed) == (4, ["relations", "rotate"])


@pytest.mark.parametrize(
    ("letters", "gives_away"),
    [
        ("R E L A T I O N S", True),
        ("aeilnorstxyz", True),
        ("aeilnor??", True),
        ("stare", True),
        ("jumped", False),
        ("???", False),
    ],
)
def test_near_copies_of_the_letters_give_it_away(letters, gives_away):
    assert PUZZLE.is_given_away_by(letters) == gives_away


def test_a_week_turns_on_monday():
    monday = datetime(2026, 1, 5, tzinfo=UTC).timestamp()
    assert week_of(monday) == week_of(monday - 1) + 1 == week_of(monday + 7 * 86_400 - 1)
    assert week_ends(monday - 1) == monday
