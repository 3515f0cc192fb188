"""Wordbarrel's solvers. Open a dictionary, then put queries to it:

    english = load_dictionary()
    answer = Padlock("fizzy").solve(english)
    answer.twins  # [Twin(word='kneed', shift=5, common=...)]

The names below are the public API. `help()` explains each, with an example in which `english` is
that dictionary.
"""

from core.dictionaries.dictionary import Dictionary
from core.dictionaries.entries import Entry
from core.dictionaries.meanings import Definition
from core.dictionaries.opening import load_dictionary, open_dictionary
from core.engine.matches import Match
from core.engine.query import Query, solve
from core.engine.twins import Group, Twin
from core.engine.words import Words
from core.errors import InputError, StorageError, WordbarrelError
from core.games.lock_puzzle.puzzle import Attempt, LockPuzzle
from core.games.lock_puzzle.setting import set_lock_puzzle
from core.home import Home
from core.solvers.anagram.answer import Phrase, Phrases
from core.solvers.anagram.query import Anagram
from core.solvers.find import Find, FoundWords
from core.solvers.lock_design import Design, LockDesign
from core.solvers.lock_strength import LockStrength, Strength
from core.solvers.lock_words import DialledWords, LockWords
from core.solvers.makeaword import MadeWords, MakeAWord
from core.solvers.onehand import OneHand, Trial, TypedWords
from core.solvers.padlock import Padlock, PadlockAnswer, Sighting
from core.solvers.padlock.caesar import Decoded
from core.solvers.padlock.made_lock import MadeLock
from core.solvers.twins import TwinGroups, Twins
from core.solvers.word import Word, WordCard
from core.version import __version__

__all__ = [
    "Anagram",
    "Attempt",
    "Decoded",
    "Definition",
    "Design",
    "DialledWords",
    "Dictionary",
    "Entry",
    "Find",
    "FoundWords",
    "Group",
    "Home",
    "InputError",
    "LockDesign",
    "LockPuzzle",
    "LockStrength",
    "LockWords",
    "MadeLock",
    "MadeWords",
    "MakeAWord",
    "Match",
    "OneHand",
    "Padlock",
    "PadlockAnswer",
    "Phrase",
    "Phrases",
    "Query",
    "Sighting",
    "StorageError",
    "Strength",
    "Trial",
    "Twin",
    "TwinGroups",
    "Twins",
    "TypedWords",
    "Word",
    "WordCard",
    "WordbarrelError",
    "Words",
    "__version__",
    "load_dictionary",
    "open_dictionary",
    "set_lock_puzzle",
    "solve",
]
