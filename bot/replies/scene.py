"""What a solver's reply depends on besides the answer, and the parts that such replies share."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.button_ids import ButtonIds, encode_query
from bot.replies.reply import Button
from core import Dictionary
from core.engine.query import Query

_PAGE_CHARACTERS = 600


class Page(NamedTuple):
    number: int  # From 0.
    pages: int
    size: int

    @property
    def start(self) -> int:
        return self.number * self.size

    @property
    def label(self) -> str:
        return f"page {self.number + 1:,} of {self.pages:,}" if self.pages > 1 else ""


@dataclass(frozen=True)
class RenderContext:
    dictionary: Dictionary
    ids: ButtonIds
    wanted_page: int = 0
    spoiler: bool = False
    at_random: bool = False

    def veiled(self, text: str) -> str:
        return f"||{text}||" if self.spoiler else text

    def page(self, total: int, widest: int, most: int) -> Page:
        """Pages hold fewer words where they are long, so that each fits a phone and an embed."""
        size = max(min(most, _PAGE_CHARACTERS // max(widest, 1)), 1)
        pages = max(-(-total // size), 1)
        return Page(min(self.wanted_page, pages - 1), pages, size)

    def source(self, query: Query[Any], hidden: int) -> list[str]:
        """For a footer: where the words are from, and what was left out."""
        return [
            self.dictionary.name,
            "everyday words only" if query.common else "",
            f"{hidden:,} hidden" if hidden else "",
        ]

    def legend(self, query: Query[Any]) -> str:
        if not self.dictionary.english:
            return "everyday words are marked only in English"
        return "" if query.common else "bold: everyday word"

    def button(self, label: str, action: str, query: Query[Any]) -> Button:
        return Button(label, self.ids.make(action, encode_query(query)))

    def paging(self, query: Query[Any], page: Page) -> list[Button]:
        text, last = encode_query(query), page.pages - 1
        moves = [
            ("«", "first", 0),
            ("‹ Back", "previous", max(page.number - 1, 0)),
            ("Next ›", "next", min(page.number + 1, last)),
            ("»", "last", last),
        ]
        return [
            Button(label, self.ids.make(action, text, to), disabled=to == page.number)
            for label, action, to in (moves if last > 1 else moves[1:3] * last)
        ]


def marked(word: str, common: bool) -> str:
    return f"**{word}**" if common else word
