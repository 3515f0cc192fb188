"""Lists with columns: which column holds the words, and which rows aren't data."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from core.languages import ReadingRules
from core.reading.columns import (
    EVERY_COLUMN,
    Column,
    could_be_words,
    definitions_among,
    descriptions,
    named,
)
from core.reading.evidence import (
    COLUMN_NAMES,
    DEFINITION_NAMES,
    HEADING,
    MOST,
    bare,
    is_number,
    is_token,
    share,
)
from core.reading.report import Report
from core.wording import quote

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_SAMPLE_ROWS = 2000
_MAX_COLUMNS = 100
_MAX_HEADINGS = 10
_FOUR_IN_FIVE = 0.8
_TOTALS = ("total", "totals", "sum")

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
    """Lines that split into columns, and a guess at which holds the words."""

    lines: Sequence[str]
    delimiter: str
    columns: list[Column]
    word_column: Column  # Where the words seem to be.
    headings: int  # The rows before the data.
    only_words: bool  # Whether every cell seems to be one.
    widths: set[int]  # Of its rows.

    @classmethod
    def find(
        cls, lines: Sequence[str], delimiter: str, rules: ReadingRules, declared: Mapping[int, str]
    ) -> "Table | None":
        """Read lines as a table, if they are one.

        `declared` has what the file's own header says that columns are, by their numbers.
        """
        rows = list(islice(_rows(lines, delimiter), _SAMPLE_ROWS))
        width = min(max(map(len, rows)), _MAX_COLUMNS)
        grid = [[_cell(row, column) for row in rows] for column in range(width)]
        chosen_names = [
            name.strip().lower() for name in (rules.words_from, rules.definitions_from) if name
        ]
        # A lone row is a heading only if it is too short to be a list.
        headings = _count_headings(grid, chosen_names) if len(rows) > 1 or width < 4 else 0
        if rules.heading is not None:
            first_full_row = next((at for at, row in enumerate(rows) if len(row) > 1 and row[1]), 0)
            headings = max(headings, first_full_row + 1) if rules.heading else 0
        every = [_column(number, cells, headings) for number, cells in enumerate(grid, 1)]
        widths = {len(row) for row in rows[headings:]}
        columns = [column for column in every if int(column.id) not in declared]
        wordy = [column for column in columns if column.has_words]
        if not wordy:
            return (
                cls(lines, delimiter, every, every[0], headings, False, widths)
                if rules.words_from
                else None
            )
        defining = (rules.definitions_from or "").strip().lower()
        others = [
            one for one in columns if not defining or defining not in (one.id, one.heading.lower())
        ]
        words = could_be_words(others) or wordy
        # Hooks and one-word definitions look like words too, but aren't in capitals.
        capitals = [column for column in wordy if share(str.isupper, column.cells) >= _FOUR_IN_FIVE]
        is_named = words[0].heading.lower() in COLUMN_NAMES
        stands_out = not is_named and len(capitals) == 1 and len(rows) > 1
        is_a_table = is_named or stands_out or bool(rules.heading or rules.definitions_from)
        only_words = not is_a_table and _every_cell_is_a_word(columns, words, len(rows), headings)
        words = capitals if stands_out else words
        return cls(lines, delimiter, columns, words[0], headings, only_words, widths)

    def entries(self, report: Report, rules: ReadingRules) -> Iterator[str]:
        name, choice = DELIMITERS[self.delimiter], (rules.words_from or "").strip().lower()
        report.form = f"a table with {name}"
        if choice == EVERY_COLUMN or (self.only_words and not choice):
            report.form = f"words separated by {name}"
            if len(self.lines) > 1:
                report.word_choices = descriptions(self.columns) | {EVERY_COLUMN: "every column"}
                report.words_from = EVERY_COLUMN
            return self._every_cell(report) if choice else separated(self.lines, self.delimiter)
        words = named(self.columns, rules.words_from) if rules.words_from else self.word_column
        others = [column for column in self.columns if column.id != words.id]
        meanings = definitions_among(others, rules.definitions_from)
        if any(column.filled for column in others):
            report.note_columns(self.columns, words, others, meanings)
            report.word_choices[EVERY_COLUMN] = "every column"
        return self._words(int(words.id) - 1, int(meanings.id) - 1 if meanings else None, report)

    def _rows_of_data(self, report: Report) -> Iterator[Cells]:
        rows = _rows(self.lines, self.delimiter)
        for row in islice(rows, self.headings):
            report.skip(HEADING, self.delimiter.join(row).strip())
        return rows

    def _every_cell(self, report: Report) -> Iterator[str]:
        for row in self._rows_of_data(report):
            # A very wide row is split only so far, and its last cell has the rest.
            yield from map(bare, row[:_MAX_COLUMNS])
            yield from separated(row[_MAX_COLUMNS:], self.delimiter)

    def _words(self, column: int, defining: int | None, report: Report) -> Iterator[str]:
        rows = self._rows_of_data(report)
        # A definition in the last column may hold the delimiter itself.
        usual_width = min((width for width in self.widths if width > (defining or 0)), default=0)
        end = None if defining in (None, usual_width - 1) else (defining or 0) + 1
        last = ""  # Held back, for it may be a spreadsheet's total.
        for row in rows:
            if word := _cell(row, column):
                yield last
                last = word
                if defining is not None:
                    report.define(word, bare(self.delimiter.join(row[defining:end])))
            elif any(map(bare, row)):
                report.skip("no word in its column", self.delimiter.join(row))
        if last.lower() in _TOTALS:
            report.skip("total row", last)
        else:
            yield last


def _every_cell_is_a_word(
    columns: list[Column], words: list[Column], rows: int, headings: int
) -> bool:
    """Whether the columns are only a way of setting a plain list out."""
    filled = [cell for column in columns for cell in column.filled]
    if len(filled) == rows - headings and sum(one.has_words for one in columns) < len(filled):
        return sum(bool(column.filled) for column in columns) > 1  # One a line, some indented.
    return share(is_token, filled) >= _FOUR_IN_FIVE and (len(words) > 2 or rows == 1)


def _column(number: int, cells: list[str], headings: int) -> Column:
    known = [
        cell for cell in cells[:headings] if cell.lower() in (*COLUMN_NAMES, *DEFINITION_NAMES)
    ]
    heading = known[0] if known else cells[headings - 1] if headings else ""
    label = f"column {number} ({quote(heading, 24)})" if heading else f"column {number}"
    return Column(str(number), label, heading, cells[headings:])


def _count_headings(columns: list[list[str]], chosen_names: list[str]) -> int:
    """Count the rows down to the one that names the words, or else to the first numbers."""
    size = len(columns[0])
    numeric = [cells for cells in columns if share(is_number, cells[size // 2 :]) >= MOST]
    names = {*COLUMN_NAMES, *(name for name in chosen_names if not name.isdecimal())}
    headings = 0
    for at, row in enumerate(islice(zip(*columns, strict=True), _MAX_HEADINGS)):
        if any(is_number(cells[at]) for cells in numeric):
            break
        is_title = at > 0 and sum(map(bool, row)) < 2
        if not is_title and any(cell.lower() in names for cell in row):
            return at + 1
        if any(cells[at] for cells in numeric):
            headings = at + 1
        elif not numeric and sum(map(bool, row)) > 1:
            break  # With no numbers to go by, WORD further down is just a word.
    return headings
