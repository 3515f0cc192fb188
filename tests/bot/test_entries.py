"""Names and phrases in /find, /anagram and /word, and the order of anagrams."""

import re

import pytest

from core import Anagram, Find, InputError, MakeAWord
from core.cli import main
from tests.bot.simulated import text_of


def best(english, text, count=1, **options):
    return [" ".join(p.words) for p in Anagram(text, **options).solve(english).page(0, count)]


@pytest.mark.parametrize(
    ("pattern", "entry"),
    [
        ("E?Y?T", "Egypt"),
        ("R?D H?R?I?G", "red herring"),
        ("?E?N?S?A?", "Wednesday"),
        ("n?wy?rk", "New York"),
    ],
)
async def test_find_shows_names_and_phrases(server, pattern, entry):
    assert entry in text_of(await server.ask("find", pattern=pattern))


def test_a_break_has_to_be_matched_and_entries_are_not_words(english):
    assert Find("re dherring").solve(english).entries == []
    assert Find("red-herring").solve(english).total == 0
    assert MakeAWord("egypt", mode="anagram").solve(english).total == 0


async def test_entries_have_pages_and_meanings(server):
    entries = await server.click(await server.ask("find", pattern="p????"), "Names & phrases")
    assert "names and phrases fit" in text_of(entries)
    meanings = await server.click(await server.ask("find", pattern="egyp?"), "Meanings")
    assert "Africa" in text_of(meanings)


async def test_word_explains_a_name(server):
    text = text_of(await server.ask("word", word="Monday"))
    assert "day of the week" in text
    assert "a name, and not a word of this list" in text


@pytest.mark.parametrize(
    ("text", "phrase"),
    [("ancestral", "lancaster"), ("debit card", "bad credit"), ("the eyes", "they see")],
)
def test_what_reads_well_comes_first(english, text, phrase):
    assert best(english, text) == [phrase]


def test_a_pattern_gives_crossing_letters_and_the_order(english):
    assert best(english, "dormitory", pattern="r???d????") == ["room dirty"]
    assert all(phrase.endswith("d") for phrase in best(english, "clint eastwood", 50, pattern="*d"))
    with pytest.raises(InputError, match="has 3 letters, but the text has 9"):
        best(english, "dormitory", pattern="d??")


async def test_kept_words_that_fill_the_phrase_are_said_to(server):
    reply = await server.ask("anagram", text="clint eastwood", including="old west", words=2)
    assert "Allow more words" in text_of(reply)
    assert "OLD WEST" in text_of(await server.choose(reply, "Up to 3 words"))


async def test_single_words_are_not_said_to_fit_a_pattern_with_a_break(server):
    text = text_of(await server.ask("find", pattern="c?rs ?t"))
    assert "No phrase fits `C?RS ?T`" in text
    assert re.search("These are single words.*corset", text, re.DOTALL)


def test_a_pipe_counts_the_entries_that_it_lacks_and_a_flag_adds_them(home, monkeypatch, capsys):
    monkeypatch.setenv("WORDBARREL_HOME", str(home.data))
    main(["find", "egyp?"])
    assert capsys.readouterr() == ("", "1 name or phrase is left out. Add --entries for those.\n")
    main(["find", "egyp?", "--entries"])
    assert capsys.readouterr() == ("Egypt\n", "")


async def test_names_and_phrases_respect_a_servers_hidden_words(server):
    for is_hidden in (False, True):
        found = text_of(await server.ask("find", pattern="r?d h?r?i?g"))
        assert ("red herring" not in found) == is_hidden
        assert (
            "distract" not in text_of(await server.ask("word", word="red herring"))
        ) == is_hidden
        await server.manage("settings", hide="herring")
