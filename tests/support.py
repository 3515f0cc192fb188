from pathlib import Path

import pytest

from core import Dictionary
from core.index.build import build_index
from core.index.groups import EVERYDAY
from core.languages import ReadingRules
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
    """`common` is the everyday words, or each word's familiarity."""
    grades = common if isinstance(common, dict) else dict.fromkeys(common, EVERYDAY)
    index = build_index(words, alphabet or Alphabet(), grades)
    return Dictionary("test", index, hide_slurs=False, hide=hide)


def foreign(text, language=None, extra="", keep_names=None):
    rules = ReadingRules.parse(language, extra, keep_names)
    found = read_word_list(text.replace(" ", "\n").encode(), rules)
    return Dictionary("foreign", build_index(found.words, found.alphabet))


def words_of(answer):
    return [match.word for match in answer]
