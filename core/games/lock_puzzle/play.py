"""One person's game with a puzzle: which tries count, and when it is over."""

from dataclasses import dataclass, replace

from core.errors import InputError
from core.games.lock_puzzle.puzzle import LockPuzzle

MAX_TRIES = 100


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
