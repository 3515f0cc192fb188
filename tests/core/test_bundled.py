from pathlib import Path

import pytest

from core import MakeAWord, Padlock, Twins, Word, open_dictionary
from core.dictionaries import bundled
from core.solvers.twins import suggest
from scripts.build_dictionary import build
from tests.support import foreign, words_of


def test_size_and_corrections(english):
    assert 250_000 < len(english) < 260_000
    assert all(
        Word(word).solve(english).known
        for word in ["aa", "bot", "intro", "ling", "morph", "stat", "cafe"]
    )
    assert not any(Word(word).solve(english).known for word in ["bs", "ks", "kb", "lx", "london"])


def test_the_script_reproduces_the_bundled_files():
    scowl, readme = Path("/usr/share/dict/scowl"), Path("/usr/share/doc/scowl/README.gz")
    if not (scowl.is_dir() and readme.is_file()):
        pytest.skip("Debian's scowl package isn't installed")
    for name, text in build(scowl, readme).items():
        assert (bundled.DATA / name).read_text("utf-8") == text


@pytest.mark.parametrize("word", ["touch", "sake"])
async def test_a_slur_is_counted_but_never_offered(english, warm_home, word):
    unfiltered = await open_dictionary(home=warm_home, hide_slurs=False)
    shown = Padlock(word).solve(english)
    [slur] = {t.word for t in Padlock(word).solve(unfiltered).twins} - {t.word for t in shown.twins}
    assert shown.hidden == 1
    assert slur not in shown.rows
    assert slur not in suggest(english, slur)
    assert slur not in words_of(MakeAWord(slur).solve(english))
    assert not any(slur in group.words for group in Twins(len(slur)).solve(english))
    assert not Word(slur).solve(english).known


@pytest.mark.parametrize("word", ["spice", "queen", "butcher", "raccoon", "snigger", "night"])
def test_ordinary_words_stay(english, word):
    assert Word(word).solve(english).known


def test_an_english_slur_that_is_ordinary_elsewhere_stays_there():
    assert Word("abo").solve(foreign("abo zeitung")).known
