from pathlib import Path

import pytest

from core import Dictionary
from core.index.build import build_index
from core.letters import Alphabet
from core.reading.reader import read_word_list

ROOT = Path(__file__).parents[1]
SIX = ["cheer", "fizzy", "jolly", "kneed", "letter", "relet"]


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"the reference file {name} is not beside the project")
    return path


def dictionary_of(words, *, common=(), hide=(), alphabet=None):
    index = build_index(words, alphabet or Alphabet(), set(common))
    return Dictionary("test", index, hide_slurs=False, hide=hide)


def foreign(text, **options):
    found = read_word_list(text.replace(" ", "\n").encode(), **options)
    return Dictionary("foreign", build_index(found.words, found.alphabet))


def words_of(answer):
    return [match.word for match in answer]
