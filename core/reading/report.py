"""What the reader found in a file, so that a misreading is never silent."""

from dataclasses import dataclass, field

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
    examples: list[str] = field(default_factory=list)
    skipped: dict[str, Skipped] = field(default_factory=dict)  # By reason.
    warnings: list[str] = field(default_factory=list)
    definitions: dict[str, str] = field(default_factory=dict)  # By entry, while it is being read.
    defined: int = 0

    def define(self, entry: str, text: str) -> None:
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
        return [
            f"Read as {self.encoding}, {self.form}.",
            f"Kept {plural(self.kept, 'word')} in {self.alphabet}: {', '.join(self.examples)}",
            *([f"Kept {plural(self.defined, 'definition')}."] if self.defined else []),
            *(
                f"Skipped {skipped.count:,} ({reason}): {', '.join(skipped.examples)}"
                for reason, skipped in self.skipped.items()
            ),
            *(f"Note: {warning}" for warning in self.warnings),
        ]
