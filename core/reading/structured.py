"""Words in JSON, and in arrays pasted from source code."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from core.errors import InputError
from core.reading.evidence import COLUMN_NAMES, DEFINITION_NAMES, is_token, share, spread
from core.reading.limits import check_entries
from core.reading.report import Report
from core.wording import listing, quote

_JSON = re.compile(r'\s*(\[\s*["{\[\]\d]|\{\s*["}])')
_COMMENT_LINE = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)  # Or a chat's code fence.
_OPENS_AN_ARRAY = re.compile(r"""[\[({]\s*(?:(?:#|//)[^\n]*\n\s*)?["'`]""")
_SOURCE_TOKEN = re.compile(
    r"""(?P<string>"[^"\n]*"|'[^'\n]*'|`[^`\n]*`)|(?:#|//)[^\n]*|/\*|\*/|(?P<other>\w+|[^\s\w])"""
)
_SPARE_NAMES = 8  # As in: export const WORDS: readonly string[] =
_LABELS, _MOST_HEADINGS = 5, 50

_ARRAYS, _KEYS, _VALUES = "its arrays", "its keys", "its values"


class _Cell(NamedTuple):
    text: str
    beside: object  # Where its definition would be.


def structured_entries(text: str, report: Report) -> list[str] | None:
    """None if the text is neither JSON nor source code."""
    if not (_JSON.match(text) or _OPENS_AN_ARRAY.search(text[:5000])):
        return None
    check_entries(sum(map(text.count, ",[{")))
    text = _COMMENT_LINE.sub("", text)
    if _JSON.match(text) and (parsed := _parsed(text)) is not None:
        report.form = "JSON"
        return _from_json(parsed, report)
    if words := _from_source(text):
        report.form = "an array in source code"
        return words
    if _JSON.match(text):
        raise InputError("That file is broken JSON. Mend it, or save one word a line.")
    return None


def _parsed(text: str) -> object:
    one_value_a_line = f"[{','.join(filter(str.strip, text.splitlines()))}]"
    for candidate in (text, one_value_a_line):
        try:
            return json.loads(candidate)
        except (ValueError, RecursionError):
            continue
    return None


def _from_source(text: str) -> list[str]:
    """The strings in closed brackets, provided that they are most of what the file says."""
    words: list[str] = []
    depth = others = 0
    for token in _SOURCE_TOKEN.finditer(text):
        string, other = token["string"], token["other"]
        if string and depth:
            words.append(string[1:-1].strip())
        elif other == ":" and depth:
            return []  # Keys and values, which can't be told apart here.
        elif other:
            depth += (other in "[({") - (other in "])}")
            others += other[0].isalnum()
    return words if depth == 0 and others <= len(words) // 10 + _SPARE_NAMES else []


def _from_json(parsed: object, report: Report) -> list[str]:
    columns = _columns(parsed)
    sizes = {name: size for name, cells in columns.items() if (size := _different_words(cells))}
    if not sizes:
        raise InputError('That JSON isn\'t a list of words. Write it like ["cheer", "jolly"].')
    chosen = _chosen(sizes)
    for name in sizes.keys() - {chosen, _KEYS, _VALUES}:
        report.warnings.append(f"The words are from {chosen}. Those in {name} were left out.")
    for text, beside in columns[chosen]:
        report.define(text, _definition_in(beside))
    return [cell.text for cell in columns[chosen]]


def _columns(parsed: object) -> dict[str, list[_Cell]]:
    """Its strings by their role: in arrays, as keys, or under a key that records share."""
    columns: defaultdict[str, list[_Cell]] = defaultdict(list)
    fields: defaultdict[str, list[_Cell]] = defaultdict(list)
    pending: list[tuple[object, str]] = [(parsed, "")]
    while pending:
        node, key = pending.pop()
        if isinstance(node, dict):
            children = [(value, name) for name, value in node.items()]
            for name, value in node.items():
                columns[_KEYS].append(_Cell(name.strip(), value))
                if isinstance(value, str):
                    fields[name].append(_Cell(value.strip(), node))
        elif isinstance(node, list):
            children = [(item, key) for item in node]
            pair = node if len(node) <= 3 else None  # As in: ["cheer", "to applaud"]
            cells = [_Cell(item.strip(), pair) for item in node if isinstance(item, str)]
            if key.lower() not in DEFINITION_NAMES:
                columns[_ARRAYS] += cells
        pending += [pair for pair in reversed(children) if isinstance(pair[0], dict | list)]
    for name, cells in fields.items():
        shared = len(cells) > 1 or name.lower() in COLUMN_NAMES
        columns[f"the key {quote(name)}" if shared else _VALUES] += cells
    return columns


def _different_words(cells: list[_Cell]) -> int:
    """0 for what isn't words, and for the same few over and over, like parts of speech."""
    texts = [cell.text for cell in cells]
    words = {text for text in texts if len(text) > 1 and is_token(text)}
    return (
        len(words)
        if share(is_token, spread(texts)) >= 0.5 and 2 * len(words) > len(texts) / 2
        else 0
    )


def _chosen(sizes: dict[str, int]) -> str:
    for heading in COLUMN_NAMES:
        for name in sizes:
            if name.lower() == f"the key {quote(heading)}" and (sizes[name] > 1 or len(sizes) < 3):
                return name
    # In a mapping the keys are the words, and a few keys are only labels.
    if _VALUES in sizes and sizes.get(_KEYS, 0) >= sizes[_VALUES]:
        sizes = {name: size for name, size in sizes.items() if name != _VALUES}
    if len(sizes) > 1 and sizes.get(_KEYS, 0) <= _LABELS:
        sizes = {name: size for name, size in sizes.items() if name != _KEYS}
    best, *rest = sorted(sizes, key=lambda name: -sizes[name])
    rivals = [
        name
        for name in rest
        if 2 * sizes[name] > sizes[best]
        or sizes[name] > (_MOST_HEADINGS if name == _KEYS else _LABELS)
    ]
    if rivals:
        raise InputError(
            f"In that JSON, {listing([best, *rivals[:3]])} could each be the words. "
            'Name the right key "word", or write a plain array like ["cheer", "jolly"].'
        )
    return best


def _definition_in(value: object) -> str:
    """The text under a key such as "definition", or else the first of several words."""
    named = (
        [value[key] for key in value if key.lower() in DEFINITION_NAMES]
        if isinstance(value, dict)
        else []
    )
    return next(_strings(named), "") or next(
        (text for text in _strings(value) if " " in text.strip()), ""
    )


def _strings(value: object, depth: int = 4) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif depth and isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item, depth - 1)
