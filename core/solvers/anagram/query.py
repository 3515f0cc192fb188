"""What an anagram is asked to be, and the checks on that."""

import re
import unicodedata
from collections import Counter
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from core.dictionaries.dictionary import Dictionary, LeftOut
from core.engine.entries import entries_made_of
from core.engine.patterns import Pattern, with_hyphens_as_breaks
from core.engine.query import Option, Query
from core.errors import InputError
from core.letters import MAX_TYPED, MIN_LETTERS, Alphabet, split_words
from core.solvers.anagram.answer import MAX_PHRASES, Phrases
from core.solvers.anagram.gathering import Shape, Wanted, merge_entries, phrases_of_words
from core.solvers.anagram.ranking import Ranking, varied
from core.solvers.makeaword import BLANK, MakeAWord
from core.wording import plural, quote

MAX_LETTERS = 30
MAX_WORDS = 5
USUAL_WORDS = 4
_LONG_TEXT = 22  # Letters, above which a phrase may need all the words.
_WRITTEN_LENGTHS = re.compile(r"\(\d\d?(?:[, -]+\d\d?)*\)$")  # As a crossword's clue ends: (5,4).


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
        wanted = self._parse(dictionary.alphabet)
        ranking = Ranking(dictionary)
        search, phrases = phrases_of_words(wanted, dictionary, ranking)
        known = entries_made_of(wanted.letters, dictionary, common=self.common)
        entries = merge_entries(phrases, known.shown, wanted, dictionary, ranking)
        others = [phrase for words, phrase in phrases.items() if not wanted.is_the_text(words)]
        left_out = sum(search.left_out.values(), known.left_out)
        blanks = BLANK * _blanks_in(self.text)
        return Phrases(
            dictionary=dictionary,
            typed=wanted.typed,
            letters=wanted.letters,
            most_words=wanted.most_words,
            including=wanted.including,
            lengths=wanted.shape.lengths,
            phrases=varied(others, wanted.typed)[:MAX_PHRASES],
            entries=entries,
            total=min(len(others), MAX_PHRASES),
            more=len(others) > MAX_PHRASES,
            cut_short=search.cut_short,
            hidden=search.left_out.get(len(wanted.rest), LeftOut()).hidden,
            hidden_parts=left_out.hidden,
            tactless=self._tactless_words(wanted, dictionary),
            with_blanks=wanted.letters + blanks if blanks else "",
            held_back=left_out.held_back,
        )

    def _tactless_words(self, wanted: Wanted, dictionary: Dictionary) -> list[str]:
        single = MakeAWord(wanted.letters, mode="anagram", common=self.common).solve(dictionary)
        return [
            word
            for word in (match.word for match in single.page(0, MAX_PHRASES))
            if not (dictionary.offers(word) or wanted.including or word in wanted.excluding)
            and any(wanted.shape.orders([word]))
            and not wanted.is_the_text((word,))
        ]

    def _parse(self, alphabet: Alphabet) -> Wanted:
        if written := _WRITTEN_LENGTHS.search(self.text[:MAX_TYPED].rstrip()):
            raise InputError(
                f"Take {quote(written[0])} out of the text, and give it as the lengths option."
            )
        letters = alphabet.parse(_unpunctuated(self.text), "the text", most=MAX_LETTERS)
        if len(letters) < MIN_LETTERS:
            raise InputError("An anagram needs at least two letters. Try a longer text.")
        including = alphabet.parse_words(_unpunctuated(self.including or ""), "including")
        excluding = alphabet.parse_words(_unpunctuated(self.excluding or ""), "excluding")
        shape = self._shape(len(letters), alphabet)
        return Wanted(
            alphabet=alphabet,
            typed=list(map(alphabet.fold, split_words(_unpunctuated(self.text)))),
            letters=letters,
            including=including,
            excluding=excluding,
            shape=shape,
            most_words=self._most_words(len(letters), shape.lengths, including),
            rest=_letters_left(letters, including, excluding, alphabet),
            lengths_left=_lengths_left(shape.lengths, including, alphabet),
            common=self.common,
        )

    def _shape(self, letters: int, alphabet: Alphabet) -> Shape:
        lengths = self._lengths(letters)
        if not self.pattern:
            return Shape(alphabet, lengths, [])
        pattern = Pattern.parse(self.pattern, alphabet)
        with_breaks = with_hyphens_as_breaks(self.pattern)
        if with_breaks and (pattern.starred or pattern.size > letters):
            pattern = Pattern.parse(with_breaks, alphabet)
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


def _blanks_in(text: str) -> int:
    """Count the signs that stand for letters. A question mark that ends a question isn't one."""
    words = text[:MAX_TYPED].split()
    is_a_question = sum(len(word) > 1 for word in words) > 1 and words[-1] != BLANK
    text = "".join(words).rstrip("?!") if is_a_question else "".join(words)
    return text.count(BLANK) + text.count("*")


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
