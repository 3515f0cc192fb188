"""What the reader found in a file, so that a misreading is never silent."""

from dataclasses import dataclass, field

from core.reading.cleaning import visible
from core.reading.columns import Column, descriptions
from core.reading.limits import MAX_DEFINITION
from core.wording import plural, quote

_EXAMPLES = 3


@dataclass
class Skipped:
    count: int = 0
    examples: list[str] = field(default_factory=list)


@dataclass
class Report:
    encoding: str = "UTF-8"
    form: str = ""
    alphabet: str = ""
    kept: int = 0
    skipped: dict[str, Skipped] = field(default_factory=dict)  # By reason.
    warnings: list[str] = field(default_factory=list)
    definitions: dict[str, str] = field(default_factory=dict)  # By entry, while it is being read.
    defined: int = 0
    samples: list[tuple[str, str]] = field(default_factory=list)  # Words, with their definitions.
    words_from: str = ""  # The column or key, where the file has them.
    definitions_from: str = ""
    # Where else the definitions could be: a description of each, by what chooses it.
    other_definitions: dict[str, str] = field(default_factory=dict)

    def note_columns(self, words: Column, definitions: list[Column]) -> None:
        """Record where the words are, and the definitions, which are in the first of those."""
        self.words_from = words.label
        self.definitions_from = definitions[0].label if definitions else ""
        self.other_definitions = descriptions(definitions[1:])

    def define(self, entry: str, text: str) -> None:
        if not text.isprintable():  # JSON's escapes can hide such things from the first cleaning.
            text = visible(text)
        if (text := " ".join(text.split())) and entry not in self.definitions:
            too_long = len(text) > MAX_DEFINITION
            self.definitions[entry] = f"{text[: MAX_DEFINITION - 1]}…" if too_long else text

    def skip(self, reason: str, entry: str) -> None:
        if (skipped := self.skipped.get(reason)) is None:
            skipped = self.skipped[reason] = Skipped()
        skipped.count += 1
        if skipped.count <= _EXAMPLES:
            skipped.examples.append(quote(entry, 24))

    def lines(self) -> list[str]:
        lines = [
            f"Read as {self.encoding}, {self.form}.",
            f"Kept {plural(self.kept, 'word')} in {self.alphabet}{_from(self.words_from)}.",
        ]
        if self.defined:
            lines.append(
                f"Kept {plural(self.defined, 'definition')}{_from(self.definitions_from)}."
            )
        lines.append("Samples, as they were understood:")
        for word, definition in self.samples:
            lines.append(f"• {word}: {quote(definition, 80)}" if definition else f"• {word}")
        for reason, skipped in self.skipped.items():
            lines.append(f"Skipped {skipped.count:,} ({reason}): {', '.join(skipped.examples)}")
        if self.other_definitions:
            lines.append(
                "Note: The definitions could also be "
                f"{'; '.join(self.other_definitions.values())}. "
                "Choose with definitions (--definitions-from)."
            )
        return lines + [f"Note: {warning}" for warning in self.warnings]


def _from(source: str) -> str:
    return f", from {source}" if source else ""
