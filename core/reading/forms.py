"""Recognise how a list is laid out, and take its entries."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from core.errors import InputError
from core.reading.evidence import (
    COLUMN_NAMES,
    HEADING,
    bare,
    in_order,
    is_token,
    share,
    spread,
)
from core.reading.limits import check_entries
from core.reading.report import Report
from core.reading.structured import structured_entries
from core.reading.tables import DELIMITERS, Table, separated
from core.wording import quote

_COMMENTS = ("#", "//", "```", "sep=", '"#')
_NOT_BLANK = re.compile(r'[^\s,;"]')  # A spreadsheet saves an empty row as its separators.
_FLAGGED_STEM = re.compile(r"[^\s/<]+/\S")
_AFTER_STEM = re.compile(r"[/\t]|\s\w\w:")  # Flags, or fields such as po:noun.
_WORD = r"(?P<word>[^\s\d,;|]+?)"
_COUNT = r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?%?"
_SPACED_FORMS = {
    "a number, then a word": re.compile(rf"{_COUNT}[):]?\s+{_WORD}(?:\s+{_COUNT}){{0,9}}$"),
    "a word, then a number": re.compile(rf"{_WORD}:?(?:\s+{_COUNT}){{1,9}}$"),
    "a list with bullets": re.compile(rf"[-*•]\s+{_WORD}$"),
}
_QUIZ_LINE = re.compile(r"[QA]:\s")
_HOOKS = r"[a-zà-ÿ][a-zà-ÿ#+$^]*"
_BETWEEN_HOOKS = re.compile(
    rf"(?:(?P<front>{_HOOKS})\s+)?(?P<word>·?[A-ZÀ-Þ]{{2,}}[#+$^·]*)(?:\s+{_HOOKS})?(?:\t(?P<rest>.*))?$"
)
_BEFORE_DEFINITION = re.compile(r"^[-–—=:]\s+")
_HEADWORD = re.compile(rf"\"?{_WORD}[:\"]?(?:\s+(?P<rest>\S.*))?$")
_DEFINITION_MARK = re.compile(r"\S+(?::\s|\s+[-–—=:]\s|\s+[(\[<{])|.*[\]>}]$")
_LONGEST_SAMPLE = 2000
_MISFIT = "not in the list's form"


def entries_of(text: str, report: Report) -> Iterable[str]:
    """The text's would-be words. The form, and the lines that aren't entries, go in the report."""
    if (structured := structured_entries(text, report)) is not None:
        return structured
    lines = list(_content(text, report))
    if share(_QUIZ_LINE.match, spread(lines)) >= 0.9:  # Questions, each with its answers.
        lines = [word for line in lines if line.startswith("A:") and (word := line[2:].strip())]
    if not lines:
        return []
    sample = [line.strip()[:_LONGEST_SAMPLE] for line in spread(lines)]
    counted = lines[0].strip().isdecimal()
    if share(_FLAGGED_STEM.match, sample) > (0 if counted else 0.3):
        return _from_hunspell(lines[counted:], report)
    hooked = [found for line in sample if (found := _BETWEEN_HOOKS.match(line))]
    if len(hooked) >= 0.8 * len(sample) and any(found["front"] for found in hooked):
        report.form = "words in capitals, between their hooks"
        return _matching(lines, _BETWEEN_HOOKS, report)
    tables = (
        Table.find(lines, delimiter)
        for delimiter in DELIMITERS
        if 2 * sum(delimiter in line for line in spread(lines)) >= len(sample)
    )
    table = next(filter(None, tables), None)
    # A definition can have commas, so a later column counts only when no other form fits.
    if table and (table.word_columns[0] == 0 or table.delimiter == "\t"):
        return table.entries(report)
    for form, pattern in _SPACED_FORMS.items():
        if share(pattern.match, sample) >= 0.5:
            report.form = form
            return _matching(lines, pattern, report)
    if _has_definitions(sample):
        report.form = "a word, then its definition"
        return _headwords(lines, sample, report)
    return table.entries(report) if table else _plain(lines, sample, report)


def _content(text: str, report: Report) -> Iterator[str]:
    for line in text.split("\n"):
        if len(line) > _LONGEST_SAMPLE:
            check_entries(max(map(line.count, [*DELIMITERS, " "])))
        if line.isalpha():
            yield line
        elif line.lstrip().startswith(_COMMENTS):
            report.skip("comment", line)
        elif _NOT_BLANK.search(line):
            yield line


def _from_hunspell(lines: Sequence[str], report: Report) -> Iterator[str]:
    report.form = "a Hunspell dictionary"
    report.warnings.append(
        "Hunspell lists only stems, so inflections such as plurals are missing. "
        "Expand it with unmunch to have them."
    )
    return (_AFTER_STEM.split(line.strip(), 1)[0].rstrip() for line in lines)


def _matching(lines: Sequence[str], pattern: re.Pattern[str], report: Report) -> Iterator[str]:
    for line in lines:
        if found := pattern.match(line.strip()[:_LONGEST_SAMPLE]):
            word, rest = bare(found["word"]), found.groupdict().get("rest") or ""
            if any(map(str.isalpha, rest)):
                report.define(word, _BEFORE_DEFINITION.sub("", bare(rest)))
            yield word
        else:
            report.skip(_MISFIT, line.strip())


def _has_definitions(sample: Sequence[str]) -> bool:
    """Only on evidence: prose and rows of words have a first word too."""
    rows = [found for line in sample if (found := _HEADWORD.match(line)) and found["rest"]]
    if 2 * len(rows) < len(sample) or 5 * len({row["word"] for row in rows}) < len(rows) + 1:
        return False
    return (
        share(lambda row: row["word"].isupper() and not row["rest"].isupper(), rows) >= 0.6
        or share(lambda row: _DEFINITION_MARK.match(row[0]), rows) >= 0.6
        or (
            in_order([row["word"] for row in rows])
            and share(lambda row: " " in row["rest"], rows) >= 0.6
            and not in_order([word for line in sample for word in line.split()])
        )
    )


def _headwords(lines: Sequence[str], sample: Sequence[str], report: Report) -> Iterator[str]:
    in_capitals = share(lambda line: line.split()[0].isupper(), sample) >= 0.6
    for word in _matching(lines, _HEADWORD, report):
        if in_capitals and not word.isupper():
            report.skip(_MISFIT, word)
        else:
            yield word


def _plain(lines: Sequence[str], sample: Sequence[str], report: Report) -> Iterator[str]:
    if share(lambda line: is_token(bare(line)), sample) >= 0.2:
        report.form = "one word a line"
        headings = _count_headings([_without_alphagram(bare(line)) for line in lines[:4]], sample)
        for line in lines[:headings]:
            report.skip(HEADING, line.strip())
        return map(_without_alphagram, map(bare, islice(lines, headings, None)))
    words = [word for line in sample for word in line.split()]
    if share(str.isalpha, words) >= 0.95 and (len(lines) == 1 or in_order(words)):
        report.form = "words separated by spaces"
        return separated(lines, " ")
    raise InputError(
        f"That file doesn't look like a word list: its lines are like {quote(sample[-1])}. "
        "Put one word on each line, with a tab before anything else on that line."
    )


def _without_alphagram(entry: str) -> str:
    """Study lists put the sorted letters before the first word that they make: AELP LEAP."""
    first, _, rest = entry.partition(" ")
    return rest.strip() if rest and sorted(first) == sorted(rest.strip().rstrip("#+$^")) else entry


def _count_headings(first: Sequence[str], sample: Sequence[str]) -> int:
    """A column's name that is out of order, or a Title above a list in CAPITALS."""
    in_capitals = share(str.isupper, sample) >= 0.6
    headings = 0
    for line, following in pairwise(first):
        if line.lower() in COLUMN_NAMES and following.lower() < line.lower():
            return headings + 1
        if " " not in line and not (in_capitals and line.istitle()):
            break
        headings += 1
    return headings
