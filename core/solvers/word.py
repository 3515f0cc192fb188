"""Everything about one word."""

import re
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, NamedTuple

from core.dictionaries.bundled import first_names
from core.dictionaries.dictionary import Dictionary, LeftOut
from core.dictionaries.entries import Entry, entry_letters
from core.dictionaries.meanings import MAX_SENSES, Definition
from core.engine.answer import Answer, Fields, wiktionary
from core.engine.entries import entries_spelled
from core.engine.keyboards import DEFAULT_LAYOUT, SIDES, Side, keys_of
from core.engine.locks import Lock
from core.engine.matches import Match
from core.engine.query import Option, Query
from core.engine.racks import face_value
from core.engine.slips import slips_between, words_meant
from core.engine.twins import Twin, spellings_of, twins_in
from core.errors import InputError
from core.index.groups import EVERYDAY
from core.letters import MAX_LETTERS, MIN_LETTERS, fold, lower, split_words
from core.solvers.makeaword import MakeAWord
from core.wording import listing, signed

MAX_ANAGRAMS = 1000


class HookLetters(NamedTuple):
    """The letters that make another word when put in front, or behind."""

    front: str
    back: str


@dataclass(frozen=True, repr=False)
class WordCard(Answer):
    """What is known of one `word`.

    `known` says whether it is a word of the list, and `spellings` are its entries there. A
    hidden word is `withheld`, and then only `listed` is told: whether the list has it.

    `entries` are the names and phrases with its letters. `definitions` are
    up to three senses, of the word and of those entries. `common`, `familiarity` and `score` are
    as for a `Match`, and None outside English.

    `anagrams`, `twins` and `hooks` are the words and letters related to
    it, and `hidden` counts those left out. `hand` is the one that types it alone, if any, and
    `typeable` says whether the layout has its keys at all. `link` is its page in Wiktionary. If it
    is neither a word nor a name, `suggestions` are the nearest of either that are well known,
    within two slips.

    >>> card = Word("care").solve(english)
    >>> card.score, card.hand, card.hooks.front
    (6, 'left', 's')
    """

    dictionary: Dictionary
    word: str
    withheld: bool
    listed: bool
    spellings: list[str]
    definitions: list[Definition]
    common: bool | None
    familiarity: int | None
    score: int | None
    anagrams: list[Match]
    twins: list[Twin]
    hooks: HookLetters
    hidden: int
    hand: Side | None
    typeable: bool
    entries: list[Entry]
    suggestions: list[str] = field(default_factory=list)
    held_back: int = 0
    _unknown_phrase: str = ""  # With its spaces.

    @property
    def known(self) -> bool:
        return bool(self.spellings)

    @property
    def found_nothing(self) -> bool:
        return not (self.known or self.withheld or self.entries)

    @property
    def written(self) -> str:
        """The word as it is written, with the capitals and the spaces of a name or a phrase."""
        if self.entries and not self.known:
            return self.entries[0].text
        return self._unknown_phrase or self.word

    @property
    def page_title(self) -> str:
        """Its title in Wiktionary, where Paris and paris differ. The first sense decides."""
        first = self.definitions[0].lemma if self.definitions else ""
        title = first if first.lower() == self.written else self.written
        return self.dictionary.index.capitalised(title)

    @property
    def link(self) -> str:
        return wiktionary(self.page_title)

    @property
    def standing(self) -> str:
        if self.withheld:
            return "hidden"
        if not self.known and self.entries:
            kind = "a name" if self.entries[0].is_name else "a phrase"
            return f"{kind}, and not a word of this list"
        if not self.known:
            return "not in the dictionary"
        if self.common is None:
            return "a word"
        return "an everyday word" if self.common else "an uncommon word"

    @property
    def typing(self) -> str:
        if self.hand:
            return f"{self.hand} hand alone"
        return "both hands" if self.typeable else "not on these keys"

    def _gist(self) -> str:
        return self.standing if self.withheld else f"{self.word}, {self.standing}"

    def fields(self, limit: int) -> Fields:
        return {
            "word": self.word,
            "known": self.known,
            "listed": self.listed,
            "common": self.common,
            "familiarity": self.familiarity,
            "score": self.score,
            "hand": self.hand,
            "link": self.link,
            "hidden": self.hidden,
            "total": len(self.spellings),
            "results": [{"word": spelling} for spelling in self.spellings],
            "definitions": [sense._asdict() for sense in self.definitions],
            "entries": [entry._asdict() for entry in self.entries],
            "suggestions": self.suggestions,
            "anagrams": [match.word for match in self.anagrams[:limit]],
            "twins": [twin._asdict() for twin in self.twins[:limit]],
            "hooks": {side: list(letters) for side, letters in self.hooks._asdict().items()},
        }

    def text(self, limit: int) -> Iterator[str]:
        name, capitals = self.dictionary.name, self.dictionary.alphabet.capitals
        if self.withheld:
            yield f"That word is hidden. The {name} list {'has' if self.listed else 'lacks'} it."
            return
        yield f"{capitals(self.written)}: {self.standing} ({name})"
        for lemma, part, text in self.definitions:
            labels = ", ".join(filter(None, [part, "" if lemma == self.word else f"from {lemma}"]))
            yield f"  ({labels}) {text}" if labels else f"  {text}"
        if self.suggestions:
            yield f"  Did you mean {listing(self.suggestions, 'or')}?"
        elif not self.definitions:
            yield "  No meaning is on file."
        twins = (f"{twin.word} ({signed(twin.shift)})" for twin in self.twins[:limit])
        front, back = (" ".join(capitals(letters)) or "none" for letters in self.hooks)
        yield f"Score: {'only for English lists' if self.score is None else self.score}"
        yield f"Hooks: {front} in front; {back} behind"
        yield f"Anagrams: {', '.join(match.word for match in self.anagrams[:limit]) or 'none'}"
        yield f"Twins: {', '.join(twins) or 'none'}"
        yield f"Typing: {self.typing}"
        if self.hidden:
            yield f"Hidden: {self.hidden}"
        yield self.link


