import asyncio
import re
import shutil

import pytest

from core import Dictionary, Find, MakeAWord, OneHand, Padlock, Twins, Word, open_dictionary, solve
from core.dictionaries import bundled, meanings
from core.engine.keyboards import LAYOUTS
from core.solvers.twins import suggest
from scripts.build_dictionary import build, has_sources
from scripts.words import wordnet
from tests.support import foreign, words_of


def test_size_and_corrections(english):
    assert 250_000 < len(english) < 260_000
    assert all(
        Word(word).solve(english).known
        for word in ["aa", "bot", "intro", "ling", "morph", "stat", "cafe"]
    )
    assert not any(Word(word).solve(english).known for word in ["bs", "ks", "kb", "lx", "london"])


@pytest.mark.rebuild
def test_the_script_reproduces_the_bundled_files():
    if not has_sources():
        pytest.skip("Debian's scowl, wordnet-base or pocketsphinx-en-us isn't installed")
    assert [
        name for name, text in build().items() if (bundled.DATA / name).read_bytes() != text
    ] == []


def test_familiarity(english):
    grades = list(map(english.familiarity, ["the", "cheer", "laptop", "weer", "bombyx"]))
    assert grades == sorted(grades, reverse=True)
    for word in (
        "laptop",
        "online",
        "emoji",
        "wifi",
        "sudoku",
        "sushi",
        "tech",
        "admin",
        "ok",
        "cicada",
        "magma",
    ):
        assert Word(word).solve(english).common, word
    assert not any(
        Word(word).solve(english).common for word in ("weer", "duded", "properer", "geeing", "mes")
    )
    assert not any(map(english.find, ["ge", "sle", "gre", "esc", "kcal", "quizes"]))


def test_ties_go_to_the_word_that_is_used_more(english):
    racks = ["aeinrstlo", "tmlbaeous", "rugdo", "quizeta", "tneapl", "wordsmith", "uniclbeky"]
    answers = (MakeAWord(rack).solve(english) for rack in racks)
    rows = (words.best_of_length(length, 3) for words in answers for length in words.lengths)
    shown = [match.word for row in rows for match in row]
    assert sum(word < "f" for word in shown) < 0.35 * len(shown)


async def test_an_english_list_borrows_the_order_of_ties(tmp_path, home):
    (path := tmp_path / "words.txt").write_text("able\ntime\nzzzq\nzzqz\ncheer\njolly")
    own = await open_dictionary(path, home=home)
    assert words_of(Find("????").solve(own)) == ["time", "able", "zzqz", "zzzq"]


async def test_an_english_list_borrows_grades_and_meanings(english, tmp_path, home):
    (path := tmp_path / "words.txt").write_text("cheer\njolly\nzzyzx")
    own = await open_dictionary(path, home=home)
    assert [own.familiarity(word) for word in ("cheer", "zzyzx")] == [
        english.familiarity("cheer"),
        0,
    ]
    assert Word("jolly").solve(own).definitions == Word("jolly").solve(english).definitions != []


async def test_most_words_have_a_meaning(english):
    lines = (bundled.DATA / bundled.MEANINGS_FILE).read_text("utf-8").splitlines()
    defined = {entry[:-1] for line in lines for entry in line.split("\t")[3].split()}
    every, everyday = (
        set(words_of(Find("*", common=common).solve(english))) for common in (False, True)
    )
    assert len(defined & everyday) >= 0.995 * len(everyday)
    assert len(defined & every) >= 0.44 * len(every)
    assert defined.isdisjoint(bundled.slurs(english=True))


@pytest.mark.parametrize(
    ("word", "lemma", "start"),
    [
        ("kneed", "knee", "hit with the knee"), ("geese", "goose", "web-footed"),
        ("went", "go", "move or travel"), ("has", "have", "own or hold"),
        ("his", "his", "belonging"), ("at", "at", "in the place"),
        ("seed", "seed", "the small part of a"), ("taco", "taco", "a folded"),
        ("spined", "spine", "the series of vertebrae"), ("savage", "savage", "fierce"),
    ],
)  # fmt: skip
async def test_meanings(english, word, lemma, start):
    card = await solve(Word(word), english)
    assert (card.definitions[0].lemma, card.definitions[0].text[: len(start)]) == (lemma, start)
    assert len(card.definitions) <= 3
    assert Word(word).solve(english).definitions == card.definitions


