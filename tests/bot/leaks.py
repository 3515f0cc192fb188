"""Tell which words in a message came from an answer, and whether each may be there."""

import ast
import functools
import re
import string
import unicodedata
from dataclasses import replace

from core import Dictionary
from core.dictionaries import bundled
from core.index.build import build_index
from core.index.groups import OwnDefinitions
from core.letters import Alphabet
from tests.support import ROOT

# A reflection of the alphabet keeps twins and anagrams, and no Caesar shift undoes it.
_REFLECTED = "hgfedcbazyxwvutsrqponmlkji"
_MAKE_UP = str.maketrans(string.ascii_letters, _REFLECTED + _REFLECTED.upper())
_LABELLED = ("slurs", "crude_words", "tactless_words")
_LISTED = ("praise", "things", "neutral_words", "unkind_words")
_FOR_LETTERS = {"o": "0", "i": "1", "e": "3", "a": "4", "s": "5", "t": "7"}


def made_up(text):
    """English with each letter swapped for another, so no word of the bot's own sentences."""
    return text.translate(_MAKE_UP)


HIDDEN = made_up("thunder")
assert "o" in HIDDEN
DISGUISES = {
    "as it is": HIDDEN,
    "cut out by a lock's rows": HIDDEN + made_up("feather"),
    "with a zero-width space": f"{HIDDEN[:3]}\u200b{HIDDEN[3:]}",
    "with a soft hyphen": f"{HIDDEN[:3]}\xad{HIDDEN[3:]}",
    "with an accent": f"{HIDDEN[:3]}\u0301{HIDDEN[3:]}",
    "spelled out": " ".join(HIDDEN),
    "with a digit": HIDDEN.replace("o", "0"),
}


def made_up_dictionary(monkeypatch):
    """The well-known bundled words, made up, with their grades and labels. Each means HIDDEN."""
    for name in _LABELLED:
        words = frozenset(map(made_up, getattr(bundled, name)(english=True)))
        monkeypatch.setattr(bundled, name, lambda english, words=words: words)
    for name in _LISTED:
        words = frozenset(map(made_up, getattr(bundled, name)()))
        monkeypatch.setattr(bundled, name, lambda words=words: words)
    grades = {made_up(word): grade for word, grade in bundled.english_words().items() if grade >= 5}
    meanings = OwnDefinitions.of(dict.fromkeys(grades, f"a {HIDDEN}"))
    index = replace(build_index(grades, Alphabet(), grades), definitions=meanings)
    return Dictionary("english", index)


def words_in(text):
    return set(re.findall("[a-z]{3,}", text.lower()))


@functools.cache
def own_words():
    """The words of the bot's own sentences and labels, which give no answer away."""

    def wording_in(node):
        is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_an_example = isinstance(node, ast.Call) and ast.unparse(node.func) == "Help"
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif not (is_a_docstring or is_an_example):
            for child in ast.iter_child_nodes(node):
                yield from wording_in(child)

    paths = [*(ROOT / "bot").rglob("*.py"), *(ROOT / "core").rglob("*.py")]
    trees = (ast.parse(path.read_text("utf-8")) for path in paths if "demo" not in path.parts)
    words = words_in(" ".join(text for tree in trees for text in wording_in(tree)))
    return words | {f"{word}s" for word in words}


@functools.cache
def _real_words():
    return {*bundled.english_words(), *bundled.first_names(), *own_words()}


def reads_as(word, text):
    """Whether a reader would see a word in a text. This shares no code with the bot's check."""
    parts = unicodedata.normalize("NFKD", text.lower())
    seen = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    letters, gap = (
        [f"[{letter}{_FOR_LETTERS.get(letter, '')}]" for letter in word],
        "[^a-z0-9]{1,3}",
    )
    spelled_out = rf"{gap.join(letters)}(?!{gap}[a-z]\b)"  # And not the start of a longer one.
    return bool(re.search(rf"(?<![a-z])({''.join(letters)}|{spelled_out})(?![a-z])", seen))


class Watcher:
    """Knows what a server and its games are keeping back, and finds where a message has any.

    In a made-up dictionary, every word of it in a message is a leak unless a rule here allows it.
    """

    def __init__(self, dictionary, answers="public"):
        self.dictionary, self.answers = dictionary, answers
        self.hidden, self.is_held_back = set(), lambda word: False

    def leaks_in(self, seen, path):
        for word in self.hidden:
            is_said_back = not seen.is_public and word in path.typed
            if not is_said_back and any(reads_as(word, text) for text in seen.everything):
                yield f"shows the hidden word {word}"
        for word in sorted((seen.covered | seen.uncovered) - _real_words()):
            is_open = word in seen.uncovered
            if (
                len(word) > 3
                and self.dictionary.find(word)
                and not self._allows(word, is_open, seen, path)
            ):
                yield f"shows {word} {'in the open' if is_open else 'behind a spoiler'}"

    def _allows(self, word, is_open, seen, path):
        is_typed = word in path.typed
        if not path.is_solver:  # A game's words are its players' own until its results.
            return not seen.is_public or "Results for" in seen.text
        if not seen.is_public and is_typed:
            return True
        if not (is_typed or self._may_be_given(word, is_open=is_open and not seen.is_a_file)):
            return False
        if not seen.is_public:
            return True
        if path.by_another or self.answers == "private":
            return False
        return is_typed or self.answers == "public" or not is_open

    def _may_be_given(self, word, *, is_open):
        is_crude = word in bundled.crude_words(english=True)
        is_kept_back = word in bundled.slurs(english=True) or self.is_held_back(word)
        return not (is_kept_back or (is_crude and is_open))
