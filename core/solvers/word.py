"""Everything about one word."""

from dataclasses import KW_ONLY, dataclass
from urllib.parse import quote

from core.dictionaries.dictionary import Dictionary
from core.engine.matches import Match, spell
from core.engine.query import Query
from core.engine.racks import Rack, face_value
from core.errors import InputError
from core.letters import MIN_LETTERS, split_words
from core.solvers.makeaword import MakeAWord
from core.solvers.onehand import DEFAULT_LAYOUT, HANDS, Hand, Layout, keys_of
from core.solvers.padlock import Padlock, Twin

MAX_ANAGRAMS = 1000


def wiktionary(word: str) -> str:
    return f"https://en.wiktionary.org/wiki/{quote(word)}"


@dataclass(frozen=True)
class WordCard:
    word: str
    withheld: bool  # It is a hidden word, so nothing is said of it.
    spellings: list[str]
    common: bool | None  # None, like the score, in a list that isn't English.
    score: int | None
    anagrams: list[Match]
    twins: list[Twin]
    hidden: int
    hand: Hand | None  # None when it takes both, or keys that the layout lacks.
    typeable: bool

    @property
    def known(self) -> bool:
        return bool(self.spellings)

    @property
    def link(self) -> str:
        return wiktionary(self.word)

    @property
    def standing(self) -> str:
        if self.withheld:
            return "hidden"
        if not self.known:
            return "not in the dictionary"
        return {True: "an everyday word", False: "an uncommon word", None: "a word"}[self.common]

    @property
    def typing(self) -> str:
        if self.hand:
            return f"{self.hand} hand alone"
        return "both hands" if self.typeable else "not on these keys"


@dataclass(frozen=True)
class Word(Query[WordCard]):
    word: str
    _: KW_ONLY
    layout: Layout = DEFAULT_LAYOUT

    def solve(self, dictionary: Dictionary) -> WordCard:
        alphabet = dictionary.alphabet
        folded = alphabet.parse(self.word, "the word")
        if len(folded) < MIN_LETTERS:
            raise InputError("Words have at least two letters. Try a longer one.")
        withheld = dictionary.hides(folded)
        found = 0 if withheld else dictionary.find(folded)
        matches = (
            spell(Rack(dictionary), dictionary.index.groups[len(folded)], found) if found else []
        )
        spellings = [match.word for match in matches]
        typed = "".join(split_words(self.word)).lower()
        word = typed if typed in spellings else next(iter(spellings), folded)

        anagrams = MakeAWord(folded, mode="anagram", common=self.common).solve(dictionary)
        padlock = Padlock(folded, common=self.common).solve(dictionary)
        keys = {hand: set(keys_of(self.layout, hand)) for hand in HANDS}
        english = dictionary.english
        return WordCard(
            word=word,
            withheld=withheld,
            spellings=spellings,
            common=any(match.common for match in matches) if english else None,
            score=face_value(dictionary, folded),
            anagrams=[m for m in anagrams.page(0, MAX_ANAGRAMS) if m.word not in spellings],
            twins=padlock.twins,
            hidden=anagrams.hidden + padlock.hidden,
            hand=next((hand for hand in HANDS if keys[hand].issuperset(word)), None),
            typeable=set(word) <= keys["left"] | keys["right"],
        )
