"""The library behaves as someone in a notebook would expect."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import (
    Anagram,
    Find,
    InputError,
    LockDesign,
    LockStrength,
    MakeAWord,
    OneHand,
    Padlock,
    Twins,
    Word,
    load_dictionary,
    open_dictionary,
)

LISTS = [
    MakeAWord("garden", mode="tiles"),
    MakeAWord("tea", sort="alpha"),
    Anagram("listen"),
    Twins(6),
]


@pytest.mark.parametrize("query", LISTS, ids=repr)
@given(data=st.data())
def test_an_answer_is_indexed_and_sliced_as_its_list_is(english, query, data):
    answer = query.solve(english)
    whole = list(answer)
    assert len(answer) == len(whole) > 3
    part = data.draw(st.slices(len(whole) + 2))
    assert answer[part] == whole[part]
    place = data.draw(st.integers(-len(whole), len(whole) - 1))
    assert answer[place] == whole[place]
    assert whole[place] in answer
    assert answer.index(whole[place]) == place % len(whole)
    with pytest.raises(IndexError):
        answer[len(whole)]


def test_in_takes_a_string(english):
    garden = MakeAWord("garden").solve(english)
    assert ("danger" in garden, "DANGER" in garden, "dangers" in garden) == (True, True, False)
    assert (garden[garden.index("danger")].word, garden.count("danger")) == ("danger", 1)
    assert "room dirty" in Anagram("dormitory").solve(english)
    assert "abjurer" in Twins(7).solve(english)
    assert ("Fizzy" in english, "fizzzy" in english, "" in english) == (True, False, False)
    assert not Find("qqqq").solve(english)


def test_a_match_is_as_long_as_its_word_and_prints_as_it(english):
    garden = MakeAWord("garden", mode="tiles", sort="alpha").solve(english)
    assert str(max(garden, key=len)) == "danger"
    assert [len(match) for match in garden] == [len(match.word) for match in garden]
    assert len({*garden, *garden}) == len(garden)


def test_a_match_stands_for_its_word(english):
    garden = MakeAWord("garden", mode="anagram").solve(english)
    assert sorted(garden) == ["danger", "gander", "garden", "grande", "ranged"]
    assert set(garden) & set(Find("g*").solve(english)) == {"gander", "garden", "grande"}
    assert all(match in english for match in garden)


def test_a_hidden_word_is_in_nothing(english):
    assert english.find("wog")
    assert "wog" not in english
    assert "wog" not in MakeAWord("gow").solve(english)


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        (Padlock("fizzy"), "<PadlockAnswer: “fizzy” has 1 twin (kneed)>"),
        (Padlock("Ann", make_lock=True), "<PadlockAnswer: a lock made for ann>"),
        (MakeAWord("dog", mode="anagram"), "<MadeWords: 2 words (dog, god)>"),
        (Find("qqqq"), "<FoundWords: 0 words>"),
        (Find("r?d h?r?i?g"), "<FoundWords: 0 words, and 1 name or phrase in .entries>"),
        (OneHand("left", text="Dave"), "<TypedWords: DAVE can be typed with the left hand>"),
        (Word("care"), "<WordCard: care, an everyday word>"),
        (Twins(7), "<TwinGroups: 2 groups (nowhere abjurer, "),
        (Anagram("dormitory"), " anagrams (dirty room, "),
        (LockStrength(4), " of 456,976 settings are words>"),
        (LockDesign(4, letters=2, words="jinx quiz"), "<Design: JQ IU IN XZ spells "),
    ],
)
def test_an_answer_says_briefly_what_it_is(english, query, shown):
    text = repr(query.solve(english))
    assert shown in text
    assert len(text) < 100


def test_a_padlock_gives_its_picture_and_a_notebook_shows_it(english):
    answer = Padlock("fizzy").solve(english)
    assert answer.picture().startswith(b"\x89PNG")
    assert answer._repr_png_() == answer.picture()
    assert Padlock("a long way " * 9).solve(english)._repr_png_() is None


async def test_a_dictionary_loads_inside_a_running_loop_and_from_a_list(home):
    own = load_dictionary(iter(["word", "cheer", "Jolly", "Élève"]), home=home, hide=["cheer"])
    assert [match.word for match in Find("*").solve(own)] == ["word", "jolly", "élève"]
    assert len(await open_dictionary({"cheer", "jolly"}, home=home)) == 2
    with pytest.raises(InputError, match="at least one word"):
        load_dictionary([], home=home)


async def test_one_string_is_not_taken_for_its_letters(warm_home):
    english = await open_dictionary(home=warm_home, hide="cat")
    assert "cat" not in english
    assert list(await english.meanings("dog")) == ["dog"]


def test_a_list_in_place_of_text_is_refused_by_its_name(english):
    with pytest.raises(InputError, match="lengths has to be one string"):
        Anagram("dormitory", lengths=(5, 4)).solve(english)


@pytest.mark.parametrize(
    ("article", "language", "is_english"),
    [("le", None, False), ("the", None, True), ("le", "en", True)],
)
def test_a_list_with_french_articles_has_no_english_meanings(
    home, tmp_path, article, language, is_english
):
    path = tmp_path / "vocabulary.txt"
    path.write_text("\n".join(f"{article} {noun}" for noun in ["pain", "four", "bras", "chat"]))
    card = Word("pain").solve(load_dictionary(path, language=language, home=home))
    assert (card.known, bool(card.definitions)) == (True, is_english)


def test_an_answer_gives_plain_dicts(english):
    words = MakeAWord("garden", mode="tiles").solve(english)
    rows = json.loads(json.dumps(words.as_dicts()))
    assert [(row["word"], row["score"]) for row in rows] == [(m.word, m.score) for m in words]
