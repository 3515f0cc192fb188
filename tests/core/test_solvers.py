"""Examples and refusals, on the bundled dictionary and on small foreign ones."""

from itertools import product

import pytest

from core import (
    Anagram,
    Find,
    InputError,
    LockDesign,
    LockStrength,
    LockWords,
    MakeAWord,
    OneHand,
    Padlock,
    Twins,
    Word,
    open_dictionary,
    solve,
)
from core.solvers.twins import suggest
from tests.support import dictionary_of, foreign, words_of


@pytest.mark.parametrize(
    "typed",
    ["FIZZY", " f, i z\tzy ", "fízzÿ", "fi\u0301zzy", "ＦＩＺＺＹ", "ﬁz\u200bzy", "f，izzy"],
)
async def test_input_is_forgiving(english, typed):
    answer = await solve(Padlock(typed), english)
    assert (answer.key, [twin[:2] for twin in answer.twins]) == ("DRAZ", [("kneed", 5)])


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (MakeAWord("abc1"), "“1” in your letters is a digit"),
        (MakeAWord("ab🔒"), "an emoji"),
        (MakeAWord("it's"), "punctuation"),
        (Padlock("ab " * 167), "at most 500 characters"),
        (Padlock("sarah", reveals="Sarah"), "in the gate already"),
        (Padlock("fred", reveals="anna", lock="wordlock-4"), "Leave out lock"),
        (Padlock("да"), "Spell it in Latin letters"),
        (Padlock("sarah", reveals="❤"), "can't show “❤”"),
        (Padlock(" , "), "no letters"),
        (Padlock("a"), "at least two"),
        (Padlock("a" * 501), "at most 500"),
        (Padlock("fred", lock="wordlock-4", cipher=True), "Leave out lock"),
        (MakeAWord("a" + " " * 5000), "at most 64"),
        (MakeAWord("abc", min=5, max=3), r"min \(5\) is above max \(3\)"),
        (MakeAWord("abc", max=0), "max must be from 2 to 64"),
        (MakeAWord("abc", mode="x"), "Choose reuse, tiles or anagram"),
        (MakeAWord("abc", pattern="a!c"), "in the pattern"),
        (MakeAWord("abc", must="?"), "in must"),
        (OneHand("up"), "Choose left, right, alternating or both"),
        (OneHand("left", layout="neo"), "type its three rows"),
        (OneHand("left", layout="qwert asdfghjkl zxcvbnm"), "top row needs 6 to 14 keys"),
        (OneHand("left", layout="qwertyuiop asdfghjkl zxcvbnq"), "“q” more than once"),
        (OneHand("left", extra="5"), "isn't a letter"),
        (Twins(1), "from 2 to 64"),
        (Padlock("FREX", lock="wordlock-4"), "X isn't on barrel 4"),
        (Padlock("FRE", lock="wordlock-4"), "barrel 4 has no blank"),
        (Padlock("FREDS", lock="wordlock-4"), "ends at barrel 4"),
        (LockWords("b c f, a e"), "Barrel 2 has 2 faces but barrel 1 has 3"),
        (LockWords("abc def gh"), "Barrel 3 has 2 faces"),
        (LockWords("abc d!f"), "in barrel 2 is punctuation"),
        (LockWords("wordlock-9"), "Choose wordlock-4, masterlock-4 or wordlock-5"),
        (LockWords("ab " * 17), "most is 16"),
        (LockStrength(), "either barrels"),
        (LockStrength(4, lock="wordlock-4"), "either barrels"),
        (LockDesign(17), "from 2 to 16"),
        (LockDesign(4, letters=27), "from 2 to 26"),
        (LockDesign(4, words="cat"), "CAT has 3 letters"),
        (LockDesign(2, letters=2, words="at be go"), r"3 letters on barrel 1 \(ABG\)"),
        (LockWords("bike lock"), "isn't a lock that I know"),
        (Twins(lock="abcdefghijklmnopqrstuvwxyz " * 8), "at most 20,000"),
        (OneHand("alternating", extra="b"), "one hand"),
        (Find("[ab"), "between brackets"),
        (Find("[^]"), "between brackets"),
        (Find("*1*2*"), "too costly"),
        (Find("?" * 65), "at most 64"),
        (Anagram("a" * 31), "at most 30"),
        (Anagram("..."), "no letters"),
        (Anagram("dormitory", words=6), "from 1 to 5"),
        (Anagram("dormitory", lengths="5,5"), "add up to 10"),
        (Anagram("dormitory (5,4)"), "give it as the lengths option"),
        (Anagram("dormitory", lengths="five"), "isn't a list of lengths"),
        (Anagram("dormitory", including="rooms"), "no S left for ROOMS"),
        (Anagram("dormitory", lengths="5,4", including="dry"), "no place for DRY"),
    ],
)
def test_refusals_name_the_cause(english, query, cause):
    with pytest.raises(InputError, match=cause):
        query.solve(english)


