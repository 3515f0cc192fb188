"""Answers as text: compact for a person, and one result a line for a pipe."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator

from core.dictionaries.dictionary import Dictionary
from core.engine.matches import Match
from core.engine.words import Words, by_length
from core.exports import Listing, plain_lines
from core.letters import capitals
from core.phrases import percent, plural, signed
from core.solvers.lock_design import Design
from core.solvers.locks import Strength
from core.solvers.makeaword import MadeWords
from core.solvers.padlock import PadlockAnswer
from core.solvers.twins import TwinGroups
from core.solvers.word import WordCard, wiktionary


def for_pipe(answer: object, dictionary: Dictionary, limit: int) -> Iterable[str]:
    if isinstance(answer, Listing):
        return plain_lines(answer, limit)
    return for_terminal(answer, dictionary, limit)


def for_terminal(answer: object, dictionary: Dictionary, limit: int) -> Iterable[str]:
    match answer:
        case Words():
            return _words(answer, limit)
        case TwinGroups():
            return _twins(answer, limit)
        case PadlockAnswer():
            return _padlock(answer, dictionary, limit)
        case Strength():
            return _strength(answer, dictionary)
        case Design():
            best = (
                f"The best dials found spell {plural(answer.words, 'word')} in {dictionary.name}:"
            )
            return [best, " ".join(answer.dials)]
        case WordCard():
            return _card(answer, dictionary, limit)
    raise TypeError(answer)


def _words(words: Words, limit: int) -> Iterator[str]:
    page = words.page(0, limit)
    if isinstance(words, MadeWords):
        yield f"{words.rule} {words.hint}".strip()
    for heading, matches in words.sections(page):
        yield _wrapped(heading, map(_marked, matches))
    marks = {
        "* everyday": any(match.common for match in page),
        "! uses every letter": any(match.pangram for match in page),
        "+X blanks": any(match.blanks for match in page),
    }
    legend = [mark for mark, used in marks.items() if used]
    yield _summary(words, "word", words.dictionary, limit, legend)


def _marked(match: Match) -> str:
    blanks = f"+{capitals(match.blanks)}" if match.blanks else ""
    return match.word + blanks + "*" * match.common + "!" * match.pangram


def _twins(groups: TwinGroups, limit: int) -> Iterator[str]:
    for heading, alike in by_length(groups.page(0, limit), groups.lengths):
        yield _wrapped(heading, ("/".join(group.words) for group in alike))
    yield _summary(groups, "group", groups.dictionary, limit)


def _padlock(answer: PadlockAnswer, dictionary: Dictionary, limit: int) -> Iterator[str]:
    yield f"{capitals(answer.word)} has the key {answer.key}."
    for twin in answer.twins[:limit]:
        yield f"{signed(twin.shift):>4}  {capitals(twin.word)}  {wiktionary(twin.word)}"
    yield _summary(answer, "twin", dictionary, limit)


def _strength(strength: Strength, dictionary: Dictionary) -> Iterator[str]:
    yield f"Settings: {strength.settings:,} ({strength.bits:.1f} bits)"
    yield f"With digits: {strength.digit_settings:,}"
    yield f"Words in {dictionary.name}: {strength.words:,} ({strength.word_bits:.1f} bits)"
    yield f"Settings that are words: {percent(strength.words, strength.settings)}"


def _card(card: WordCard, dictionary: Dictionary, limit: int) -> Iterator[str]:
    yield f"{capitals(card.word)}: {card.standing} ({dictionary.name})"
    if card.withheld:
        return
    twins = (f"{twin.word} ({signed(twin.shift)})" for twin in card.twins[:limit])
    yield f"Score: {'only for English lists' if card.score is None else card.score}"
    yield f"Anagrams: {', '.join(match.word for match in card.anagrams[:limit]) or 'none'}"
    yield f"Twins: {', '.join(twins) or 'none'}"
    yield f"Typing: {card.typing}"
    if card.hidden:
        yield f"Hidden: {card.hidden}"
    yield card.link


def _wrapped(heading: str, items: Iterable[str]) -> str:
    width = min(shutil.get_terminal_size().columns, 100)
    text = f"{heading}: {' '.join(items)}"
    return textwrap.fill(text, width, subsequent_indent="  ", break_long_words=False)


def _summary(
    answer: Listing,
    noun: str,
    dictionary: Dictionary,
    limit: int,
    legend: Iterable[str] = (),
) -> str:
    parts = [f"{plural(answer.total, noun)} in {dictionary.name}"]
    if answer.total > limit:
        parts.append(f"{limit:,} shown (--limit 0 for all)")
    if answer.hidden:
        parts.append(f"{answer.hidden:,} hidden")
    return " · ".join([*parts, *legend])
