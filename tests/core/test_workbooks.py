import io
import re
import zipfile

import openpyxl
import pytest

from core import InputError, WordbarrelError, open_dictionary
from core.languages import ReadingRules
from core.reading import limits
from core.reading.reader import read_word_list
from core.reading.report import UnreadError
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
    assert found.report.lines()[0].startswith("Read as a workbook")


def test_a_damaged_workbook_is_refused():
    with pytest.raises(InputError, match=r"Save it as \.xlsx or CSV"):
        read_word_list(workbook(TABLE)[:-200])


def test_a_workbook_has_the_same_limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 100_000)
    with pytest.raises(InputError, match="once unpacked"):
        read_word_list(workbook([["ab" * 10_000]] * 10))
    monkeypatch.setattr(limits, "MAX_ENTRIES", 10)
    with pytest.raises(InputError, match="cells, the empty ones included"):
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


def with_sheets(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.active = len(sheets) - 1
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def rewritten(raw, old, new):
    saved = zipfile.ZipFile(io.BytesIO(raw))
    with zipfile.ZipFile(changed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        for name in saved.namelist():
            book.writestr(name, saved.read(name).replace(old, new))
    return changed.getvalue()


WEEKS = with_sheets(
    hidden=["Choices"],
    Choices=[["yes"], ["never"]],
    Blank=[],
    One=TABLE[:4],
    Two=[["#", "Member", "Word", "Meaning"], *([1, "Ada", *row[:2]] for row in TABLE[4:])],
)


@pytest.mark.parametrize(
    ("sheet", "words"), [(None, SIX[:3]), ("two", SIX[3:]), ("2", SIX[3:]), ("all", SIX)]
)
def test_sheets_that_are_visible_and_filled_can_be_chosen(sheet, words):
    found = read_word_list(WEEKS, ReadingRules(sheet=sheet))
    assert found.words == list(found.definitions) == words


def test_the_other_sheets_are_named():
    assert "Only the sheet “One” was read, and not “Two”." in read_word_list(WEEKS).report.lines()
    with pytest.raises(InputError, match="It has “One” and “Two”"):
        read_word_list(WEEKS, ReadingRules(sheet="Choices"))
    with pytest.raises(InputError, match="no sheets"):
        read_word_list(b"cheer", ReadingRules(sheet="One"))


def test_a_sheet_of_notes_leaves_a_way_on():
    raw = with_sheets(Notes=[["Please add 3 words, by 5 May!"]], Words=TABLE)
    with pytest.raises(UnreadError, match="--sheet Words"):
        read_word_list(raw)
    assert read_word_list(raw, ReadingRules(sheet="all")).words[-6:] == SIX


def test_errors_are_empty_and_escapes_are_undone():
    rows = [TABLE[0], ["cheer", "#N/A"], ["jolly_x000D_", "in good_x000D_ humour"]]
    found = read_word_list(workbook(rows))
    assert (found.words, found.definitions) == (["cheer", "jolly"], {"jolly": "in good humour"})


def test_strict_open_xml_is_read():
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = rewritten(workbook(TABLE), usual, b"http://purl.oclc.org/ooxml/spreadsheetml/main")
    assert read_word_list(strict).words == SIX


def test_entities_are_not_expanded():
    raw = rewritten(workbook(TABLE), b"cheer", b"&word;")
    for root in (b"<sst", b"<worksheet"):
        raw = rewritten(raw, root, b'<!DOCTYPE x [<!ENTITY word "cheer">]>' + root)
    with pytest.raises(InputError, match="damaged"):
        read_word_list(raw)


@pytest.mark.parametrize("corner", ["H1048576", "CA1048576", "XFD1048576"])
async def test_a_stray_cell_far_away_is_refused_and_named(home, tmp_path, capfd, corner):
    book = openpyxl.Workbook()
    book.active["A1"], book.active[corner] = "cheer", "stray"
    book.save(tmp_path / "swollen.xlsx")
    with pytest.raises(WordbarrelError, match="stray cell"):
        await open_dictionary(tmp_path / "swollen.xlsx", home=home)
    assert capfd.readouterr().err == ""


def test_a_workbook_with_a_password_is_told_so():
    encrypted = (
        bytes.fromhex("d0cf11e0a1b11ae1") + bytes(1016) + "EncryptedPackage".encode("utf-16-le")
    )
    with pytest.raises(InputError, match=r"has a password\. Save a copy without"):
        read_word_list(encrypted)
