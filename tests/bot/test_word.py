"""/word: misspellings, and words that are names too."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import Word
from core.engine.slips import slips_between, words_meant
from tests.bot.simulated import buttons_of, text_of
from tests.support import foreign


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "definately": "definitely", "recieve": "receive", "seperate": "separate", "teh": "the",
        "tommorow": "tomorrow", "wierd": "weird", "accomodate": "accommodate", "rythm": "rhythm",
    }.items(),
)  # fmt: skip
def test_the_word_that_was_meant_comes_first(english, typed, meant):
    assert Word(typed).solve(english).suggestions[0] == meant


@pytest.mark.parametrize("typed", ["word", "Cairo", "qqqqqqqq", "bombyx"])
def test_nothing_is_suggested_for_a_word_a_name_or_nonsense(english, typed):
    assert Word(typed).solve(english).suggestions == []


def test_a_crude_word_is_never_suggested(english):
    assert "bitch" not in Word("bitchh").solve(english).suggestions


async def test_a_suggestion_is_a_click_away(server):
    reply = await server.ask("word", word="definately")
    assert "Did you mean DEFINITELY?" in text_of(reply)
    corrected = await server.click(reply, "DEFINITELY")
    assert "It is an everyday word" in text_of(corrected)
    assert buttons_of(corrected) == {}


def one_slip_from(word):
    splits = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    changed = {a + c + b[skip:] for a, b in splits for c in ["", *"abc"] for skip in (0, 1)}
    swapped = {a + b[1] + b[0] + b[2:] for a, b in splits if len(b) > 1}
    return (changed | swapped) - {word}


@given(
    st.text("abc", min_size=2, max_size=6),
    st.sets(st.text("abc", min_size=2, max_size=7), min_size=1),
)
def test_suggestions_are_the_nearest_words(typed, words):
    words = words - {typed} | {"zz"}
    assert {word for word in words if slips_between(typed, word) == 1} == words & one_slip_from(
        typed
    )
    slips = {word: slips_between(typed, word) for word in words}
    fewest = min(*slips.values(), 2 if len(typed) > 4 else 1)
    nearest = {word for word in words if slips[word] == fewest}
    meant = words_meant(typed, foreign(" ".join(words)))
    assert set(meant) <= nearest
    assert len(meant) == min(3, len(nearest))


def first_sense(english, typed):
    return Word(typed).solve(english).definitions[0].text


@pytest.mark.parametrize(
    ("typed", "clue"),
    {
        "Japan": "country", "japan": "country", "Berlin": "capital of Germany", "Mars": "planet",
        "Wales": "United Kingdom", "Cairo": "Egypt", "Turkey": "republic", "turkey": "bird",
        "Hope": "wish", "Welsh": "Wales", "Jew": "Judaism", "jews": "Judaism", "SALT": "food",
    }.items(),
)  # fmt: skip
def test_the_likelier_reading_of_a_name_leads(english, typed, clue):
    assert clue in first_sense(english, typed)


async def test_both_readings_are_shown_and_told_apart(server):
    for typed in ("Turkey", "turkey"):
        text = text_of(await server.ask("word", word=typed))
        assert re.search(r"\(as Turkey\) .*republic", text)
        assert re.search(r"\(noun\) .*bird", text)


def test_a_surname_is_no_reading_of_an_everyday_word(english):
    assert {sense.lemma for sense in Word("stone").solve(english).definitions} == {"stone"}


async def test_a_name_that_find_lists_has_the_names_meaning(server):
    meanings = text_of(await server.click(await server.ask("find", pattern="japa?"), "Meanings"))
    assert re.search("^Japan: .*country", meanings, re.MULTILINE)


async def test_a_suggestion_behind_a_spoiler_is_answered_privately(server):
    await server.manage("settings", answers="spoiler")
    corrected = await server.click(await server.ask("word", word="recieve"), "Suggestion 1")
    assert (corrected.ephemeral, "RECEIVE" in text_of(corrected)) == (True, True)
