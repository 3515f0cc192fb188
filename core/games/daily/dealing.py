"""Choose a day's seven letters."""

import re
from collections import defaultdict
from itertools import chain, combinations
from random import Random

from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.games.daily.rules import LETTERS, SHORTEST_WORD
from core.games.puzzle import Puzzle
from core.index import bits
from core.letters import MAX_LETTERS
from core.solvers.makeaword import MakeAWord

TARGETS = range(20, 46)
MOST_TARGETS = 70  # For a list that has no letters within `TARGETS`.
MAX_WORDS = 2000
MOST_INFLECTED = 0.25  # Of the targets. With more, it is a day of -ING forms.
_SETS_TRIED = 10_000
_DEALS_TRIED = 100
# An ending, and what it replaces in the base word: CATS, BOXED, BAKED, TRIED and STOPPED.
_INFLECTIONS = (
    ("s$", ""),
    ("(es|ed|er|est)$", ""),
    ("(ed|er|est)$", "e"),
    ("i(es|ed|er|est)$", "y"),
    (r"(.)\1(ed|er|est)$", r"\1"),
)


def deal(dictionary: Dictionary, day: int) -> Puzzle:
    """Deal a day's puzzle, which is the same wherever that list of words is used."""
    choices = letter_sets(dictionary)
    for offset in range(min(len(choices), _DEALS_TRIED)):
        letters = choices[(day + offset) % len(choices)]
        made = MakeAWord(letters, min=SHORTEST_WORD).solve(dictionary)
        if made.total <= MAX_WORDS:
            return Puzzle.of(letters, "reuse", made, range(SHORTEST_WORD, MAX_LETTERS + 1))
    raise _refusal(dictionary, f"no {LETTERS} letters that make under {MAX_WORDS:,} words")


def letter_sets(dictionary: Dictionary) -> list[str]:
    """List the sets of letters that make a good puzzle, in the order in which days take them."""
    kind = "everyday word" if dictionary.english else "word"
    words_by_letters = _words_by_letters(dictionary)
    whole_sets = sorted(codes for codes in words_by_letters if len(codes) == LETTERS)
    if not whole_sets:
        raise _refusal(dictionary, f"no {kind} with {LETTERS} different letters")
    Random(0).shuffle(whole_sets)
    boards = {}
    for codes in whole_sets[:_SETS_TRIED]:
        subsets = (some for size in range(1, LETTERS + 1) for some in combinations(codes, size))
        words_of_each = [words_by_letters[some] for some in subsets if some in words_by_letters]
        if TARGETS[0] <= sum(map(len, words_of_each)) <= MOST_TARGETS:
            targets = set(map(dictionary.alphabet.decode, chain(*words_of_each)))
            boards[dictionary.alphabet.decode(codes)] = targets

    usual = [letters for letters, targets in boards.items() if len(targets) in TARGETS]
    varied = [letters for letters in usual if inflected_share(boards[letters]) <= MOST_INFLECTED]
    if choices := (varied if dictionary.english else []) or usual or list(boards):
        return choices
    raise _refusal(
        dictionary, f"no {LETTERS} letters that make {TARGETS[0]} to {MOST_TARGETS} {kind}s"
    )


def inflected_share(targets: set[str]) -> float:
    """Give the share of some English words that end in -ING, or are inflections of the others."""

    def is_inflected(word: str) -> bool:
        bases = (re.sub(ending, base, word) for ending, base in _INFLECTIONS)
        return word.endswith("ing") or any(base != word and base in targets for base in bases)

    return sum(map(is_inflected, targets)) / len(targets)


def _words_by_letters(dictionary: Dictionary) -> dict[tuple[int, ...], list[bytes]]:
    """File the words that could be targets, as codes, by the different letters that each has."""
    by_letters = defaultdict(list)
    for length, group in dictionary.index.groups.items():
        if length >= SHORTEST_WORD:
            offered = dictionary.offered(group, common=dictionary.english)
            for codes in {group.codes_at(slot) for slot in bits.slots(offered, group.size)}:
                if len(letters := set(codes)) <= LETTERS:
                    by_letters[tuple(sorted(letters))].append(codes)
    return dict(by_letters)


def _refusal(dictionary: Dictionary, lack: str) -> InputError:
    return InputError(
        f"{dictionary.name} has {lack}, as the daily puzzle needs. "
        "A manager can choose another dictionary in /settings."
    )
