"""The words that one hand types."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from core.dictionaries.dictionary import Dictionary
from core.engine.patterns import Pattern
from core.engine.query import Query, check_choice, words_between
from core.engine.words import Words
from core.errors import InputError
from core.index.groups import without_letters
from core.letters import MAX_LETTERS, MAX_TYPED, split_words
from core.phrases import quote

Hand = Literal["left", "right"]
Row = Literal["top", "home", "bottom"]
Layout = Literal["qwerty", "qwertz", "azerty", "dvorak", "colemak", "workman"]
HANDS: tuple[Hand, ...] = get_args(Hand)
ROWS: tuple[Row, ...] = get_args(Row)

DEFAULT_LAYOUT: Layout = "qwerty"
LEFT_COLUMNS = 5
LAYOUTS: dict[Layout, tuple[str, str, str]] = {
    "qwerty": ("qwertyuiop", "asdfghjkl;", "zxcvbnm,./"),
    "qwertz": ("qwertzuiopü", "asdfghjklöä", "yxcvbnm,.-"),
    "azerty": ("azertyuiop", "qsdfghjklmù", "wxcvbn,;:!"),
    "dvorak": ("',.pyfgcrl", "aoeuidhtns", ";qjkxbmwvz"),
    "colemak": ("qwfpgjluy;", "arstdhneio", "zxcvbkm,./"),
    "workman": ("qdrwbjfup;", "ashtgyneoi", "zxmcvkl,./"),
}


def keys_of(layout: Layout, hand: Hand, row: Row | None = None) -> str:
    """The letters under one hand."""
    check_choice(hand, HANDS, "hand")
    check_choice(layout, LAYOUTS, "layout")
    rows: tuple[str, ...] = LAYOUTS[layout]
    if row is not None:
        check_choice(row, ROWS, "row")
        rows = (rows[ROWS.index(row)],)
    side = slice(LEFT_COLUMNS) if hand == "left" else slice(LEFT_COLUMNS, None)
    return "".join(key for keys in rows for key in keys[side] if key.isalpha())


class TypedWords(Words):
    """`Words`, with the keys that were in reach."""

    keys: str


@dataclass(frozen=True)
class OneHand(Query[TypedWords]):
    hand: Hand
    _: KW_ONLY
    layout: Layout = DEFAULT_LAYOUT
    row: Row | None = None
    extra: str | None = None
    min: int | None = None
    max: int | None = None
    pattern: str | None = None

    def solve(self, dictionary: Dictionary) -> TypedWords:
        in_reach = keys_of(self.layout, self.hand, self.row) + self._extra_keys()
        keys = "".join(dict.fromkeys(in_reach))
        self._check_common(dictionary)
        alphabet = dictionary.alphabet
        found = words_between(dictionary, self.min, self.max)
        if self.pattern:
            found = Pattern.parse(self.pattern, alphabet).narrow(found)
        absent = set(alphabet.letters).difference(alphabet.fold(keys))
        typed, settled = [], absent.union(keys)
        for group, words in without_letters(found, alphabet.encode("".join(absent))):
            # The index takes É for E, but a keyboard doesn't.
            for character in group.shows.keys() - settled:
                words &= ~group.shows[character]
            typed.append((group, words))
        answer = TypedWords(dictionary, typed, common=self.common)
        answer.keys = keys
        return answer

    def _extra_keys(self) -> str:
        # Not folded: a keyboard's É is a key of its own.
        keys = "".join(split_words((self.extra or "")[:MAX_TYPED])).lower()
        if len(keys) > MAX_LETTERS:
            raise InputError(f"There are too many keys in extra. Use at most {MAX_LETTERS}.")
        for key in keys:
            if not key.isalpha():
                raise InputError(f"{quote(key)} in extra isn't a letter. Name letter keys, like B.")
        return keys
