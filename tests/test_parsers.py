"""Whatever strangers send, a parser gives a value or an `InputError`.

`python -m scripts.fuzz` feeds the same targets under coverage guidance.
"""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.solvers.button_ids import (
    MAX_ID,
    ButtonIds,
    Click,
    Display,
    Tour,
    decode_query,
    encode_query,
)
from core import MakeAWord
from core.reading.reader import read_word_list
from scripts.fuzz import TARGETS

PIECES = [
    *"ab?*_ ,;\t\n\r\"'#/[]{}:&=%0é\0ßİﬃя\u0301🔒", "word", "makeaword", "&letters=", "&min=",
    "1:2::", "1ol3:2::", "[^", "@", "wordlock-4",
]  # fmt: skip


@pytest.mark.parametrize("target", TARGETS)
@given(
    data=st.binary()
    | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode())
)
def test_anything_is_understood_or_refused(target, data):
    TARGETS[target](data)


def test_a_long_run_of_spaces_in_a_hunspell_file():
    """A regex for stems can take minutes to backtrack over these."""
    raw = ("5\n" + ("ab/S\ncd" + " " * 1990 + "x/S\ncd po:noun\n") * 2000).encode()
    assert read_word_list(raw).words == ["ab", "cd"]


@given(st.text(), st.none() | st.text(), st.none() | st.integers(), st.booleans())
def test_a_query_survives_its_button(letters, pattern, shortest, common):
    query = MakeAWord(letters, pattern=pattern, min=shortest, common=common)
    ids, display = ButtonIds(2**63, "0123456789"), Display(999_999, 64, True, True)
    if common:
        display = Display(spoiler=True, tour=Tour(999_999, 64, 999_999, rare=True))
    made = ids.make("previous", encode_query(query), display)
    assert len(made) <= MAX_ID
    click = Click.parse(made.removeprefix("previous:"))
    assert click[:3] == (display, 2**63, "0123456789")
    assert decode_query(ids.unsaved.pop() if ids.unsaved else click.query) == query
