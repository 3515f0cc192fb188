import io
import re
import zipfile

import openpyxl
import pytest

from core import InputError
from core.reading import limits
from core.reading.reader import read_word_list
from tests.support import SIX


def workbook(rows, start="A1"):
    book = openpyxl.Workbook()
    corner = book.active[start]
    for down, row in enumerate(rows):
        for across, value in enumerate(row):
            book.active.cell(corner.row + down, corner.column + across, value)
    book.create_sheet("Second").append(["elsewhere"])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


TABLE = [["Word", "Meaning", "Seen"], *([w, f'a "{w[::-1]}",\nor so', 2] for w in SIX)]


@pytest.mark.parametrize(
    "raw",
    [
        workbook([word] for word in SIX),
        workbook([SIX]),
        workbook([SIX[:3], SIX[3:]]),
        workbook(([word] for word in ["Word", *SIX]), start="C4"),
        workbook(TABLE),
        workbook([["Our words"], [], *TABLE, ["Total", None, 12]], start="B2"),
    ],
    ids=["a column", "a row", "a grid", "indented", "a table", "a title and a total"],
)
def test_the_first_sheet_is_read(raw):
    assert read_word_list(raw).words == SIX


def test_cells_are_read_as_they_were_typed():
    found = read_word_list(workbook([*TABLE, [True, "not false"]]))
    assert found.definitions["cheer"] == 'a "reehc", or so'
    assert found.words[-1] == "true"
    assert found.report.lines()[0].startswith("Read as a workbook's first sheet")


def test_a_damaged_workbook_is_refused():
    with pytest.raises(InputError, match=r"Save it as \.xlsx or CSV"):
        read_word_list(workbook(TABLE)[:-200])


def test_a_workbook_has_the_same_limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 100_000)
    with pytest.raises(InputError, match="once unpacked"):
        read_word_list(workbook([["ab" * 10_000]] * 10))
    monkeypatch.setattr(limits, "MAX_ENTRIES", 10)
    with pytest.raises(InputError, match="lines or entries"):
        read_word_list(workbook(TABLE))


def test_a_formula_is_read_as_its_value():
    """Excel stores a formula's result beside it, which openpyxl doesn't, so that is added here."""
    saved = zipfile.ZipFile(io.BytesIO(workbook([["cheer"], ['=LOWER("JOLLY")'], ["fizzy"]])))
    with zipfile.ZipFile(with_values := io.BytesIO(), "w") as book:
        for name in saved.namelist():
            cell = rb'<c r="A2"[^>]*>(<f>.*?</f>).*?</c>'
            book.writestr(
                name, re.sub(cell, rb'<c r="A2" t="str">\1<v>jolly</v></c>', saved.read(name))
            )
    assert read_word_list(with_values.getvalue()).words == ["cheer", "jolly", "fizzy"]
