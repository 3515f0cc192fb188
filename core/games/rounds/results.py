"""How a round ended."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from core.games.puzzle import Puzzle, points


class Player(NamedTuple):
    """One line of a round's ranking."""

    place: int  # Equal points share a place.
    user_id: int
    points: int
    words: int
    best: str  # Empty if there is none to show.


@dataclass(frozen=True)
class RoundResults:
    ranking: list[Player]
    missed: list[str]  # The targets that nobody found.
    whole_word: str  # One that uses every letter, if there is one to show.
    whole_word_finders: list[int]


def tally(
    puzzle: Puzzle,
    entries: Mapping[int, Collection[str]],
    may_show: Callable[[str], bool] = bool,
) -> RoundResults:
    """Rank a round's players. `entries` holds each one's scoring words, folded."""
    totals = {user_id: sum(map(points, words)) for user_id, words in entries.items()}
    ranking: list[Player] = []
    for line, user_id in enumerate(sorted(totals, key=lambda user: (-totals[user], user)), 1):
        words, total = entries[user_id], totals[user_id]
        place = ranking[-1].place if ranking and ranking[-1].points == total else line
        longest_first = map(puzzle.spelling, sorted(words, key=lambda word: (-len(word), word)))
        best = next(filter(may_show, longest_first), "")
        ranking.append(Player(place, user_id, total, len(words), best))
    found = {word for words in entries.values() for word in words}
    targets = list(filter(may_show, puzzle.targets))
    missed = [word for word in targets if puzzle.fold(word) not in found]
    whole_words = sorted(
        filter(puzzle.uses_every_letter, targets), key=lambda word: (word in missed, len(word))
    )
    whole = next(iter(whole_words), "")
    return RoundResults(
        ranking=ranking,
        missed=missed,
        whole_word=whole,
        whole_word_finders=[user for user, words in entries.items() if puzzle.fold(whole) in words],
    )
