"""What a solver's reply depends on besides the answer, and the controls that replies share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from bot.interactions.paging import Page
from bot.interactions.replies import PRIMARY, SECONDARY, Button, Controls, Menu
from bot.solvers.ids import (
    Choose,
    ControlIds,
    Download,
    Open,
    ReplyControl,
    ShowMeanings,
    Switch,
    View,
    encode_choice,
    encode_query,
)
from core import Dictionary, Query, Words
from core.dictionaries.bundled import ENGLISH

T = TypeVar("T")
V = TypeVar("V", bound=View, covariant=True)

_BUTTONS_A_ROW = 3  # As a phone shows them.


class Workplace(Protocol):
    """Where a reply's further work is done. An interaction's `Context` is one."""

    async def compute(self, dictionary: Dictionary, work: Callable[[], T]) -> T: ...


class Choice(NamedTuple):
    """One of a menu's choices."""

    label: str
    options: Mapping[str, Any]  # What it changes in the query.
    view: Mapping[str, Any] = {}  # And in how that is looked at.
    is_current: bool = False


@dataclass(frozen=True)
class Screen(Generic[V]):
    """One reply as it is being built: its query, its view, and the means to make its controls."""

    query: Query[Any]
    dictionary: Dictionary
    view: V
    ids: ControlIds
    workplace: Workplace

    def viewed(self, **changes: Any) -> "Screen[V]":  # noqa: ANN401
        """Give the same screen with some of its view's fields changed."""
        return replace(self, view=replace(self.view, **changes))

    async def compute(self, work: Callable[[], T]) -> T:
        """Spell out more of an answer, off the event loop if that could be costly."""
        return await self.workplace.compute(self.dictionary, work)

    def capitals(self, text: str) -> str:
        return self.dictionary.alphabet.capitals(text)

    def spoilered(self, text: str) -> str:
        """Put text behind a spoiler, if this reply has them."""
        return f"||{text}||" if self.view.spoiler and text else text

    def page(self, total: int, size: int) -> Page:
        return Page.of(total, size, self.view.page)

    def marked(self, word: str, common: bool = False) -> str:
        """Write a word of a whole answer: covered if it is crude, or else bold if it is everyday.

        Bold is left off where all the answer's words are everyday ones.
        """
        if self.covers(word):
            return word if self.view.spoiler else f"||{word}||"  # Spoilers can't be nested.
        return f"**{word}**" if common and not self.query.common else word

    def covers(self, word: str) -> bool:
        """Whether a word goes behind a spoiler: it is crude, and the asker didn't type it."""
        dictionary = self.dictionary
        if not dictionary.is_crude(word):
            return False
        letters = "".join(filter(str.isalpha, dictionary.alphabet.fold(word)))
        return letters not in self.query.typed_letters(dictionary)

    @property
    def legend(self) -> str:
        """What bold means, where it is used."""
        return (
            "everyday words are bold" if self.dictionary.english and not self.query.common else ""
        )

    def controls(
        self,
        *,
        page: Page | None = None,
        menus: Sequence[Menu] = (),
        buttons: Sequence[Button] = (),
    ) -> list[Controls]:
        """Lay out one row for paging, one menu and one row of buttons, with the rest behind More.

        The menus and buttons are given with the most wanted first.
        """
        paging = []
        if page:
            paging = page.buttons(lambda _, number: self.id_of(Switch, page=number, more=False))
        if self.view.more:
            rows = [
                buttons[start : start + _BUTTONS_A_ROW]
                for start in range(0, len(buttons), _BUTTONS_A_ROW)
            ]
            return [paging, *menus, *rows]
        if len(menus) > 1 or len(buttons) > _BUTTONS_A_ROW:
            more = Button("More…", self.id_of(Switch, more=True))
            buttons = [*buttons[: _BUTTONS_A_ROW - 1], more]
        return [paging, *menus[:1], buttons]

    def id_of(self, kind: type[ReplyControl], **changes: Any) -> ReplyControl:  # noqa: ANN401
        """Make the id of any kind of control, with this query and these changes to this view."""
        view = replace(self.view, **changes) if changes else self.view
        return self.ids.make(kind, self._encoded_query, view)

    def switch(
        self,
        label: str,
        query: Query[Any] | None = None,
        *,
        primary: bool = False,
        **changes: Any,  # noqa: ANN401
    ) -> Button:
        """Make a button that changes this reply's question, or some fields of its view."""
        text = encode_query(query) if query else self._encoded_query
        control = self.ids.make(Switch, text, self._afresh(changes))
        return Button(label, control, PRIMARY if primary else SECONDARY)

    def link(
        self,
        label: str,
        query: Query[Any],
        kind: type[ReplyControl] = Open,
        *,
        primary: bool = False,
    ) -> Button:
        """Make a button that leads to a query's first screen, by default in a new message."""
        control = self.ids.make(kind, encode_query(query), View(spoiler=self.view.spoiler))
        return Button(label, control, PRIMARY if primary else SECONDARY)

    def english_button(self) -> list[Button]:
        """Offer to ask the same question of the bundled dictionary, if it has those letters."""
        if not all(map(str.isascii, self.query.typed_letters(self.dictionary))):
            return []
        view = View(spoiler=self.view.spoiler)
        control = replace(self.ids.make(Switch, self._encoded_query, view), dictionary="")
        return [Button(f"Try it in {ENGLISH}", control)]

    def everyday_switch(self, words: Words | None = None) -> list[Button]:
        """Offer to take the rare words out or put them back, unless that can't change `words`."""
        common = self.query.common
        if words is None:
            is_useful = self.dictionary.english
        elif common:
            is_useful = bool(words.total) or words.too_narrow[0] == "common"
        else:
            is_useful = 0 < words.only_everyday().total < words.total
        label = "Rare words too" if common else "Everyday only"
        return [self.switch(label, replace(self.query, common=not common))] if is_useful else []

    def meanings_button(self, words: list[str]) -> list[Button]:
        has_meanings = self.dictionary.english or self.dictionary.index.definitions.by_start
        return [Button("Meanings", self.id_of(ShowMeanings))] if words and has_meanings else []

    def download_button(self, words: list[str]) -> list[Button]:
        return [Button("Download", self.id_of(Download))] if words else []

    def menu(self, placeholder: str, choices: Iterable[Choice]) -> list[Menu]:
        """Make a menu whose choices change this reply, unless there are none."""
        labels, chosen = {}, None
        for label, options, changes, is_current in choices:
            value = encode_choice(self._afresh(changes), options)
            labels[value] = label
            chosen = value if is_current else chosen
        control = self.ids.make(Choose, self._encoded_query, View())  # Each value has its own view.
        return [Menu(placeholder, control, labels, chosen)] if labels else []

    def option_menu(self, placeholder: str, option: str, labels: Mapping[Any, str]) -> list[Menu]:
        """Make a menu that sets one of the query's options. `labels` has one for each value."""
        current = getattr(self.query, option)
        choices = (Choice(labels[value], {option: value}, {}, value == current) for value in labels)
        return self.menu(placeholder, choices)

    @cached_property
    def _encoded_query(self) -> str:
        return encode_query(self.query)

    def _afresh(self, changes: Mapping[str, Any]) -> View:
        """Give the view that some changes lead to: its first page, with the usual controls."""
        return replace(self.view, **{"page": 0, "more": False, **changes})
