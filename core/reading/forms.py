"""Recognise how a list is laid out, and take its entries."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

from core.errors import InputError
from core.languages import ReadingRules
from core.reading import headings
from core.reading.columns import EVERY_COLUMN, Column, declines_definitions
from core.reading.evidence import (
    HALF,
    HEADING,
    MISFIT,
    MOST,
    NEARLY_ALL,
    SOME,
    articles_in,
    bare,
    in_order,
    is_divided_by,
    is_number,
    share,
    share_of_words,
    spread,
    variants,
    without_article,
    without_note,
)
from core.reading.limits import check_entries
from core.reading.markdown import is_a_table, without_markdown
from core.reading.report import Report
from core.reading.structured import structured_entries
from core.reading.tables import DELIMITERS, Table, separated
from core.wording import quote

_COMMENTS = ("#", "//", "```", "sep=", '"#')
_NOT_BLANK = re.compile(r'[^\s,;"]')  # A spreadsheet saves an empty row as its separators.
_FLAGGED_STEM = re.compile(r"(?!\d+/\d)[^\s/<,;|]+/(?P<flags>[^\s,;|]+)")
_DECLARED_COLUMN = re.compile(
    r"^#(?P<what>\w+) column:(?P<number>\d{1,3})$", re.MULTILINE
)  # Anki's.
_HEADER_LINE = re.compile(r"#[a-z ]+:")
_AFTER_STEM = re.compile(r"[/\t]|\s\w\w:")  # Flags, or fields such as po:noun.
_WORD = r"(?P<word>[^\s\d,;|]+?)"
_COUNT = r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?%?"
_SPACED_FORMS = {
    "a number, then a word": re.compile(rf"{_COUNT}[):]?\s+{_WORD}(?:\s+{_COUNT}){{0,9}}$"),
    "a word, then a number": re.compile(rf"{_WORD}:?(?:\s+{_COUNT}){{1,9}}$"),
}
_QUIZ_LINE = re.compile(r"[QA]:\s")
_HOOKS = r"[a-zà-ÿ][a-zà-ÿ#+$^]*"
_BETWEEN_HOOKS = re.compile(
    rf"(?:\d+\s+)?(?:(?P<front>{_HOOKS})\s+)?(?P<word>·?[A-ZÀ-Þ]{{2,}}[#+$^·]*)"
    rf"(?:\s+{_HOOKS})?(?:\t(?P<rest>.*))?$"
)
_BEFORE_DEFINITION = re.compile(r"^[-–—=:]\s+")
_HEADWORD = re.compile(rf"\"?{_WORD}[:\"]?(?:\s+(?P<rest>\S.*))?$")
_DEFINITION_MARK = re.compile(r"\S+(?::\s|\s+[-–—=:]\s|\s+[(\[<{])|.*[\]>}]$")
_MARKED_ENTRY = re.compile(r"(?P<word>[^:]{1,80}?)(?::\s+|(?<!,)\s+[-–—=:]\s+|$)(?P<rest>.*)")
_BRACKETED_ENTRY = re.compile(r"(?P<word>[^(\[]{1,80}?)(?:\s+(?P<rest>[(\[].*)|$)")
_LIST_OF_WORDS = re.compile(r"\w+(?:, ?\w+){2,}")
_LIKELIEST_HEADINGS = ("word", "words", "name", "names")  # Words only in a wholly sorted list.
_LONGEST_SAMPLE = 2000
_FEW_WORDS = 0.2  # With fewer lines of one word, it is no list of them.


def entries_of(text: str, report: Report, rules: ReadingRules) -> Iterable[str]:
    """Take the text's would-be words. Its form, and the lines that aren't entries, are reported."""
    if (structured := structured_entries(text, report, rules)) is not None:
        return structured
    header = _DECLARED_COLUMN.finditer(text, 0, _LONGEST_SAMPLE)
    declared = {int(line["number"]): line["what"] for line in header}
    # Below such a header, a row's id can begin with #.
    lines = list(_content(text, report, has_comments=not declared))
    delimiters = list(DELIMITERS)
    if is_a_table(lines):
        delimiters, rules = ["|"], rules._replace(heading=rules.heading is not False)
    lines = without_markdown(lines, report)
    if share(_QUIZ_LINE.match, spread(lines)) >= NEARLY_ALL:  # Questions, each with its answers.
        lines = [word for line in lines if line.startswith("A:") and (word := line[2:].strip())]
    report.has_rows = len(lines) > 1
    return _entries_in(lines, delimiters, declared, report, rules) if lines else []


class _Lines(NamedTuple):
    """A list's lines below any heading, and a sample of them to recognise its form by."""

    every: Sequence[str]
    sample: Sequence[str]


