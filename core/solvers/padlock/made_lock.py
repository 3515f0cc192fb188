"""Letter a lock's barrels so that a name and a message have rows, and every other row is a word."""

import math
import re
import string
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from core.dictionaries import bundled
from core.dictionaries.dictionary import Dictionary
from core.engine.locks import BLANK_FACE, PRESETS, Lock
from core.errors import InputError
from core.index import bits
from core.index.groups import EVERYDAY, LengthGroup
from core.letters import Alphabet, fold, lower, normal

FEWEST_BARRELS = 3
FEWEST_ROWS, USUAL_ROWS, MOST_ROWS = 3, 7, 10
_ROWS_OF_PRAISE = 5
_FEWEST_DEALT = 2  # However many rows were given, while there is room.
_BEST_KNOWN = 8  # The familiarity that is tried first.
_TRIES = 30

MOST_BARRELS = 12
GAP = " "  # Between two words on one row. It is a blank face.
_BETWEEN_WORDS = re.compile(r"[\s_/,;.-]+")
_NOT_MISSED = "'’!?:\"“”()@\ufe0f"  # Punctuation, and the mark that colours an emoji.


class MadeLock(NamedTuple):
    """A lock that is made for one word.

    `rows` has what each row reads, the gate first. `dials` has each barrel's faces in capitals, in
    the same order, with _ for a blank one between two words or after a short one.

    >>> made = Padlock("sarah", reveals="james").solve(english).made_lock
    >>> made.rows[:2], made.dials[0][:2]
    (['sarah', 'james'], 'SJ')
    """

    rows: list[str]
    dials: list[str]


@dataclass(frozen=True)
class Lettering:
    """A made lock's rows, by where each came from."""

    alphabet: Alphabet
    name: str  # What was typed, as the lock has it: with its digits, and a space at each gap.
    typed: list[str]  # The rows that hold the name. A long one takes several.
    message: list[str]
    dealt: list[str]
    has_other_words: bool  # Whether another deal could have any.

    @property
    def rows(self) -> list[str]:
        return self.typed + self.message + self.dealt

    @property
    def made_lock(self) -> MadeLock:
        barrels = max(*map(len, self.rows), FEWEST_BARRELS)
        faces = [row.replace(GAP, BLANK_FACE).ljust(barrels, BLANK_FACE) for row in self.rows]
        dials = ("".join(barrel) for barrel in zip(*faces, strict=True))
        return MadeLock(self.rows, list(map(self.alphabet.capitals, dials)))

    def picture(self) -> bytes:
        """Draw the lock as a PNG."""
        from core.pictures.padlock import draw_every_row  # Pillow is slow to load.

        rows = list(map(self.alphabet.capitals, self.rows))
        return draw_every_row(rows, typed=len(self.typed), revealed=len(self.message))


def letter_a_lock(
    text: str,
    message: list[str],
    dictionary: Dictionary,
    deal: int,
    *,
    any_word: bool = False,
    as_a_trial: bool = False,
) -> Lettering:
    """Make a lock for a text, with the words of a message below it. Each `deal` has other words.

    Those are praise for a first name with no message, and otherwise things. `any_word` is as for
    `words_to_deal`. `as_a_trial` is quicker: it stops at the first deal that would do.
    """
    alphabet = dictionary.alphabet
    name = name_to_letter(text, alphabet)
    typed = rows_of_a_name(name)
    if message == typed:
        raise InputError("reveals is the word in the gate already. Choose another.")
    message_rows = rows_of_a_message(message, MOST_ROWS - len(typed))
    given = typed + message_rows
    if len(given) > MOST_ROWS:
        raise InputError(
            f"A made lock has up to {MOST_ROWS} rows, and that takes {len(given)}. Use fewer words."
        )
    praising = not message and is_a_first_name(text, alphabet)
    wanted = _ROWS_OF_PRAISE if praising else USUAL_ROWS - len(given)
    wanted = min(max(wanted, _FEWEST_DEALT), MOST_ROWS - len(given))
    barrels = max(*map(len, given), FEWEST_BARRELS)
    dealt, pools = [], []
    if group := dictionary.index.groups.get(barrels):
        pools = [
            _without_letters_of(given, pool, group, alphabet)
            for pool in words_to_deal(group, dictionary, praising=praising, any_word=any_word)
        ]
        enough = min(wanted, FEWEST_ROWS - len(given)) if as_a_trial else wanted
        dealt = _best_draw(group, pools, wanted, enough, str(given), deal)
    if len(given + dealt) < FEWEST_ROWS:
        raise InputError(
            f"{dictionary.name} has too few suitable words of {barrels} letters to fill a lock. "
            "Try a word of another length, or a larger dictionary."
        )
    has_others = bool(dealt) and any(pool.bit_count() > len(dealt) for pool in pools)
    return Lettering(alphabet, GAP.join(name), typed, message_rows, dealt, has_others)


def pasted_rows(text: str, lock: Lock) -> list[str]:
    """Give every row of barrels that begin with a text, as a made lock's do when pasted back.

    Any other lock gives none.
    """
    if not FEWEST_ROWS <= lock.faces <= MOST_ROWS or lock.typed_out in PRESETS.values():
        return []
    shown = map("".join, zip(*lock.accented, strict=True))
    rows = [row.replace(BLANK_FACE, GAP).rstrip() for row in shown]
    fold, typed = lock.alphabet.fold, rows_of_a_name(name_to_letter(text, lock.alphabet))
    return rows if typed and list(map(fold, rows[: len(typed)])) == list(map(fold, typed)) else []


