"""Decide which entries are words, and what alphabet they are in."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain, islice

from core.errors import InputError
from core.languages import LANGUAGES, ReadingRules
from core.letters import MAX_LETTERS, MIN_LETTERS, Alphabet, fold, is_word, lower, normal, script_of
from core.reading.decoding import cleaned, decode, unpacked
from core.reading.evidence import (
    HEADING,
    articles_in,
    language_of,
    spread,
    variants,
    without_article,
    without_note,
)
from core.reading.forms import entries_of
from core.reading.limits import (
    MAX_ENTRIES,
    MAX_OWN_SENSES,
    MAX_SPELLINGS,
    check_entries,
    check_words,
)
from core.reading.report import NAME, Report, Skipped, UnreadError
from core.reading.workbooks import is_a_workbook, sheets_of
from core.wording import listing, plural, quote

_TOO_FEW_TO_JUDGE = 20
_LEXICON_MARKS = "#+$^·*"  # Lists mark which lexicon a word is in, its inner hooks, or a hard word.
_GARBLED_ACCENT = re.compile("Ã[\xa0-\xbf\u0152-\u2122]")  # UTF-8, read as Windows-1252.

_TOO_LONG = f"over {MAX_LETTERS} letters"
_TOO_MANY_SPELLINGS = f"over {MAX_SPELLINGS} spellings of one word"
_REPEAT, _OTHER_ALPHABET = "repeated", "another alphabet"
_NO_LOSS = (_REPEAT, "one letter", "comment", HEADING)
_FIXES = {
    _TOO_MANY_SPELLINGS: "Choose its language, to keep its accented letters distinct.",
    _OTHER_ALPHABET: "Check the language, and that the file is saved as UTF-8.",
}


@dataclass(frozen=True)
class WordList:
    words: list[str]  # Distinct, in lower case, with their accents.
    alphabet: Alphabet
    report: Report
    definitions: dict[str, str] = field(default_factory=dict)  # With tabs between the senses.
    is_foreign: bool = False  # Whether it is known to be in another language than English.
    nouns: frozenset[str] = frozenset()  # The words that its language spells with a capital.


def read_word_list(raw: bytes, rules: ReadingRules | None = None) -> WordList:
    """Read a file in any form that is understood."""
    raw, rules = unpacked(raw), rules or ReadingRules()
    if is_a_workbook(raw):
        return _read_workbook(raw, rules)
    if rules.sheet:
        raise InputError("That file isn't a workbook, so it has no sheets. Leave the sheet out.")
    decoded = decode(raw)
    report = Report(decoded.encoding)
    if decoded.is_a_guess:
        report.warnings.append(
            "The encoding is a guess. If words look wrong, save the file as UTF-8."
        )
    try:
        return _words_in(_entries_in(decoded.text, report, rules), rules, report)
    except InputError as error:
        if report.word_choices or report.left or report.skipped.keys() & _FIXES:
            raise UnreadError(str(error), report) from None
        if not decoded.is_a_guess:
            raise
        # What the refusal would quote is probably garbled.
        raise InputError(
            f"That file isn't UTF-8, or mixes encodings, and read as {decoded.encoding} it isn't "
            "a word list. Save it as UTF-8, and try again."
        ) from None


def _read_workbook(raw: bytes, rules: ReadingRules) -> WordList:
    """Read the chosen sheets. Each finds its own heading and columns."""
    report = Report("a workbook")
    sheets = report.choose_sheets(sheets_of(raw), rules.sheet)
    entries: list[str] = []
    columns_read = set()
    try:
        for name, text in sheets.items():
            try:
                entries += _entries_in(text, report, rules)
            except InputError as error:
                if len(sheets) == 1:
                    raise
                report.warnings.append(f"The sheet {quote(name)} wasn't read. {error}")
            columns_read.add((report.words_from, report.definitions_from))
        if len(columns_read) > 1:  # No one choice of column would suit them all.
            report.word_choices, report.meaning_choices, report.words_from = {}, {}, ""
        report.form = report.form.replace(" with tabs", "").replace("by tabs", "into cells")
        report.encoding = f"{len(sheets)} sheets" if len(sheets) > 1 else report.encoding
        return _words_in(entries, rules, report)
    except InputError as error:
        raise UnreadError(f"{error} {report.unread_sheets}".rstrip(), report) from None


def _entries_in(text: str, report: Report, rules: ReadingRules) -> list[str]:
    entries = list(islice(filter(None, entries_of(cleaned(text), report, rules)), MAX_ENTRIES + 1))
    check_entries(len(entries))
    return entries


def _words_in(typed: list[str], rules: ReadingRules, report: Report) -> WordList:
    if articles := articles_in(list(map(without_note, spread(typed)))):
        taken_off = listing(map(quote, sorted(articles)), "or")
        report.warnings.append(f"Where an entry begins with {taken_off}, the next word was taken.")

    def spellings_of(entry: str) -> list[str]:
        return variants(without_article(without_note(entry), articles))

    # Its words alone can mislead: le pain, le four and la main are all spelt like English ones.
    language = rules.language or report.language or language_of(articles)
    has_capital_nouns = language is not None and language.capitalised_words
    if has_capital_nouns and rules.keep_names is None:
        rules = rules._replace(keep_names=True)
    entries = chain.from_iterable(map(spellings_of, typed))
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

    def words_of(entry: str) -> list[str]:
        return [lower(_tidied(spelling), rules.extra) for spelling in spellings_of(entry)]

    definitions = _definitions_of(words, report, words_of)
    # The first sample is the first row's word, so that a heading among the words shows.
    first = next((word for word in words_of(typed[0]) if word in words), words[0])
    sampled = dict.fromkeys([first, words[len(words) // 2], words[-1]])
    report.samples = [(word, definitions.get(word, "")) for word in sampled]
    report.kept = len(words)
    report.alphabet = alphabet.span + (
        f" with {alphabet.capitals(rules.extra)}" if rules.extra else ""
    )
    nouns = _capitalised(typed, words_of) & set(words) if has_capital_nouns else frozenset()
    is_foreign = language not in (None, LANGUAGES["en"])
    return WordList(words, alphabet, report, definitions, is_foreign, nouns)


def _capitalised(entries: list[str], words_of: Callable[[str], list[str]]) -> frozenset[str]:
    """Give the words that have a capital wherever they come, as in "Hund" and "der Hund"."""
    with_capital: set[str] = set()
    without: set[str] = set()
    for entry in entries:
        for word in words_of(entry):
            written = word.capitalize()
            has_capital = written in entry and written.lower() == word  # ß has no capital.
            (with_capital if has_capital else without).add(word)
    return frozenset(with_capital - without)


def _tidied(entry: str) -> str:
    """Take an entry's marks off, and compose its accents."""
    if len(entry) > 2 * MAX_LETTERS:  # Composing takes time by the square of a run of accents.
        return ""
    if not entry.isalpha():
        entry = entry.rstrip(_LEXICON_MARKS).lstrip("·")
    return entry if entry.isascii() or not is_word(entry) else normal(entry)


