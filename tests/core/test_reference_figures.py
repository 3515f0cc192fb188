"""Figures that were counted independently, on ENABLE."""

import pytest

from core import (
    Anagram,
    Find,
    LockDesign,
    LockStrength,
    LockWords,
    MakeAWord,
    OneHand,
    Padlock,
    Twins,
    Word,
)
from core.wording import percent
from tests.support import words_of


@pytest.mark.parametrize(
    ("query", "twins"),
    [
        (Padlock("FIZZY"), [("kneed", 5)]),
        (Padlock("DEED"), [("noon", 10), ("abba", 23)]),
        (Padlock("URYYB"), [("hello", 13)]),
        (Padlock("FRED", lock="wordlock-4"), [("buns", 1), ("palm", 3), ("teal", 6)]),
    ],
)
def test_padlock(enable, query, twins):
    assert [twin[:2] for twin in query.solve(enable).twins] == twins


def test_groups_of_twins(enable):
    assert [Twins(n).solve(enable).total for n in range(2, 9)] == [25, 311, 331, 93, 11, 2, 0]
    assert sum(len(group.words) == 3 for group in Twins(4).solve(enable)) == 15
    longest = [group.words for group in Twins().solve(enable).page(0, 2)]
    assert longest == [["nowhere", "abjurer"], ["sulphur", "primero"]]


@pytest.mark.parametrize(
    ("query", "total"),
    [
        (MakeAWord("AEINRSTLO"), 4549),
        (MakeAWord("AEINRSTLO", max=10), 4160),
        (MakeAWord("AEINRST", mode="tiles"), 256),
        (MakeAWord("AEINRST", mode="anagram"), 9),
        (MakeAWord("AEINRST??"), 15239),
        (MakeAWord("AGLNOIT", must="G", min=4), 230),
        (LockWords("wordlock-4"), 1085),
        (LockWords("masterlock-4"), 1004),
        (LockWords("wordlock-4", pattern="b??t"), 21),
        (LockWords("wordlock-5"), 2563),
        (Twins(lock="wordlock-4"), 297),
        (Twins(lock="wordlock-5"), 224),
        (OneHand("alternating"), 1938),
        (Find("12321"), 24),
        (Find("?[^r]??e", must="R", without="CAN"), 87),
        (Anagram("dormitory", words=2), 13),
        (MakeAWord("AEINRST", board="G", min=8), 7),
    ],
)
def test_totals(enable, query, total):
    assert query.solve(enable).total == total


def test_spelling_bee_pangrams(enable):
    words = MakeAWord("AGLNOIT", must="G", min=4).solve(enable)
    assert words.pangrams == sum(match.pangram for match in words) == 10


@pytest.mark.parametrize(
    ("layout", "totals"),
    [
        ("qwerty", [3404, 451]),
        ("qwertz", [3877, 312]),
        ("azerty", [3404, 451]),
        ("dvorak", [197, 12]),
        ("colemak", [654, 573]),
        ("workman", [866, 624]),
    ],
)
def test_layouts(enable, layout, totals):
    assert [
        OneHand(hand, layout=layout).solve(enable).total for hand in ("left", "right")
    ] == totals


def test_longest_for_one_hand(enable):
    first, *twelves, after = words_of(OneHand("left").solve(enable).page(0, 21))
    assert (first, set(map(len, twelves)), len(after)) == ("sweaterdresses", {12}, 11)
    assert "stewardesses" in twelves
    assert words_of(OneHand("right").solve(enable).page(0, 1)) == ["hypolimnion"]


def test_strength(enable):
    found = LockStrength(7).solve(enable)
    assert (found.settings, found.digit_settings, found.words) == (8_031_810_176, 10**7, 23_109)
    assert percent(found.words, found.settings) == "0.000288%"
    assert (round(found.word_bits, 1), round(found.bits, 1)) == (14.5, 32.9)


@pytest.mark.parametrize(("barrels", "known"), [(4, 1171), (5, 2283)])
def test_design(enable, barrels, known):
    found = LockDesign(barrels).solve(enable)
    assert found.words >= known
    assert found == LockDesign(barrels).solve(enable)
    assert LockWords(" ".join(found.dials)).solve(enable).total == found.words


def test_near_twins(enable):
    secret = Padlock("SECRET").solve(enable)
    assert [seen[:2] for seen in secret.near] == [("combed", 10), ("combos", 10)]
    assert [seen[:2] for seen in secret.inside] == [("combo", 10), ("comb", 10)]
    assert len(Padlock("HELLO").solve(enable).near) == 4


def test_longest_for_alternating_hands(enable):
    longest = OneHand("alternating").solve(enable).page(0, 2)
    assert set(words_of(longest)) == {"dismantlement", "neurotoxicity"}


def test_a_crossword_pattern(enable):
    assert set(words_of(Find("c.o..w.r.").solve(enable))) == {"clockwork", "crossword"}


def test_hooks(enable):
    assert Word("care").solve(enable).hooks == ("s", "drstx")


def test_words_one_click_away(enable):
    near = LockWords("wordlock-4", near="BOAT").solve(enable)
    assert [word for word in words_of(near) if near.clicks(word) == 1] == ["boot", "bott"]
