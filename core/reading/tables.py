"""Lists with columns: how they split, and which rows aren't data."""

import csv
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from core.languages import ReadingRules
from core.reading import headings
from core.reading.columns import (
    EVERY_COLUMN,
    LONGEST_CELL,
    NO_DEFINITIONS,
    Column,
    descriptions,
    words_among,
)
from core.reading.evidence import HEADING, MOST, bare, is_number, is_token, share
from core.reading.report import Report
from core.wording import quote

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_SAMPLE_ROWS = 2000
_MAX_COLUMNS = 100
_MAX_HEADINGS = 10
_FOUR_IN_FIVE = 0.8
_TOTALS = ("total", "totals", "sum", "summe", "gesamt")
_ROUNDING = 0.01  # A sheet adds its numbers up before it rounds them.

Cells = list[str]


def separated(lines: Sequence[str], delimiter: str) -> Iterator[str]:
    """Give every cell of every line."""
    cell = re.compile(r"\S+" if delimiter == " " else f"[^{re.escape(delimiter)}]+")
    return (bare(found[0]) for line in lines for found in cell.finditer(line))


def _rows(lines: Sequence[str], delimiter: str) -> Iterator[Cells]:
    """Split lines as CSV where that is sound: a stray quotation mark mustn't swallow rows."""
    at = 0
    while at < len(lines):
        line, used = lines[at], 1
        row = line.split(delimiter, _MAX_COLUMNS)
        if '"' in line and len(row) <= _MAX_COLUMNS:
            ahead = (f"{text}\n" for text in lines[at : at + _MAX_HEADINGS])
            reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                row, used = next(reader), reader.line_num
            except csv.Error:
                row = [cell.strip().strip('"') for cell in row]
        yield row
        at += used


def _cell(row: Cells, column: int) -> str:
    return bare(row[column]) if column < len(row) else ""


