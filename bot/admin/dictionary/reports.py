"""How an upload was read or why it was refused, with the controls that have it read again."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.interactions.ids import ControlId
from bot.interactions.markup import ROOM_FOR_A_LIST, escaped, fitted
from bot.interactions.replies import PRIMARY, Button, Controls, Menu, Reply, card
from core.languages import LANGUAGES, ReadingRules
from core.reading.columns import NO_DEFINITIONS
from core.reading.report import NAME, Report, UnreadError
from core.wording import plural

_NO_LANGUAGE = "none"


@dataclass(frozen=True)
class ReadAgain(ControlId):
    action = "read"
    upload_id: int
    change: Literal[
        "nothing", "words", "meanings", "language", "heading", "no-heading", "names", "no-names",
        "partial",
    ]  # fmt: skip


@dataclass(frozen=True)
class Choices:
    """What a manager has said about how to read a file."""

    language: str | None = None
    letters: str = ""
    names: bool | None = None
    words: str | None = None
    meanings: str | None = None
    heading: bool | None = None
    partial: bool = False

    def rules(self) -> ReadingRules:
        rules = ReadingRules.parse(self.language, self.letters, self.names)
        rules = rules.with_columns(self.words, self.meanings, self.heading)
        return rules._replace(partial=self.partial)

    def after(self, control: ReadAgain, chosen: str) -> "Choices":
        """Apply a button, or what was `chosen` in a menu."""
        return {
            "nothing": self,
            # The meanings, and what might be lost, were agreed for other words.
            "words": replace(self, words=chosen, meanings=None, partial=False),
            "meanings": replace(self, meanings=chosen),
            "language": replace(self, language=None if chosen == _NO_LANGUAGE else chosen),
            "heading": replace(self, heading=True),
            "no-heading": replace(self, heading=False),
            "names": replace(self, names=True),
            "no-names": replace(self, names=False),
            "partial": replace(self, partial=True),
        }[control.change]


def added(upload_id: int, name: str, report: Report, choices: Choices) -> Reply:
    return card(
        report.headline(name),
        fitted(map(escaped, report.lines()), ROOM_FOR_A_LIST, "\n"),
        rows=_controls(upload_id, report, choices),
        footer=[f"Use it with `dictionary:{name}`, or make it the default in /settings."],
    )


def refused(upload_id: int, error: UnreadError, choices: Choices) -> Reply:
    report, title = error.report, "I couldn't read that"
    if report.left:
        title = f"Add only {plural(report.left, 'word')}?"
    elif report.word_choices:
        title = "Which are the words?"
    rows = _controls(upload_id, replace(report, meaning_choices={}), choices)
    return card(
        title, escaped(error.reason[:ROOM_FOR_A_LIST]), rows=rows, footer=["Nothing was changed."]
    )


def _controls(upload_id: int, report: Report, choices: Choices) -> list[Controls]:
    rows: list[Controls] = []
    if report.word_choices:
        control = ReadAgain(upload_id, "words")
        rows.append(_menu("Words", control, report.word_choices, report.words_from or None))
    if report.meaning_choices:
        columns = report.meaning_choices | {NO_DEFINITIONS: "none"}
        control = ReadAgain(upload_id, "meanings")
        rows.append(_menu("Meanings", control, columns, report.definitions_from))
    languages = {code: language.name for code, language in LANGUAGES.items()}
    languages |= {_NO_LANGUAGE: "None of these"} if choices.language else {}
    rows.append(_menu("Language", ReadAgain(upload_id, "language"), languages, choices.language))
    return [*rows, _buttons(upload_id, report)]


def _buttons(upload_id: int, report: Report) -> list[Button]:
    buttons = []
    if report.left:
        label = f"Add the {plural(report.left, 'word')} left"
        buttons.append(Button(label, ReadAgain(upload_id, "partial"), PRIMARY))
    if NAME in report.skipped:
        buttons.append(Button("Keep the capitalised", ReadAgain(upload_id, "names")))
    elif report.has_mixed_case:
        buttons.append(Button("Skip the capitalised", ReadAgain(upload_id, "no-names")))
    if report.has_heading:
        buttons.append(Button("Keep the first row", ReadAgain(upload_id, "no-heading")))
    elif report.has_rows:
        buttons.append(Button("Drop the first row", ReadAgain(upload_id, "heading")))
    return buttons


def _menu(what: str, control: ReadAgain, choices: dict[str, str], chosen: str | None) -> Menu:
    """Make a menu. Its choice hides its name, so that choice says what it is."""
    labels = {
        choice: f"{what}: {text}" if choice == chosen else text for choice, text in choices.items()
    }
    return Menu(what, control, labels, chosen)
