"""What the reader found in a file, so that a misreading is never silent."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field

from core.reading.cleaning import visible
from core.reading.columns import EVERY_COLUMN, NO_DEFINITIONS, Column, descriptions
from core.reading.evidence import HEADING
from core.reading.limits import MAX_DEFINITION, MAX_OWN_SENSES
from core.wording import plural, quote

_EXAMPLES = 3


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
    has_rows: bool = False  # If so, the first could be a heading.
    # The columns or keys that could hold each: a description, by what chooses it.
    word_choices: dict[str, str] = field(default_factory=dict)
    meaning_choices: dict[str, str] = field(default_factory=dict)
    words_from: str = ""  # Which of those was read.
    definitions_from: str = NO_DEFINITIONS

    @property
    def has_heading(self) -> bool:
        return HEADING in self.skipped

    def note_columns(
        self,
        every: Sequence[Column],
        words: Column,
        beside: Sequence[Column],
        meanings: Column | None,
    ) -> None:
        """Record where the words and the meanings were read, and where else they could be."""
        self.word_choices, self.words_from = descriptions([words, *every]), words.id
        self.meaning_choices = descriptions([meanings, *beside] if meanings else beside)
        self.definitions_from = meanings.id if meanings else NO_DEFINITIONS

    def define(self, entry: str, text: str) -> None:
        """Note one of an entry's senses. One over the limit is kept, to show that it was met."""
        if not text.isprintable():  # JSON's escapes can hide such things from the first cleaning.
            text = visible(text)
        if text := " ".join(text.split()):
            senses = self.senses.setdefault(entry, [])
            if len(senses) <= MAX_OWN_SENSES:
                too_long = len(text) > MAX_DEFINITION
                senses.append(f"{text[: MAX_DEFINITION - 1]}…" if too_long else text)

    def skip(self, reason: str, entry: str) -> None:
        if (skipped := self.skipped.get(reason)) is None:
            skipped = self.skipped[reason] = Skipped()
        skipped.count += 1
        if skipped.count <= _EXAMPLES:
            skipped.examples.append(quote(entry, 24))

    def lines(self) -> list[str]:
        words = self.word_choices.get(self.words_from, "")
        meanings = self.meaning_choices.get(self.definitions_from, "")
        lines = [
            f"Read as {self.encoding}, {self.form}.",
            f"Kept {plural(self.kept, 'word')} in {self.alphabet}{_from(words)}.",
        ]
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
        for choice, text in (self.word_choices | self.meaning_choices).items():
            flags = [f"--words-from {shlex.quote(choice)}"] if choice in self.word_choices else []
            if choice in self.meaning_choices:
                flags.append(f"--definitions-from {shlex.quote(choice)}")
            lines.append(f"  {' or '.join(flags)} for {text}")
        if self.has_rows and not self.has_heading:
            lines.append("  --heading if the first sample is a heading")
        return ["To read it another way:", *lines] if lines else []


def _label_in(description: str) -> str:
    return description.partition(": “")[0]


def _from(description: str) -> str:
    return f", from {_label_in(description)}" if description else ""