@dataclass(frozen=True)
class Word(Query[WordCard]):
    """Look one `word` up. `layout` is the keyboard on which to say which hand types it.

    >>> Word("geese").solve(english).definitions[0].lemma
    'goose'
    """

    name = command = "word"
    summary = "What a word means, whether the list has it, and its anagrams"
    reads_files = True

    word: Annotated[str, Option("The word to look up")]
    _: KW_ONLY
    layout: Annotated[str, Option(f"The keyboard (default: {DEFAULT_LAYOUT})")] = DEFAULT_LAYOUT

    def _check_common(self, dictionary: Dictionary) -> None:
        """Refuse nothing: most of a card is the same with or without `common`."""

    def find_answer(self, dictionary: Dictionary) -> WordCard:
        alphabet = dictionary.alphabet
        folded = self._letters(dictionary)
        if len(folded) < MIN_LETTERS:
            raise InputError("Words have at least two letters. Try a longer one.")
        found = entries_spelled(folded, dictionary)
        is_a_hidden_phrase = bool(found.left_out) and not (found.shown or dictionary.find(folded))
        withheld = not dictionary.shows(folded) or is_a_hidden_phrase
        matches = [] if withheld else spellings_of(folded, dictionary)
        spellings = [match.word for match in matches]
        typed = lower("".join(split_words(self.word)), alphabet.extra)
        word = typed if typed in spellings else next(iter(spellings), folded)

        entries = [] if withheld else _with_first_name(folded, found.shown, dictionary)
        entries = sorted(entries, key=lambda entry: entry.text.lower() != self.word.strip().lower())
        definitions = self._senses(word, entries, dictionary)
        is_unknown = not (withheld or spellings or definitions)
        phrase = self._as_a_phrase(dictionary) if is_unknown else ""
        suggestions = words_meant(folded, dictionary) if is_unknown and not phrase else []
        if _is_a_misspelling(folded, entries, suggestions):
            entries = []

        anagrams = MakeAWord(folded, mode="anagram", common=self.common).solve(dictionary)
        padlock = Lock.with_every_letter(len(folded), alphabet)
        rows = padlock.rows(padlock.setting(folded))
        twins, twins_left_out = twins_in(rows, dictionary, common=self.common)
        hooks, hooks_left_out = self._hooks(folded, dictionary)
        left_out = LeftOut(anagrams.hidden, anagrams.held_back) + twins_left_out + hooks_left_out
        keys = {side: set(keys_of(self.layout, side)) for side in SIDES}
        return WordCard(
            dictionary=dictionary,
            word=word,
            withheld=withheld,
            listed=bool(dictionary.find(folded)) or is_a_hidden_phrase,
            spellings=spellings,
            definitions=definitions,
            entries=entries,
            common=any(match.common for match in matches) if dictionary.english else None,
            familiarity=matches[0].familiarity if matches else None,
            score=face_value(dictionary, folded),
            anagrams=[m for m in anagrams.page(0, MAX_ANAGRAMS) if m.word not in spellings],
            twins=twins,
            hooks=hooks,
            hidden=left_out.hidden,
            held_back=left_out.held_back,
            hand=next((side for side in SIDES if keys[side].issuperset(word)), None),
            typeable=set(word) <= keys["left"] | keys["right"],
            suggestions=suggestions,
            _unknown_phrase=phrase,
        )

    def _as_a_phrase(self, dictionary: Dictionary) -> str:
        """Give what was typed if it is several words, and not just letters that are spaced out."""
        words = split_words(self.word)
        is_a_phrase = len(words) > 1 and any(len(word) > 1 for word in words)
        folded = dictionary.alphabet.fold(" ".join(words)).replace("-", " ")
        return dictionary.masked(" ".join(folded.split())) if is_a_phrase else ""

    def _letters(self, dictionary: Dictionary) -> str:
        """Fold what was typed. Except for hyphens, punctuation is taken only in a known entry."""
        try:
            return dictionary.alphabet.parse(self.word.replace("-", " "), "the word")
        except InputError:
            letters = entry_letters(self.word[:MAX_LETTERS])
            is_entry = (
                dictionary.alphabet.spells(letters) and entries_spelled(letters, dictionary).shown
            )
            if is_entry and not any(map(str.isdigit, self.word)):
                return letters
            if re.search(r"\w['’]\w", self.word):
                raise InputError(
                    "Word lists have no words with an apostrophe. Try one without."
                ) from None
            raise

    def _senses(self, word: str, entries: list[Entry], dictionary: Dictionary) -> list[Definition]:
        """Give a word's senses. If it is also a name or a phrase, the likelier reading leads."""
        as_word = dictionary.read_meanings([word])[word]
        typed = self.word.strip()
        alike = [entry for entry in entries if entry.text.lower() == typed.lower()]
        if not entries or (as_word and not alike):
            return as_word
        entry = min(alike or entries, key=lambda entry: entry.text != typed)
        as_entry = dictionary.read_entry_meanings([entry.text])[entry.text]
        if not as_entry and entry.text.lower() in first_names():
            as_entry = [Definition(entry.text, "noun", "a first name")]

        is_as_typed, is_well_known = entry.text == typed, entry.familiarity >= EVERYDAY
        word_is_rare = (dictionary.familiarity(word) or 0) < EVERYDAY
        signs_of_the_entry = sum([is_as_typed, is_well_known, word_is_rare])
        # One sign alone isn't enough to lead: a phone types Hope for hope, and few mean Bob.
        if signs_of_the_entry > 1 or not as_word or not typed.isalpha():
            return _both_readings(as_entry, as_word)
        return _both_readings(as_word, as_entry if signs_of_the_entry else [])

    def _hooks(self, folded: str, dictionary: Dictionary) -> tuple[HookLetters, LeftOut]:
        """Find the word's hooks, and count the words that they leave out."""
        group = dictionary.index.groups.get(len(folded) + 1)
        if group is None:
            return HookLetters("", ""), LeftOut()
        sides, left_out = [], LeftOut()
        for word_start, hook_place in ((1, 0), (0, -1)):
            words = group.everything
            for place, code in enumerate(dictionary.alphabet.encode(folded), word_start):
                words &= group.at[place][code]
            shown = dictionary.shown(group, words, common=self.common)
            words, left_out = shown.words, left_out + shown.left_out
            hooks = (code for code, having in enumerate(group.at[hook_place]) if words & having)
            sides.append(dictionary.alphabet.decode(hooks))
        return HookLetters(*sides), left_out


def _with_first_name(folded: str, entries: list[Entry], dictionary: Dictionary) -> list[Entry]:
    """Add the first name with these letters, if there is one and no entry is a name already."""
    name = first_names().get(folded) if dictionary.is_bundled else None
    return [*entries, Entry(name, 0)] if name and not any(e.is_name for e in entries) else entries


def _is_a_misspelling(folded: str, entries: list[Entry], suggestions: list[str]) -> bool:
    """Whether a name that nobody uses, such as Pharoah, is one slip from what people do write."""
    is_unused = not any(entry.familiarity for entry in entries)
    return is_unused and any(slips_between(folded, fold(word)) == 1 for word in suggestions)


def _both_readings(likelier: list[Definition], other: list[Definition]) -> list[Definition]:
    """Give the likelier reading's senses, but keep the last place for the other's first."""
    return [*likelier[: MAX_SENSES - len(other[:1])], *other[:1]]
