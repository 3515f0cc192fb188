"""What a server can choose, and what it gets until it does."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from core.dictionaries.bundled import ENGLISH
from core.engine.keyboards import DEFAULT_LAYOUT, LAYOUTS, Layout
from core.engine.query import check_choice
from core.errors import InputError
from core.letters import MAX_LETTERS, fold, is_word, lower, split_words
from core.wording import quote

Answers = Literal["public", "spoiler", "private"]
MAX_HIDDEN_WORDS = 500


@dataclass(frozen=True)
class Settings:
    """One server's choices. A value that isn't allowed is refused when it is made."""

    dictionary: str = ENGLISH
    layout: Layout = DEFAULT_LAYOUT
    answers: Answers = "public"
    hide_slurs: bool = True
    hidden_words: tuple[str, ...] = ()
    hide_crude: bool = False

    def __post_init__(self) -> None:
        check_choice(self.layout, LAYOUTS, "layout")
        check_choice(self.answers, get_args(Answers), "way to show answers")
        if len(self.hidden_words) > MAX_HIDDEN_WORDS:
            raise InputError(
                f"A server can hide at most {MAX_HIDDEN_WORDS} words of its own. Unhide some first."
            )

    def hiding(self, hide: str = "", unhide: str = "") -> "Settings":
        """Give these settings with the words typed in `hide` added, and those in `unhide` taken
        off.
        """
        words = {*self.hidden_words, *_parse_words(hide)}
        for word in _parse_words(unhide):
            alike = {hidden for hidden in words if fold(hidden) == fold(word)}
            if not alike:
                raise InputError(
                    f"{quote(word)} isn't one of this server's hidden words. /settings lists them."
                )
            words -= {word} if word in words else alike
        return replace(self, hidden_words=tuple(sorted(words)))


def _parse_words(text: str) -> list[str]:
    words = dict.fromkeys(split_words(lower(text)))
    for word in words:
        if not is_word(word) or len(word) > MAX_LETTERS:
            raise InputError(
                f"{quote(word)} isn't a word. Give words of up to {MAX_LETTERS} letters, "
                "with spaces between them."
            )
    return list(words)
