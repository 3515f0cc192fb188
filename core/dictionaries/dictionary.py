"""A dictionary as the solvers see it: an index, a name, and the words to keep back."""

import asyncio
import copy
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.dictionaries import bundled
from core.dictionaries.disguises import Found, find_words
from core.dictionaries.entries import Entries, entry_letters
from core.dictionaries.meanings import MAX_SENSES, Definition, Meanings
from core.errors import InputError
from core.index.groups import EVERYDAY, Index, LengthGroup, WordSets
from core.letters import ONE_LETTER_WORDS

MASK = "•••"  # In place of a hidden word.

ByLength = dict[int, int]  # A set of words for each length.


class _Located(NamedTuple):
    """Some folded words, and which of an index's words they are."""

    words: frozenset[str]
    by_length: ByLength


class Shown(NamedTuple):
    """Those of some words that may be shown, and counts of the others."""

    words: int  # As a set.
    hidden: int
    held_back: int

    @property
    def left_out(self) -> "LeftOut":
        return LeftOut(self.hidden, self.held_back)


@dataclass(frozen=True)
class LeftOut:
    """How many words the settings hide from an answer, and how many more a game holds back."""

    hidden: int = 0
    held_back: int = 0

    def __add__(self, other: "LeftOut") -> "LeftOut":
        return LeftOut(self.hidden + other.hidden, self.held_back + other.held_back)

    def __bool__(self) -> bool:
        return bool(self.hidden or self.held_back)


# Every server's dictionary needs the same slurs and crude words located in an index.
_located_before: WeakKeyDictionary[Index, dict[frozenset[str], _Located]] = WeakKeyDictionary()


