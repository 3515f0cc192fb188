"""What the reader found in a file, so that a misreading is never silent."""

import shlex
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.errors import InputError
from core.languages import Language, ReadingRules
from core.reading import headings
from core.reading.columns import (
    EVERY_COLUMN,
    NO_DEFINITIONS,
    Column,
    check_is_plain,
    descriptions,
    meanings_among,
    named,
    words_among,
)
from core.reading.decoding import visible
from core.reading.evidence import HEADING, without_html
from core.reading.limits import MAX_DEFINITION, MAX_OWN_SENSES
from core.wording import listing, plural, quote

NAME = "capitalised, so a name"
EVERY_SHEET = "all"
_NO_MEANING = ("", "-", "?", "n/a", "#n/a", "tbd", "tbc", "todo")
_EXAMPLES = 3
_SHEETS_NAMED = 8


@dataclass
class Skipped:
    """The entries that were left out for one reason."""

    count: int = 0
    examples: list[str] = field(default_factory=list)


@dataclass
class Report:
    """How a file was read, what was kept and skipped, and how else it could be read."""

    encoding: str = "UTF-8"
    form: str = ""
    alphabet: str = ""
    kept: int = 0
    skipped: dict[str, Skipped] = field(default_factory=dict)  # By reason.
    warnings: list[str] = field(default_factory=list)
    senses: dict[str, list[str]] = field(default_factory=dict)  # By entry, while it is being read.
    defined: int = 0
    samples: list[tuple[str, str]] = field(default_factory=list)  # Words, with their definitions.
    is_partial: bool = False  # Whether more entries were lost than kept.
    left: int = 0  # The words that could be added, where it was refused for losing so many.
    replaced: bool = False  # Whether it took the place of another list.
    has_mixed_case: bool = False  # If so, its capitalised entries can be kept or skipped.
    has_rows: bool = False  # If so, the first could be a heading.
    # The columns or keys that could hold each: a description, by what chooses it.
    word_choices: dict[str, str] = field(default_factory=dict)
    meaning_choices: dict[str, str] = field(default_factory=dict)
    words_from: str = ""  # Which of those was read.
    definitions_from: str = NO_DEFINITIONS
    language: Language | None = None  # What the words' heading names.
    sheets: list[str] = field(default_factory=list)  # A workbook's, visible and not empty.
    sheet: str = ""  # Which of those was read, or "all".

    @property
    def has_heading(self) -> bool:
        return HEADING in self.skipped

    def choose_sheets(self, sheets: Mapping[str, str], typed: str | None) -> dict[str, str]:
        """Give the sheets to read, chosen by name or number, and record which others there are."""
        self.sheets = list(sheets)
        choices = (
            {EVERY_SHEET: EVERY_SHEET}
            | {str(number): name for number, name in enumerate(sheets, 1)}
            | {name.strip().casefold(): name for name in sheets}
        )
        if (chosen := choices.get((typed or self.sheets[0]).strip().casefold())) is None:
            raise InputError(
                f"That workbook has no sheet {quote(typed or '')} that is visible and not empty. "
                f"It has {_sheet_names(self.sheets)}."
            )
        self.sheet = chosen
        return {chosen: sheets[chosen]} if chosen in sheets else dict(sheets)

    @property
    def unread_sheets(self) -> str:
        """Say which sheets weren't read, if any."""
        others = [name for name in self.sheets if name != self.sheet]
        if not others or self.sheet not in self.sheets:
            return ""
        return f"Only the sheet {quote(self.sheet)} was read, and not {_sheet_names(others)}."

    def choose_words(
        self, columns: Sequence[Column], rules: ReadingRules, usual: Column | None = None
    ) -> Column:
        """Give the column that has the words, and record where else they could be.

        Some forms have a `usual` place for them.
        """
        choices = descriptions(columns)
        self.word_choices = choices if len(choices) > 1 else {}
        typed = rules.words_from
        words = named(columns, typed) if typed else usual
        words = words or words_among(columns, rules.definitions_from)
        if words is None:
            raise InputError("That file isn't a list of words: I can't find any in it.")
        if not typed:
            check_is_plain(words, columns)
        self.language = headings.OF_LANGUAGES.get(words.heading.lower())
        if self.word_choices:
            self.word_choices, self.words_from = descriptions([words, *columns]), words.id
        return words

    def choose_meanings(
        self, others: Sequence[Column], words: Column, typed: str | None
    ) -> Column | None:
        """Give the column that has the meanings, and record where else they could be."""
        meanings = meanings_among(others, words, typed)
        self.meaning_choices = descriptions([meanings, *others] if meanings else others)
        self.definitions_from = meanings.id if meanings else NO_DEFINITIONS
        return meanings

    def define(self, entry: str, text: str) -> None:
        """Note one of an entry's senses. One over the limit is kept, to show that it was met."""
        if not text.isprintable():  # JSON's escapes can hide such things from the first cleaning.
            text = visible(text)
        text = " ".join(without_html(text).split())
        if text.casefold() not in (*_NO_MEANING, entry.casefold()):
            senses = self.senses.setdefault(entry, [])
            if len(senses) <= MAX_OWN_SENSES:
                too_long = len(text) > MAX_DEFINITION
                cut = f"{text[: MAX_DEFINITION - 1]}…" if too_long else text
                senses.append(unicodedata.normalize("NFC", cut))

    def skip(self, reason: str, entry: str) -> None:
        if (skipped := self.skipped.get(reason)) is None:
            skipped = self.skipped[reason] = Skipped()
        skipped.count += 1
        if skipped.count <= _EXAMPLES:
            skipped.examples.append(quote(entry, 24))

    def headline(self, name: str) -> str:
        if self.replaced:
            return f"Replaced {name}{' with part of that file' if self.is_partial else ''}"
        return f"Added {'part of ' if self.is_partial else ''}{name}"

    def lines(self) -> list[str]:
        words = self.word_choices.get(self.words_from, "")
        meanings = self.meaning_choices.get(self.definitions_from, "")
        lines = [
            f"Read as {self.encoding}, {self.form}.",
            f"Kept {plural(self.kept, 'word')} in {self.alphabet}{_from(words)}.",
        ]
        if self.unread_sheets:
            lines.insert(1, self.unread_sheets)
        if self.is_partial:
            lines.insert(0, "Most of the entries were skipped. Check the reasons below.")
        if self.defined:
            lines.append(f"Kept {plural(self.defined, 'definition')}{_from(meanings)}.")
        lines.append("Samples, as they were understood:")
        for word, senses in self.samples:
            quoted = ", ".join(quote(sense, 80) for sense in senses.split("\t") if sense)
            lines.append(f"• {word}: {quoted}" if quoted else f"• {word}")
        for reason, skipped in self.skipped.items():
            lines.append(f"Skipped {skipped.count:,} ({reason}): {', '.join(skipped.examples)}")
        columns = self.word_choices | self.meaning_choices
        read = (self.words_from, self.definitions_from, EVERY_COLUMN)
        unread = [_label_in(text) for choice, text in columns.items() if choice not in read]
        if unread and self.words_from != EVERY_COLUMN:
            lines.append(f"Not read: {', '.join(unread)}.")
        return lines + [f"Note: {warning}" for warning in self.warnings]

    def flags(self) -> list[str]:
        """Say how to have it read another way on the command line."""
        lines = []
        if len(self.sheets) > 1:
            other = next(name for name in self.sheets if name != self.sheet)
            lines.append(f"  --sheet {shlex.quote(other)}, or another name, or --sheet all")
        for choice, text in (self.word_choices | self.meaning_choices).items():
            flags = [f"--words-from {shlex.quote(choice)}"] if choice in self.word_choices else []
            if choice in self.meaning_choices:
                flags.append(f"--definitions-from {shlex.quote(choice)}")
            lines.append(f"  {' or '.join(flags)} for {text}")
        if self.has_heading:
            lines.append("  --no-heading to keep the first row")
        elif self.has_rows:
            lines.append("  --heading if the first row is a heading")
        if NAME in self.skipped:
            lines.append("  --keep-names to keep the capitalised entries")
        elif self.has_mixed_case:
            lines.append("  --no-keep-names to skip the capitalised entries")
        if self.left:
            lines.append(f"  --partial to take the {plural(self.left, 'word')} left")
        if self.form:
            lines.append("  --language or --alphabet-extra to set its alphabet")
        return ["To read it another way:", *lines] if lines else []


class UnreadError(InputError):
    """A file was refused. Its `report` has the ways in which it might yet be read."""

    def __init__(self, reason: str, report: Report) -> None:
        super().__init__(reason, report)  # Both, so that it survives the way from a subprocess.
        self.reason, self.report = reason, report
        report.senses.clear()  # They can be large, and nothing shows them.

    def __str__(self) -> str:
        return "\n".join([self.reason, *self.report.flags()])


def _sheet_names(names: Sequence[str]) -> str:
    more = [f"{len(names) - _SHEETS_NAMED} more"] if len(names) > _SHEETS_NAMED else []
    return listing([*map(quote, names[:_SHEETS_NAMED]), *more], "and")


def _label_in(description: str) -> str:
    return description.partition(": “")[0]


def _from(description: str) -> str:
    return f", from {_label_in(description)}" if description else ""
