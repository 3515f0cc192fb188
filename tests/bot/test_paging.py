from hypothesis import given
from hypothesis import strategies as st

from bot.interactions.paging import Page


@given(
    st.dictionaries(st.integers(2, 64), st.integers(1, 300), min_size=1, max_size=6),
    st.integers(8, 16),
)
def test_pages_of_lines_hold_each_word_once_and_none_is_empty(lengths, lines):
    seen = 0
    for number in range(Page.of_lines(lengths, lines, 0).pages):
        page = Page.of_lines(lengths, lines, number)
        assert (page.start, page.size > 0) == (seen, True)
        seen += page.size
    assert seen == sum(lengths.values())
