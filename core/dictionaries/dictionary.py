"""A dictionary as the solvers see it: an index, a name, and the words to keep back."""

import asyncio
import copy
import re
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.dictionaries import bundled
from core.dictionaries.entries import Entries, entry_letters
from core.dictionaries.meanings import MAX_SENSES, Definition, Meanings
from core.errors import InputError
from core.index.groups import Index, LengthGroup, WordSets

MASK = "•••"  # In place of a hidden word.

ByLength = dict[int, int]  # A set of words for each length.


class _Located(NamedTuple):
    """Some folded words, and which of an index's words they are."""

    words: frozenset[str]
    by_length: ByLength


class Sifted(NamedTuple):
    """Some words of one length, parted into those that may be shown and a count of the others."""

    shown: int
    hidden_count: int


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
        self.crude = (crude if is_polite else nothing).by_length
        self._tactless_words, self.tactless = tactless if is_polite else nothing
        self._held_back: ByLength = {}

    def __len__(self) -> int:
        return self.index.size

    def __contains__(self, word: object) -> bool:
        """Whether it has a word, such as a string or a `Match`, and doesn't hide it."""
        word = getattr(word, "word", word)
        folded = self.alphabet.fold(word) if isinstance(word, str) else ""
        return bool(self.find(folded)) and not self.hides(folded)

    def __repr__(self) -> str:
        return f"<Dictionary {self.name!r} of {len(self):,} words>"

    @property
    def is_bundled(self) -> bool:
        return self.entries is not None

    def holding_back(self, word_sets: WordSets) -> "Dictionary":
        """Make a copy that hides more words, for as long as a game needs them kept back."""
        held = copy.copy(self)
        held.hidden, held._held_back = dict(self.hidden), dict(self._held_back)
        for group, words in word_sets:
            held.hidden[group.length] |= words
            held._held_back[group.length] = held._held_back.get(group.length, 0) | words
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

    def hides(self, folded: str) -> bool:
        """Whether a word is not to be shown, be it in the list or not."""
        return self.always_hides(folded) or self.holds_back(folded)

    def always_hides(self, folded: str) -> bool:
        """Whether a word is hidden by the settings, and not just while a game lasts."""
        return folded in self._hidden_words

    def holds_back(self, folded: str) -> bool:
        """Whether a game is keeping a word back."""
        held = self._held_back.get(len(folded), 0)
        return bool(held and held & self.find(folded))

    def shows(self, word: str) -> bool:
        """Whether a word, as it is spelled, may be shown to someone who asked for it."""
        return not self.hides(self.alphabet.fold(word))

    def offers(self, word: str) -> bool:
        """Whether a word may be shown to someone who didn't ask for it."""
        folded = self.alphabet.fold(word)
        return folded not in self._tactless_words and not self.hides(folded)

    def sift(self, group: LengthGroup, words: int, *, common: bool = False) -> Sifted:
        """Take the hidden words out of a set, and with `common` the rare ones first."""
        if common:
            words &= group.flags.common
        hidden = words & self.hidden[group.length]
        return Sifted(words ^ hidden, hidden.bit_count()) if hidden else Sifted(words, 0)

    def visible(self, group: LengthGroup, *, common: bool = False) -> int:
        """Give the set of a group's words that may be shown to someone who asked."""
        return self.sift(group, group.everything, common=common).shown

    def offered(self, group: LengthGroup, *, common: bool = False) -> int:
        """Give the set of a group's words that the bot may volunteer."""
        return self.visible(group, common=common) & ~self.tactless[group.length]

    def offered_among(self, group: LengthGroup, words: frozenset[str]) -> int:
        """Give the set of a group's offered words that are on one of the bundled lists."""
        return self.offered(group) & self._locate_once(words).by_length[group.length]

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
            if self.hides(folded):
                senses = []
            meanings[word] = [
                self._without_hidden_words(word, sense) for sense in senses[:MAX_SENSES]
            ]
        return meanings

    def shows_entry(self, text: str) -> bool:
        """Whether a name or a phrase may be shown: no word in it is hidden, nor is all of it."""
        return all(map(self.shows, [entry_letters(text), *re.findall(r"[^\W\d_]+", text)]))

    def offers_entry(self, text: str) -> bool:
        return all(map(self.offers, [entry_letters(text), *re.findall(r"[^\W\d_]+", text)]))

    def read_entry_meanings(self, texts: Iterable[str]) -> dict[str, list[Definition]]:
        """Give the senses of names and phrases, by their letters. Those written so come first.

        It blocks while a file is read.
        """
        letters = {text: entry_letters(text) for text in texts}
        senses = self.entries.meanings.of(set(letters.values())) if self.entries and letters else {}
        meanings = {}
        for text in letters:
            shown = [one for one in senses.get(letters[text], []) if self.shows_entry(one.lemma)]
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

    def masked(self, text: str) -> str:
        """Blank out the hidden words in a text."""
        return re.sub(r"[^\W\d_]+", lambda word: word[0] if self.shows(word[0]) else MASK, text)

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
