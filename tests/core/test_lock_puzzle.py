"""The rules of a lock to crack."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, LockPuzzle, LockWords, set_lock_puzzle
from core.dictionaries import bundled
from core.games.lock_puzzle.setting import checked_clue, puzzle_with_a_clue
from tests.support import foreign, words_of


@settings(max_examples=200)
@given(st.text("aeiolmnrsbqz", min_size=4, max_size=8), st.integers(0, 99))
def test_only_the_secret_lines_the_rows_up(english, secret, seed):
    if not english.shows(secret):
        return
    puzzle = set_lock_puzzle(secret, english, seed)
    assert not any(map(english.find, puzzle.rows))
    for row in puzzle.rows:
        assert sum(puzzle.attempt(row).right) <= 2
    opened = puzzle.attempt(secret.upper())
    assert (opened.opens, opened.rows[0]) == (True, secret)
    assert set(opened.rows[1:]) <= bundled.things() | bundled.praise()
    assert LockPuzzle.from_code(puzzle.code) == puzzle
    assert secret not in puzzle.code
    assert len(puzzle.code) <= 65


def test_no_row_or_barrel_of_a_public_lock_spells_a_crude_word(english):
    rude = bundled.crude_words(english=True) | bundled.slurs(english=True)
    for seed in range(300):
        puzzle = set_lock_puzzle(None, english, seed)
        shown = " ".join([*puzzle.rows, *puzzle.barrels])
        assert [word for word in rude if len(word) > 2 and word in shown] == [], seed


def test_a_chosen_secret_is_a_thing_and_varies(english):
    secrets = {set_lock_puzzle(None, english, seed).secret for seed in range(30)}
    assert secrets <= bundled.things()
    assert len(secrets) > 25


def test_trying_any_everyday_word_that_still_fits_opens_it_in_a_few_tries(english):
    chance, tries = Random(0), []
    for seed in range(100):
        puzzle = set_lock_puzzle(None, english, seed)
        fitting = words_of(LockWords(" ".join(puzzle.barrels), common=True).solve(english))
        tries.append(0)
        while True:
            word = chance.choice(fitting)
            right = puzzle.attempt(word).right
            tries[-1] += 1
            if all(right):
                break
            fitting = [
                other
                for other in fitting
                if tuple(a == b for a, b in zip(word, other, strict=True)) == right
            ]
    assert 2.5 < sum(tries) / len(tries) < 5
    assert max(tries) <= 8


@pytest.mark.parametrize(
    ("secret", "cause"),
    [
        ("cat", "3 letters"), ("alexandra", "9 letters"), ("!!", "no letters"),
        ("r2d2 unit", "no digits"), ("жуки", "alphabet"), ("wogs", "hidden"), ("a wog", "hidden"),
    ],
)  # fmt: skip
def test_a_bad_secret_is_refused(english, secret, cause):
    with pytest.raises(InputError, match=cause):
        set_lock_puzzle(secret, english)


@pytest.mark.parametrize(
    ("clue", "secret", "cause"),
    [
        ("It's SARAH's", "Sarah", "has the secret"), ("s a r á h", "Sarah", "has the secret"),
        ("from Argentina", "Tina", "Argentina.? in your clue"), ("Mary Ann", "MaryAnn", "Mary Ann"),
        ("a pet", "", "both, or neither"), ("x" * 101, "Sarah", "at most 100"),
    ],
)  # fmt: skip
def test_a_bad_clue_is_refused(english, clue, secret, cause):
    with pytest.raises(InputError, match=cause):
        checked_clue(clue, secret, english)


def test_a_secret_that_only_straddles_words_is_not_in_the_clue(english):
    assert checked_clue("We met in a bar", "Tina", english) == "We met in a bar"


def test_a_chosen_secret_has_its_meaning_as_the_clue(english):
    for _ in range(30):
        puzzle, clue = puzzle_with_a_clue(english)
        [first, *_] = english.read_meanings([puzzle.secret])[puzzle.secret]
        assert clue.startswith(first.text.partition("; ")[0])
        assert puzzle.secret not in clue


@pytest.mark.parametrize("words", ["น้ำตา บ้าน แม่น้ำ ภาษา ดอกไม้", "किताब पानी भारत हिंदी नमस्ते"])
def test_a_script_with_combining_marks_is_refused(words):
    with pytest.raises(InputError, match="one letter on each face"):
        set_lock_puzzle(words.split()[0], foreign(words))


def test_a_clue_is_one_line(english):
    assert checked_clue("not\n here", "Sarah", english) == "not here"


@pytest.mark.parametrize(
    ("word", "cause"), [("sun", "3 letters"), ("sunnz", "Z isn't on barrel 5")]
)
def test_a_word_that_the_barrels_cannot_spell_is_refused(word, cause):
    with pytest.raises(InputError, match=cause):
        LockPuzzle(("sl", "nu", "nc", "kn", "ys"), "sunny").attempt(word)


@pytest.mark.parametrize("code", ["", "abcd", ".12", "abcde.12", "abcd.1x"])
def test_a_damaged_code_is_refused(code):
    with pytest.raises(InputError, match="can't read"):
        LockPuzzle.from_code(code)


def test_a_letter_of_its_own_survives_the_code():
    spanish = foreign("niño casa luz rojo pelo mesa vida tren azul flor duda", "es")
    puzzle = LockPuzzle.from_code(set_lock_puzzle("Niño", spanish, 0).code)
    assert (puzzle.secret, puzzle.attempt("NIÑO").opens) == ("niño", True)
