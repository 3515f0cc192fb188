"""Wordbarrel's solvers. Open a dictionary, then put queries to it:

    english = await open_dictionary()
    answer = await solve(Padlock("fizzy"), english)
    answer.twins  # [Twin(word='kneed', shift=5, common=...)]

The names below are the public API; docs/library.md describes them.
"""

from core.dictionaries.dictionary import Dictionary
from core.dictionaries.meanings import Definition
from core.dictionaries.opening import open_dictionary
from core.engine.matches import Match
from core.engine.query import solve
from core.engine.twins import Twin
from core.engine.words import Words
from core.errors import InputError, StorageError, WordbarrelError
from core.home import Home
from core.solvers.anagram import Anagram
from core.solvers.find import Find
from core.solvers.lock_design import LockDesign
from core.solvers.lock_strength import LockStrength
from core.solvers.lock_words import LockWords
from core.solvers.makeaword import MakeAWord
from core.solvers.onehand import OneHand
from core.solvers.padlock import Padlock
from core.solvers.twins import Twins
from core.solvers.word import Word
from core.version import __version__

__all__ = [
    "Anagram",
    "Definition",
    "Dictionary",
    "Find",
    "Home",
    "InputError",
    "LockDesign",
    "LockStrength",
    "LockWords",
    "MakeAWord",
    "Match",
    "OneHand",
    "Padlock",
    "StorageError",
    "Twin",
    "Twins",
    "Word",
    "WordbarrelError",
    "Words",
    "__version__",
    "open_dictionary",
    "solve",
]
