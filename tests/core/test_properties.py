"""Each solver against brute force, over every combination of its options."""

import itertools
import re
import string
from collections import Counter, defaultdict
from fnmatch import fnmatchcase
from itertools import combinations_with_replacement, pairwise, product
from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st

from core import (
    Anagram,
    Find,
    LockDesign,
    LockStrength,
    LockWords,
    MakeAWord,
    OneHand,
    Padlock,
    Twins,
    Word,
)
from core.engine.keyboards import LAYOUTS
from core.index import bits
from core.letters import Alphabet
from core.solvers.twins import suggest
from tests.support import dictionary_of, words_of

LETTERS = "abehqz"
VALUES = {"a": 1, "b": 3, "e": 1, "h": 4, "q": 10, "z": 10}
lengths = st.none() | st.integers(2, 6)
patterns = st.none() | st.text(LETTERS + "??***", min_size=1, max_size=5)


class Everyday(set):
    """The common words, with every word's familiarity."""

    def __init__(self, grades):
        super().__init__(word for word, grade in grades.items() if grade >= 6)
        self.grades = grades


@st.composite
def word_lists(draw, letters=LETTERS, longest=7, most=400):
    """All its words, the common ones, and the hidden ones."""
    chance = draw(st.randoms(use_true_random=True))
    size = draw(st.sampled_from([1, 10, 60, most]))
    words = sorted(
        {"".join(chance.choices(letters, k=chance.randint(2, longest))) for _ in range(size)}
    )
    grades = {word: chance.choice([0, 2, 5, 6, 7, 9]) for word in words}
    return (
        words,
        Everyday(grades),
        {w for w in words if chance.random() < 0.1},
    )


def indexed(word_list, alphabet=None):
    words, common, hidden = word_list
    return dictionary_of(words, common=common.grades, hide=hidden, alphabet=alphabet)