@pytest.mark.parametrize(
    ("tiles", "word", "made"),
    [
        ("TEL", "tell", False),
        ("LETTER", "relet", True),
        ("FI?", "fizz", False),
        ("PUZLE?", "puzzle", True),
    ],
)
def test_each_tile_is_played_once(english, tiles, word, made):
    assert (word in words_of(MakeAWord(tiles, mode="tiles").solve(english))) == made


def test_blanks_score_nothing(english):
    [best] = MakeAWord("PUZLE?", sort="score").solve(english).page(0, 1)
    assert (best.word, best.blanks, best.score) == ("puzzle", "z", 16)


def test_many_blanks_and_stars(english):
    assert (
        MakeAWord("?" * 15).solve(english).total == MakeAWord("?" * 64, max=15).solve(english).total
    )
    found = words_of(MakeAWord("?" * 15, pattern="******q").solve(english))
    assert "tranq" in found
    assert all(word.endswith("q") for word in found)


def test_a_must_letter_that_is_missing_is_explained(english):
    assert "G, which the letters lack" in MakeAWord("alnoit", must="g").solve(english).hint


def test_a_word_may_end_before_a_final_blank():
    words = dictionary_of(["cat", "cats", "at"])
    assert words_of(LockWords("c_ ab t_ s_").solve(words)) == ["cats", "cat"]


@pytest.mark.parametrize("near", ["COLD", "?OLD"])
def test_a_letter_that_its_barrel_lacks_counts_as_unknown(english, near):
    answer = LockWords("wordlock-4", near=near).solve(english)
    assert {"bold", "fold", "hold"} <= {
        word for word in words_of(answer) if not answer.clicks(word)
    }


def test_twins_of_a_length_on_a_lock_with_a_blank_have_that_length(english):
    groups = Twins(5, lock="wordlock-5").solve(english)
    assert {len(word) for group in groups for word in group.words} == {5}
    assert groups.total == Twins(lock="wordlock-5").solve(english).all_lengths[5]


def test_suggestions_follow_the_lock(english):
    assert "buns" in suggest(english, "bu", "wordlock-4")
    assert suggest(english, "1") == []


def test_accents_fold_for_matching_and_stay_for_display():
    french = foreign("élève élevé été noël œuf")
    assert words_of(MakeAWord("ELEVE", mode="anagram").solve(french)) == ["élevé", "élève"]
    assert Word("OEUF").solve(french).word == "œuf"


def test_extra_letters_stay_distinct():
    german = foreign("schon schön Straße", extra="äöü", keep_names=True)
    assert words_of(MakeAWord("SCHON", mode="tiles").solve(german)) == ["schon"]
    assert words_of(MakeAWord("SCHÖN", mode="tiles").solve(german)) == ["schön"]
    assert words_of(MakeAWord("STRASSE", mode="tiles").solve(german)) == ["straße"]


def test_other_scripts_turn_their_own_alphabet():
    assert Padlock("ДА").solve(foreign("да еб ёж")).twins[0][:2] == ("еб", 1)
    greek = foreign("οδός πεπτ")
    assert Padlock("ΟΔΟΣ").solve(greek).twins[0][:2] == ("πεπτ", 1)
    assert LockStrength(2).solve(greek).settings == 24**2


def test_one_hand_types_the_shown_spelling():
    words = foreign("tete été öl")
    assert words_of(OneHand("left").solve(words)) == ["tete"]
    assert words_of(OneHand("left", extra="É").solve(words)) == ["tete", "été"]
    assert words_of(OneHand("right", layout="qwertz").solve(words)) == ["öl"]


@pytest.mark.parametrize(
    "query", [MakeAWord("ete", sort="score"), MakeAWord("ete", common=True), Twins(common=True)]
)
def test_english_measures_are_refused_for_other_languages(query):
    french = foreign("été")
    with pytest.raises(InputError, match="only for English"):
        query.solve(french)
    assert Word("ete").solve(french).score is None


@pytest.mark.parametrize("name", ["Wordlock 4", "WORD LOCK 4", "Master Lock 4", "masterlock4"])
def test_a_presets_name_is_forgiving(english, name):
    assert LockWords(name).solve(english).lock.preset[:4] == name[:4].lower()


def test_designed_dials_spell_the_given_words(english):
    design = LockDesign(4, words="jinx, quiz").solve(english)
    spelled = LockWords(design.lock.typed_out).solve(english)
    assert {"jinx", "quiz"} <= set(words_of(spelled))
    assert spelled.total == design.words > 800


