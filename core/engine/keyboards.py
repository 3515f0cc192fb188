"""Keyboard layouts, and which keys each hand has."""

from typing import Literal, get_args

from core.errors import InputError
from core.wording import listing, quote

Side = Literal["left", "right"]
KeyRow = Literal["top", "home", "bottom"]
Layout = Literal[
    "qwerty", "qwertz", "azerty", "dvorak", "colemak", "colemak-dh", "workman", "norman"
]
SIDES: tuple[Side, ...] = get_args(Side)
ROWS: tuple[KeyRow, ...] = get_args(KeyRow)

DEFAULT_LAYOUT: Layout = "qwerty"
LEFT_COLUMNS = 5
_KEYS_IN_A_ROW = range(LEFT_COLUMNS + 1, 15)
_LONGEST_TYPED = 100
LAYOUTS: dict[Layout, tuple[str, str, str]] = {
    "qwerty": ("qwertyuiop", "asdfghjkl;", "zxcvbnm,./"),
    "qwertz": ("qwertzuiopü", "asdfghjklöä", "yxcvbnm,.-"),
    "azerty": ("azertyuiop", "qsdfghjklmù", "wxcvbn,;:!"),
    "dvorak": ("',.pyfgcrl", "aoeuidhtns", ";qjkxbmwvz"),
    "colemak": ("qwfpgjluy;", "arstdhneio", "zxcvbkm,./"),
    "colemak-dh": ("qwfpbjluy;", "arstgmneio", "zxcdvkh,./"),
    "workman": ("qdrwbjfup;", "ashtgyneoi", "zxmcvkl,./"),
    "norman": ("qwdfkjurl;", "asetgynioh", "zxcvbpm,./"),
}
# These put every letter under one hand, so they need the number row too. From xkeyboard-config.
ONE_HANDED: dict[str, tuple[str, ...]] = {
    "dvorak-left": ("[]/pfmlj4321", ";qbyurso.65=", "-kcdtheaz87", "'xgvwni,09"),
    "dvorak-right": ("1234jlmfp/[]", "56q.orsuyb;=", "78zaehtdck-", "90x,inwvg'"),
}
ALL_LAYOUTS: dict[str, tuple[str, ...]] = dict([*LAYOUTS.items(), *ONE_HANDED.items()])


def rows_of(layout: str) -> tuple[str, ...]:
    """Give the rows of keys of a layout that is named, or whose three rows are typed out."""
    typed = layout[:_LONGEST_TYPED].lower().strip()
    for name, rows in ALL_LAYOUTS.items():
        if name.replace("-", "") == typed.replace("-", "").replace(" ", ""):
            return rows
    typed_rows = tuple(typed.split())
    if len(typed_rows) != len(ROWS):
        raise InputError(
            f"{quote(layout)} isn't a layout. Choose {listing(ALL_LAYOUTS, 'or')}, or type its "
            f"three rows of keys with spaces between the rows: {' '.join(LAYOUTS[DEFAULT_LAYOUT])}"
        )
    for row, keys in zip(ROWS, typed_rows, strict=True):
        if not (len(keys) in _KEYS_IN_A_ROW and keys.isprintable()):
            raise InputError(
                f"The {row} row needs {_KEYS_IN_A_ROW[0]} to {_KEYS_IN_A_ROW[-1]} keys. Type its "
                f"punctuation too, since the left hand has the first {LEFT_COLUMNS}."
            )
    if repeated := [key for key in typed if key.isalpha() and typed.count(key) > 1]:
        raise InputError(
            f"That layout has {quote(repeated[0])} more than once. Type each key once."
        )
    return typed_rows


def name_of(layout: str) -> str:
    """Say what to call a layout: `QWERTY`, or `your layout` for one that isn't built in."""
    rows = rows_of(layout)
    return next((name.upper() for name in ALL_LAYOUTS if ALL_LAYOUTS[name] == rows), "your layout")


def only_hand_of(layout: str) -> Side | None:
    """Name the hand that a one-handed layout is for. It is None for any other layout."""
    rows = rows_of(layout)
    return next((side for side in SIDES if ONE_HANDED[f"dvorak-{side}"] == rows), None)


def keys_of(layout: str, side: Side, row: KeyRow | None = None) -> str:
    """Give the letters under one hand."""
    rows = rows_of(layout)
    if row is not None:
        rows = (rows[ROWS.index(row) - len(ROWS)],)  # From the bottom, as some have four.
    columns = slice(LEFT_COLUMNS) if side == "left" else slice(LEFT_COLUMNS, None)
    if only_hand := only_hand_of(layout):
        columns = slice(None) if side == only_hand else slice(0)
    return "".join(key for keys in rows for key in keys[columns] if key.isalpha())
