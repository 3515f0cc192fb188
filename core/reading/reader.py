"""Decide which entries are words, and what alphabet they are in."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from core.errors import InputError
from core.letters import MAX_LETTERS, MIN_LETTERS, Alphabet, capitals, fold, script_of
from core.phrases import percent
from core.reading.decoding import decode
from core.reading.evidence import spread
from core.reading.forms import entries_of
from core.reading.limits import check_entries, check_words
from core.reading.report import Report, Skipped

_CAPITALISED_LIST = 0.98
_MANY_NAMES = 0.25
_TOO_LONG = f"over {MAX_LETTERS} letters"
_REPEAT = "repeated"
_NOT_WORDS = _PHRASE, _DIGITS, _SYMBOLS = "more than one word", "digits", "punctuation or symbols"


@dataclass(frozen=True)
class WordList:
    words: list[str]  # Distinct, in lower case, with their accents.
    alphabet: Alphabet
    report: Report


def read_word_list(raw: bytes, *, extra: str = "", keep_names: bool = False) -> WordList:
    """Read a file in any form that is understood. `extra` is from `parse_extra_letters`."""
    text, encoding, warnings = decode(raw)
    report = Report(encoding, warnings=warnings)
    entries = entries_of(text, report)
    candidates = _without_names(*_by_case(entries, report), report, keep_names)
    alphabet = _alphabet_of(candidates, extra)
    words = []
    for word in candidates:
        folded = alphabet.fold(word)
        if len(folded) < MIN_LETTERS:
            report.skip("one letter", word)
        elif len(folded) > MAX_LETTERS or len(word) > 2 * MAX_LETTERS:
            report.skip(_TOO_LONG, word)
        elif not alphabet.spells(folded):
            report.skip("another alphabet", word)
        else:
            words.append(word)
    repeats = report.skipped.get(_REPEAT, Skipped()).count
    junk = sum(skipped.count for why, skipped in report.skipped.items() if why in _NOT_WORDS)
    if not words or junk > 4 * (len(candidates) + repeats) + 5:
        reasons = (f"{why} ({skipped.examples[0]})" for why, skipped in report.skipped.items())
        raise InputError(
            f"That file has {'hardly any' if words else 'no'} usable words. "
            f"Skipped: {', '.join(reasons) or 'nothing'}. "
            "Give a text file with one word a line."
        )
    check_words(len(words))
    report.kept, report.examples = len(words), [word[:24] for word in spread(words, 3)]
    report.alphabet = alphabet.span + (f" with {capitals(extra)}" if extra else "")
    return WordList(words, alphabet, report)


def _by_case(entries: Iterable[str], report: Report) -> tuple[dict[str, None], dict[str, None]]:
    """The entries made of letters, in the file's order: those in lower case, and the others."""
    lower: dict[str, None] = {}
    capitalised: dict[str, None] = {}
    for count, entry in enumerate(entries, 1):
        if not count % 50_000:
            check_entries(count)
            check_words(max(len(lower), len(capitalised)))
        if len(entry) > 2 * MAX_LETTERS:
            report.skip(_fault_of(entry[: 2 * MAX_LETTERS]) or _TOO_LONG, entry)
            continue
        if entry.isalpha() and not entry.isascii():
            entry = unicodedata.normalize("NFKC", entry)
        if not entry.isalpha() and (fault := _fault_of(entry)) is not None:
            if entry:
                report.skip(fault, entry)
            continue
        kind = lower if entry == entry.lower() else capitalised
        if entry in kind:
            report.skip(_REPEAT, entry)
        kind[entry] = None
    return lower, capitalised


def _fault_of(entry: str) -> str | None:
    characters = set(entry)
    if any(char.isspace() for char in characters):
        return _PHRASE
    if any(char.isnumeric() for char in characters):
        return _DIGITS
    if characters & set("'’"):
        return "apostrophe"
    if characters & set("-‐‑–"):
        return "hyphen"
    # Some scripts write their vowels as marks.
    if entry[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in characters):
        return None
    return _SYMBOLS


def _without_names(
    lower: dict[str, None], capitalised: dict[str, None], report: Report, keep_names: bool
) -> list[str]:
    total = len(lower) + len(capitalised)
    in_capitals = 2 * sum(map(str.isupper, capitalised)) > total
    if keep_names or in_capitals or len(capitalised) >= _CAPITALISED_LIST * total:
        for entry in capitalised:
            if (word := entry.lower()) in lower:
                report.skip(_REPEAT, entry)
            lower[word] = None
        return list(lower)
    for entry in capitalised:
        report.skip("capitalised, so a name", entry)
    if len(capitalised) > max(_MANY_NAMES * total, 1):
        report.warnings.append(
            f"{percent(len(capitalised), total)} of the entries were skipped as names. If they are "
            "ordinary words, as German nouns are, set names (--keep-names) and add the list again."
        )
    return list(lower)


def _alphabet_of(words: list[str], extra: str) -> Alphabet:
    """That of the script that most of the words are in."""
    initials = Counter(word[0] for word in words)
    scripts: Counter[str] = Counter()
    for initial, count in initials.items():
        scripts[script_of((fold(initial) or initial)[0])] += count
    used = set(fold(" ".join(set("".join(words))), extra)) - {" "}
    script = max(scripts, key=scripts.__getitem__, default="LATIN")
    alphabet = Alphabet.of_script(script, used, extra)
    return alphabet if len(alphabet) > 1 else Alphabet.of_script("LATIN", (), extra)
