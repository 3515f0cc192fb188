"""Take Markdown's bullets, numbers, emphasis and table borders off a list's lines."""

import re
from itertools import pairwise

from core.reading.evidence import HALF, MISFIT, share, spread
from core.reading.report import Report

_BULLET = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s+")
_EMPHASIS = re.compile(r"^([\s|\d.)]*)(\*\*|__|\*|_|`)(?=\w)([^*_`\n]+)\2(?![\w*])")
_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s:|-]+")  # Under a table's heading.


def is_a_table(lines: list[str]) -> bool:
    """Whether most of the lines are a Markdown table, which always begins with a heading."""
    has_rule = any(map(_RULE.fullmatch, lines[1:50]))
    return has_rule and share(lambda line: "|" in line, spread(lines)) >= HALF


def without_markdown(lines: list[str], report: Report) -> list[str]:
    """Give the lines as plain text. Beside bullets or a table, other lines aren't entries."""
    if is_a_table(lines):
        lines = _table_rows(lines, report)
    elif share(_BULLET.match, spread(lines)) >= HALF:
        items = []
        for line in lines:
            if bullet := _BULLET.match(line):
                items.append(line[bullet.end() :])
            else:
                report.skip(MISFIT, line.strip())
        lines = list(filter(str.strip, items))
    return [line if line.isalpha() else _EMPHASIS.sub(r"\1\3", line) for line in lines]


def _table_rows(lines: list[str], report: Report) -> list[str]:
    """Give the rows of every table, without their outer bars, under the first one's heading."""
    rows: list[str] = []
    for line, following in pairwise([*lines, ""]):
        if "|" not in line or (rows and _RULE.fullmatch(following)):
            report.skip(MISFIT, line.strip())
        elif not _RULE.fullmatch(line):
            rows.append(line.strip().removeprefix("|").removesuffix("|"))
    return rows
