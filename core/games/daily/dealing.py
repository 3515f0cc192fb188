"""Choose a day's seven letters."""

from collections import Counter
from itertools import combinations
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
_SETS_TRIED = 10_000
_DEALS_TRIED = 100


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
    words_by_letters = _count_by_letters(dictionary)
    whole_sets = sorted(codes for codes in words_by_letters if len(codes) == LETTERS)
    if not whole_sets:
        raise _refusal(dictionary, f"no {kind} with {LETTERS} different letters")
    Random(0).shuffle(whole_sets)
    targets = {
        codes: sum(
            words_by_letters.get(some, 0)
            for size in range(1, LETTERS + 1)
            for some in combinations(codes, size)
        )
        for codes in whole_sets[:_SETS_TRIED]
    }
    for wanted in (TARGETS, range(TARGETS[0], MOST_TARGETS + 1)):
        if good := [codes for codes, count in targets.items() if count in wanted]:
            return [dictionary.alphabet.decode(codes) for codes in good]
    raise _refusal(
        dictionary, f"no {LETTERS} letters that make {TARGETS[0]} to {MOST_TARGETS} {kind}s"
    )


def _count_by_letters(dictionary: Dictionary) -> Counter[tuple[int, ...]]:
    """Count the words that could be targets, by the different letters that each one has."""
    counts: Counter[tuple[int, ...]] = Counter()
    for length, group in dictionary.index.groups.items():
        if length >= SHORTEST_WORD:
            offered = dictionary.offered(group, common=dictionary.english)
            words = {group.codes_at(slot) for slot in bits.slots(offered, group.size)}
            letter_sets = (tuple(sorted(set(codes))) for codes in words)
            counts.update(letters for letters in letter_sets if len(letters) <= LETTERS)
    return counts


def _refusal(dictionary: Dictionary, lack: str) -> InputError:
    return InputError(
        f"{dictionary.name} has {lack}, as the daily puzzle needs. "
        "A manager can choose another dictionary in /settings."
    )
