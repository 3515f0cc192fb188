"""Make a lock for a secret, and turn its barrels out of line."""

import re
from random import Random

from core.dictionaries.dictionary import Dictionary
from core.errors import InputError
from core.games.clues import meaning_as_clue
from core.games.lock_puzzle.puzzle import LockPuzzle, dialled
from core.index import bits
from core.letters import Alphabet
from core.solvers.padlock.made_lock import letter_a_lock, words_to_deal
from core.wording import plural, quote

SECRET_LENGTHS = range(4, 9)
MAX_CLUE = 100
_CHOSEN_LENGTHS = (5, 6)  # Shorter ones spell too many words, and longer ones too few.
_SHORTEST_RUDE_WORD = 3
_DEALS_TRIED = 50
_SECRETS_TRIED, _LONGEST_NEAT_CLUE = 10, 70


def set_lock_puzzle(
    secret: str | None, dictionary: Dictionary, seed: int | None = None
) -> LockPuzzle:
    """Make a `LockPuzzle` for a `secret` of 4 to 8 letters, a word or a name.

    With no secret, it chooses a plain thing. Each call gives another lock, unless it has a `seed`.
    A list whose script has combining marks, such as Thai, is refused.

    >>> set_lock_puzzle("Mary-Ann", english).secret
    'maryann'
    """
    if dictionary.alphabet.has_marks:
        raise InputError(
            f"A puzzle needs one letter on each face, and {dictionary.name} has marks that join "
            "their letters. Set one with another dictionary."
        )
    chance = Random(seed)
    word = _typed_secret(secret, dictionary) if secret else _chosen_secret(dictionary, chance)
    for _ in range(_DEALS_TRIED):
        made = letter_a_lock(word, [], dictionary, chance.getrandbits(32), any_word=True).made_lock
        barrels = [dictionary.alphabet.fold(dial) for dial in made.dials]
        puzzle = LockPuzzle(_out_of_line(barrels, chance), word)
        if not _says_anything(puzzle, dictionary):
            return puzzle
    raise InputError("I can't hide that secret in a lock. Try another.")


def puzzle_with_a_clue(dictionary: Dictionary) -> tuple[LockPuzzle, str]:
    """Choose a secret, and give its meaning as the clue. A list with no meanings gives none."""
    for _ in range(_SECRETS_TRIED):
        puzzle = set_lock_puzzle(None, dictionary)
        senses = dictionary.read_meanings([puzzle.secret])[puzzle.secret]
        clue = meaning_as_clue(puzzle.secret, senses)
        if 0 < len(clue) <= _LONGEST_NEAT_CLUE:
            break
    return puzzle, clue


def checked_clue(typed: str, secret: str, dictionary: Dictionary) -> str:
    """Tidy a clue, or refuse it. `secret` is as it was typed, if it was."""
    clue, alphabet = " ".join(typed.split()), dictionary.alphabet
    if clue and not secret:
        raise InputError(
            "I'd choose the secret, so your clue wouldn't fit it. Give both, or neither."
        )
    if len(clue) > MAX_CLUE:
        raise InputError(f"That clue is too long. Type at most {MAX_CLUE} characters.")
    if clue and (words := words_with_secret(clue, dialled(secret, alphabet), alphabet)):
        raise InputError(f"{quote(words)} in your clue has the secret in it. Reword it.")
    parts = _runs_of_letters(secret, alphabet)
    if len(parts) > 1 and parts <= _runs_of_letters(clue, alphabet):
        raise InputError("Your clue has every word of the secret in it. Reword it.")
    return clue


def _runs_of_letters(text: str, alphabet: Alphabet) -> set[str]:
    """Give a text's words. An apostrophe ends one, so that Mary's has Mary."""
    return set(re.findall(r"[^\W\d_]+", alphabet.fold(text)))


def words_with_secret(text: str, secret: str, alphabet: Alphabet) -> str:
    """Find the word of a text that has the secret in it, or the whole words that spell it."""
    words = text.split()
    letters = [dialled(word, alphabet) for word in words]
    for start, word in enumerate(words):
        if secret in letters[start]:
            return word
        for end in range(start + 2, len(words) + 1):
            if letters[start] and "".join(letters[start:end]) == secret:
                return " ".join(words[start:end])
    return ""


def _typed_secret(typed: str, dictionary: Dictionary) -> str:
    alphabet = dictionary.alphabet
    if any(map(str.isdigit, typed)):
        raise InputError("The barrels have no digits. Use only letters in the secret.")
    word = alphabet.parse(dialled(typed, alphabet), "the secret")
    if len(word) not in SECRET_LENGTHS:
        raise InputError(
            f"That secret has {plural(len(word), 'letter')}. "
            f"Choose one of {SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]}."
        )
    if any(map(dictionary.between_games.hidden_in, [typed, word])):
        raise InputError("That word is hidden here, so it can't be a secret. Choose another.")
    return word


def _chosen_secret(dictionary: Dictionary, chance: Random) -> str:
    for group in filter(None, map(dictionary.index.groups.get, chance.sample(_CHOSEN_LENGTHS, 2))):
        everyday = dictionary.offered(group, common=dictionary.english)
        pools = words_to_deal(group, dictionary, praising=False, any_word=True)
        for words in filter(None, (pool & everyday for pool in pools)):
            [slot] = bits.slots(words, group.size, chance.randrange(words.bit_count()), limit=1)
            return dictionary.alphabet.fold(group.spelling_at(slot))
    raise InputError(f"{dictionary.name} has no word for me to choose. Type a secret.")


def _out_of_line(barrels: list[str], chance: Random) -> tuple[str, ...]:
    """Turn each barrel by its own amount, so that no row keeps much of any one word."""
    faces = len(barrels[0])
    turns = chance.sample(range(faces), faces) * len(barrels)  # They repeat only if they must.
    return tuple(
        barrel[turn:] + barrel[:turn] for barrel, turn in zip(barrels, turns, strict=False)
    )


def _says_anything(puzzle: LockPuzzle, dictionary: Dictionary) -> bool:
    """Whether a row is a word, or a row or a barrel spells the secret or something rude."""
    stretches = {
        line[start:end]
        for line in [*puzzle.rows, *puzzle.barrels]
        for start in range(len(line))
        for end in range(start + _SHORTEST_RUDE_WORD, len(line) + 1)
    }
    return (
        any(map(dictionary.find, puzzle.rows))
        or puzzle.secret in stretches
        or not all(map(dictionary.offers, stretches))
    )
