"""Hidden words in people's text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import Dictionary
from core.dictionaries import bundled
from core.letters import Alphabet
from tests.support import dictionary_of

HIDING = dictionary_of(
    ["who", "re"], common=["who", "re"], hide=["ostrich", "llama", "spic", "whore", "abo"]
)


@pytest.mark.parametrize(
    "disguised",
    [
        "ostrich", "OSTRICH", "oStRiCh", "os\u200btrich", "os\xadtrich", "ostri\u0301ch", "óstrích",
        "o\u0336s\u0336t\u0336r\u0336i\u0336c\u0336h", "ost\ufe0frich", "ost\u202erich",
        "ost\x07rich",
        "o s t r i c h", "O.S.T.R.I.C.H", "o - s - t - r - i - c - h", "o s.t r,i c h",
        "o\u3164s\u3164t\u3164r\u3164i\u3164c\u3164h", "os-trich", "os trich",
        "o str ich", "ostric h", "os\\_trich", "os**tr**ich",
        "0strich", "05tr1ch", "o$tr!ch", "0 s t r 1 c h", "11ama", "ll@m@",
        "ｏｓｔｒｉｃｈ", "𝓸𝓼𝓽𝓻𝓲𝓬𝓱",
        "ⓞⓢⓣⓡⓘⓒⓗ", "ᴏꜱᴛʀɪᴄʜ", "🇴 🇸 🇹 🇷 🇮 🇨 🇭", "оstrісh",
    ],
)  # fmt: skip
def test_a_disguised_word_is_masked(disguised):
    assert HIDING.masked(f"the {disguised} ran") == "the ••• ran"


@pytest.mark.parametrize(
    ("text", "masked"),
    {
        "0strich99!": "•••99!",
        "@ostrich's": "@•••'s",
        "big_ostrich": "big_•••",
        "xXOstrichXx": "xX•••Xx",
        "it's a o s t r i c h I think": "it's a ••• I think",
        "b i g  o s t r i c h": "b i g  •••",
        "llama, 0strich": "•••, •••",
    }.items(),
)
def test_only_the_word_itself_is_masked(text, masked):
    assert HIDING.masked(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "ostriches",
        "spice",
        "SPICY",
        "s p i c e",
        "sp1ce",
        "most rich",
        "who're",
        "who re",
        "A80",
        "5 1 9",
        "Zoë ツ",
    ],
)
def test_a_longer_or_an_innocent_word_is_untouched(text):
    assert HIDING.masked(text) == text


def test_a_letter_that_a_list_keeps_distinct_is_no_disguise():
    spanish = dictionary_of(["año"], hide=["ano"], alphabet=Alphabet.of_script("LATIN", "", "ñ"))
    assert spanish.masked("año, AÑO, áno") == "año, AÑO, •••"


def test_no_first_name_is_masked(english):
    strict = Dictionary("english", english.index)
    assert [name for name in bundled.first_names().values() if strict.hidden_in(name)] == []


@given(st.text(), st.text())
def test_a_word_is_found_whatever_is_around_it(before, after):
    assert "ostrich" not in HIDING.masked(f"{before} ostrich {after}")
