"""Keyboard layouts, and which keys each hand has."""

from typing import Literal, get_args

from core.engine.query import check_choice

Side = Literal["left", "right"]
Row = Literal["top", "home", "bottom"]
Layout = Literal[
    "qwerty", "qwertz", "azerty", "dvorak", "colemak", "colemak-dh", "workman", "norman"
]
SIDES: tuple[Side, ...] = get_args(Side)
ROWS: tuple[Row, ...] = get_args(Row)

DEFAULT_LAYOUT: Layout = "qwerty"
LEFT_COLUMNS = 5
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


def keys_of(layout: Layout, side: Side, row: Row | None = None) -> str:
    """The letters under one hand."""
    check_choice(layout, LAYOUTS, "layout")
    rows: tuple[str, ...] = LAYOUTS[layout]
    if row is not None:
        check_choice(row, ROWS, "row")
        rows = (rows[ROWS.index(row)],)
    columns = slice(LEFT_COLUMNS) if side == "left" else slice(LEFT_COLUMNS, None)
    return "".join(key for keys in rows for key in keys[columns] if key.isalpha())
