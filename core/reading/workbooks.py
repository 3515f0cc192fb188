"""From a workbook to the text of its sheets, each as a table with tabs."""

import csv
import io
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING

from core.errors import InputError
from core.reading.limits import check_cells, check_size

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP = b"PK\x03\x04"  # .xlsx and .ods
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # .xls, and an .xlsx that has a password
# The name of such an .xlsx's one part. Given bytes, calamine only says that it is unreadable.
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def is_a_workbook(raw: bytes) -> bool:
    return raw.startswith((_ZIP, _COMPOUND_FILE))


def sheets_of(raw: bytes) -> dict[str, str]:
    """Give the text of each sheet that is visible and not empty, by its name."""
    from python_calamine import CalamineError  # Only the child process needs it.

    if raw.startswith(_COMPOUND_FILE) and _ENCRYPTED in raw:
        raise InputError(
            "That workbook has a password. Save a copy without one, and give me that. In Excel, "
            "clear it under File, Info, Protect Workbook, Encrypt with Password."
        )
    texts: dict[str, str] = {}
    size = 0
    try:
        for sheet in _visible_sheets(raw):
            text = io.StringIO()
            table = csv.writer(text, "excel-tab")
            for row in sheet.iter_rows():
                if any(cells := [_as_typed(cell) for cell in row]):
                    size += table.writerow(cells)
                    check_size(size)  # Any number of cells can share one long text.
            if text.tell():
                texts[sheet.name] = text.getvalue()
    except (CalamineError, zipfile.BadZipFile):
        raise InputError(
            "That file isn't text, or a workbook that I can read. It may be damaged, or have a "
            "password or a stray cell far from the list. Copy the list to a new workbook. Save it "
            "as .xlsx or CSV."
        ) from None
    if not texts:
        raise InputError(
            "That workbook's sheets are all empty or hidden. Unhide the one that has the words. "
            "If formulas make them, open it and save it again."
        )
    return texts


def _visible_sheets(raw: bytes) -> Iterator["CalamineSheet"]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if raw.startswith(_ZIP):
        check_size(sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(raw)).infolist()))
    book, cells = CalamineWorkbook.from_filelike(io.BytesIO(raw)), 0
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            if sheet.end is not None:
                check_cells(cells := cells + (sheet.total_height + 1) * sheet.width)
                yield sheet


def _as_typed(value: object) -> str:
    if isinstance(value, bool):  # Excel makes that of the words "true" and "false".
        return str(value).lower()
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return " ".join(str(value).split())
