"""Whatever strangers send, a parser gives a value or an `InputError`.

`python -m scripts.fuzz` feeds the same targets under coverage guidance.
"""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.solvers.ids import (
    MAX_ID,
    ControlIds,
    OpenPrivately,
    decode_query,
    decode_view,
    encode_query,
)
from bot.solvers.makeaword import MakeAWordView
from bot.solvers.padlock.parts import PadlockView
from core import MakeAWord
from core.reading.reader import read_word_list
from scripts.fuzz import TARGETS

PIECES = [
    *"ab?*_ ,;\t\n\r\"'#/[]{}:&=%0é\0ßİﬃя\u0301🔒", "word", "makeaword", "&letters=", "&min=",
    "1::2::", "1:e=0&f=3:2::", "[^", "@", "wordlock-4",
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


@given(st.text(), st.none() | st.text(), st.none() | st.integers(0, 99), st.booleans())
def test_a_query_survives_its_button(letters, pattern, shortest, common):
    query = MakeAWord(letters, pattern=pattern, min=shortest, common=common)
    ids = ControlIds(2**63, "0123456789", made=40)
    view = MakeAWordView(99_999, True, True, 9, overview=False, length=64, game=5)
    if common:
        view = PadlockView(
            spoiler=True, tour=999_999, tour_length=64, tour_step=999, rare_pairs=True
        )
    made = str(ids.make(OpenPrivately, encode_query(query), view))
    assert len(made) <= MAX_ID
    control = OpenPrivately.read(made.removeprefix("privately:"))
    assert decode_view(type(view), control.view) == view
    assert decode_query(ids.unsaved.pop() if ids.unsaved else control.query) == query
