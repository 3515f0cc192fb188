"""Decide which entries are words, and what alphabet they are in."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

from core.errors import InputError
from core.languages import ReadingRules
from core.letters import MAX_LETTERS, MIN_LETTERS, Alphabet, fold, is_word, lower, normal, script_of
from core.reading.cleaning import cleaned
from core.reading.columns import AmbiguousColumnsError, declines_definitions
from core.reading.decoding import decode
from core.reading.evidence import HEADING, variants
from core.reading.forms import entries_of
from core.reading.limits import MAX_SPELLINGS, check_entries, check_words
from core.reading.report import Report
from core.wording import percent, plural

_CAPITALISED_LIST = 0.98
_MANY_NAMES = 0.25
_TOO_FEW_TO_JUDGE = 20
_LEXICON_MARKS = "#+$^·"  # Scrabble lists mark which lexicon a word is in, and its inner hooks.
_GARBLED_ACCENT = re.compile("Ã[\xa0-\xbf\u0152-\u2122]")  # UTF-8, read as Windows-1252.

_TOO_LONG = f"over {MAX_LETTERS} letters"
_TOO_MANY_SPELLINGS = f"over {MAX_SPELLINGS} spellings of one word"
_REPEAT, _NAME, _OTHER_ALPHABET = "repeated", "capitalised, so a name", "another alphabet"
# A good list can have many of these.
_EXPECTED = ("apostrophe", "hyphen", "one letter", "comment", HEADING)
_FIXES = {
    _TOO_MANY_SPELLINGS: "Set letters (--alphabet-extra) to keep its accented letters distinct.",
    _NAME: "Set names (--keep-names) to keep them, or turn it off (--no-keep-names) to skip them.",
    _OTHER_ALPHABET: "Check the language, and that the file is saved as UTF-8.",
}


@dataclass(frozen=True)
class WordList:
    words: list[str]  # Distinct, in lower case, with their accents.
    alphabet: Alphabet
    report: Report
    definitions: dict[str, str] = field(default_factory=dict)


def read_word_list(raw: bytes, rules: ReadingRules | None = None) -> WordList:
    """Read a file in any form that is understood."""
    decoded = decode(raw)
    report = Report(decoded.encoding.upper())
    if decoded.is_a_guess:
        report.warnings.append(
            "The encoding is a guess. If words look wrong, save the file as UTF-8."
        )
    try:
        return _read(cleaned(decoded.text), rules or ReadingRules(), report)
    except InputError as error:
        if not decoded.is_a_guess or isinstance(error, AmbiguousColumnsError):
            raise
        # What the refusal would quote is probably garbled.
        raise InputError(
            f"That file isn't UTF-8, or mixes encodings, and read as {decoded.encoding} it isn't "
            "a word list. Save it as UTF-8, and try again."
        ) from None


def _read(text: str, rules: ReadingRules, report: Report) -> WordList:
    entries = chain.from_iterable(map(variants, entries_of(text, report, rules)))
    candidates = _without_names(*_by_case(entries, report), report, rules)
    alphabet = rules.alphabet or _alphabet_of(candidates, rules.extra)
    words = []
    spellings: Counter[str] = Counter()  # Of the words that have accents.
    for word in candidates:
        folded = alphabet.fold(word)
        if len(folded) < MIN_LETTERS:
            report.skip("one letter", word)
        elif len(folded) > MAX_LETTERS or len(word) > 2 * MAX_LETTERS:
            report.skip(_TOO_LONG, word)
        elif not alphabet.spells(folded):
            report.skip(_OTHER_ALPHABET, word)
        elif folded == word:
            words.append(word)
        elif spellings[folded] < MAX_SPELLINGS:
            spellings[folded] += 1
            words.append(word)
        else:
            report.skip(_TOO_MANY_SPELLINGS, word)
    _check_mostly_read(len(words), report, rules)
    check_words(len(words))
    definitions = _definitions_of(words, report, rules)
    sampled = dict.fromkeys([words[0], words[len(words) // 2], words[-1]])
    report.kept, report.samples = (
        len(words),
        [(word, definitions.get(word, "")) for word in sampled],
    )
    report.alphabet = alphabet.span + (
        f" with {alphabet.capitals(rules.extra)}" if rules.extra else ""
    )
    return WordList(words, alphabet, report, definitions)


def _tidied(entry: str) -> str:
    if not entry.isalpha():
        entry = entry.rstrip(_LEXICON_MARKS).lstrip("·")
    return entry if entry.isascii() or not is_word(entry) else normal(entry)


def _by_case(entries: Iterable[str], report: Report) -> tuple[dict[str, None], dict[str, None]]:
    """Keep the entries made of letters, in order: those in lower case, and the others."""
    in_lower_case: dict[str, None] = {}
    capitalised: dict[str, None] = {}
    for count, typed in enumerate(filter(None, entries), 1):
        if not count % 50_000:
            check_entries(count)
            check_words(max(len(in_lower_case), len(capitalised)))
        if len(typed) > 2 * MAX_LETTERS:
            report.skip(_fault_of(typed[: 2 * MAX_LETTERS]) or _TOO_LONG, typed)
            continue
        if "Ã" in typed and _GARBLED_ACCENT.search(typed):
            raise InputError(
                f"Accents are garbled in entries such as “{typed[:24]}”, as happens when a file "
                "mixes encodings. Save all of it as UTF-8."
            )
        entry = _tidied(typed)
        if not entry.isalpha() and (fault := _fault_of(entry)):
            report.skip(fault, typed)
            continue
        kind = in_lower_case if entry == entry.lower() else capitalised
        if entry in kind:
            report.skip(_REPEAT, entry)
        kind[entry] = None
    return in_lower_case, capitalised


def _fault_of(entry: str) -> str | None:
    characters = set(entry)
    if any(char.isspace() for char in characters):
        return "more than one word"
    if any(char.isnumeric() for char in characters):
        return "digits"
    if characters & set("'’"):
        return "apostrophe"
    if characters & set("-‐‑–"):
        return "hyphen"
    return None if is_word(entry) else "punctuation or symbols"


def _without_names(
    words: dict[str, None], capitalised: dict[str, None], report: Report, rules: ReadingRules
) -> list[str]:
    total = len(words) + len(capitalised)
    in_capitals = 2 * sum(map(str.isupper, capitalised)) > total
    if rules.keep_names or in_capitals or len(capitalised) >= _CAPITALISED_LIST * total:
        for entry in capitalised:
            if (word := lower(entry, rules.extra)) in words:
                report.skip(_REPEAT, entry)
            words[word] = None
        return list(words)
    for entry in capitalised:
        report.skip(_NAME, entry)
    if len(capitalised) > max(_MANY_NAMES * total, 1):
        report.warnings.append(
            f"{percent(len(capitalised), total)} of the entries were skipped as names. If they are "
            "ordinary words, as German nouns are, give the language or set names (--keep-names), "
            "and add the list again."
        )
    return list(words)


def _check_mostly_read(kept: int, report: Report, rules: ReadingRules) -> None:
    counts = {why: skipped.count for why, skipped in report.skipped.items()}
    read = kept + counts.pop(_REPEAT, 0)
    if rules.keep_names is False:
        counts.pop(_NAME, None)  # As asked.
    unread = sum(counts.values())
    unexpected = sum(count for why, count in counts.items() if why not in _EXPECTED)
    mostly_unread = unexpected > read or unread > 9 * read
    if kept and not (mostly_unread and unread >= _TOO_FEW_TO_JUDGE) and unexpected <= 4 * read + 5:
        return
    reasons = (
        f"{skipped.count:,} ({why}, like {skipped.examples[0]})"
        for why, skipped in report.skipped.items()
    )
    lead = f"Most of that file would be left unread: only {plural(kept, 'word')} can be kept"
    chief = max(counts, key=counts.__getitem__, default="")
    raise InputError(
        f"{lead if kept else 'That file has no usable words'}. "
        f"Skipped: {', '.join(reasons) or 'nothing'}. "
        + _FIXES.get(chief, "Give a text file with one word a line.")
    )


def _definitions_of(words: list[str], report: Report, rules: ReadingRules) -> dict[str, str]:
    """Take the words' definitions out of the report, which goes on to be shown."""
    by_word: dict[str, str] = {}
    if not declines_definitions(rules.definitions_from):
        for entry, text in report.definitions.items():
            for spelling in variants(entry):
                by_word.setdefault(lower(_tidied(spelling), rules.extra), text)
    report.definitions = {}
    definitions = {word: by_word[word] for word in words if word in by_word} if by_word else {}
    report.defined = len(definitions)
    return definitions


def _alphabet_of(words: list[str], extra: str) -> Alphabet:
    """Work out the alphabet of the script that most of the words are in."""
    initials = Counter(word[0] for word in words)
    scripts: Counter[str] = Counter()
    for initial, count in initials.items():
        scripts[script_of((fold(initial) or initial)[0])] += count
    used = set(fold(" ".join(set("".join(words))), extra)) - {" "}
    script = max(scripts, key=scripts.__getitem__, default="LATIN")
    alphabet = Alphabet.of_script(script, used, extra)
    return alphabet if len(alphabet) > 1 else Alphabet.of_script("LATIN", (), extra)