def test_the_best_anagrams_come_first(english):
    def first_page(text):
        return [" ".join(phrase.words) for phrase in Anagram(text).solve(english).page(0, 12)]

    assert first_page("DORMITORY")[0] == "dirty room"
    assert "elegant man" in first_page("A gentleman")
    assert first_page("Listen!")[0] == "silent"
    assert "dirty room" not in first_page("room, dirty")
    assert first_page("O'Neil") == first_page("oneil")


def test_a_long_anagram_is_bounded_and_says_so(english):
    found = Anagram("President of the United States").solve(english)
    assert (found.total, found.more, found.cut_short) == (1000, True, True)
    assert "may have missed" in found.caveat


def test_a_row_with_a_hidden_word_in_it_is_not_shown():
    dictionary = dictionary_of(["bcde", "bc", "def"], hide=["bcde", "bc"])
    assert [Padlock(word).solve(dictionary).rows[1] for word in ("abcda", "ab cde")] == [None, None]


def test_turkish_i():
    for words in ("kız sınır sinir", "KIZ SINIR SİNİR"):
        for turkish in (foreign(words, "tr"), foreign(words, extra="ÇĞIÖŞÜ")):
            found = (
                MakeAWord(typed, mode="anagram").solve(turkish)
                for typed in ("KIZ", "SINIR", "SİNİR")
            )
            assert list(map(words_of, found)) == [["kız"], ["sınır"], ["sinir"]]
    assert words_of(Find("*").solve(foreign("İNCİR"))) == ["incir"]


def test_hebrew_final_forms():
    hebrew = foreign("מלך כלם לחם מלח חלם")
    assert set(words_of(MakeAWord("מלח", mode="anagram").solve(hebrew))) == {"מלח", "לחם", "חלם"}


def test_the_catalan_middle_dot():
    catalan = foreign("col·legi taula")
    assert [Word(typed).solve(catalan).word for typed in ("COL·LEGI", "collegi")] == [
        "col·legi"
    ] * 2


def test_thai_marks_are_letters():
    words = ["น้ำ", "คำ", "ปู่", "ปู"]
    assert [Word(word).solve(foreign(" ".join(words))).spellings for word in words] == [
        [w] for w in words
    ]


def test_letters_and_names_win_over_the_language():
    assert foreign("schön Haus", "de", extra="ö").alphabet.extra == "ö"
    assert len(foreign("schön schon Haus", "de", keep_names=False)) == 2
    assert foreign("år öl", "sv").alphabet.letters.endswith("zåäö")


def test_one_odd_entry_does_not_swell_an_index():
    words = ["".join(letters) for letters in product("abcdefghij", repeat=4)]
    odd = "abc" + "".join(map(chr, range(0x300, 0x340))) + "z"
    plain, swollen = (dictionary_of(every).index.memory for every in (words, [*words, odd]))
    assert swollen < 1.15 * plain


@pytest.mark.parametrize("blank", "*_.")
def test_a_blank_is_taken_however_it_is_typed(english, blank):
    typed, usual = (MakeAWord(f"puzle{sign}").solve(english) for sign in (blank, "?"))
    assert (typed.letters, words_of(typed)) == ("puzle?", words_of(usual))


def test_scores_are_for_tiles_unless_a_mode_is_given(english):
    assert "zzz" not in words_of(MakeAWord("zeta", sort="score").solve(english))
    assert "zzz" in words_of(MakeAWord("zeta", sort="score", mode="reuse").solve(english))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Febuary", "February"), ("Wednsday", "Wednesday"), ("Einstien", "Einstein"),
        ("pharoah", "pharaoh"), ("tounge", "tongue"), ("wierd", "weird"),
    ],
)  # fmt: skip
def test_a_misspelt_word_or_name_is_suggested(english, typed, meant):
    card = Word(typed).solve(english)
    assert (card.standing, card.suggestions[0]) == ("not in the dictionary", meant)


@pytest.mark.parametrize("name", ["Chloe", "aisha", "Liam", "Priya", "Emma"])
def test_a_first_name_is_explained_and_never_corrected(english, name):
    card = Word(name).solve(english)
    assert (card.definitions[0].text, card.suggestions) == ("a first name", [])


@pytest.mark.parametrize("name", ["UK", "USA"])
def test_two_spellings_of_a_name_give_each_sense_once(english, name):
    senses = [sense.text for sense in Word(name).solve(english).definitions]
    assert len(senses) == len(set(senses)) > 0


def test_an_unknown_phrase_keeps_its_spaces_and_masks_a_hidden_word(english):
    card = Word("break a leg").solve(english)
    assert (card.written, card.suggestions) == ("break a leg", [])
    assert card.link.endswith("/break%20a%20leg")
    assert Word("purple wog").solve(english).written == "purple •••"


