"""What a solver's reply depends on besides the answer, and the controls that replies share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.interactions.paging import Page
from bot.interactions.replies import MAX_OPTIONS, PRIMARY, SECONDARY, Button, Menu
from bot.solvers.button_ids import ButtonIds, Display, encode_option, encode_query
from core import Dictionary
from core.engine.query import Query


@dataclass
class Screen:
    query: Query[Any]
    dictionary: Dictionary
    ids: ButtonIds
    display: Display
    words_shown: list[str] = field(default_factory=list)  # Those that Meanings explains.

    def __post_init__(self) -> None:
        self._encoded = encode_query(self.query)

    def capitals(self, text: str) -> str:
        return self.dictionary.alphabet.capitals(text)

    def veiled(self, text: str) -> str:
        return f"||{text}||" if self.display.spoiler and text else text

    def page(self, total: int, size: int) -> Page:
        return Page.of(total, size, self.display.page)

    @property
    def legend(self) -> str:
        if not self.dictionary.english:
            return "everyday words are marked only in English"
        return "" if self.query.common else "bold:\u00a0everyday"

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
        custom_id = self.ids.make("switch", text, self.display._replace(page=0, **changes))
        return Button(label, custom_id, PRIMARY if primary else SECONDARY)

    def link(
        self, label: str, query: Query[Any], action: str = "open", *, primary: bool = False
    ) -> Button:
        """Make a button that asks another question, in a new message."""
        display = Display(overview=True, spoiler=self.display.spoiler)
        custom_id = self.ids.make(action, encode_query(query), display)
        return Button(label, custom_id, PRIMARY if primary else SECONDARY)

    def next_pair(self, label: str, *, rare: bool) -> Button:
        """Make a button that starts a tour of random pairs from here, or goes on with one."""
        if not self.display.at_random:
            return self.link(label, self.query, "pair")
        display = (
            self.display if rare == self.display.rare else self.display._replace(page=0, rare=rare)
        )
        return Button(label, self.ids.make("another", self._encoded, display))

    def everyday_switch(self) -> list[Button]:
        if not self.dictionary.english:
            return []
        label = "Rare words too" if self.query.common else "Everyday only"
        return [self.switch(label, replace(self.query, common=not self.query.common))]

    def meanings_button(self, words: list[str]) -> list[Button]:
        """Offer the meanings of these words, and note them for the click that asks for them."""
        self.words_shown = list(dict.fromkeys(words))
        has_meanings = self.dictionary.english or self.dictionary.index.definitions.by_start
        return [self.action("Meanings", "meanings")] if words and has_meanings else []

    def download_button(self, words: list[str]) -> list[Button]:
        return [self.action("Download", "download")] if words else []

    def action(self, label: str, action: str) -> Button:
        return Button(label, self.ids.make(action, self._encoded, self.display))

    def paging(self, page: Page) -> list[Button]:
        def make_id(move: str, number: int) -> str:
            turned = self.display._replace(page=number, overview=False)
            return self.ids.make(move, self._encoded, turned)

        return page.buttons(make_id)

    def option_menu(
        self, option: str, labels: Mapping[Any, str], placeholder: str, *, action: str = "choose"
    ) -> Menu:
        """It sets one of the query's options. Two in one reply need different actions."""
        values = {encode_option(option, value): label for value, label in labels.items()}
        id_ = self.ids.make(action, self._encoded, self.display._replace(page=0))
        return Menu(placeholder, id_, values, encode_option(option, getattr(self.query, option)))

    def length_menu(self, lengths: Mapping[int, int]) -> list[Menu]:
        """It narrows the display, so the other lengths stay on offer."""
        if len(lengths) < 2 and not self.display.length:
            return []
        labels = {str(length or 0): label for length, label in length_labels(lengths).items()}
        id_ = self.ids.make("length", self._encoded, self.display._replace(page=0, overview=False))
        return [Menu("Choose a length", id_, labels, str(self.display.length or ""))]


def length_labels(lengths: Mapping[int, int]) -> dict[int | None, str]:
    """Where a menu can't hold them all, the lengths with the fewest words are left out."""
    largest = sorted(lengths, key=lambda length: -lengths[length])[: MAX_OPTIONS - 1]
    each: dict[int | None, str] = {
        length: f"{length} letters ({lengths[length]:,})" for length in lengths if length in largest
    }
    return {None: f"All lengths ({sum(lengths.values()):,})", **each}


def marked(word: str, common: bool) -> str:
    return f"**{word}**" if common else word