class _Form(NamedTuple):
    """A form that a list was recognised as. Nothing is reported until it is read."""

    name: str
    read: Callable[[Report, ReadingRules], Iterable[str]]


def _entries_in(
    lines: list[str],
    delimiters: list[str],
    declared: dict[int, str],
    report: Report,
    rules: ReadingRules,
) -> Iterable[str]:
    tables = (
        Table.find(lines, delimiter, rules, declared)
        for delimiter in delimiters
        if share(partial(is_divided_by, delimiter), spread(lines)) >= HALF
    )
    table = next(filter(None, tables), None)
    wants_definitions = rules.definitions_from and not declines_definitions(rules.definitions_from)
    has_choice = bool(rules.words_from or wants_definitions)
    below = lines[1:] if rules.heading and len(lines) > 1 else lines  # A table finds its own.
    body = _Lines(below, [line.strip()[:_LONGEST_SAMPLE] for line in spread(below)])
    form = _marked_form(body, table, has_choice=has_choice)
    if form is None and table:
        return table.entries(report, rules)
    if form is None and (rules.words_from or "").strip().lower() == EVERY_COLUMN:
        form = _spaced_form(body)
    if form is None and has_choice:
        raise InputError("That file has no columns or keys to choose from. Leave the choice out.")
    if below is not lines:
        report.skip(HEADING, lines[0].strip())
    report.form, read = form or _plain_form(body, report)
    return read(report, rules)


def _marked_form(lines: _Lines, table: Table | None, *, has_choice: bool) -> _Form | None:
    """Recognise lines that have more than their word, and that aren't best read as a table.

    The forms with the surest signs are tried first.
    """
    recognisers = [] if has_choice else [_hunspell, _between_hooks]  # These have no columns.
    # A definition can have commas, so a table comes first only if it is plainly one.
    if not (table and (table.delimiter == "\t" or share_of_words(table.columns[0].cells) >= HALF)):
        recognisers += [_with_numbers, _with_definitions]
    return next(filter(None, (recognise(lines) for recognise in recognisers)), None)


def _with_numbers(lines: _Lines) -> _Form | None:
    """Recognise words that have a count before or after them."""
    for name, pattern in _SPACED_FORMS.items():
        if share(pattern.match, lines.sample) >= HALF:
            return _Form(name, partial(_matching, lines.every, pattern))
    return None


def _hunspell(lines: _Lines) -> _Form | None:
    """Recognise Hunspell's stems, which may follow their count."""
    counted = lines.every[0].strip().isdecimal()
    flagged = share(lambda line: _has_flags(line, in_any_case=counted), lines.sample)
    if flagged > (0 if counted else SOME):
        return _Form("a Hunspell dictionary", partial(_stems, lines.every[counted:]))
    return None


def _between_hooks(lines: _Lines) -> _Form | None:
    """Recognise a Scrabble study list, as Zyzzyva writes it."""
    hooked = [match for line in lines.sample if (match := _BETWEEN_HOOKS.match(line))]
    fronts = [re.sub("[#+$^]", "", match["front"]) for match in hooked if match["front"]]
    are_sorted = share(lambda hooks: sorted(hooks) == list(hooks), fronts) > HALF
    if len(hooked) >= NEARLY_ALL * len(lines.sample) and are_sorted:
        name = "words in capitals, between their hooks"
        return _Form(name, partial(_matching, lines.every, _BETWEEN_HOOKS))
    return None


def _has_flags(line: str, *, in_any_case: bool) -> bool:
    """Whether it is like Hunspell's cheer/SMDG. In lower case it is likelier to be like rojo/a."""
    stem = _FLAGGED_STEM.match(line)
    if not stem or len(variants(line)) > 1:
        return False
    return in_any_case or not stem["flags"].islower()