def test_a_contraction_is_refused_for_what_it_is(english):
    with pytest.raises(InputError, match="no words with an apostrophe"):
        Word("don’t").solve(english)


def test_an_unknown_word_with_a_hyphen_is_unknown(english):
    assert Word("blorp-fizzle").solve(english).standing == "not in the dictionary"


@pytest.mark.parametrize(
    "pattern", ["h---o", "h - - - o", "h—-o", "h-l--", "-ello", "h-l-o", "h-ll?"]
)
def test_hyphens_that_are_blanks(english, pattern):
    assert "hello" in Find(pattern).solve(english)
    assert "hello" in MakeAWord("hole", pattern=pattern).solve(english)
    assert "hello" in Anagram("olleh", pattern=pattern).solve(english)


@pytest.mark.parametrize("pattern", ["ice-cream", "i?e-c?e?m", "i?e,c?e?m", "i _ e   c _ e _ m"])
def test_the_ways_of_writing_a_break(english, pattern):
    found = Find(pattern).solve(english)
    assert found.wants_a_phrase
    assert [entry.text for entry in found.entries] == ["ice cream"]
    assert Anagram("mice race", pattern=pattern).solve(english)[0].words == ("ice", "cream")


@pytest.mark.parametrize("pattern", ["h _ a _ t", "h, ?, a, ?, t", "h [a e] a ? t"])
def test_a_pattern_that_is_spaced_out_has_no_breaks(english, pattern):
    found = Find(pattern).solve(english)
    assert ("heart" in found, found.wants_a_phrase) == (True, False)
    assert "heart" in Anagram("earth", pattern=pattern).solve(english)


def test_a_pattern_can_have_an_apostrophe(english):
    assert "o'clock" in [entry.text for entry in Find("o’c???k").solve(english).entries]


def test_a_pattern_of_one_letter_is_not_blamed_on_other_options(english):
    assert "at least two" in Find("?").solve(english).hint


@pytest.mark.parametrize(
    "pattern", ["s??r?,5", "s??r? 5", "s???e5", "5", "5 letters", "?a??e (5)", "r?dh?r?i?g (3,7)"]
)
def test_a_crosswords_lengths_are_not_taken_for_a_cryptogram(english, pattern):
    with pytest.raises(InputError, match="Leave the length out"):
        Find(pattern).solve(english)


@pytest.mark.parametrize("pattern", ["1,2,3,2,1", "1 2 3 2 1", "l e 1 e l"])
def test_a_cryptogram_can_be_spaced_out(english, pattern):
    assert "level" in Find(pattern).solve(english)


def test_a_well_known_name_is_found_beside_its_word(english):
    found = Find("ch?n?").solve(english)
    assert ("china" in found, "China" in [entry.text for entry in found.entries]) == (True, True)


async def test_a_hidden_word_in_a_phrase_is_counted(warm_home):
    english = await open_dictionary(home=warm_home, hide=["herring"])
    found = Find("r?d h?r?i?g").solve(english)
    assert (found.entries, found.hidden) == ([], 1)
    assert Word("red herring").solve(english).withheld


@pytest.mark.parametrize("place", ["Tibet", "Taiwan", "Japan", "Crimea", "Kashmir"])
def test_a_disputed_place_has_one_sense(english, place):
    assert len(english.read_entry_meanings([place])[place]) == 1


@pytest.mark.parametrize(
    ("typed", "title"),
    [("Paris", "Paris"), ("Texas", "Texas"), ("Hope", "hope"), ("geese", "geese")],
)
def test_a_words_link_is_to_the_reading_that_leads(english, typed, title):
    assert Word(typed).solve(english).link.endswith(f"/wiki/{title}")


@pytest.mark.parametrize(
    "query", [MakeAWord("cherjoly"), Find("?????"), Twins(), Padlock("cheer"), Word("cheer")]
)
def test_an_answer_counts_hidden_and_held_back_words_apart(query):
    whole = dictionary_of(["cheer", "jolly", "diffs", "holly", "cheers", "cheery"], hide=["diffs"])
    group = whole.index.groups[5]
    playing = whole.holding_back([(group, whole.find("jolly") | whole.find("diffs"))])
    answer = query.solve(playing)
    assert (answer.hidden, answer.held_back) == (query.solve(whole).hidden, 1)


@pytest.mark.parametrize(
    ("typed", "rack"),
    {
        "retain-": "retain?",
        "re-tain": "re?tain",
        "tea—": "tea??",
        "A-E-T": "aet",
        "a-t": "a?t",
    }.items(),
)
def test_a_hyphen_is_a_blank_unless_it_parts_every_letter(english, typed, rack):
    assert MakeAWord(typed).solve(english).letters == rack
