"""How a round ended."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from core.games.rounds.puzzle import Puzzle, points

MISSED_SHOWN = 8


class Player(NamedTuple):
    place: int  # Equal points share a place.
    user_id: int
    points: int
    words: int
    best: str


@dataclass(frozen=True)
class Results:
    ranking: list[Player]
    found: int  # Different words, by anyone.
    missed: list[str]  # The best everyday words that nobody found.


def tally(puzzle: Puzzle, entries: Mapping[int, Collection[str]]) -> Results:
    """`entries` holds each player's scoring words, folded."""
    totals = {user_id: sum(map(points, words)) for user_id, words in entries.items()}
    ranking: list[Player] = []
    for line, user_id in enumerate(sorted(totals, key=lambda user: (-totals[user], user)), 1):
        words, total = entries[user_id], totals[user_id]
        place = ranking[-1].place if ranking and ranking[-1].points == total else line
        best = puzzle.spelling(max(sorted(words), key=len))
        ranking.append(Player(place, user_id, total, len(words), best))
    found = {word for words in entries.values() for word in words}
    candidates = puzzle.words.split()[: puzzle.common or None]
    missed = (word for word in candidates if puzzle.fold(word) not in found)
    return Results(ranking, len(found), list(islice(missed, MISSED_SHOWN)))