def _by_case(entries: Iterable[str], report: Report) -> tuple[dict[str, None], dict[str, None]]:
    """Keep the entries made of letters, in order: those in lower case, and the others."""
    in_lower_case: dict[str, None] = {}
    capitalised: dict[str, None] = {}
    for count, typed in enumerate(entries, 1):
        if not count % 50_000:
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
    """Skip the capitalised entries as names if they are the minority, unless the rules say."""
    in_capitals = 2 * sum(map(str.isupper, capitalised)) > len(words) + len(capitalised)
    report.has_mixed_case = bool(words and capitalised and not in_capitals)
    keep = len(capitalised) >= len(words) if rules.keep_names is None else rules.keep_names
    for entry in capitalised:
        if report.has_mixed_case and not keep:
            report.skip(NAME, entry)
        elif (word := lower(entry, rules.extra)) in words:
            report.skip(_REPEAT, entry)
        else:
            words[word] = None
    return list(words)


def _check_mostly_read(kept: int, report: Report, rules: ReadingRules) -> None:
    """Refuse a reading that loses more entries than it keeps, or in a short list say so."""
    counts = {why: one.count for why, one in report.skipped.items() if why not in _NO_LOSS}
    if rules.keep_names is False:
        counts.pop(NAME, None)  # As asked.
    lost, read = sum(counts.values()), kept + report.skipped.get(_REPEAT, Skipped()).count
    report.is_partial = lost > read
    is_too_many = report.is_partial and (lost >= _TOO_FEW_TO_JUDGE or lost > 4 * read)
    if kept and (rules.partial or not is_too_many):
        return
    report.left = kept
    reasons = (
        f"{skipped.count:,} ({why}, like {skipped.examples[0]})"
        for why, skipped in report.skipped.items()
    )
    lead = f"Most of that file would be left unread: only {plural(kept, 'word')} can be kept"
    chief = max(counts, key=counts.__getitem__, default="")
    fix = _FIXES.get(chief, "" if kept else "Give a text file with one word a line.")
    raise InputError(
        f"{lead if kept else 'That file has no usable words'}. "
        f"Skipped: {', '.join(reasons) or 'nothing'}. {fix}".rstrip()
    )


def _definitions_of(
    words: list[str], report: Report, words_of: Callable[[str], list[str]]
) -> dict[str, str]:
    """Take the words' senses out of the report, which goes on to be shown."""
    senses: defaultdict[str, dict[str, None]] = defaultdict(dict)
    while report.senses:
        entry, texts = report.senses.popitem()
        for word in words_of(entry):
            senses[word] = dict.fromkeys(texts) | senses[word]
    if any(len(texts) > MAX_OWN_SENSES for texts in senses.values()):
        report.warnings.append(f"Only a word's first {MAX_OWN_SENSES} senses were kept.")
    definitions = {
        word: "\t".join(islice(senses[word], MAX_OWN_SENSES)) for word in words if word in senses
    }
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
