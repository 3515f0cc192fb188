"""What a solver's reply depends on besides the answer, and the controls that replies share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.interactions.ids import SetAPuzzle
from bot.interactions.paging import Page
from bot.interactions.replies import MAX_OPTIONS, PRIMARY, SECONDARY, Button, Controls, Menu
from bot.solvers.button_ids import ButtonIds, Display, encode_choice, encode_query
from core import Dictionary, Query, Words

T = TypeVar("T")

STAR = "★"
_BUTTONS_A_ROW = 3  # As a phone shows them.


class Searcher(Protocol):
    """Where a reply's further work is done. An interaction's `Context` is one."""

    async def search(self, dictionary: Dictionary, work: Callable[[], T]) -> T: ...


class Choice(NamedTuple):
    """One of a menu's choices."""

    label: str
    options: Mapping[str, Any]  # What it changes in the query.
    display: Mapping[str, Any] = {}  # And in how that is looked at.
    is_current: bool = False


class Screen:
    """One reply as it is being built: its query, how it is looked at, and its controls."""

    def __init__(
        self,
        query: Query[Any],
        dictionary: Dictionary,
        ids: ButtonIds,
        display: Display,
        searcher: Searcher,
    ) -> None:
        self.query, self.dictionary, self.display = query, dictionary, display
        self._ids, self._encoded = ids, encode_query(query)
        self._searcher = searcher
        self._menus_made = 0

    async def search(self, work: Callable[[], T]) -> T:
        """Do more work on the dictionary, off the event loop if it could be costly."""
        return await self._searcher.search(self.dictionary, work)

    def capitals(self, text: str) -> str:
        return self.dictionary.alphabet.capitals(text)

    def veiled(self, text: str) -> str:
        """Put text behind a spoiler, if this reply has them."""
        return f"||{text}||" if self.display.spoiler and text else text

    def page(self, total: int, size: int) -> Page:
        return Page.of(total, size, self.display.page)

    def marked(self, word: str, common: bool) -> str:
        """Put an everyday word in bold, unless all of the answer's words are."""
        return f"**{word}**" if common and not self.query.common else word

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
        paging = page.buttons(self._page_id) if page else []
        if self.display.detailed:
            rows = [
                buttons[start : start + _BUTTONS_A_ROW]
                for start in range(0, len(buttons), _BUTTONS_A_ROW)
            ]
            return [paging, *menus, *rows]
        if len(menus) > 1 or len(buttons) > _BUTTONS_A_ROW:
            more = Button(
                "More…",
                self._ids.make("switch", self._encoded, self.display._replace(detailed=True)),
            )
            buttons = [*buttons[: _BUTTONS_A_ROW - 1], more]
        return [paging, *menus[:1], buttons]

    def switch(
        self,
        label: str,
        query: Query[Any] | None = None,
        *,
        primary: bool = False,
        **changes: Any,  # noqa: ANN401
    ) -> Button:
        """Make a button that changes this reply's question, or how it is looked at."""
        text = encode_query(query) if query else self._encoded
        custom_id = self._ids.make("switch", text, self._afresh()._replace(**changes))
        return Button(label, custom_id, PRIMARY if primary else SECONDARY)

    def link(
        self, label: str, query: Query[Any], action: str = "open", *, primary: bool = False
    ) -> Button:
        """Make a button that asks another question, in a new message. A spoiler's is private."""
        display = Display(overview=True, spoiler=self.display.spoiler)
        custom_id = self._ids.make(action, encode_query(query), display)
        return Button(label, custom_id, PRIMARY if primary else SECONDARY)

    def start_again(self, label: str, query: Query[Any]) -> Button:
        """Make a button that turns this reply into a query's first screen."""
        return self.link(label, query, "switch")

    def next_pair(self, label: str, *, rare: bool) -> Button:
        """Make a button that starts a tour of random pairs from here, or goes on with one."""
        tour = self.display.tour
        if tour is None:
            return self.link(label, self.query, "pair")
        if rare != tour.rare:
            tour = tour._replace(step=0, rare=rare)
        return Button(
            label, self._ids.make("another", self._encoded, self.display._replace(tour=tour))
        )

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
        return [self.action("Meanings", "meanings")] if words and has_meanings else []

    def download_button(self, words: list[str]) -> list[Button]:
        return [self.action("Download", "download")] if words else []

    def action(self, label: str, action: str) -> Button:
        """Make a button that does something with this very reply."""
        return Button(label, self._ids.make(action, self._encoded, self.display))

    def puzzle_button(self) -> list[Button]:
        """Make the button that sets a lock to crack, if this reply's dictionary can."""
        button = Button("Set a puzzle", SetAPuzzle(self._ids.dictionary))
        return [] if self.dictionary.alphabet.has_marks else [button]

    def meanings_page_id(self, move: str, number: int) -> str:
        turned = self.display._replace(meanings_page=number)
        return self._ids.make(f"meanings-{move}", self._encoded, turned)

    def menu(self, placeholder: str, choices: Iterable[Choice]) -> list[Menu]:
        """Make a menu whose choices change this reply, unless there are none."""
        labels, chosen = {}, None
        for label, options, changes, is_current in choices:
            value = encode_choice(self._afresh()._replace(**changes), options)
            labels[value] = label
            chosen = value if is_current else chosen
        # Each value has its own display, so the id's only has to differ from the other menus'.
        self._menus_made += 1
        custom_id = self._ids.make("choose", self._encoded, Display(page=self._menus_made))
        return [Menu(placeholder, custom_id, labels, chosen)] if labels else []

    def option_menu(self, placeholder: str, option: str, labels: Mapping[Any, str]) -> list[Menu]:
        """Make a menu that sets one of the query's options. `labels` has one for each value."""
        current = getattr(self.query, option)
        choices = (Choice(labels[value], {option: value}, {}, value == current) for value in labels)
        return self.menu(placeholder, choices)

    def length_menu(self, lengths: Mapping[int, int], pangrams: int = 0) -> list[Menu]:
        """Make the menu that narrows the display to one length, and keeps the others on offer."""
        if len(lengths) < 2:
            return []
        display, choices = self.display, []
        every = {"overview": False, "length": 0, "pangrams": False}
        if display.overview or display.length or display.pangrams:
            choices.append(Choice(f"All lengths ({sum(lengths.values()):,})", {}, every))
        if pangrams:
            label = f"{STAR} Use every letter ({pangrams:,})"
            choices.append(Choice(label, {}, every | {"pangrams": True}, display.pangrams))
        for length, label in length_labels(lengths, MAX_OPTIONS - len(choices)).items():
            choices.append(Choice(label, {}, every | {"length": length}, length == display.length))
        return self.menu("Choose a length", choices)

    def _afresh(self) -> Display:
        """Give the display that a change leads to: the first page, with the usual controls."""
        return self.display._replace(page=0, detailed=False)

    def _page_id(self, move: str, number: int) -> str:
        turned = self.display._replace(page=number, overview=False, detailed=False)
        return self._ids.make(move, self._encoded, turned)


def length_labels(lengths: Mapping[int, int], most: int) -> dict[int, str]:
    """Label each length for a menu.

    Where it can't hold them all, those with the fewest words go.
    """
    kept = sorted(lengths, key=lambda length: -lengths[length])[:most]
    return {
        length: f"{length} letters ({count:,})"
        for length, count in lengths.items()
        if length in kept
    }
