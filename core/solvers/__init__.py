"""One file a puzzle: its query, its flags, its answer, and that answer's text and JSON."""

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