def _with_definitions(lines: _Lines) -> _Form | None:
    """Recognise entries that each have a definition after them."""
    name, sample = "a word, then its definition", lines.sample
    in_capitals = share(lambda line: line.split()[0].isupper(), sample) >= MOST
    # Where a mark ends the entry, all that is before it is the entry: ICE CREAM, never ICE.
    for pattern in [_MARKED_ENTRY] if in_capitals else [_MARKED_ENTRY, _BRACKETED_ENTRY]:
        entries = _defined_in(sample, pattern)
        is_a_list = share_of_words(entries) >= HALF and 5 * len(set(entries)) > len(entries)
        if len(entries) >= MOST * len(sample) and is_a_list:
            return _Form(name, partial(_matching, lines.every, pattern))
    if _has_definitions(sample):
        return _Form(name, partial(_headwords, lines.every, in_capitals=in_capitals))
    marked = _defined_in(sample, _MARKED_ENTRY)
    is_a_phrase_book = len(marked) >= NEARLY_ALL * len(sample) and 0 < share_of_words(marked) < HALF
    if is_a_phrase_book:
        return _Form(name, partial(_matching, lines.every, _MARKED_ENTRY))
    return None


def _defined_in(sample: Sequence[str], pattern: re.Pattern[str]) -> list[str]:
    """Give the entry of each line that has a definition after it."""
    return [match["word"] for line in sample if (match := pattern.match(line)) and match["rest"]]


def _content(text: str, report: Report, *, has_comments: bool) -> Iterator[str]:
    heading = _heading_of_numbers(text[: 5 * _LONGEST_SAMPLE].split("\n"))
    for line in text.split("\n"):
        if len(line) > _LONGEST_SAMPLE:
            check_entries(max(map(line.count, [*DELIMITERS, " "])))
        if line.isalpha() or line == heading:
            yield line
        elif line.lstrip().startswith(_COMMENTS) if has_comments else _HEADER_LINE.match(line):
            report.skip("comment", line)
        elif _NOT_BLANK.search(line):
            yield line


def _heading_of_numbers(lines: list[str]) -> str | None:
    """Find a heading that looks like a comment: it has # above a column of numbers."""
    for line, following in pairwise(filter(_NOT_BLANK.search, lines)):
        for delimiter in DELIMITERS:
            if is_number(bare(line.split(delimiter)[0]).lstrip("#")):
                return None  # The rows have begun, so a # from here on comments one out.
            first, *others = following.split(delimiter)
            is_as_wide = 0 < line.rstrip(delimiter).count(delimiter) <= len(others)
            if line.startswith(("#", '"#')) and is_as_wide and is_number(bare(first)):
                return line
    return None


def _stems(lines: Sequence[str], report: Report, rules: ReadingRules) -> Iterator[str]:
    report.warnings.append(
        "Hunspell lists only stems, so inflections such as plurals are missing. "
        "Expand it with unmunch to have them."
    )
    return (_AFTER_STEM.split(line.strip(), 1)[0].rstrip() for line in lines)


def _matching(
    lines: Sequence[str], pattern: re.Pattern[str], report: Report, rules: ReadingRules
) -> Iterator[str]:
    """Read the lines that match. The word and what follows it can be chosen as two columns."""
    pairs = [pair for line in spread(lines) if (pair := _pair_in(line, pattern))]
    columns = [
        Column(str(number), f"column {number}", "", cells)
        for number, cells in enumerate(zip(*pairs, strict=True), 1)
    ]
    words = report.choose_words(columns, rules, usual=columns[0])
    [other] = (column for column in columns if column is not words)
    meanings = report.choose_meanings([other], words, rules.definitions_from)
    if share(_LIST_OF_WORDS.fullmatch, columns[1].cells) >= MOST:
        if not rules.words_from:
            report.words_from = ""
            raise InputError(
                "I can't tell whether the words begin its lines, each with its meanings, or are "
                "listed after their category."
            )
        if words.id == "2":
            yield from _listed_words(lines, pattern, report)
            return
    if pattern is _BETWEEN_HOOKS:  # Those are known by their form.
        report.word_choices, report.meaning_choices, report.words_from = {}, {}, ""
    for line in lines:
        if pair := _pair_in(line, pattern):
            word, meaning = pair if words.id == "1" else reversed(pair)
            if meanings:
                report.define(word, meaning)
            yield word
        else:
            report.skip(MISFIT, line.strip())


def _listed_words(lines: Sequence[str], pattern: re.Pattern[str], report: Report) -> Iterator[str]:
    """Read lines such as "Fruit: apple, pear, plum" for the words after the category."""
    report.meaning_choices = {}
    for line in lines:
        if pair := _pair_in(line, pattern):
            yield from separated([pair[1]], ",")
        else:
            report.skip(MISFIT, line.strip())


