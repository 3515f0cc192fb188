"""Names, made locks and Caesar shifts, on the bundled dictionary."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core import Dictionary, InputError, LockStrength, LockWords, Padlock
from core.dictionaries import bundled
from core.engine.locks import PRESETS
from core.solvers.padlock.made_lock import left_off
from tests.support import SIX, dictionary_of, foreign


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Mary-Jane", "maryjane"),
        ("O'Brien", "obrien"),
        ("dark_knight", "darkknight"),
        ("Gamer123", "gamer"),
        ("Sam❤️", "sam"),
    ],
)
def test_a_name_is_taken_for_its_letters(english, typed, word):
    answer = Padlock(typed).solve(english)
    assert (answer.word, answer.only_letters_used, answer.decoded) == (word, True, None)


def test_cost_is_judged_on_the_folded_letters():
    assert Padlock("ﬃ" * 16).is_slow()
    assert not Padlock("f" * 16).is_slow()


@settings(max_examples=300)
@given(st.text("aeiourstlnmqz", min_size=3, max_size=10), st.integers(0, 9))
def test_a_made_lock_has_a_thing_on_every_other_row(english, word, deal):
    assume(word not in bundled.first_names())
    rows, dials = Padlock(word, make_lock=True, deal=deal).solve(english).made_lock
    assert (rows[0], len(rows) >= (6 if len(word) < 9 else 4)) == (word, True)
    assert ["".join(row).lower() for row in zip(*dials, strict=True)] == rows
    assert all(len(set(dial)) == len(dial) for dial in dials)
    assert set(rows[1:]) <= bundled.things()


def test_every_first_name_gets_only_praise_and_nearly_all_get_four_to_six_rows(english):
    names = bundled.first_names().values()
    locks = [Padlock(name, make_lock=True).solve(english).made_lock for name in names]
    assert {row for lock in locks for row in lock.rows[1:]} <= bundled.praise()
    assert sum(4 <= len(lock.rows) <= 6 for lock in locks) > 0.995 * len(locks)


@pytest.mark.parametrize("typed", ["José", "@Sarah", "sarah ❤️", "Min-jun", "Mary-Jane", "T O M"])
def test_a_first_name_is_known_however_it_is_written(english, typed):
    assert Padlock(typed, make_lock=True).solve(english).made_lock.rows[-1] in bundled.praise()


@pytest.mark.parametrize(
    "query",
    [
        Padlock("Auschwitz", make_lock=True),
        Padlock("George Floyd", make_lock=True),
        Padlock("@Sarah99", make_lock=True),
        Padlock("Sarah", reveals="idiot"),
    ],
)
def test_nothing_but_a_first_name_alone_is_praised(english, query):
    assert query.solve(english).made_lock.rows[-1] in bundled.things()


def test_praise_and_things_are_known_words_that_may_be_offered(english):
    words = bundled.praise() | bundled.things()
    assert [word for word in words if english.familiarity(word) < 5] == []
    assert [word for word in words if not english.offers(word)] == []


@pytest.mark.parametrize("word", ["kenneth", "alexandra", "pizza", "dictionary"])
def test_another_deal_gives_mostly_other_words(english, word):
    deals = [
        set(Padlock(word, make_lock=True, deal=deal).solve(english).made_lock.rows[1:])
        for deal in range(20)
    ]
    repeated = sum(len(one & following) for one, following in pairwise(deals))
    assert repeated < sum(map(len, deals)) / 2


def test_a_list_deals_fewer_rows_rather_than_other_words():
    words = ["lucky", "brave", "witty", "comet", "music", "idiot", "fraud"]
    made = Padlock("ethan", make_lock=True).solve(dictionary_of(words, common=words)).made_lock
    assert sorted(made.rows[1:]) == ["brave", "witty"]


def test_a_made_lock_can_be_used_as_a_lock(english):
    rows, dials = Padlock("sarah", make_lock=True).solve(english).made_lock
    assert [
        twin.word for twin in Padlock("sarah", lock=" ".join(dials)).solve(english).twins
    ] == rows[1:]


@pytest.mark.parametrize("reveals", ["james", "will you marry me", "alexandra"])
def test_a_gift_lock_can_be_pasted_though_a_barrel_repeats_a_face(english, reveals):
    rows, dials = Padlock("sarah", reveals=reveals).solve(english).made_lock
    for turn, word in enumerate(rows):
        pasted = Padlock(word, lock=f"`{' '.join(dials)}`").solve(english)
        assert [row.rstrip("_") for row in pasted.rows] == rows[turn:] + rows[:turn]


def test_a_repeated_face_is_one_setting_and_the_nearer_counts(english):
    assert LockStrength(lock="bcb aeo ttt").solve(english).settings == 6
    assert LockWords("bxxcxb aaaaaa tttttt", near="cat").solve(english).clicks("bat") == 2


@pytest.mark.parametrize(
    "typed",
    [
        "B C F, A E O, D G T", "B C F / A E O / D G T", "BCF;AEO;DGT", "BCF/AEO/DGT",
        "B,C,F A,E,O D,G,T", "B, C, F; A, E, O; D, G, T", "B/C/F, A/E/O, D/G/T",
        "B-C-F A-E-O D-G-T", "b c f | a e o | d g t", "BCF, AEO DGT,",
        "1: BCF 2: AEO 3: DGT", "1:BCF,2:AEO,3:DGT", "1. B C F 2. A E O 3. D G T.",
        "(1) BCF (2) AEO (3) DGT", "1 BCF 2 AEO 3 DGT", "1-BCF 2-AEO 3-DGT",
        "1 - B-C-F; 2 - A-E-O; 3 - D-G-T", "Dial 1 BCF Dial 2 AEO Dial 3 DGT",
        "dial 1: B, C, F dial 2: A, E, O dial 3: D, G, T",
        "Wheel #1 = BCF wheel #2 = AEO wheel3 DGT",
        "1st ring: BCF, 2nd ring: AEO, 3rd: DGT",
    ],
)  # fmt: skip
def test_barrels_are_taken_as_people_copy_them(english, typed):
    assert LockWords(typed).solve(english).lock.typed_out == "BCF AEO DGT"


@pytest.mark.parametrize("typed", ["1AB 2CD", "1 A B, 2 C D", "1-A-B 2-C-D"])
def test_a_digit_that_is_a_face_is_not_taken_for_a_barrels_number(english, typed):
    assert LockWords(typed).solve(english).lock.typed_out == "1AB 2CD"


def test_numbered_barrels_with_one_missing_are_refused(english):
    with pytest.raises(InputError, match="numbered 1 and 3"):
        LockWords("1: BCF 3: DGT").solve(english)


@pytest.mark.parametrize(
    ("word", "reveals"), [("sarah", "james"), ("jo", "marry"), ("alexandra", "yes")]
)
def test_a_made_lock_reveals_a_chosen_word(english, word, reveals):
    rows, dials = Padlock(word, reveals=reveals).solve(english).made_lock
    assert rows[:2] == [word, reveals]
    assert ["".join(row).lower().rstrip("_") for row in zip(*dials, strict=True)] == rows


@pytest.mark.parametrize(
    ("word", "reveals", "first_rows"),
    [
        ("Sarah", "Will you marry me?", "sarah will you marry me"),
        ("Mary Ann", "I do", "mary_ann i do"),
        ("happy birthday", None, "happy birthday"),
        ("happy birthday", "dear Sam", "happy birthday dear sam"),
        ("Sam", "will you go to the prom with me", "sam will you go to the prom with me"),
    ],
)
def test_a_phrase_gets_a_row_for_each_word(english, word, reveals, first_rows):
    rows, _ = Padlock(word, reveals=reveals, make_lock=True).solve(english).made_lock
    expected = [row.replace("_", " ") for row in first_rows.split()]
    assert rows[: len(expected)] == expected
    assert set(rows[len(expected) :]) <= bundled.things()


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Jo", ["jo"]),
        ("Krishnamoorthy", ["krishna", "moorthy"]),
        ("Mr Whiskers", ["mr whiskers"]),
        ("Mary-Jane O'Brien", ["mary jane", "obrien"]),
        ("Maria Guadalupe Hernandez Rodriguez", ["maria", "guadalupe", "hernandez", "rodriguez"]),
        ("n00b", ["n00b"]),
        ("José Straße", ["josé strasse"]),
        ("Sarah ツ", ["sarah"]),
        ("S A R A H", ["sarah"]),
    ],
)
@pytest.mark.parametrize("reveals", [None, "you are 40", "congratulations"])
def test_any_name_gets_a_lock_whose_barrels_can_be_pasted(english, name, rows, reveals):
    made = Padlock(name, make_lock=True, reveals=reveals).solve(english).made_lock
    assert made.rows[: len(rows)] == rows
    assert (reveals or "").replace(" ", "") in "".join(made.rows[len(rows) :])
    assert made.rows[-1] in bundled.things() | bundled.praise()
    assert Padlock(name, lock=" ".join(made.dials)).solve(english).pasted_rows == made.rows


def test_a_lock_with_digits_spells_only_its_letters(english):
    assert [match.word for match in LockWords("c4 a0 t_", near="cat").solve(english)][:1] == ["cat"]


def test_short_words_share_a_row_when_a_message_needs_the_room(english):
    message = "happy birthday to the best brother in the whole wide world"
    rows = Padlock("Jake", reveals=message).solve(english).made_lock.rows
    assert f"jake {message}" in " ".join(rows)


def test_a_real_locks_barrels_are_not_taken_for_a_made_ones(english):
    assert Padlock("sled", lock=PRESETS["wordlock-4"]).solve(english).pasted_rows == []


def test_a_phrase_of_too_many_words_is_refused(english):
    with pytest.raises(InputError, match="up to 10 rows, and that takes 11"):
        Padlock("sam", reveals="wonderful " * 10).solve(english)


def test_a_made_lock_has_no_hidden_word(english):
    dealt = Padlock("sarah", make_lock=True).solve(english).made_lock.rows[1:]
    hiding = Dictionary("english", english.index, hide=dealt)
    assert set(dealt).isdisjoint(Padlock("sarah", make_lock=True).solve(hiding).made_lock.rows)


def test_a_small_list_cannot_fill_a_lock():
    with pytest.raises(InputError, match="too few suitable words of 5 letters"):
        Padlock("sarah", make_lock=True).solve(dictionary_of(SIX, common=SIX))


@pytest.mark.parametrize(
    ("typed", "text", "shift"),
    [
        ("Khoor, Zruog!", "Hello, World!", 23),
        ("Grq'w zruub, eh kdssb", "Don't worry, be happy", 23),
        ("phhw ph dw wkh eulgjh rq Prqgdb", "meet me at the bridge on Monday", 23),
        (
            "Gur dhvpx oebja sbk whzcf bire gur ynml qbt.",
            "The quick brown fox jumps over the lazy dog.",
            13,
        ),
        ("Xiwxmrk 1 2 3 xiwxmrk", "Testing 1 2 3 testing", 22),
        ("Gzo'n zvo, Bmviyhv!", "Let's eat, Grandma!", 5),
        ("J dbo’u, Tjpcibo jto’u ifsf", "I can’t, Siobhan isn’t here", 25),
        ("L oryh brx, Fkulvwrskhu!", "I love you, Christopher!", 23),
        ("L oryh brx, Vdp!", "I love you, Sam!", 23),
        ("L oryh brx", "I love you", 23),
        ("jrrg qljkw", "good night", 23),
        ("Phuub Fkulvwpdv, Judqgsd", "Merry Christmas, Grandpa", 23),
        ("Glqqhu dw Oxljl'v rq Iulgdb", "Dinner at Luigi's on Friday", 23),
        ("qdgldrzhvphilyhsrxqgv", "nadiaowesmefivepounds", 23),
        ("Uv zbz", "Hi mom", 13),
        ("Khoor, Mhqqlihu!", "Hello, Jennifer!", 23),
        ("PHHWPHDWWKHEULGJH" * 5, "MEETMEATTHEBRIDGE" * 5, 23),
        ("Uryyb jbeyq. " * 38, "Hello world. " * 37 + "Hello world.", 13),
    ],
)
def test_a_caesar_shift_is_undone(english, typed, text, shift):
    assert Padlock(typed).solve(english).decoded == (text, shift)


@pytest.mark.parametrize(
    "typed",
    [
        "xqzt vbnm kjhg",
        "qzx vvkjw, pqqt xzj!",
        "Raj Das",
        "Neha Rao",
        "Anna Lee",
        "Priya Patel",
        "asdf qwer zxcv",
        "Mary Ann",
        "Li Wei",
        "Krzysztof",
    ],
)
def test_nothing_is_offered_where_no_shift_reads_well(english, typed):
    assert Padlock(typed).solve(english).decoded is None


def test_hardly_any_name_of_two_parts_is_shifted_unless_that_makes_words(english):
    chance, first_names = Random(0), list(bundled.first_names())
    surnames = ["li", "wu", "ng", "kim", "rao", "das", "ali", "fox", "diaz", "smith", "okafor"]
    names = [f"{chance.choice(first_names)} {chance.choice(surnames)}" for _ in range(1000)]
    decoded = filter(None, (Padlock(name).solve(english).decoded for name in names))
    words = [text.lower().split() for text, _ in decoded]
    assert sum(not all(map(english.find, both)) for both in words) <= 10


def test_the_guess_can_be_overruled_either_way(english):
    assert Padlock("Khoor, Zruog!", cipher=False).solve(english).decoded is None
    assert Padlock("Mary Ann", cipher=True).solve(english).decoded.text == "Drip Ree"


def test_a_twin_comes_before_a_shift():
    answer = Padlock("fkhhumroob").solve(dictionary_of(["cheerjolly", "cheer", "jolly"]))
    assert ([twin.word for twin in answer.twins], answer.decoded) == (["cheerjolly"], None)


def test_plain_text_is_said_to_need_no_shift(english):
    answer = Padlock("Meet me at noon").solve(english)
    assert (answer.decoded, answer.reads_as_typed) == (None, True)


def test_a_hidden_word_in_decoded_text_is_masked(english):
    answer = Padlock("Khoor, Zruog!").solve(Dictionary("english", english.index, hide=["world"]))
    assert (answer.decoded.text, answer.rows[23]) == ("Hello, •••!", None)


def test_a_lock_spells_first_names_too(english):
    names = LockWords("wordlock-4").solve(english).names
    assert ("Fred" in names, "Mark" in names) == (True, False)
    assert LockWords("wordlock-4", near="fre?").solve(english).names[0] == "Fred"
    assert LockWords("wordlock-4", pattern="?red").solve(english).names == ["Fred"]
    assert LockWords("wordlock-4").solve(dictionary_of(SIX)).names == []


def test_the_library_keeps_a_tactless_twin(english):
    assert "puke" in [twin.word for twin in Padlock("Joey").solve(english).twins]


def test_every_unkind_word_is_a_word_and_none_fills_a_lock(english):
    words = bundled.unkind_words()
    assert [word for word in words if not english.find(word)] == []
    assert words.isdisjoint(bundled.praise() | bundled.things())


@pytest.mark.parametrize(
    ("typed", "is_a_person"),
    {
        "Nala": True, "priyanka!": True, "Jean-Luc": True, "@dark_knight 99": True,
        "Mary Ann": False, "Sarah99": False, "bunny": False, "Auschwitz": False, "Xu Wei": False,
    }.items(),
)  # fmt: skip
def test_a_person_is_a_first_name_alone_or_a_mention(english, typed, is_a_person):
    answer = Padlock(typed).solve(english)
    assert (answer.gets_a_lock_unasked, answer.made_lock) == (is_a_person, None)


def test_nobody_gets_a_lock_unasked_from_a_list_whose_words_are_not_labelled():
    assert not Padlock("Anna").solve(foreign("laid bête nuit")).gets_a_lock_unasked


def test_a_cipher_lists_every_shift_once_with_the_likeliest_first(english):
    answer = Padlock("Khoor, Zruog!", cipher=True).solve(english)
    assert answer.shifts[0] == answer.decoded == ("Hello, World!", 23)
    assert sorted(shift for _, shift in answer.shifts) == list(range(1, 26))


def test_a_near_miss_is_only_ever_a_neutral_word(english):
    allowed = bundled.neutral_words() | bundled.things()
    words = Random(0).sample([word for word in bundled.english_words() if len(word) < 7], 500)
    misses = [seen.word for word in words if (seen := Padlock(word).solve(english).near_miss)]
    assert len(misses) > 100
    assert set(misses) <= allowed
    assert [word for word in allowed if not english.offers(word)] == []


def test_a_twin_is_drawn_whatever_is_inside_it():
    answer = Padlock("rohbx").solve(dictionary_of(["spicy", "spic"], hide=["spic"]))
    assert answer.faces(tactful=True)[1] == "SPICY"


@pytest.mark.parametrize(
    ("typed", "lost"),
    {
        "7:30": [":"], "$4.50!": ["$", "."], "-5 or 1/2": ["-", "/"], "Note: 1, 2": [],
        "a ❤ b ❤": ["❤"], "я тебя love": ["я", "тебя"], "Mary-Jane's años": [],
    }.items(),
)  # fmt: skip
def test_what_is_left_off_a_lock_includes_the_marks_in_a_number(english, typed, lost):
    assert left_off(typed, english.alphabet) == lost


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("DWWDF NDWGD ZQ", "ATTAC KATDA WN"),
        ("PHHWP HDWWK HROGE ULGJH", "MEETM EATTH EOLDB RIDGE"),
        ("kl Sulbd", "hi Priya"),
    ],
)
def test_groups_of_five_and_a_greeting_by_name_are_decoded(english, typed, text):
    assert Padlock(typed).solve(english).decoded.text == text


@pytest.mark.parametrize(
    ("typed", "text"),
    [("phhwphdwwkheulgjh", "meetmeatthe•••"), ("phhwp hdwwk heulg jh", "meetm eatth e•••")],
)
def test_a_hidden_word_is_masked_where_no_spaces_mark_it_out(english, typed, text):
    hiding = Dictionary("english", english.index, hide=["bridge"])
    assert Padlock(typed).solve(hiding).decoded.text == text


def test_a_crude_word_is_noticed_where_no_spaces_mark_it_out(english):
    assert Padlock("vdplvdzkruh").solve(english).tactless_shifts == {23}


@pytest.mark.parametrize("word", ["rex", "holocaust", "sarah"])
def test_each_deal_begins_with_another_word(english, word):
    deals = [Padlock(word, make_lock=True, deal=deal).solve(english) for deal in range(1, 5)]
    assert len({answer.made_lock.rows[1] for answer in deals}) == 4
