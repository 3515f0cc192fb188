"""What an anagram is asked to be, checked, searched for and ranked."""

import re
import unicodedata
from collections import Counter
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from core.dictionaries.dictionary import Dictionary
from core.dictionaries.entries import letters_of, words_in
from core.engine.entries import entries_made_of
from core.engine.options import Option
from core.engine.patterns import Pattern
from core.engine.query import Query
from core.errors import InputError
from core.letters import MAX_TYPED, MIN_LETTERS, Alphabet, split_words
from core.solvers.anagram.answer import MAX_PHRASES, Phrase, Phrases
from core.solvers.anagram.ranking import Ranking, varied
from core.solvers.anagram.search import Search
from core.solvers.anagram.shape import Shape
from core.wording import plural, quote

MAX_LETTERS = 30
MAX_WORDS = 5
USUAL_WORDS = 4
_LONG_TEXT = 22  # Letters, above which a phrase may need all the words.


@dataclass(frozen=True)
class Anagram(Query[Phrases]):
    """Find the words and phrases that use all the letters of a `text`, best first.

    `words` is the most in a phrase, and `lengths` gives each one's length as a crossword does:
    "5,4". A `pattern` gives its crossing letters: "d???y r???". `including` has words that each
    phrase must have, and `excluding` words to leave out.

    >>> Anagram("dormitory", lengths="4,5").solve(english).page(0, 1)[0].words
    ('room', 'dirty')
    """

    name = command = "anagram"
    summary = "The best words and phrases that use all your letters"
    slow = True

    text: Annotated[str, Option(f"A word, a name or a phrase, of up to {MAX_LETTERS} letters")]
    _: KW_ONLY
    words: Annotated[
        int | None,
        Option(f"The most words in a phrase, up to {MAX_WORDS}", range(1, MAX_WORDS + 1)),
    ] = None
    lengths: Annotated[
        str | None, Option("Each word's length in order, as a crossword gives them: 5,4")
    ] = None
    pattern: Annotated[
        str | None, Option("Crossing letters, with ? for the others: d???y r???")
    ] = None
    including: Annotated[str | None, Option("Words that each phrase has")] = None
    excluding: Annotated[str | None, Option("Words to leave out")] = None

    def find_answer(self, dictionary: Dictionary) -> Phrases:
        alphabet = dictionary.alphabet
        letters = alphabet.parse(_unpunctuated(self.text), "the text", most=MAX_LETTERS)
        if len(letters) < MIN_LETTERS:
            raise InputError("An anagram needs at least two letters. Try a longer text.")
        including = alphabet.parse_words(_unpunctuated(self.including or ""), "including")
        excluding = alphabet.parse_words(_unpunctuated(self.excluding or ""), "excluding")
        shape = self._shape(len(letters), alphabet)
        lengths = shape.lengths
        most = self._most_words(len(letters), lengths, including)
        rest = _letters_left(letters, including, excluding, alphabet)
        typed = list(map(alphabet.fold, split_words(_unpunctuated(self.text))))

        def fits(words: tuple[str, ...]) -> bool:
            return any(shape.orders([*including, *words]))

        def is_wanted(word: str) -> bool:
            has_place = not shape.has_pattern or bool(shape.starts(word))
            return has_place and alphabet.fold(word) not in excluding

        ranking = Ranking(dictionary)
        search = Search(
            dictionary,
            rest,
            _lengths_left(lengths, including, alphabet),
            word_cost=ranking.word_cost,
            accepts=fits if shape.has_pattern else None,
        )
        search.gather(common=self.common, wanted=is_wanted if excluding or self.pattern else None)
        free = most - len(including)
        # By each phrase's words in alphabetical order, so that an entry replaces its own words.
        phrases = {}
        for cost, words in search.best([free] if lengths else list(range(free + 1))):
            all_words = [*including, *sorted(words, key=len, reverse=True)]
            phrases[tuple(sorted(all_words))] = ranking.phrase(shape.orders(all_words), cost)

        entries = {}
        known = entries_made_of(letters, dictionary, common=self.common)
        for entry in reversed(known.shown):
            words = tuple(words_in(entry.text))
            has_included = not Counter(including) - Counter(words)
            is_allowed = set(excluding).isdisjoint(words) and dictionary.offers_entry(entry.text)
            if len(words) <= most and has_included and is_allowed and words in shape.orders(words):
                key, cost = tuple(sorted(words)), ranking.entry_cost(entry)
                if letters_of(entry.text) != letters and (
                    key not in phrases or cost < phrases[key].cost
                ):
                    phrases[key], entries[words] = Phrase(words, cost), entry.text

        others = [
            phrase
            for words, phrase in phrases.items()
            if len(words) != len(typed) or sorted(map(alphabet.fold, words)) != sorted(typed)
        ]
        return Phrases(
            dictionary=dictionary,
            typed=typed,
            letters=letters,
            most_words=most,
            including=including,
            lengths=lengths,
            phrases=varied(others, typed)[:MAX_PHRASES],
            entries=entries,
            total=min(len(others), MAX_PHRASES),
            more=len(others) > MAX_PHRASES,
            cut_short=search.cut_short,
            hidden=search.hidden.get(len(rest), 0),
            hidden_parts=sum(search.hidden.values()) + known.hidden,
        )

    def _shape(self, letters: int, alphabet: Alphabet) -> Shape:
        lengths = self._lengths(letters)
        if not self.pattern:
            return Shape(alphabet, lengths, [])
        pattern = Pattern.parse(self.pattern, alphabet)
        if pattern.middle or pattern.ends.digits:
            raise InputError(
                "An anagram's pattern can't have digits or a second star. Use ? there."
            )
        if pattern.size > letters or (pattern.size < letters and not pattern.starred):
            raise InputError(
                f"The pattern has {plural(pattern.size, 'letter')}, but the text has {letters}. "
                "Give a ? for each letter that you don't know."
            )
        if lengths and pattern.word_lengths not in ([], lengths):
            raise InputError("The pattern's spaces disagree with lengths. Leave one of them out.")
        if len(pattern.word_lengths) > MAX_WORDS:
            raise InputError(f"A phrase has at most {MAX_WORDS} words. Take some spaces out.")
        allowed = pattern.codes_allowed(letters, alphabet)
        return Shape(alphabet, lengths or pattern.word_lengths, allowed)

    def _lengths(self, letters: int) -> list[int]:
        if not self.lengths:
            return []
        parts = re.split(r"[\s,;+-]+", self.lengths.strip("() "))
        if len(parts) > MAX_WORDS or not all(re.fullmatch("[1-9][0-9]?", part) for part in parts):
            raise InputError(
                f"{quote(self.lengths)} isn't a list of lengths. Give up to {MAX_WORDS}, like 5,4."
            )
        lengths = list(map(int, parts))
        if sum(lengths) != letters:
            raise InputError(
                f"Those lengths add up to {sum(lengths)}, but the text has {letters} letters. "
                "Make them agree."
            )
        return lengths

    def _most_words(self, letters: int, lengths: list[int], including: list[str]) -> int:
        if self.words is not None and self.words < len(lengths):
            raise InputError(f"lengths has {len(lengths)} words. Raise words, or leave it out.")
        usual = USUAL_WORDS if letters <= _LONG_TEXT else MAX_WORDS
        most = len(lengths) or self.words or min(max(usual, len(including) + 2), MAX_WORDS)
        if len(including) > most:
            raise InputError(
                f"including has {len(including)} words, and a phrase at most {most}. Drop some."
            )
        return most


def _unpunctuated(text: str) -> str:
    """Drop punctuation, so that O'Neil is one word and Jean-Luc two."""
    categories = ((char, unicodedata.category(char)) for char in text[: MAX_TYPED + 1])
    return "".join(
        " " if kind == "Pd" or char in ",;" else "" if kind[0] == "P" else char
        for char, kind in categories
    )


def _letters_left(
    letters: str, including: list[str], excluding: list[str], alphabet: Alphabet
) -> str:
    left = Counter(letters)
    for word in including:
        shown = alphabet.capitals(word)
        if word in excluding:
            raise InputError(f"{shown} is both included and excluded. Take it out of one.")
        if lacking := Counter(word) - left:
            missing = alphabet.capitals("".join(lacking.elements()))
            raise InputError(f"The text has no {missing} left for {shown}. Include another word.")
        left -= Counter(word)
    return "".join(left.elements())


def _lengths_left(lengths: list[int], including: list[str], alphabet: Alphabet) -> list[int]:
    left = list(lengths)
    for word in including if lengths else ():
        if len(word) not in left:
            raise InputError(
                f"lengths has no place for {alphabet.capitals(word)}. Change one of them."
            )
        left.remove(len(word))
    return left
