"""A file or a folder for each puzzle: its query, its answer, and that answer's text and JSON."""

from typing import Any

from core.engine.query import Query
from core.solvers.anagram.query import Anagram
from core.solvers.find import Find
from core.solvers.lock_design import LockDesign
from core.solvers.lock_strength import LockStrength
from core.solvers.lock_words import LockWords
from core.solvers.makeaword import MakeAWord
from core.solvers.onehand import OneHand
from core.solvers.padlock import Padlock
from core.solvers.twins import Twins
from core.solvers.word import Word

# The command line and the bot both offer these, in this order.
QUERIES: tuple[type[Query[Any]], ...] = (
    Padlock,
    MakeAWord,
    OneHand,
    Anagram,
    Find,
    Word,
    Twins,
    LockWords,
    LockStrength,
    LockDesign,
)
