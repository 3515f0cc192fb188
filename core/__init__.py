"""Wordbarrel's solvers. Open a dictionary, then put queries to it:

    english = await open_dictionary()
    answer = await solve(Padlock("fizzy"), english)
    answer.twins  # [Twin(word='kneed', shift=5, common=...)]

The names below are the public API; docs/library.md describes them.
"""

from core.dictionaries.dictionary import Dictionary
from core.dictionaries.opening import open_dictionary
from core.engine.matches import Match
from core.engine.query import solve
from core.engine.words import Words
from core.errors import InputError, StorageError, WordbarrelError
from core.home import Home
from core.solvers.lock_design import LockDesign
from core.solvers.locks import LockStrength, LockWords
from core.solvers.makeaword import MakeAWord
from core.solvers.onehand import OneHand
from core.solvers.padlock import Padlock, Twin
from core.solvers.twins import Twins
from core.solvers.word import Word
from core.version import __version__

__all__ = [
    "Dictionary",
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
