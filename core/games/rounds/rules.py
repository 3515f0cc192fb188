"""How a round is dealt, how long it lasts, and which words it keeps from the solvers."""

from random import Random

from core.dictionaries.dictionary import Dictionary
from core.engine.query import check_choice, check_range
from core.engine.racks import Rack
from core.errors import InputError
from core.games.puzzle import GAME_MODES, GameMode, Puzzle, drawn_from, seeds_in
from core.index.groups import WordSets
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
_DEALS_TRIED = 300


def check_seconds(seconds: int) -> None:
    check_range(seconds, MIN_SECONDS, MAX_SECONDS, "seconds")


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
    """The longer words that a round's letters make, in whichever dictionary is being asked."""
    alphabet = dictionary.alphabet
    # The two lists may fold accents differently.
    letters = "".join(
        letter
        for tile in puzzle.letters
        for letter in alphabet.letters
        if letter in alphabet.fold(tile) or puzzle.fold(letter) == tile
    )
    found = [
        (group, words)
        for group, words in dictionary.index.everything
        if SHORTEST_HELD_BACK <= group.length <= puzzle.longest
    ]
    return Rack(dictionary, letters, reuse=puzzle.mode == "reuse").makes(found)