class Dictionary:
    """An indexed word list, which queries are solved against. Get one from `open_dictionary`.

    `name` is what answers call it, `alphabet` its letters, and `english` whether grades, scores and
    meanings apply to it.

    Hidden words are in no answer: slurs unless `hide_slurs` is false, and those in `hide`. Crude
    words are in answers unless `hide_crude` is set, but a `polite` dictionary never volunteers one,
    nor a proper word that is unfit to ask a channel for. By default it is polite if it hides slurs.

    >>> english.name, english.familiarity("the"), english.familiarity("qqq")
    ('english', 9, None)
    """

    def __init__(
        self,
        name: str,
        index: Index,
        *,
        hide_slurs: bool = True,
        hide: Iterable[str] = (),
        hide_crude: bool = False,
        polite: bool | None = None,
        meanings: Meanings | None = None,
        entries: Entries | None = None,
    ) -> None:
        self.name = name
        self.index = index
        self.alphabet = index.alphabet
        self.english = index.english
        self.entries = entries  # Only the bundled dictionary has names and phrases.
        self._meanings = meanings if index.english else None
        nothing = self._locate(())
        crude = self._locate_once(bundled.crude_words(english=index.english))
        kinds_hidden = [self._locate(hide)]
        if hide_slurs:
            kinds_hidden.append(self._locate_once(bundled.slurs(english=index.english)))
        if hide_crude:
            kinds_hidden.append(crude)
        self._hidden_words = frozenset().union(*(kind.words for kind in kinds_hidden))
        self.hidden = dict(nothing.by_length)
        for kind in kinds_hidden:
            for length, words in kind.by_length.items():
                self.hidden[length] |= words
        is_polite = hide_slurs if polite is None else polite
        tactless = self._locate_once(bundled.tactless_words(english=index.english))
        self._crude_words, self.crude = crude if is_polite else nothing
        self._tactless_words, self.tactless = tactless if is_polite else nothing
        self._held_back: ByLength = {}  # Those that aren't hidden anyway.
        self._between_games: Dictionary | None = None

    def __len__(self) -> int:
        return self.index.size

    def __contains__(self, word: object) -> bool:
        """Whether it has a word, such as a string or a `Match`, and doesn't hide it."""
        word = getattr(word, "word", word)
        folded = self.alphabet.fold(word) if isinstance(word, str) else ""
        return bool(self.find(folded)) and self.shows(folded)

    def __repr__(self) -> str:
        return f"<Dictionary {self.name!r} of {len(self):,} words>"

    @property
    def is_bundled(self) -> bool:
        return self.entries is not None

    @property
    def between_games(self) -> "Dictionary":
        """The same dictionary with no word held back."""
        return self if self._between_games is None else self._between_games

    def holding_back(self, word_sets: WordSets) -> "Dictionary":
        """Make a copy that hides more words, for as long as a game needs them kept back."""
        held = copy.copy(self)
        held.hidden, held._held_back = dict(self.hidden), dict(self._held_back)
        held._between_games = self.between_games
        for group, words in word_sets:
            more = words & ~held.hidden[group.length]
            held.hidden[group.length] |= more
            held._held_back[group.length] = held._held_back.get(group.length, 0) | more
        return held

    def find(self, folded: str) -> int:
        """Give every spelling of a word, hidden or not, as a set in the group of its length."""
        group = self.index.groups.get(len(folded))
        if group is None or not self.alphabet.spells(folded):
            return 0
        return group.starting_with(self.alphabet.encode(folded), group.everything)

    def familiarity(self, word: str) -> int | None:
        """Say how well known a word is, from 0 to 9, the best known.

        It is None for a word that the list lacks, and outside English.
        """
        folded = self.alphabet.fold(word)
        if not (self.english and (spellings := self.find(folded))):
            return None
        group = self.index.groups[len(folded)]
        return group.familiarity[group.size - spellings.bit_length()]

    # There are two ideas here. A word may be *shown* to someone who asked for it, unless it is
    # hidden or a game holds it back. It may be *offered* unasked only if it isn't tactless too.

    def shows(self, text: str) -> bool:
        """Whether a word or a phrase, in the list or not, may be shown to someone who asked."""
        return not any(map(self._keeps_back, self._words_in(text)))

    def shown(self, group: LengthGroup, words: int, *, common: bool = False) -> Shown:
        """Keep those of some words that may be shown, and with `common` only everyday ones."""
        if common:
            words &= group.flags.common
        if not (left_out := words & self.hidden[group.length]):
            return Shown(words, 0, 0)
        held_back = (left_out & self._held_back.get(group.length, 0)).bit_count()
        return Shown(words ^ left_out, left_out.bit_count() - held_back, held_back)

    def offers(self, text: str) -> bool:
        """Whether a word or a phrase may be shown to someone who didn't ask for it."""
        words = self._words_in(text)
        return self._tactless_words.isdisjoint(words) and not any(map(self._keeps_back, words))

    def offered(self, group: LengthGroup, *, common: bool = False) -> int:
        """Give the set of a group's words that may be offered."""
        shown = self.shown(group, group.everything, common=common)
        return shown.words & ~self.tactless[group.length]

    def is_crude(self, text: str) -> bool:
        """Whether a word or a phrase is one to cover where an answer has to include it."""
        return not self._crude_words.isdisjoint(self._words_in(text))

    def left_out(self, texts: Iterable[str]) -> LeftOut:
        """Count those of some texts that may not be shown."""
        kept_back = [text for text in texts if not self.shows(text)]
        held_back = sum(map(self.between_games.shows, kept_back))
        return LeftOut(len(kept_back) - held_back, held_back)

    def listed_in(self, group: LengthGroup, bundled_list: frozenset[str]) -> int:
        """Give the set of a group's words that are on one of the bundled lists."""
        return self._locate_once(bundled_list).by_length[group.length]

    def _words_in(self, text: str) -> list[str]:
        """Fold a word, or give a phrase's words and then all its letters run together."""
        folded = self.alphabet.fold(text)
        if folded.isalpha() or self.alphabet.spells(folded):
            return [folded]
        words = re.findall(r"[^\W\d_]+", folded)
        return [*words, "".join(words)]

    def _keeps_back(self, folded: str) -> bool:
        held_back = self._held_back.get(len(folded), 0)
        return folded in self._hidden_words or bool(held_back and held_back & self.find(folded))

    async def meanings(self, words: Iterable[str]) -> dict[str, list[Definition]]:
        """Give up to three senses of each word: the list's own, then the bundled ones."""
        words = [words] if isinstance(words, str) else list(map(str, words))
        # A look-up costs less than handing it to a thread would. Building the cache takes seconds.
        if self._meanings and not self._meanings.is_open:
            return await asyncio.to_thread(self.read_meanings, words)
        return self.read_meanings(words)

    def read_meanings(self, words: Iterable[str]) -> dict[str, list[Definition]]:
        """Do what `meanings` does, for a caller that may block while a file is read."""
        folded_words = {word: self.alphabet.fold(word) for word in words}
        wanted = set(folded_words.values())
        bundled_senses = self._meanings.of(wanted) if self._meanings and wanted else {}
        meanings = {}
        for word, folded in folded_words.items():
            senses = bundled_senses.get(folded, [])
            if own := self.index.definitions.get(word):
                senses = [*(Definition(word, "", text) for text in own.split("\t")), *senses]
            if not self.shows(folded):
                senses = []
            meanings[word] = [
                self._without_hidden_words(word, sense) for sense in senses[:MAX_SENSES]
            ]
        return meanings

    def read_entry_meanings(self, texts: Iterable[str]) -> dict[str, list[Definition]]:
        """Give the senses of names and phrases, by their letters. Those written so come first.

        It blocks while a file is read.
        """
        letters = {text: entry_letters(text) for text in texts}
        senses = self.entries.meanings.of(set(letters.values())) if self.entries and letters else {}
        meanings = {}
        for text in letters:
            shown = [one for one in senses.get(letters[text], []) if self.shows(one.lemma)]
            shown.sort(key=lambda sense: sense.lemma != text)
            distinct: dict[str, Definition] = {}  # UK and U.K. have the same senses.
            for sense in shown:
                distinct.setdefault(sense.text, sense._replace(text=self.masked(sense.text)))
            meanings[text] = list(distinct.values())
        return meanings

    def require_english(self, feature: str, option: str) -> None:
        """Refuse an `option` that needs a `feature` of English lists, unless this is one."""
        if not self.english:
            raise InputError(
                f"{feature} are known only for English, and {self.name} isn't an English list. "
                f"Leave out {option}."
            )

    def hidden_in(self, text: str) -> list[Found]:
        """Find the words of a person's text that may not be shown, as a reader would see them."""
        return find_words(text, self.alphabet, lambda word: not self.shows(word), self.is_everyday)

    def is_everyday(self, word: str) -> bool:
        """Whether most people know a word. Outside English, any word of the list counts."""
        folded = self.alphabet.fold(word)
        if not self.english:
            return bool(self.find(folded))
        return folded in ONE_LETTER_WORDS or (self.familiarity(folded) or 0) >= EVERYDAY

    def masked(self, text: str) -> str:
        """Blank out the words of a text that may not be shown."""
        for start, end, _ in reversed(self.hidden_in(text)):
            text = text[:start] + MASK + text[end:]
        return text

    def _without_hidden_words(self, word: str, sense: Definition) -> Definition:
        lemma = sense.lemma if self.shows(sense.lemma) else word
        return Definition(lemma, sense.part, self.masked(sense.text))

    def _locate_once(self, words: frozenset[str]) -> _Located:
        known = _located_before.setdefault(self.index, {})
        if words not in known:
            known[words] = self._locate(words)
        return known[words]

    def _locate(self, words: Iterable[str]) -> _Located:
        folded = frozenset(map(self.alphabet.fold, words))
        by_length = dict.fromkeys(self.index.groups, 0)
        for word in folded:
            if spellings := self.find(word):
                by_length[len(word)] |= spellings
        return _Located(folded, by_length)
