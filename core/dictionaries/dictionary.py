"""A dictionary as the solvers see it: an index, a name, and the words to hide."""

from collections.abc import Iterable

from core.dictionaries import bundled
from core.errors import InputError
from core.index.groups import Index, LengthGroup


class Dictionary:
    """An indexed word list. Slurs are hidden unless `hide_slurs` is false."""

    def __init__(
        self, name: str, index: Index, *, hide_slurs: bool = True, hide: Iterable[str] = ()
    ) -> None:
        self.name = name
        self.index = index
        self.alphabet = index.alphabet
        self.english = index.english
        slurs = bundled.slurs(english=index.english) if hide_slurs else ()
        self._hidden_words = frozenset(map(self.alphabet.fold, [*slurs, *hide]))
        self.hidden = dict.fromkeys(index.groups, 0)
        for word in self._hidden_words:
            if found := self.find(word):
                self.hidden[len(word)] |= found

    def __len__(self) -> int:
        return self.index.size

    def __repr__(self) -> str:
        return f"<Dictionary {self.name!r} of {len(self):,} words>"

    def find(self, folded: str) -> int:
        """Every spelling of a word, hidden or not, as a set in the group of its length."""
        group = self.index.groups.get(len(folded))
        if group is None or not self.alphabet.spells(folded):
            return 0
        return group.starting_with(self.alphabet.encode(folded), group.everything)

    def hides(self, folded: str) -> bool:
        """Whether a word is not to be shown, be it in the list or not."""
        return folded in self._hidden_words

    def visible(self, group: LengthGroup, *, common: bool = False) -> int:
        return (group.flags.common if common else group.everything) & ~self.hidden[group.length]

    def require_english(self, feature: str, option: str) -> None:
        if not self.english:
            raise InputError(
                f"{feature} are known only for English, and {self.name} isn't an English list. "
                f"Leave out {option}."
            )
