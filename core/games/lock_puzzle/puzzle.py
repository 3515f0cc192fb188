"""A lock to crack: its barrels, its secret, what a try shows, and which tries count."""

import hashlib
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.engine.locks import Lock
from core.errors import InputError
from core.letters import MAX_TYPED, Alphabet, fold
from core.wording import plural

MAX_TRIES = 100


class Attempt(NamedTuple):
    """A `LockPuzzle` that has been turned to a word.

    `rows` is what shows, from the gate downwards. `right` says of each barrel whether it is where
    the secret has it, and `opens` whether all are.

    >>> LockPuzzle(("sl", "nu", "nc", "kn", "ys"), "sunny").attempt("lucky").right
    (False, True, False, False, True)
    """

    rows: list[str]
    right: tuple[bool, ...]

    @property
    def opens(self) -> bool:
        return all(self.right)


@dataclass(frozen=True)
class LockPuzzle:
    """A lock whose rows all become words when its `secret` is in the gate.

    `barrels` has each one's faces as they are first shown. Make one with `set_lock_puzzle`. It
    needs no dictionary after that, so it outlasts any change to the words.

    >>> puzzle = set_lock_puzzle("Sarah", english)
    >>> LockPuzzle.from_code(puzzle.code).attempt("sarah").opens
    True
    """

    barrels: tuple[str, ...]
    secret: str

    @property
    def alphabet(self) -> Alphabet:
        """The letters on its barrels. One such as ñ stays distinct if a barrel has it."""
        letters = sorted(set("".join(self.barrels)))
        return Alphabet("".join(letters), "".join(one for one in letters if not one.isascii()))

    @property
    def rows(self) -> list[str]:
        """What shows before anything is turned."""
        return Lock(self.barrels, self.alphabet).rows([0] * len(self.barrels))

    def attempt(self, typed: str) -> Attempt:
        """Turn the lock to any letters, or raise `InputError` if its barrels can't show them."""
        word = dialled(typed, self.alphabet)
        if len(word) != len(self.barrels):
            raise InputError(
                f"That has {plural(len(word), 'letter')}, and the lock has {len(self.barrels)} "
                "barrels. Give one letter for each."
            )
        lock = Lock(self.barrels, self.alphabet)
        right = tuple(tried == wanted for tried, wanted in zip(word, self.secret, strict=True))
        return Attempt(lock.rows(lock.setting(word)), right)

    @property
    def code(self) -> str:
        """The whole puzzle in up to 65 characters. Its secret is masked against a glance only."""
        faces = "".join(self.barrels)
        digits = [
            (barrel.index(letter) + mask) % 10
            for barrel, letter, mask in zip(self.barrels, self.secret, _masks(faces), strict=False)
        ]
        return f"{faces}.{''.join(map(str, digits))}"

    @classmethod
    def from_code(cls, code: str) -> "LockPuzzle":
        """Read a puzzle's `code`, or raise `InputError`."""
        faces, _, digits = code.partition(".")
        try:
            size = len(faces) // len(digits)
            barrels = tuple(faces[start : start + size] for start in range(0, len(faces), size))
            secret = [
                barrel[(int(digit) - mask) % 10]
                for barrel, digit, mask in zip(
                    barrels, digits, _masks(faces)[: len(digits)], strict=True
                )
            ]
        except (ValueError, IndexError, ZeroDivisionError):
            raise InputError("I can't read that puzzle. Set a new one.") from None
        return cls(barrels, "".join(secret))


def dialled(typed: str, alphabet: Alphabet) -> str:
    """Fold what someone typed, and drop the spaces and punctuation that a name can have."""
    folded = fold(typed[:MAX_TYPED], alphabet.extra)
    return "".join(char for char in folded if char.isalpha() or alphabet.spells(char))


def _masks(faces: str) -> bytes:
    return hashlib.sha256(faces.encode()).digest()


@dataclass(frozen=True)
class PuzzleGame:
    """What one person has tried on a puzzle, in order."""

    puzzle: LockPuzzle
    tries: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def is_won(self) -> bool:
        return self.puzzle.secret in self.tries

    @property
    def is_over(self) -> bool:
        return self.is_won or self.gave_up

    def after_trying(self, typed: str) -> "PuzzleGame":
        """Add a try, unless the game is over. One that costs nothing raises `InputError`."""
        if self.is_over:
            return self
        if len(self.tries) >= MAX_TRIES:
            raise InputError(f"You have had all {MAX_TRIES} tries. Give up, to see the secret.")
        try:
            word = self.puzzle.attempt(typed).rows[0]
        except InputError as error:
            raise InputError(f"{error} That cost no try.") from None
        if word in self.tries:
            shown = self.puzzle.alphabet.capitals(word)
            raise InputError(f"You have tried {shown} already. That cost no try.")
        return replace(self, tries=(*self.tries, word))

    def after_giving_up(self) -> "PuzzleGame":
        return self if self.is_over else replace(self, gave_up=True)
