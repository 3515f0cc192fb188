"""Words in JSON, and in arrays pasted from source code."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from core.errors import InputError
from core.languages import ReadingRules
from core.reading import headings
from core.reading.columns import LONGEST_CELL, Column
from core.reading.evidence import HALF, share_of_words, spread
from core.reading.limits import check_entries
from core.reading.report import Report
from core.wording import quote

_JSON = re.compile(r'\s*(\[\s*["{\[\]\d]|\{\s*["}])')
_COMMENT_LINE = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)  # Or a chat's code fence.
_OPENS_AN_ARRAY = re.compile(r"""[\[({]\s*(?:(?:#|//)[^\n]*\n\s*)?["'`]""")
_OPENS_AN_OBJECT = re.compile(r"""(?:^|[\[=])\s*\{\s*(\w+|"[^"\n]*"|'[^'\n]*')\s*:\s*["'`\[{]""")
_SOURCE_TOKEN = re.compile(
    r"""(?P<string>"[^"\n]*"|'[^'\n]*'|`[^`\n]*`)|(?:#|//)[^\n]*|/\*|\*/|(?P<other>\w+|[^\s\w])"""
)
_SPARE_NAMES = 8  # As in: export const WORDS: readonly string[] =
_LABELS = 5
_MOST_CLUES = 20  # For a word, on average. Longer arrays are categories.
_MOST_KEYS_BESIDE = 100

# What stands for the strings that are under no key of their own.
_ARRAYS, _KEYS, _VALUES = _ROLES = ("arrays", "keys", "values")
_DEEPEST_DEFINITION = 5
_NAMES_A_WORD = set(headings.OF_WORDS) - {"name"}  # Where that comes once, it is the list's own.


class _Cell(NamedTuple):
    text: str
    beside: object  # Where its definition would be.


class _Node(NamedTuple):
    value: object
    key: str  # The nearest above it.
    owner: object
    depth: int


def structured_entries(text: str, report: Report, rules: ReadingRules) -> list[str] | None:
    """Take the entries from JSON or source code, or give None if the text is neither."""
    has_objects = _OPENS_AN_OBJECT.search(text[:5000])
    if not (_JSON.match(text) or has_objects or _OPENS_AN_ARRAY.search(text[:5000])):
        return None
    check_entries(sum(map(text.count, ",[{")))
    text = _COMMENT_LINE.sub("", text)
    if _JSON.match(text) and (parsed := _parsed(text)) is not None:
        report.form = "JSON"
        return _from_json(parsed, report, rules)
    if words := _from_source(text):
        report.form = "an array in source code"
        return words
    if _JSON.match(text):
        raise InputError("That file is broken JSON. Mend it, or save one word a line.")
    if has_objects:
        raise InputError("That file has objects in source code. Save them as JSON, and try again.")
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
    """Take the strings in closed brackets, provided that they are most of what the file says."""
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


def _from_json(parsed: object, report: Report, rules: ReadingRules) -> list[str]:
    cells = _cells_by_place(parsed)
    columns = [_column(place, [cell.text for cell in spread(cells[place])]) for place in cells]
    is_an_aside = _is_an_aside(columns, cells)
    # "name" can head the words, but not where it only names a few groups of them.
    columns = [
        one._replace(heading="") if one.heading == "name" and is_an_aside(one) else one
        for one in columns
    ]
    words = report.choose_words(sorted(columns, key=is_an_aside), rules)
    if words.id == _ARRAYS and not rules.words_from and _could_be_clues(cells):
        report.words_from = ""
        raise InputError(
            "I can't tell whether the words are its keys, each with its clues, or in its arrays, "
            "by category."
        )
    samples = [_texts_beside(cell) for cell in spread(cells[words.id])]
    places = Counter(place for texts in samples for place in texts if place != words.id)
    others = [
        _column(place, [texts.get(place, [""])[0] for texts in samples])
        for place, _ in places.most_common(_MOST_KEYS_BESIDE)
    ]
    if meanings := report.choose_meanings(others, words, rules.definitions_from):
        for cell in cells[words.id]:
            for sense in _texts_beside(cell).get(meanings.id, ()):
                report.define(cell.text, sense)
    return [cell.text for cell in cells[words.id]]


def _could_be_clues(cells: dict[str, list[_Cell]]) -> bool:
    """Whether several keys that could be words each have a short array."""
    keys = [cell for cell in cells.get(_KEYS, ()) if isinstance(cell.beside, list)]
    names = [key.text for key in keys if key.text.lower() not in headings.OF_WORDS]
    is_short = len(cells[_ARRAYS]) <= _MOST_CLUES * len(names)
    return len(names) > 2 and is_short and share_of_words(spread(names)) >= HALF


def _column(place: str, texts: list[str]) -> Column:
    texts = [text[:LONGEST_CELL] for text in texts]
    if place in _ROLES:
        return Column(place, f"its {place}", "", texts)
    return Column(place, f"the key {quote(place)}", place, texts)


def _cells_by_place(parsed: object) -> dict[str, list[_Cell]]:
    """Sort its strings by where they are: in arrays, as keys, or under a key that records share."""
    nodes = list(_nodes(parsed))
    objects = [(node.depth, node.value) for node in nodes if isinstance(node.value, dict)]
    objects_at = Counter(depth for depth, _ in objects)
    uses = Counter((depth, name) for depth, members in objects for name in members)

    def is_a_field(depth: int, name: str) -> bool:
        """Whether most objects at a depth have this key, so that it is no word itself."""
        return uses[depth, name] > max(objects_at[depth] / 2, 1)

    cells: defaultdict[str, list[_Cell]] = defaultdict(list)
    for depth, members in objects:
        for name, value in members.items():
            is_named = name.lower() in _NAMES_A_WORD and len(members) <= _LABELS
            if not is_a_field(depth, name):
                cells[_KEYS].append(_Cell(name.strip(), value))
            if isinstance(value, str):
                if uses[depth, name] > 1 or is_named:
                    cells[name].append(_Cell(value.strip(), members))
                else:  # In a mapping, only its own key goes with it.
                    cells[_VALUES].append(_Cell(value.strip(), {_KEYS: name}))
    for items, key, owner, depth in nodes:
        if isinstance(items, list):
            texts = [item.strip() for item in items if isinstance(item, str)]
            is_short = len(items) <= 3  # As in: ["cheer", "to applaud"]
            if is_a_field(depth - 1, key):
                cells[key] += [_Cell(text, owner if is_short else None) for text in texts]
            elif key.lower() not in headings.OF_MEANINGS:
                if is_short:
                    texts[1:] = [text for text in texts[1:] if " " not in text]
                cells[_ARRAYS] += [_Cell(text, items if is_short else None) for text in texts]
    return {place: texts for place, texts in cells.items() if texts}


def _nodes(parsed: object) -> Iterator[_Node]:
    """Walk its objects and arrays, in the file's order."""
    pending = [_Node(parsed, "", None, 0)]
    while pending:
        yield (node := pending.pop())
        inside: list[tuple[object, str, object]]
        if isinstance(node.value, dict):
            inside = [(value, key, node.value) for key, value in node.value.items()]
        elif isinstance(node.value, list):
            inside = [(item, node.key, node.value) for item in node.value]
        else:
            continue
        pending += [
            _Node(value, key, owner, node.depth + 1)
            for value, key, owner in reversed(inside)
            if isinstance(value, dict | list)
        ]


def _is_an_aside(columns: list[Column], cells: dict[str, list[_Cell]]) -> Callable[[Column], bool]:
    """Make the test for a title or a few labels, which have far fewer strings than the list."""
    most = max((len(cells[column.id]) for column in columns if column.is_text), default=0)

    def test(column: Column) -> bool:
        size = len(cells[column.id])
        are_labels = column.id == _KEYS and size <= _LABELS and size != len(cells.get(_VALUES, ()))
        return are_labels or 2 * size < most

    return test


def _texts_beside(cell: _Cell) -> dict[str, list[str]]:
    """Give the texts under each key that goes with a word. Beside phrases, a word is a label."""
    texts = defaultdict(list)
    for key, text in _strings(cell.beside, _VALUES, _DEEPEST_DEFINITION):
        if text != cell.text:
            texts[key].append(text)
    return {key: [one for one in each if " " in one] or each for key, each in texts.items()}


def _strings(value: object, key: str, depth: int) -> Iterator[tuple[str, str]]:
    """Give each string in a value, after the nearest key above it."""
    if isinstance(value, str):
        yield key, value.strip()
    elif depth and isinstance(value, dict):
        for name, item in value.items():
            yield from _strings(item, name, depth - 1)
    elif depth and isinstance(value, list):
        for item in value:
            yield from _strings(item, key, depth - 1)