@dataclass(frozen=True)
class Table:
    """Lines that split into columns."""

    lines: Sequence[str]
    delimiter: str
    columns: list[Column]
    headings: int  # The rows before the data.
    sample: list[Cells]  # The first rows of data.
    is_heading_plain: bool  # Whether its heading would have been found without being told.

    @classmethod
    def find(
        cls, lines: Sequence[str], delimiter: str, rules: ReadingRules, declared: Mapping[int, str]
    ) -> "Table | None":
        """Read lines as a table, if they have a heading or a column of words.

        `declared` has what the file's own header says that columns are, by their numbers.
        """
        rows = list(islice(_rows(lines, delimiter), _SAMPLE_ROWS))
        width = min(max(map(len, rows)), _MAX_COLUMNS)
        grid = [[_cell(row, at)[:LONGEST_CELL] for row in rows] for at in range(width)]
        chosen = [one.strip().lower() for one in (rules.words_from, rules.definitions_from) if one]
        # A lone row is a heading only if it is too short to be a list.
        above = _count_headings(grid, chosen) if len(rows) > 1 or width < 4 else 0
        is_plain = bool(above) or delimiter == "|"  # A Markdown table always has one.
        if rules.heading is not None:
            first_full_row = next((at for at, row in enumerate(rows) if len(row) > 1 and row[1]), 0)
            above = max(above, first_full_row + 1) if rules.heading else 0
        every = (_column(number, cells, above) for number, cells in enumerate(grid, 1))
        columns = [column for column in every if int(column.id) not in declared]
        is_one = rules.words_from or 0 < above < len(rows) or words_among(columns, None)
        return cls(lines, delimiter, columns, above, rows[above:], is_plain) if is_one else None

    def entries(self, report: Report, rules: ReadingRules) -> Iterator[str]:
        name, choice = DELIMITERS[self.delimiter], (rules.words_from or "").strip().lower()
        is_chosen = choice or rules.definitions_from
        if choice == EVERY_COLUMN or (self._is_a_grid() and not is_chosen):
            report.form = f"words separated by {name}"
            if len(self.lines) > 1:
                report.word_choices = descriptions(self.columns) | {EVERY_COLUMN: "every column"}
                report.words_from = EVERY_COLUMN
            return self._every_cell(report) if choice else separated(self.lines, self.delimiter)
        report.form = f"a table with {name}"
        rows = self._rows_of_data(report)
        words = report.choose_words(self.columns, rules)
        others = [column for column in self.columns if column is not words]
        if not (self.is_heading_plain or rules.definitions_from):
            # Dropping a row whose words mean nothing to us says nothing about the columns.
            others = [column._replace(heading="") for column in others]
        meanings = report.choose_meanings(others, words, rules.definitions_from)
        if report.word_choices:
            report.word_choices[EVERY_COLUMN] = "every column"
        defining = int(meanings.id) - 1 if meanings else None
        return self._words(rows, int(words.id) - 1, defining, report)

    def _is_a_grid(self) -> bool:
        """Whether it only sets a plain list out: single words, not in pairs, with no heading."""
        rows = [[cell for cell in map(bare, row) if cell] for row in self.sample]
        if self.headings or share(is_token, [cell for row in rows for cell in row]) < _FOUR_IN_FIVE:
            return False
        # Tabs that only line the words up leave empty cells, so those aren't counted.
        columns = [Column("", "", "", cells) for cells in zip_longest(*rows, fillvalue="")]
        kinds = {(one.is_text, one.could_be_codes, one.is_names) for one in columns}
        return len(rows) == 1 or (len(columns) != 2 and len(kinds) == 1)

    def _rows_of_data(self, report: Report) -> Iterator[Cells]:
        rows = _rows(self.lines, self.delimiter)
        for row in islice(rows, self.headings):
            report.skip(HEADING, ", ".join(filter(None, map(bare, row))))
        return rows

    def _every_cell(self, report: Report) -> Iterator[str]:
        for row in self._rows_of_data(report):
            # A very wide row is split only so far, and its last cell has the rest.
            yield from map(bare, row[:_MAX_COLUMNS])
            yield from separated(row[_MAX_COLUMNS:], self.delimiter)

    def _words(
        self, rows: Iterator[Cells], column: int, defining: int | None, report: Report
    ) -> Iterator[str]:
        # A definition in the last column may hold the delimiter itself.
        width = (defining or 0) + 1
        is_last = any(len(row) == width for row in self.sample) and not any(
            later.heading for later in self.columns if int(later.id) > width
        )
        end = None if is_last else width
        last = ""  # Held back, for it may be a spreadsheet's total.
        for row in rows:
            if word := _cell(row, column):
                yield last
                last = word
                if defining is not None:
                    report.define(word, bare(self.delimiter.join(row[defining:end])))
            elif any(map(bare, row)):
                report.skip("no word in its column", ", ".join(filter(None, map(bare, row))))
        if last.lower() in _TOTALS and self._ends_in_a_sum():
            report.skip("total row", last)
        else:
            yield last

    def _ends_in_a_sum(self) -> bool:
        """Whether a number in the last row is the sum of those above it."""
        *above, last = islice(_rows(self.lines, self.delimiter), self.headings, None)
        return any(
            math.isclose(
                sum(_value(_cell(row, column), point) for row in above),
                _value(cell, point),
                rel_tol=_ROUNDING,
            )
            for column, cell in enumerate(map(bare, last))
            for point in ".,"
            if is_number(cell)
        )


def _value(cell: str, point: str) -> float:
    """Read a number that has this decimal point. What isn't one counts as 0."""
    try:
        return float(re.sub(rf"[^\d{point}-]", "", cell).replace(",", "."))
    except ValueError:
        return 0


def _column(number: int, cells: list[str], above: int) -> Column:
    known = [cell for cell in cells[:above] if headings.is_a_heading([cell])]
    heading = known[0] if known else cells[above - 1] if above else ""
    label = f"column {number} ({quote(heading, 24)})" if heading else f"column {number}"
    return Column(str(number), label, heading, cells[above:])


def _count_headings(columns: list[list[str]], chosen: list[str]) -> int:
    """Count the rows down to one with a usual heading or, in a column of numbers, to the first."""
    size = len(columns[0])
    numeric = [cells for cells in columns if share(is_number, cells[size // 2 :]) >= MOST]
    names = {name for name in chosen if not name.isdecimal()} - {EVERY_COLUMN, NO_DEFINITIONS}
    count = 0
    for at, row in enumerate(islice(zip(*columns, strict=True), _MAX_HEADINGS)):
        is_full = sum(map(bool, row)) > 1
        if any(is_number(cells[at]) for cells in numeric):
            break
        is_usual = headings.is_a_heading(list(row)) or names & {cell.lower() for cell in row}
        if is_usual and (is_full or not at):
            return at + 1
        if any(cells[at] for cells in numeric):
            count = at + 1
        elif is_full and not numeric:
            break  # With no numbers to go by, WORD further down is just a word.
    return count
