from datetime import UTC, datetime
from itertools import islice, permutations
from random import Random

import pytest

from core import Dictionary, InputError, MakeAWord, Words
from core.dictionaries.bundled import crude_words
from core.games.puzzle import Miss, Puzzle, judge, parse_entry, points
from core.games.rounds.rules import MIN_COMMON_WORDS, deal, is_late, tally, words_to_hold_back
from core.games.rounds.store import week_ends, week_of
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


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([*SIX, "relations"], "too small for a round"),
        (SIX, "the longest in test have 6"),
        (["aaaaaaaaa"], "no everyday word with 9 different letters"),
        (
            ["".join(word) for word in islice(permutations("abcdefghi"), 20_001)],
            "over 20,000 words",
        ),
    ],
)
def test_a_list_that_cannot_be_played_gets_its_reason(words, cause):
    with pytest.raises(InputError, match=cause):
        deal(dictionary_of(words, common=words), "reuse", Random(0))


def test_longer_words_score_more():
    assert [points("x" * length) for length in range(2, 11)] == [1, 3, 6, 10, 15, 21, 28, 36, 45]


def test_every_word_gets_its_reason():
    words = parse_entry(PUZZLE, "(Rotate), ELAN?\ntea rotate a cat slorn internationals at.")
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
    assert (results.whole_word, results.missed) == ("relations", ["relations", "rotate"])


@pytest.mark.parametrize("mode", ["reuse", "tiles"])
def test_the_words_that_a_round_holds_back(mode):
    held = ["totalitarians", "relations", "rotate", "stare"]
    dictionary = dictionary_of(["relations", "rotate", "stare", "star", "jumped", "totalitarians"])
    puzzle = Puzzle("aeilnorst", mode, "test", "", "tea", 1)
    assert words_of(Words(dictionary, words_to_hold_back(puzzle, dictionary))) == held


def test_a_crude_word_is_never_set_or_shown_as_missed(english):
    for seed in range(30):
        assert crude_words(english=True).isdisjoint(deal(english, "reuse", Random(seed)).targets)


def test_a_week_turns_on_monday():
    monday = datetime(2026, 1, 5, tzinfo=UTC).timestamp()
    assert week_of(monday) == week_of(monday - 1) + 1 == week_of(monday + 7 * 86_400 - 1)
    assert week_ends(monday - 1) == monday
