"""How a round is dealt, how long it lasts, which words it holds back, and how it ended."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from core.dictionaries.dictionary import Dictionary
from core.engine.query import check_choice, check_range
from core.engine.racks import Rack
from core.errors import InputError
from core.games.puzzle import GAME_MODES, GameMode, Puzzle, drawn_from, points, seeds_in
from core.index.groups import Index, WordSets
from core.letters import MIN_LETTERS
from core.solvers.makeaword import MakeAWord

LETTERS = 9
LONGEST_WORD = 10
MIN_COMMON_WORDS = 30
MAX_WORDS = 20_000
SHORTEST_HELD_BACK = 5
DEFAULT_SECONDS = 120
MIN_SECONDS = 15
MAX_SECONDS = 600  # Discord lets a bot edit its reply for 15 minutes.
GRACE_SECONDS = 5  # For a form that was on its way.
WARNING_SECONDS = 10  # For others to send their words, when a round is ended early.
ROUNDS_A_PERSON = 3
ROUNDS_A_SERVER = 20
_SECONDS_A_WORD = 12
_LEAST_GOAL = 3
_DEALS_TRIED = 300
_LETTER_SETS_KEPT = 200

_held_back: WeakKeyDictionary[Index, LRUCache[str, WordSets]] = WeakKeyDictionary()


def check_seconds(seconds: int) -> None:
    check_range(seconds, MIN_SECONDS, MAX_SECONDS, "seconds")


def goal(seconds: int) -> int:
    """Say how many words make a good round for one player."""
    return max(seconds // _SECONDS_A_WORD, _LEAST_GOAL)


def check_room(own_rounds: int, servers_rounds: int) -> None:
    """Refuse another round to a person or a server that has too many running."""
    if own_rounds >= ROUNDS_A_PERSON:
        raise InputError(f"You have {ROUNDS_A_PERSON} rounds running already. End one first.")
    if servers_rounds >= ROUNDS_A_SERVER:
        raise InputError(f"This server has {ROUNDS_A_SERVER} rounds running. Join one, or wait.")


def is_late(now: float, ends_at: float) -> bool:
    return now >= ends_at


def deal(dictionary: Dictionary, mode: GameMode, chance: Random) -> Puzzle:
    """Choose letters that make many everyday words, one of which uses all nine."""
    check_choice(mode, GAME_MODES, "mode")
    reuse = mode == "reuse"
    lengths = range(LETTERS, (LONGEST_WORD if reuse else LETTERS) + 1)
    seeds = seeds_in(dictionary, lengths, LETTERS if reuse else None)
    too_many = False
    for codes in drawn_from(seeds, chance, _DEALS_TRIED):
        letters = dictionary.alphabet.decode(sorted(set(codes) if reuse else codes))
        made = MakeAWord(letters, mode=mode, max=LONGEST_WORD).solve(dictionary)
        too_many |= made.total > MAX_WORDS
        if MIN_COMMON_WORDS <= made.total <= MAX_WORDS:
            puzzle = Puzzle.of(letters, mode, made, range(MIN_LETTERS, LONGEST_WORD + 1))
            if len(puzzle.targets) >= MIN_COMMON_WORDS:
                return puzzle
    raise InputError(
        f"{_why_not(dictionary, reuse, bool(seeds), too_many)} Choose another dictionary."
    )


def _why_not(dictionary: Dictionary, reuse: bool, has_seeds: bool, too_many: bool) -> str:
    name, kind = dictionary.name, "everyday word" if dictionary.english else "word"
    if (longest := max(dictionary.index.groups)) < LETTERS:
        return (
            f"A round needs a word of {LETTERS} letters, and the longest in {name} have {longest}."
        )
    if not has_seeds:
        needed = (
            f"{LETTERS} different letters and at most {LONGEST_WORD} in all"
            if reuse
            else f"{LETTERS} letters"
        )
        return f"{name} has no {kind} with {needed}, which a round needs."
    if too_many:
        return f"In {name}, {LETTERS} letters make over {MAX_WORDS:,} words, the most for a round."
    return (
        f"{name} is too small for a round, whose letters have to make {MIN_COMMON_WORDS} {kind}s."
    )


def words_to_hold_back(puzzle: Puzzle, dictionary: Dictionary) -> WordSets:
    """Find the longer words that a round's letters spell with reuse, in any dictionary."""
    alphabet = dictionary.alphabet
    # The two lists may fold accents differently.
    letters = "".join(
        letter
        for tile in puzzle.letters
        for letter in alphabet.letters
        if letter in alphabet.fold(tile) or puzzle.fold(letter) == tile
    )
    known = _held_back.setdefault(dictionary.index, LRUCache(_LETTER_SETS_KEPT))
    if letters not in known:
        # In either mode and at any length, since a longer word has the shorter ones in it.
        everything = dictionary.index.everything
        long_enough = [pair for pair in everything if pair[0].length >= SHORTEST_HELD_BACK]
        known[letters] = Rack(dictionary, letters, reuse=True).makes(long_enough)
    return known[letters]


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