def check(answer, word_list, fits, order, *, common, pattern=None, low=None, high=None):
    words, everyday, hidden = word_list
    found = {
        word
        for word in (everyday if common else words)
        if (low or 2) <= len(word) <= (high or 64)
        and fnmatchcase(word, pattern or "*")
        and fits(word)
    }
    expected = sorted(found - hidden, key=order)
    assert words_of(answer) == expected
    assert (answer.total, answer.hidden) == (len(expected), len(found & hidden))
    assert answer.lengths == Counter(map(len, expected))
    assert not (answer.hint and found)
    for start, count in [(0, 1), (3, 7), (len(expected) // 2, 70), (max(len(expected) - 2, 0), 5)]:
        assert words_of(answer.page(start, count)) == expected[start : start + count]


@settings(max_examples=400)
@given(
    word_lists(),
    st.text(LETTERS + "?", min_size=1, max_size=9),
    st.sampled_from([None, "reuse", "tiles", "anagram"]),
    st.none() | st.text(LETTERS, min_size=1, max_size=2),
    patterns,
    st.sampled_from(["length", "score", "alpha", "familiar"]),
    lengths,
    st.none() | st.integers(6, 8),
    st.booleans(),
    st.none() | st.text(LETTERS, min_size=1, max_size=2),
)
def test_makeaword(word_list, letters, mode, must, pattern, sort, low, high, common, board):
    query = MakeAWord(
        letters,
        mode=mode,
        must=must,
        pattern=pattern,
        sort=sort,
        min=low,
        max=high,
        common=common,
        board=board,
    )
    answer, everyday = query.solve(indexed(word_list)), word_list[1]
    mode = mode or ("tiles" if "?" in letters or board or sort == "score" else "reuse")
    played = letters + (board or "")
    tiles = Counter(played * (99 if mode == "reuse" else 1))

    def blanks(word):
        return sorted((Counter(word) - tiles).elements())

    def score(word):
        return sum(map(VALUES.get, word)) - sum(map(VALUES.get, blanks(word)))

    def fits(word):
        whole = mode != "anagram" or len(word) == len(played)
        through = Counter(board) < Counter(word)
        return (
            whole
            and through
            and len(blanks(word)) <= letters.count("?")
            and Counter(must) <= Counter(word)
        )

    def order(word):
        by_length = (-len(word), -everyday.grades[word], word)
        first = {
            "length": 0,
            "score": -score(word),
            "alpha": word,
            "familiar": -everyday.grades[word],
        }
        return first[sort], by_length

    check(answer, word_list, fits, order, common=common, pattern=pattern, low=low, high=high)
    own = set(played) - {"?"}
    for match in answer:
        assert (sorted(match.blanks), match.score) == (blanks(match.word), score(match.word))
        assert match.common == (match.word in everyday)
        assert match.familiarity == everyday.grades[match.word]
        assert match.bingo == (mode != "reuse" and len(match.word) == 7 + len(board or ""))
        assert match.pangram == (mode == "reuse" and bool(own) and own <= set(match.word))
    once = Counter(letters + (board or ""))
    assert set(words_of(answer.anagrams)) == {
        word
        for word in words_of(answer)
        if len(word) == once.total() and (Counter(word) - once).total() <= letters.count("?")
    }
    assert answer.pangrams == sum(match.pangram for match in answer)


@given(
    word_lists("aehoqsz", 4),
    st.sampled_from(["left", "right"]),
    st.sampled_from(list(LAYOUTS)),
    st.sampled_from([None, "top", "home", "bottom"]),
    st.text("aehoqsz", max_size=3),
    patterns,
    lengths,
    st.sampled_from([None, 6]),
    st.booleans(),
)
def test_onehand(word_list, hand, layout, row, extra, pattern, low, high, common):
    rows = dict(zip(["top", "home", "bottom"], LAYOUTS[layout], strict=True))
    keys = extra + "".join(
        keys[:5] if hand == "left" else keys[5:]
        for name, keys in rows.items()
        if row in (None, name)
    )
    query = OneHand(
        hand, layout=layout, row=row, extra=extra, pattern=pattern, min=low, max=high, common=common
    )
    check(
        query.solve(indexed(word_list)), word_list, set(keys).issuperset,
        lambda word: (-len(word), -word_list[1].grades[word], word),
        common=common, pattern=pattern, low=low, high=high,
    )  # fmt: skip


@given(
    st.sets(st.text("aàeésßoö", min_size=2, max_size=3), min_size=1), st.text("àéßoö", max_size=4)
)
def test_onehand_goes_by_the_spelling(words, extra):
    keys = set("aes" + extra)
    answer = OneHand("left", extra=extra).solve(dictionary_of(words))
    assert set(words_of(answer)) == set(filter(keys.issuperset, words))


alphabets = st.sampled_from(["abc", "abcde", string.ascii_lowercase])


def turned(word, shift, letters):
    return "".join(letters[(letters.index(char) + shift) % len(letters)] for char in word)


@given(st.data(), alphabets, st.booleans())
def test_padlock(data, letters, common):
    words, everyday, hidden = word_list = data.draw(word_lists(letters, 3))
    word = data.draw(st.text(letters, min_size=2, max_size=3))
    answer = Padlock(word, common=common).solve(indexed(word_list, Alphabet(letters)))
    rows = [(turned(word, shift, letters), shift) for shift in range(1, len(letters))]
    found = [row for row in rows if row[0] in (everyday if common else words)]
    assert [twin[:2] for twin in answer.twins] == [row for row in found if row[0] not in hidden]
    assert answer.hidden == sum(row in hidden for row, _ in found)
    assert answer.rows[1:] == [None if row in hidden else row for row, _ in rows]


@given(st.data(), alphabets, st.booleans(), st.sampled_from([None, 2, 3]))
def test_twins_and_suggestions(data, letters, common, length):
    words, everyday, hidden = word_list = data.draw(word_lists(letters, 4, 150))
    dictionary = indexed(word_list, Alphabet(letters))
    groups = defaultdict(list)
    grades = everyday.grades
    for word in sorted(everyday if common else words, key=lambda word: (-grades[word], word)):
        groups[turned(word, -letters.index(word[0]), letters)].append(word)
    whole = [
        group for group in groups.values() if len(group) > 1 and length in (None, len(group[0]))
    ]
    whole.sort(key=lambda g: (-len(g[0]), -grades[g[1]], -grades[g[0]], g[0]))
    shown = ([word for word in group if word not in hidden] for group in whole)
    expected = [group for group in shown if len(group) > 1]
    answer = Twins(length, common=common).solve(dictionary)
    assert [group.words for group in answer] == expected
    assert [group.words for group in answer.page(2, 5)] == expected[2:7]
    for group in answer:
        assert [turned(group.words[0], twin.shift, letters) for twin in group.twins] == group.words
    assert answer.total == len(expected)
    assert answer.hidden == sum(word in hidden for group in whole for word in group)
    if not (common or length):
        starting = {word for group in expected for word in group if word[0] == "b"}
        assert set(suggest(dictionary, "B", limit=999)) == starting


@st.composite
def locks(draw):
    faces = draw(st.integers(2, 5))
    dial = st.permutations(LETTERS + "_").map(lambda letters: "".join(letters[:faces]))
    return draw(st.lists(dial, min_size=2, max_size=4))


@given(word_lists(longest=4), locks(), patterns, st.booleans(), st.data())
def test_real_locks(word_list, dials, pattern, common, data):
    words, everyday, hidden = word_list
    dictionary, lock = indexed(word_list), " ".join(dials)
    spelled = {"".join(setting).rstrip("_") for setting in product(*dials)}
    check(
        LockWords(lock, pattern=pattern, common=common).solve(dictionary), word_list,
        spelled.__contains__,
        lambda word: (word not in everyday, -len(word), -everyday.grades[word], word),
        common=common, pattern=pattern,
    )  # fmt: skip
    visible = set(everyday if common else words) - hidden
    strength = LockStrength(lock=lock, common=common).solve(dictionary)
    assert (strength.settings, strength.words) == (
        len(dials[0]) ** len(dials),
        len(spelled & visible),
    )

    gate = "".join(data.draw(st.sampled_from(dial)) for dial in dials)
    rows = [
        (
            "".join(
                turned(face, shift, dial) for face, dial in zip(gate, dials, strict=True)
            ).rstrip("_"),
            shift,
        )
        for shift in range(1, len(dials[0]))
    ]
    twins = Padlock(gate, lock=lock, common=common).solve(dictionary).twins
    assert [twin[:2] for twin in twins] == [row for row in rows if row[0] in visible]


@settings(max_examples=5)
@given(word_lists("abcd", 2))
def test_design_finds_the_optimum_of_a_tiny_lock(word_list):
    words = word_list[0]
    dials = [a + b for a, b in product("abcd", repeat=2) if a < b]
    best = max(sum(w[0] in one and w[1] in two for w in words) for one in dials for two in dials)
    assert LockDesign(2, letters=2).solve(dictionary_of(words)).words == best


@given(word_lists(longest=4), st.text(LETTERS, min_size=2, max_size=3))
def test_word(word_list, word):
    words, everyday, hidden = word_list
    card = Word(word).solve(indexed(word_list))
    visible = set(words) - hidden
    assert (card.known, card.withheld) == (word in visible, word in hidden)
    assert card.common == (word in visible & everyday)
    assert card.score == sum(map(VALUES.get, word))
    assert set(words_of(card.anagrams)) == {
        w for w in visible - {word} if sorted(w) == sorted(word)
    }
    assert card.hooks == tuple(
        "".join(c for c in LETTERS if hooked(c) in visible)
        for hooked in (lambda c: c + word, lambda c: word + c)
    )
    assert card.hand == ("left" if "h" not in word else "right" if set(word) == {"h"} else None)


@given(
    st.lists(st.booleans(), min_size=1, max_size=300),
    st.integers(0, 310),
    st.none() | st.integers(1, 99),
)
def test_slots(flags, skip, limit):
    places = [place for place, flag in enumerate(flags) if flag]
    assert bits.slots(bits.from_flags(flags), len(flags), skip, limit) == places[skip:][:limit]


@given(st.integers(0, 255), st.lists(st.integers(0, 255), max_size=9), st.integers(-1, 17))
def test_in_at_least(among, sets, threshold):
    words = [1 << place for place in range(8)]
    enough = [word for word in words if sum(bool(word & one) for one in sets) >= threshold]
    assert bits.in_at_least(among, sets, threshold) == among & sum(enough)


def fits_pattern(tokens, word, digits=None):
    digits = digits or {}
    if not tokens:
        return not word
    token, *rest = tokens
    if token == "*":
        return any(fits_pattern(rest, word[at:], digits) for at in range(len(word) + 1))
    if token.isdigit() and word:
        digits = {token: word[0]} | digits
        fits = digits[token] == word[0] and len(set(digits.values())) == len(digits)
    else:
        fits = re.match(
            {"?": ".", "_": ".", "@": "[aeiou]", "#": "[^aeiou]"}.get(token, token), word
        )
    return bool(fits) and fits_pattern(rest, word[1:], digits)


def digits_are_allowed(tokens):
    digits = sum(map(str.isdigit, tokens))
    looks_like_a_length = digits == 1 and tokens[-1].isdigit()
    return not (looks_like_a_length or (digits and tokens.count("*") >= 3))


@settings(max_examples=400)
@given(
    word_lists(longest=5),
    st.lists(st.sampled_from([*"ab?._**@#1123", "[abq]", "[^ez]"]), min_size=1, max_size=5).filter(
        digits_are_allowed
    ),
    st.text(LETTERS, max_size=1),
    st.text(LETTERS, max_size=1),
    st.booleans(),
)
def test_find(word_list, tokens, must, without, common):
    answer = Find("".join(tokens), must=must, without=without, common=common).solve(
        indexed(word_list)
    )

    def fits(word):
        allowed = max(tokens.count(without), must.count(without))
        within = not without or word.count(without) <= allowed
        return fits_pattern(tokens, word) and must in word and within

    check(answer, word_list, fits, lambda w: (-word_list[1].grades[w], -len(w), w), common=common)


@given(
    st.sets(st.text("aeäöhsol", min_size=2, max_size=4), min_size=1), st.sampled_from(list(LAYOUTS))
)
def test_alternating_hands(words, layout):
    sides = {key: column < 5 for row in LAYOUTS[layout] for column, key in enumerate(row)}
    assert set(words_of(OneHand("alternating", layout=layout).solve(dictionary_of(words)))) == {
        word
        for word in words
        if sides.keys() >= set(word) and all(sides[a] != sides[b] for a, b in pairwise(word))
    }


def rows_of(gate, dials):
    turns = range(1, len(dials[0]))
    return {
        n: "".join(turned(f, n, dial) for f, dial in zip(gate, dials, strict=True)) for n in turns
    }


@settings(max_examples=200)
@given(word_lists("abc", 6), st.booleans(), st.booleans(), st.data())
def test_near_twins_and_inside_words(word_list, real, common, data):
    words, everyday, hidden = word_list
    faces = (
        st.permutations("abc_").map(lambda faces: "".join(faces[:3])) if real else st.just("abc")
    )
    dials = data.draw(st.lists(faces, min_size=4, max_size=6))
    gate = "".join(data.draw(st.sampled_from(dial)) for dial in dials)
    query = Padlock(gate, lock=" ".join(dials) if real else None, common=common)
    answer = query.solve(indexed(word_list, Alphabet("abc")))
    visible, rows = set(everyday if common else words) - hidden, rows_of(gate, dials)
    settings_ = ("".join(setting) for setting in product(*dials))
    assert sorted(seen[:2] for seen in answer.near) == sorted(
        (setting.rstrip("_"), shift)
        for setting in settings_
        for shift, row in rows.items()
        if setting.rstrip("_") in visible and sum(map(str.__ne__, setting, row)) == 1
    )
    assert sorted(seen[:2] for seen in answer.inside) == sorted(
        (word, shift)
        for word in visible
        for shift, row in rows.items()
        if word in row and 4 <= len(word) < len(row.rstrip("_"))
    )


@given(word_lists(longest=4), locks(), st.data())
def test_a_locks_twins_and_nearest_words(word_list, dials, data):
    words, everyday, hidden = word_list
    dictionary, lock, size = indexed(word_list), " ".join(dials), len(dials[0])
    visible = set(words) - hidden
    groups = {
        frozenset(row.rstrip("_") for row in ["".join(gate), *rows_of(gate, dials).values()])
        & visible
        for gate in product(*dials)
    }
    found = [sorted(group.words) for group in Twins(lock=lock).solve(dictionary)]
    assert sorted(found) == sorted(sorted(group) for group in groups if len(group) > 1)

    near = "".join(data.draw(st.sampled_from(dial)) for dial in dials)

    def order(word):
        gaps = (
            abs(d.index(a) - d.index(b))
            for d, a, b in zip(dials, near, word.ljust(4, "_"), strict=False)
        )
        return sum(min(gap, size - gap) for gap in gaps), -len(word), -everyday.grades[word], word

    spelled = {"".join(setting).rstrip("_") for setting in product(*dials)}
    check(
        LockWords(lock, near=near).solve(dictionary),
        word_list,
        spelled.__contains__,
        order,
        common=False,
    )


@settings(max_examples=200)
@given(
    word_lists("abe", 4, 40),
    st.text("abe", min_size=2, max_size=8),
    st.integers(1, 4),
    st.booleans(),
    st.data(),
)
def test_anagram(word_list, text, most, common, data):
    words, everyday, hidden = word_list
    pool = sorted({*(everyday if common else words), "a"} - hidden)
    every = {
        phrase
        for count in range(1, most + 1)
        for phrase in combinations_with_replacement(
            [w for w in pool if Counter(w) <= Counter(text)], count
        )
        if sorted("".join(phrase)) == sorted(text) and phrase != (text,)
    }

    def solved(**options):
        return Anagram(text, words=most, common=common, **options).solve(indexed(word_list))

    def sets(answer):
        return sorted(tuple(sorted(phrase.words)) for phrase in answer)

    whole = solved()
    assert (sets(whole), whole.more, whole.cut_short) == (sorted(every), False, False)
    costs = [phrase.cost for phrase in whole]
    assert costs == sorted(costs)
    with (
        mock.patch("core.solvers.anagram.query.MAX_PHRASES", 3),
        mock.patch("core.solvers.anagram.search._ENOUGH", 5),
    ):
        best = solved()
    assert (best.total, best.more) == (len(costs[:3]), len(costs) > 3)
    assert [phrase.cost for phrase in best][:1] == costs[:1]
    if every:
        phrase = data.draw(st.sampled_from(sorted(every)).flatmap(st.permutations))
        word, lengths = phrase[0], list(map(len, phrase))
        assert sets(solved(including=word)) == sorted(one for one in every if word in one)
        assert sets(solved(excluding=word)) == sorted(one for one in every if word not in one)
        shaped = solved(lengths=",".join(map(str, lengths)))
        assert sets(shaped) == sorted(
            one for one in every if sorted(map(len, one)) == sorted(lengths)
        )
        assert all(list(map(len, one.words)) == lengths for one in shaped)
        start = "".join(phrase)[:2]
        assert sets(solved(pattern=f"{start}*")) == sorted(
            one
            for one in every
            if any("".join(order).startswith(start) for order in itertools.permutations(one))
        )