@pytest.mark.parametrize("trouble", ["missing", "damaged", "unwritable"])
async def test_meanings_outlast_their_cache(home, trouble):
    if trouble == "unwritable":
        shutil.rmtree(home.cache)
        home.cache.write_text("A file in the folder's place stops root too.")
    english = await open_dictionary(home=home)
    for path in home.cache.glob("english-meanings-*"):
        path.unlink()
        if trouble == "damaged":
            path.write_bytes(b"x" * 9000)
    assert (await english.meanings(["geese"]))["geese"][0].lemma == "goose"


async def test_look_ups_at_once_share_one_build(home, monkeypatch):
    english, builds, build = await open_dictionary(home=home), [], meanings._build
    monkeypatch.setattr(meanings, "_build", lambda *job: (builds.append(job), build(*job)))
    shutil.rmtree(home.cache)
    answers = await asyncio.gather(*(english.meanings(["geese"]) for _ in range(4)))
    assert [answer["geese"][0].lemma for answer in answers] == ["goose"] * 4
    assert len(builds) == 1


async def test_a_meaning_masks_a_hidden_word_and_keeps_the_rest(warm_home):
    hiding = await open_dictionary(home=warm_home, hide=["dog"])
    meanings = await hiding.meanings(["puppy", "dogs"])
    assert meanings["puppy"][0].text == "a young •••"
    assert (meanings["dogs"][0].lemma, "barks" in meanings["dogs"][0].text) == ("dogs", True)


@pytest.mark.parametrize(
    ("word", "clue"),
    {
        "screw": "fastener", "moon": "satellite", "sun": "star", "bunny": "rabbit",
        "queen": "sovereign", "pecan": "nut", "lorry": "truck", "pepper": "spice",
        "gay": "same sex", "gulls": "bird", "kids": "child", "primero": "card game",
        "lallan": "Lowlands", "dawted": "fondle", "ceiling": "overhead", "loses": "fail to keep",
    }.items(),
)  # fmt: skip
def test_the_first_sense_is_the_one_that_people_mean(english, word, clue):
    assert clue in Word(word).solve(english).definitions[0].text


@pytest.mark.parametrize("word", ["dog", "screw", "bunny", "tart", "cow", "bang", "chick", "broad"])
def test_an_ordinary_word_has_no_sexual_or_demeaning_sense(english, word):
    senses = " ".join(sense.text for sense in Word(word).solve(english).definitions)
    assert senses
    assert not re.search("sex|woman|girl|prostitute", senses)


def test_every_twin_of_an_everyday_word_has_a_meaning(english):
    groups = [group for group in Twins().solve(english) if group.twins[0].common]
    meanings = english.read_meanings(word for group in groups for word in group.words)
    assert [word for word, senses in meanings.items() if not senses] == []


def test_no_twin_that_may_be_offered_is_explained_in_sexual_terms(english):
    twins = [word for group in Twins().solve(english) for word in group.words]
    meanings = english.read_meanings(filter(english.offers, twins))
    indelicate = re.compile("sexual inter|copulat|penis|vagina|prostitut|excrement|obscene")
    assert [word for word, senses in meanings.items() if indelicate.search(str(senses[:1]))] == []


@pytest.mark.parametrize("layout", LAYOUTS)
async def test_each_hands_longest_words_have_a_meaning(english, layout):
    for hand in ("left", "right"):
        longest = words_of(OneHand(hand, layout=layout).solve(english).page(0, 3))
        assert [
            word for word, senses in (await english.meanings(longest)).items() if not senses
        ] == []


@pytest.mark.parametrize("word", ["fagging", "jigjig", "gypsy", "midget", "bimbos"])
def test_a_demeaning_word_with_an_ordinary_use_is_shown_but_never_offered(english, word):
    assert (english.shows(word), english.offers(word)) == (True, False)


async def test_a_hidden_word_has_no_meaning(warm_home):
    hiding = await open_dictionary(home=warm_home, hide=["geese"])
    meanings = await hiding.meanings(["geese", "goose"])
    assert (meanings["geese"], meanings["goose"][0].lemma) == ([], "goose")


