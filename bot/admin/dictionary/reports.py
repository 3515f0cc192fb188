"""How an upload was read or why it was refused, with the controls that have it read again."""

from dataclasses import dataclass, replace
from typing import Literal

import discord

from bot.interactions.ids import Cancel, ControlId
from bot.interactions.markup import ROOM_FOR_A_LIST, escaped, fitted
from bot.interactions.replies import PRIMARY, Button, Controls, Divider, Menu, Reply, card
from core.dictionaries.jobs import Preview
from core.languages import LANGUAGES, ReadingRules
from core.reading.columns import NO_DEFINITIONS
from core.reading.report import EVERY_SHEET, NAME, Report, UnreadError
from core.store.lists import StoredList
from core.wording import listing, plural, quote

_NO_LANGUAGE = "none"
_MOST_SHEETS, _LONGEST_CHOICE = 24, 90  # What a menu has room for.


@dataclass(frozen=True)
class ReadAgain(ControlId):
    action = "read"
    upload_id: int
    change: Literal[
        "replace", "sheet", "words", "meanings", "language", "heading", "no-heading", "names",
        "no-names", "partial",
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
    sheet: str | None = None

    def rules(self) -> ReadingRules:
        rules = ReadingRules.parse(self.language, self.letters, self.names)
        rules = rules.with_columns(self.words, self.meanings, self.heading)
        return rules._replace(partial=self.partial, sheet=self.sheet)

    def after(self, control: ReadAgain, chosen: str) -> "Choices":
        """Apply a button, or what was `chosen` in a menu."""
        return {
            "replace": self,
            # Another sheet has its own columns and heading.
            "sheet": Choices(self.language, self.letters, self.names, sheet=chosen),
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


def question(upload_id: int, old: StoredList, preview: Preview, choices: Choices) -> Reply:
    """Show how a file reads beside what a list has now, and ask whether to replace that."""
    now = f"**{old.name}** has {plural(old.size, 'word')}"
    if preview.old_definitions:
        now += f" and {plural(preview.old_definitions, 'definition')}"
    loss = "This file has all its words."
    if preview.lost:
        examples = escaped(listing(map(quote, preview.lost_examples), "and"))
        how_many = "all" if preview.lost == old.size else f"{preview.lost:,}"
        such_as = ", such as" if preview.lost > len(preview.lost_examples) else ":"
        loss = f"This file lacks {how_many} of its words{such_as} {examples}."
    confirm = Button("Replace", ReadAgain(upload_id, "replace"), discord.ButtonStyle.danger)
    keep = Button("Keep the old list", Cancel())
    return card(
        f"Replace {old.name}?",
        f"{now}. {loss}",
        Divider(),
        fitted(map(escaped, preview.report.lines()), ROOM_FOR_A_LIST, "\n"),
        rows=[*_controls(upload_id, preview.report, choices), [confirm, keep]],
        footer=["Nothing has changed yet. Replacing can't be undone."],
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
    if len(report.sheets) > 1:
        names = [name for name in report.sheets if len(name) <= _LONGEST_CHOICE][:_MOST_SHEETS]
        sheets = {EVERY_SHEET: "every sheet"} | {name: name for name in names}
        rows.append(_menu("Sheet", ReadAgain(upload_id, "sheet"), sheets, report.sheet))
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
