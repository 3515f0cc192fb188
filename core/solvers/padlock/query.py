"""The padlock's query: from what was typed to the rows of a lock."""

from dataclasses import KW_ONLY, dataclass
from functools import partial
from itertools import pairwise
from typing import Annotated

from core.dictionaries.dictionary import Dictionary
from core.engine.locks import BLANK_FACE, Lock
from core.engine.query import LOCK, Option, Query
from core.engine.twins import twins_in
from core.errors import InputError
from core.letters import MAX_LETTERS, MAX_TYPED, MIN_LETTERS, Alphabet, fold, script_of, split_words
from core.solvers.padlock import caesar
from core.solvers.padlock.answer import PadlockAnswer
from core.solvers.padlock.made_lock import (
    GAP,
    is_a_first_name,
    letter_a_lock,
    pasted_rows,
    words_to_letter,
)
from core.wording import quote

_LONGEST_QUICK_WORD = 16


@dataclass(frozen=True)
class Padlock(Query[PadlockAnswer]):
    """Find the words that show elsewhere on a letter padlock's barrels when `word` is in the gate.

    Only its letters are used. Each barrel has the whole alphabet, unless `lock` names a real one or
    gives its letters.

    A text of up to 500 characters is also tried as a Caesar shift, unless it is one word with a
    twin. `cipher` set to True gives its likeliest shift however badly that reads, and set to False
    gives none.

    With `make_lock`, the answer also has a lock that is lettered so that every row is a word. It
    keeps the digits and the gaps of `word`, which goes on to further rows if it is long.
    `reveals` does the same and puts its words below the gate, one on each row. Each `deal` fills
    the other rows anew: with praise for a first name alone, and otherwise with plain things.

    >>> [twin.word for twin in Padlock("fred", lock="wordlock-4").solve(english).twins]
    ['buns', 'palm', 'teal']
    """

    name = command = "padlock"
    summary = "The words that show on a letter padlock when yours is in the gate"

    word: Annotated[str, Option("A word, a name or a Caesar-shifted text")]
    _: KW_ONLY
    lock: Annotated[str | None, LOCK] = None
    make_lock: Annotated[bool, Option("Make a lock with a word on every row")] = False
    reveals: Annotated[
        str | None, Option("Make a lock that shows these words too, for a gift or an escape room")
    ] = None
    deal: Annotated[int, Option("Give a made lock other words")] = 0
    cipher: Annotated[bool | None, Option("Whether the text is a Caesar shift")] = None

    def is_slow(self) -> bool:
        # Folded, since one character such as ﬃ can be several letters.
        return len(fold(self.word[:MAX_TYPED])) > _LONGEST_QUICK_WORD

    def find_answer(self, dictionary: Dictionary) -> PadlockAnswer:
        alphabet = dictionary.alphabet
        real = Lock.parse(self.lock, alphabet) if self.lock else None
        typed_words, revealed = self._typed_words(alphabet), self._revealed_words(alphabet)
        wants_a_lock = bool(self.make_lock or revealed)
        if real and wants_a_lock:
            raise InputError("A lock that is made for a word has its own letters. Leave out lock.")
        if real and self.cipher:
            raise InputError("A Caesar shift needs the whole alphabet. Leave out lock.")
        pasted = pasted_rows(self.word, real) if real else []
        if pasted:  # The gate has only the text's first row, with its gaps and its digits.
            typed_words = [alphabet.fold(pasted[0]).replace(GAP, BLANK_FACE)]

        word = "".join(typed_words)
        lock = real or Lock.with_every_letter(len(word), alphabet)
        setting = lock.setting(word)
        steps = [(after - before) % lock.faces for before, after in pairwise(setting)]
        rows = lock.rows(setting)
        twins, left_out = twins_in(rows, dictionary, common=self.common)
        shifts = self._shifts(typed_words, dictionary, has_twins=bool(twins))
        decodings = [caesar.decode(self.word, shift, dictionary) for shift in shifts]
        make_lock = partial(letter_a_lock, self.word, revealed, dictionary, self.deal)
        return PadlockAnswer(
            dictionary=dictionary,
            word=word,
            typed_words=tuple(typed_words),
            only_letters_used=word != "".join(split_words(alphabet.fold(self.word.lstrip("@")))),
            lock=real,
            steps=steps,
            twins=twins,
            total=len(twins),
            hidden=left_out.hidden,
            revealed=tuple(revealed),
            as_written=self._as_written(typed_words, alphabet),
            is_a_person=self._is_a_person(alphabet),
            shifts=[decoded for decoded, _ in decodings],
            pasted_rows=pasted,
            held_back=left_out.held_back,
            _masked={decoded.shift: masked for decoded, masked in decodings},
            _asked_for=make_lock() if wants_a_lock else None,
            _letter_a_lock=make_lock,
            _every_row=rows,
            _common=self.common,
        )

    def _as_written(self, typed_words: list[str], alphabet: Alphabet) -> str:
        """Give the gate's words as typed, if only their accents differ: IŞIL isn't ISIL."""
        typed = words_to_letter(self.word, alphabet)
        is_the_same = alphabet.fold("".join(typed)) == "".join(typed_words)
        return GAP.join(typed if is_the_same else typed_words)

    def _is_a_person(self, alphabet: Alphabet) -> bool:
        """Whether it is a known first name alone, or somebody's @name."""
        return self.word.lstrip().startswith("@") or is_a_first_name(self.word, alphabet)

    def _shifts(self, words: list[str], dictionary: Dictionary, *, has_twins: bool) -> list[int]:
        """Choose the Caesar shifts to read: all of them, the one that makes words, or none."""
        if self.cipher:
            return caesar.every_shift(words, dictionary)
        if self.cipher is False or self.lock or (has_twins and len(words) == 1):
            return []
        shift = caesar.shift_to_words(words, dictionary)
        return [shift] if shift else []

    def _typed_words(self, alphabet: Alphabet) -> list[str]:
        """Fold each typed word down to its letters, and on a real lock its blank faces."""
        if len(self.word) > caesar.MAX_CHARACTERS:
            raise InputError(f"That is too long. Type at most {caesar.MAX_CHARACTERS} characters.")
        blank = BLANK_FACE if self.lock else ""
        parts = map(alphabet.fold, split_words(self.word))
        words = ["".join(c for c in part if alphabet.spells(c) or c in blank) for part in parts]
        words = [word for word in words if word]
        if not words and any(map(str.isalpha, self.word)):
            raise _in_another_script(self.word.lstrip("@"), alphabet)
        if not words:
            raise InputError("There are no letters in that. Type a word or a name.")
        most = MAX_LETTERS if self.lock else caesar.MAX_CHARACTERS
        letters = alphabet.parse("".join(words), "the word", symbols=blank, most=most)
        if len(letters) < MIN_LETTERS and not self.lock:
            raise InputError("A padlock needs at least two letters. Try a longer word.")
        return words

    def _revealed_words(self, alphabet: Alphabet) -> list[str]:
        if not self.reveals:
            return []
        if words := words_to_letter(self.reveals[:MAX_TYPED], alphabet):
            return words
        if any(map(str.isalpha, self.reveals)):
            raise _in_another_script(self.reveals, alphabet)
        raise InputError(
            f"A barrel has only letters and digits, so it can't show {quote(self.reveals)}. "
            "Put some words in reveals."
        )


def _in_another_script(typed: str, alphabet: Alphabet) -> InputError:
    script = script_of(alphabet.letters[0]).capitalize()
    return InputError(
        f"This lock's barrels have only the letters {alphabet.span}, so they can't show "
        f"{quote(typed)}. Spell it in {script} letters."
    )