@pytest.mark.parametrize(
    "word",
    [
        "piccanin",
        "lubra",
        "skimo",
        "ginzo",
        "coloreds",
        "papistic",
        "poufter",
        "blackie",
        "didicoy",
    ],
)
def test_slurs_are_hidden_but_can_be_ruled_on(english, word):
    card = Word(word).solve(english)
    assert (card.withheld, card.listed, card.definitions) == (True, True, [])


def test_a_random_pair_is_never_crude(english):
    pairs = (Twins(4).pair_on_tour(english, seed)[0].solve(english) for seed in range(400))
    words = {word for pair in pairs for word in [pair.word, *words_of(pair.twins)]}
    assert len(words) > 100
    assert words.isdisjoint(bundled.crude_words(english=True))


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


@pytest.mark.parametrize(
    "word", ["spice", "queen", "butcher", "raccoon", "snigger", "night", "black", "boy", "taco"]
)
def test_ordinary_words_stay(english, word):
    assert Word(word).solve(english).known


def test_an_english_slur_that_is_ordinary_elsewhere_stays_there():
    assert Word("abo").solve(foreign("abo zeitung")).known


def test_a_long_definition_loses_only_whole_clauses():
    one_sentence = "a system of " + "many parts and " * 12 + "a whole (which works; somehow)"
    assert wordnet._shortened(one_sentence) == one_sentence
    assert wordnet._shortened(f"{one_sentence}; and another thing") == one_sentence


def test_no_definition_ends_on_a_word_that_needs_another():
    lines = (bundled.DATA / bundled.MEANINGS_FILE).read_text("utf-8").splitlines()
    texts = (line.split("\t")[2] for line in lines)
    assert [text for text in texts if re.search(r"( (and|or|the|e\.g\.)|[,;(])$", text)] == []


@pytest.mark.parametrize("word", ["mailed", "retreated", "heckles", "deports"])
def test_a_form_of_a_verb_leads_with_the_verb(english, word):
    assert Word(word).solve(english).definitions[0].part == "verb"


@pytest.mark.parametrize(
    "word",
    ["autism", "Muslim", "transgender", "transsexual", "homosexual", "Welsh", "frog", "nuts"],
)
def test_no_sense_of_a_word_demeans_people(english, word):
    senses = " ".join(sense.text for sense in Word(word).solve(english).definitions)
    assert senses
    assert not re.search("abnormal|cheat|Muhammad is|transvest|descent|irregular|practices", senses)


@pytest.mark.parametrize("word", ["rimming", "eunuch", "feces", "jissom", "whity"])
def test_an_unfit_word_is_never_offered(english, word):
    assert english.find(word)
    assert not english.offers(word)


async def test_hiding_crude_words_leaves_the_proper_ones(english):
    strict = Dictionary("strict", english.index, hide_crude=True)
    assert (strict.shows("jissom"), strict.shows("eunuch")) == (False, True)


@pytest.mark.parametrize("word", ["griming", "dunging", "verier"])
def test_a_form_that_nobody_uses_is_no_everyday_word(english, word):
    card = Word(word).solve(english)
    assert (card.known, card.common) == (True, False)


def test_every_twin_that_is_shown_beside_a_first_name_has_a_meaning(english):
    twins = {
        twin.word for name in bundled.first_names() for twin in Padlock(name).solve(english).twins
    }
    meanings = english.read_meanings(filter(english.offers, twins - bundled.unkind_words()))
    assert [word for word, senses in meanings.items() if not senses] == []


def test_first_names_are_from_all_over_the_world_and_none_is_hidden(english):
    names = bundled.first_names()
    assert {"priyanka", "chidi", "xiaoming", "nala", "nancy", "mick"} <= names.keys()
    assert names.keys().isdisjoint({"bunny", "cat", "adolf", "osama", "isis"})
    assert [name for name in names if not (english.shows(name) and name.isascii())] == []


def test_this_decades_words_are_here_with_their_meanings(english):
    meanings = english.read_meanings(["cringy", "modded", "nerf", "elven", "lede"])
    assert all(meanings.values())
    assert english.is_everyday("cringy")


def test_a_word_is_graded_by_who_knows_it(english):
    known, recognised, obscure = map(english.familiarity, ["abalone", "allium", "abampere"])
    assert known == 6 > recognised > obscure
