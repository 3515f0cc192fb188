"""How large a word list can be."""

from core.errors import InputError

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES << 20
MAX_WORDS = 2_500_000
MAX_SPELLINGS = 50  # Of one word, with different accents. Searches compare them with each other.
MAX_DEFINITION = 300  # Characters. The rest is cut off.
MAX_OWN_SENSES = 3  # Of one word. No reply shows more.
MAX_ENTRIES = 5_000_000  # Lines or cells, the skipped ones included.


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"That file is over {MAX_MEGABYTES} MB, the most for a word list once unpacked. "
            "Remove its definitions, or split it."
        )


def check_entries(count: int) -> None:
    if count > MAX_ENTRIES:
        raise InputError(f"That file has over {MAX_ENTRIES:,} lines or entries. Split it.")


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        raise InputError(f"That list has over {MAX_WORDS:,} words, the most for one. Split it.")


def check_cells(count: int) -> None:
    if count > MAX_ENTRIES:
        raise InputError(
            f"That workbook's sheets span over {MAX_ENTRIES:,} cells, the empty ones included. "
            "Delete any stray cell far from the list, or copy the list to a new workbook."
        )
