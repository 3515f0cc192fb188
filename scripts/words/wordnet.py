"""Read WordNet's senses, leaving out those that it marks as slurs or obscenities."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
LONGEST_SENSE = 160

# The usage labels for ethnic slurs, disparagement, obscenity and trade names.
_LABELS = re.compile(r";u (06718862|06717170|07124340|06845599) n")
_SAYS_IT_OFFENDS = re.compile(
    r"offensive (term|name|word|slang)|(derogatory|disparaging|pejorative|contemptuous|obscene"
    r"|insulting|vulgar) (term|name|word|slang|reference|epithet)|ethnic slur|term of disparagement"
    r"|\([^)]*(offensive|derogatory|pejorative|disparag|vulgar)[^)]*\)|used (disparagingly|derog)"
    r"|(considered|now|sometimes|often|usually) (offensive|derogatory)|uncivilized people"
    r"|primitive (people|tribe)|subnormal intelligence|mentally deficient"
)
_LEADS_TO_AN_EXAMPLE = re.compile(
    r"[;,]? ?\b(as in e\.g\.|e\.g\.|as in|for example|(as|especially) in the (expression|phrase))$"
)
_SENSE_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    words: list[str]  # As they are written, the most usual first: New_York.
    text: str
    topic: int  # The number of its lexicographer's file: 5 is animals, and 18 people.
    links: int  # To other synsets. A central meaning has many.
    offends: bool


class Candidate(NamedTuple):
    """A sense that a word could be shown with."""

    synset: Synset
    uses: int  # How often WordNet's tagged texts use the word in this sense.


def read_candidates(slurs: Collection[str]) -> dict[tuple[str, str], list[Candidate]]:
    """Read every lemma's inoffensive senses in WordNet's order, by lemma and part of speech.

    Lemmas are in lower case, also those of names, and a phrase has _ for its spaces.
    """
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, number, times in map(str.split, _lines("cntlist.rev")):
        lemma, _, codes = key.partition("%")
        uses[lemma, _SENSE_KEY_PARTS[codes[0]], int(number)] += int(times)
    candidates = {}
    for name, part in PARTS.items():
        synsets = _read_synsets(name)
        for lemma, _, count, *rest in map(str.split, _lines(f"index.{name}")):
            candidates[lemma, part] = [
                Candidate(synset, uses[lemma, part, number])
                for number, offset in enumerate(rest[-int(count) :], 1)
                if not (synset := synsets[offset]).offends and not _says_any(synset.text, slurs)
            ]
    return candidates


def read_irregular_forms() -> dict[tuple[str, str], list[str]]:
    """Read forms such as GEESE, by lemma and part of speech."""
    forms = defaultdict(list)
    for name, part in PARTS.items():
        for form, *lemmas in map(str.split, _lines(f"{name}.exc")):
            for lemma in lemmas:
                forms[lemma, part].append(form)
    return forms


def notice() -> str:
    """Give the licence, which heads each data file."""
    lines = (FOLDER / "data.adv").read_text("utf-8").splitlines()
    return "".join(f"{line.strip().partition(' ')[2]}\n" for line in lines if line[0] == " ")


def _lines(name: str) -> list[str]:
    return [line for line in (FOLDER / name).read_text("utf-8").splitlines() if line[0] != " "]


@cache
def _read_synsets(name: str) -> dict[str, Synset]:
    synsets = {}
    for line in _lines(f"data.{name}"):
        head, gloss = line.split(" | ", 1)
        offset, topic, _, hex_count, *rest = head.split()
        end_of_words = 2 * int(hex_count, 16)
        text = gloss.partition('"')[0].strip(" ;:,").replace("`", "'")  # Examples are in quotes.
        if re.search(r"\([^)]*$", text):  # The example began inside brackets.
            text = text.rpartition("(")[0].strip(" ;:,")
        synsets[offset] = Synset(
            words=[word.partition("(")[0] for word in rest[:end_of_words:2]],
            text=_shortened(_LEADS_TO_AN_EXAMPLE.sub("", text)),
            topic=int(topic),
            links=int(rest[end_of_words]),
            offends=not text or bool(_LABELS.search(head) or _SAYS_IT_OFFENDS.search(text)),
        )
    return synsets


def _says_any(text: str, words: Collection[str]) -> bool:
    return any(word in words for word in re.findall("[a-z]+", text.replace("Negro", "negro")))


def _shortened(text: str) -> str:
    """Drop a long text's last clauses. One that is a single sentence stays whole."""
    for joint in reversed(list(re.finditer("; ", text))):
        before = text[: joint.start()]
        is_in_brackets = before.count("(") > before.count(")")
        if len(text) > LONGEST_SENSE and not is_in_brackets:
            text = before
    return text
