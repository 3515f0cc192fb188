"""Read WordNet's senses, leaving out names and slurs."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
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
_SENSE_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}


class Sense(NamedTuple):
    lemma: str
    part: str
    text: str


class Entry(NamedTuple):
    """A word as one part of speech."""

    senses: list[Sense]  # The commonest first.
    uses: int  # How often WordNet's tagged texts use it.


def read_entries(slurs: Collection[str]) -> list[Entry]:
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, times in map(str.split, _lines("cntlist.rev")):
        lemma, _, numbers = key.partition("%")
        uses[lemma, _SENSE_KEY_PARTS[numbers[0]]] += int(times)
    entries = []
    for name, part in PARTS.items():
        synsets = dict(_synsets(name, slurs))
        for lemma, _, count, *rest in map(str.split, _lines(f"index.{name}")):
            found = (synsets[offset] for offset in rest[-int(count) :] if offset in synsets)
            # The index is in lower case, but a synset spells a name with its capital.
            senses = [Sense(lemma, part, text) for words, text in found if lemma in words]
            if senses and lemma.isalpha():
                entries.append(Entry(senses, uses[lemma, part]))
    return entries


def read_irregular_forms() -> dict[tuple[str, str], list[str]]:
    """By lemma and part of speech."""
    forms = defaultdict(list)
    for name, part in PARTS.items():
        for form, *lemmas in map(str.split, _lines(f"{name}.exc")):
            for lemma in lemmas:
                forms[lemma, part].append(form)
    return forms


def notice() -> str:
    """The licence, which heads each data file."""
    lines = (FOLDER / "data.adv").read_text("utf-8").splitlines()
    return "".join(f"{line.strip().partition(' ')[2]}\n" for line in lines if line[0] == " ")


def _lines(name: str) -> list[str]:
    return [line for line in (FOLDER / name).read_text("utf-8").splitlines() if line[0] != " "]


def _synsets(name: str, slurs: Collection[str]) -> Iterator[tuple[str, tuple[list[str], str]]]:
    for line in _lines(f"data.{name}"):
        head, gloss = line.split(" | ", 1)
        offset, _, _, count, *rest = head.split()
        text = gloss.partition('"')[0].strip(" ;:,").replace("`", "'")  # Examples are in quotes.
        is_name = " @i " in head
        offends = _LABELS.search(head) or _SAYS_IT_OFFENDS.search(text)
        says_slur = any(
            word in slurs for word in re.findall("[a-z]+", text.replace("Negro", "negro"))
        )
        if text and not (is_name or offends or says_slur):
            words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
            yield offset, (words, _shortened(text))


def _shortened(text: str) -> str:
    while len(text) > LONGEST_SENSE and "; " in text:
        text = text.rpartition("; ")[0]
    if len(text) > LONGEST_SENSE:
        return text[: LONGEST_SENSE - 1].rpartition(" ")[0] + "…"
    return text
