"""The first screen of a long answer: a line of its best words for each length."""

from collections.abc import Callable

from bot.interactions.paging import words_a_line
from bot.interactions.replies import DOT
from bot.solvers.screen import Screen
from core import Match, Words

SHORTEST_ROW = 3  # Nobody needs to be told of "an", "as" and "at".
_MOST_RARE_ROWS = 2  # Above the longest everyday word. With more, the longest has a line instead.

Rows = dict[int, list[Match]]  # By length, longest first.


def best_rows(
    words: Words, most_rows: int, shortest: int = SHORTEST_ROW
) -> tuple[Match | None, Rows]:
    """Choose a line of the best-known words for each length, with no length left out between.

    The rows take in the longest everyday word. If the longest word of all is far above that, it is
    given apart from them.
    """
    best = words.highlights(words_a_line)
    if not best:
        return None, {}
    lengths = list(best)
    rare_rows = next((place for place, length in enumerate(lengths) if best[length][0].common), 0)
    longest = None
    if rare_rows > _MOST_RARE_ROWS:
        longest, lengths = best[lengths[0]][0], lengths[rare_rows:]
    lengths = [length for length in lengths if length >= shortest] or lengths
    return longest, {length: best[length] for length in lengths[:most_rows]}


def all_rows(words: Words) -> Rows:
    """Give every word of a short answer."""
    return {length: list(words.of_length(length)) for length in words.lengths}


def row_lines(rows: Rows, screen: Screen, shown: Callable[[Match], str]) -> list[str]:
    """Write each row after its length."""
    return [
        f"`{length:>2}` {screen.veiled(DOT.join(map(shown, matches)))}"
        for length, matches in rows.items()
    ]


def words_in(rows: Rows) -> list[str]:
    return [match.word for matches in rows.values() for match in matches]