def words_to_deal(
    group: LengthGroup, dictionary: Dictionary, *, praising: bool, any_word: bool
) -> Iterator[int]:
    """Give the sets of words to draw from, the most fitting first.

    With `any_word`, an uploaded list that lacks praise or things can use its everyday words.
    """
    offered = dictionary.offered(group)
    if not dictionary.english:  # No other language's words are labelled.
        yield offered
        return
    yield offered & dictionary.listed_in(group, bundled.praise() if praising else bundled.things())
    if any_word and not dictionary.is_bundled:
        for least in range(_BEST_KNOWN, EVERYDAY - 1, -1):
            yield offered & sum(
                words for grade, words in group.by_familiarity.items() if grade >= least
            )


def _without_letters_of(rows: list[str], pool: int, group: LengthGroup, alphabet: Alphabet) -> int:
    """Clear the words that would repeat one of these rows' letters on its barrel."""
    for row in rows:
        for by_letter, face in zip(group.at, alphabet.fold(row), strict=False):
            if face in alphabet.letters:
                pool ^= pool & by_letter[alphabet.letters.index(face)]
    return pool


def _best_draw(
    group: LengthGroup, pools: list[int], wanted: int, enough: int, seed: str, deal: int
) -> list[str]:
    """Choose words that repeat no letter on any barrel: as many as fit, up to those wanted.

    Left to chance, the few words that fit best would fill every deal. So each deal after the first
    is built around the pool's next word.
    """
    chance, best = Random(f"{seed} {deal}"), list[int]()
    for pool in filter(None, pools):
        first = (Random(seed).getrandbits(32) + deal) % pool.bit_count()
        for attempt in range(2 * _TRIES):
            if len(best) >= (enough if attempt < _TRIES else min(enough, FEWEST_ROWS)):
                break
            start = first if deal and attempt < _TRIES else None
            best = max(best, _draw(group, pool, wanted, chance, start), key=len)
    return list(map(group.spelling_at, best))


def _draw(
    group: LengthGroup, pool: int, wanted: int, chance: Random, first: int | None
) -> list[int]:
    """Take words at random, each time clearing those that share a letter with it on a barrel."""
    slots: list[int] = []
    while pool and len(slots) < wanted:
        place = chance.randrange(pool.bit_count()) if slots or first is None else first
        slots += bits.slots(pool, group.size, skip=place, limit=1)
        for by_letter, code in zip(group.at, group.codes_at(slots[-1]), strict=True):
            pool ^= pool & by_letter[code]  # `& ~` would first copy the whole set.
    return slots


def words_to_letter(text: str, alphabet: Alphabet) -> list[str]:
    """Split text into words of letters and digits, which are what a barrel can have.

    They are in lower case, and keep their accents: AÑOS is not ANOS.
    """
    parts = _BETWEEN_WORDS.split(lower(normal(text), alphabet.extra))
    words = ("".join(_face_for(char, alphabet) for char in part) for part in parts)
    return [word for word in words if word]


def left_off(text: str, alphabet: Alphabet) -> list[str]:
    """List what no barrel can have, and that someone would miss.

    That is symbols, words in another script, and the marks of a number, as in 7:30 and -5.
    """
    text = normal(text)
    in_numbers = {mark.start() for mark in re.finditer(r"(?<=\d)\S(?=\d)|(?<!\w)[.-](?=\d)", text)}

    def is_missed(place: int, char: str) -> bool:
        is_punctuation = char in _NOT_MISSED or _BETWEEN_WORDS.match(char)
        is_lost = alphabet.fold(char) and not _face_for(char, alphabet)
        return bool(is_lost) and (place in in_numbers or not is_punctuation)

    missed = (char if is_missed(place, char) else " " for place, char in enumerate(text))
    return list(dict.fromkeys("".join(missed).split()))


def name_to_letter(text: str, alphabet: Alphabet) -> list[str]:
    """Give a name's words. One that is spelled out, as S A R A H, is one word."""
    words = words_to_letter(text, alphabet)
    return ["".join(words)] if {len(word) for word in words} == {1} else words


def is_a_first_name(text: str, alphabet: Alphabet) -> bool:
    """Whether a text is a known first name alone. Min-jun and Mary-Jane count, but not Mary Jane.

    With a space, the second could be a surname, and then it may be anybody's.
    """
    names, parts = bundled.first_names(), list(map(fold, name_to_letter(text, alphabet)))
    if not parts or (len(parts) > 1 and len(re.findall(r"\w-\w", text)) < len(parts) - 1):
        return False
    return "".join(parts) in names or all(part in names for part in parts)


def rows_of_a_name(words: Sequence[str]) -> list[str]:
    """Put words on as few rows as hold them, and then on as few barrels."""
    pieces = _in_pieces(words)
    widths = range(max(map(len, pieces), default=1), MOST_BARRELS + 1)
    return min((textwrap.wrap(GAP.join(pieces), width) for width in widths), key=len)


def rows_of_a_message(words: Sequence[str], room: int) -> list[str]:
    """Give each word a row or, if there isn't `room` for so many, let short ones share."""
    rows = _in_pieces(words)
    for width in range(max(map(len, rows), default=1), MOST_BARRELS + 1):
        if len(rows) > room:
            rows = textwrap.wrap(GAP.join(_in_pieces(words)), width)
    return rows


def _in_pieces(words: Sequence[str]) -> list[str]:
    """Give each word a row, or several of even length if it is too long for one."""
    rows = []
    for word in words:
        width = math.ceil(len(word) / math.ceil(len(word) / MOST_BARRELS))
        rows += [word[start : start + width] for start in range(0, len(word), width)]
    return rows


def _face_for(char: str, alphabet: Alphabet) -> str:
    """Give a character as a barrel has it: as it is, spelled out as ß is, or not at all."""
    folded = alphabet.fold(char)
    if not (char in string.digits or alphabet.spells(folded)):
        return ""
    return char if len(folded) == 1 else folded
