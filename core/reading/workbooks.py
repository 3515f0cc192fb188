"""From an Excel workbook to the text of a table with tabs."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator

from core.errors import InputError
from core.reading.limits import check_entries, check_size

SIGNATURE = b"PK\x03\x04"  # That of any zip file.


def first_sheet(raw: bytes) -> str:
    text, cells = io.StringIO(), 0
    table = csv.writer(text, "excel-tab")
    try:
        for row in _rows(raw):
            check_entries(cells := cells + max(len(row), 1))
            table.writerow(map(_as_typed, row))
            check_size(text.tell())  # Any number of cells can share one long text.
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise InputError(
            "That file isn't text, or a workbook that I can read. Save it as .xlsx or CSV."
        ) from None
    return text.getvalue()


def _rows(raw: bytes) -> Iterator[tuple[object, ...]]:
    import openpyxl  # Slow to import, and only needed for a workbook.

    check_size(sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(raw)).infolist()))
    with warnings.catch_warnings(action="ignore"):  # About styles and the like, which aren't read.
        book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
        sheet = book.worksheets[0]
        sheet.reset_dimensions()  # Some programs write wrong ones.
        yield from sheet.iter_rows(values_only=True)


def _as_typed(value: object) -> str:
    if isinstance(value, bool):  # Excel makes that of the words "true" and "false".
        return str(value).lower()
    return "" if value is None else " ".join(str(value).split())