def _pair_in(line: str, pattern: re.Pattern[str]) -> tuple[str, str] | None:
    """Part a line into its word and its definition, which may be empty."""
    if not (found := pattern.match(line.strip()[:_LONGEST_SAMPLE])):
        return None
    rest = found.groupdict().get("rest") or ""
    definition = _BEFORE_DEFINITION.sub("", bare(rest)) if any(map(str.isalpha, rest)) else ""
    return bare(found["word"]), definition


def _has_definitions(sample: Sequence[str]) -> bool:
    """Whether there is evidence of definitions: prose and rows have a first word too."""
    rows = [found for line in sample if (found := _HEADWORD.match(line)) and found["rest"]]
    if 2 * len(rows) < len(sample) or 5 * len({row["word"] for row in rows}) < len(rows) + 1:
        return False
    return (
        share(lambda row: row["word"].isupper() and not row["rest"].isupper(), rows) >= MOST
        or share(lambda row: _DEFINITION_MARK.match(row[0]), rows) >= MOST
        or (
            in_order([row["word"] for row in rows])
            and share(lambda row: " " in row["rest"], rows) >= MOST
            and not in_order([word for line in sample for word in line.split()])
        )
    )


def _headwords(
    lines: Sequence[str], report: Report, rules: ReadingRules, *, in_capitals: bool
) -> Iterator[str]:
    for word in _matching(lines, _HEADWORD, report, rules):
        if in_capitals and not word.isupper() and not rules.words_from:
            report.skip(MISFIT, word)
        else:
            yield word


def _spaced_form(lines: _Lines) -> _Form:
    return _Form("words separated by spaces", lambda *_: separated(lines.every, " "))


def _plain_form(lines: _Lines, report: Report) -> _Form:
    """Recognise words with nothing beside them, or refuse the file."""
    entries = [without_note(bare(line)) for line in lines.sample]
    single, words = share_of_words(entries), " ".join(lines.sample).split()
    is_a_list = len(lines.every) == 1 or in_order(words)
    if single < HALF and share(str.isalpha, words) >= MOST:
        if single < _FEW_WORDS and share(str.isalpha, words) >= NEARLY_ALL and is_a_list:
            return _spaced_form(lines)
        # They could as well be phrases or prose, so this is offered and never assumed.
        report.word_choices = {EVERY_COLUMN: "every word between spaces"}
    if not single:
        raise InputError(
            "That file doesn't look like a word list: its lines are like "
            f"{quote(lines.sample[-1])}. Put one word on each line, with a tab before anything "
            f"else on that line{', or have every word taken' if report.word_choices else ''}."
        )
    return _Form("one word a line", partial(_one_a_line, lines.every, entries))


def _one_a_line(
    lines: Sequence[str], entries: list[str], report: Report, rules: ReadingRules
) -> Iterator[str]:
    """Read the lines below any title. `entries` is a sample of them, without their notes."""
    single = share_of_words(entries)
    articles = articles_in(entries)
    first = [without_note(_without_alphagram(bare(line))) for line in lines[:4]]
    first = [without_article(entry, articles) for entry in first]
    above = _count_headings(first, entries) if rules.heading is None and single >= HALF else 0
    for line in lines[:above]:
        report.skip(HEADING, line.strip())
        report.language = headings.OF_LANGUAGES.get(bare(line).lower())
    return map(_without_alphagram, map(bare, islice(lines, above, None)))


def _without_alphagram(entry: str) -> str:
    """Study lists put the sorted letters before the first word that they make: AELP LEAP."""
    first, _, rest = entry.partition(" ")
    return rest.strip() if rest and sorted(first) == sorted(rest.strip().rstrip("#+$^")) else entry


def _count_headings(first: Sequence[str], sample: Sequence[str]) -> int:
    """Count the lines of a title: a phrase, a Word above CAPITALS, or a usual heading.

    That last is a word after all if it is in its place, as in word, work, worm.
    """
    in_capitals = share(str.isupper, sample) >= MOST
    count = 0
    for line, following in pairwise(first):
        is_usual = line in headings.OF_WORDS if line.islower() else headings.is_a_heading([line])
        is_likely = line in _LIKELIEST_HEADINGS or not line.islower()
        after = sample if is_likely else [line, following]
        is_in_place = line.islower() == following.islower() and list(after) == sorted(after)
        if is_usual and not is_in_place:
            return count + 1
        if " " not in line and not (in_capitals and line.istitle()):
            break
        count += 1
    return count
