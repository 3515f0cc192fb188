"""Lists that could be read in more than one way."""

import json

import pytest

from core import InputError, Word, open_dictionary
from core.languages import ReadingRules
from core.reading.reader import read_word_list


def read(text, **rules):
    return read_word_list(text.encode(), ReadingRules(**rules))


def test_a_joined_emoji_stays_whole():
    chemist = "\U0001f469\u200d\U0001f52c"
    found = read(f"word,definition\nche\u200dmist,in a lab {chemist}\npebble,a stone")
    assert found.definitions["chemist"] == f"in a lab {chemist}"
    assert chemist in "".join(found.report.lines())


def test_keys_with_short_arrays_are_asked_about():
    clues = {"violin": ["bow", "strings"], "pillow": ["sleep", "soft"], "ladder": ["rung", "climb"]}
    with pytest.raises(InputError, match="keys, each with its clues"):
        read(json.dumps(clues))
    assert read(json.dumps(clues), words_from="keys").words == list(clues)
    assert "rung" in read(json.dumps(clues), words_from="arrays").words


def test_dropping_the_first_row_keeps_the_meanings():
    pets = "Here,There\ncat,Katze\nhound,Hund\nhen,Huhn"
    assert read(pets, heading=True).definitions == {"cat": "Katze", "hound": "Hund", "hen": "Huhn"}


@pytest.mark.parametrize("number", ["#", "#No", "# of entry", '"#"'])
def test_a_heading_above_numbers_is_no_comment(number):
    found = read(f"# Our club\n{number},Member,Word\n1,Ada,lantern\n2,Bea,meadow\n3,Cy,pebble")
    assert found.words == ["lantern", "meadow", "pebble"]


def test_rows_of_words_between_spaces_can_be_taken():
    rows = "otter kettle ribbon\nbarrel candle thistle\nanchor basket mirror"
    with pytest.raises(InputError, match="--words-from all"):
        read(rows)
    assert read(rows, words_from="all").words == rows.split()


@pytest.mark.parametrize(
    ("text", "is_english"),
    [
        ("pain\nfour\nmain\narbre\nmatin\nrivière\nchien\nmontagne", False),
        ("French\npain\nfour\nmain", False),
        ("German,English\nKind,child\nMutter,mother\nGift,poison", False),
        ("English,German\nchild,Kind\nmother,Mutter\npoison,Gift", True),
        ("pain\nfour\nmain\narbre", True),
    ],
)
async def test_a_list_is_english_by_its_heading_or_two_thirds_of_its_words(
    home, tmp_path, text, is_english
):
    (path := tmp_path / "list.txt").write_text(text)
    assert (await open_dictionary(path, home=home)).english == is_english


async def test_a_german_noun_links_with_its_capital(home, tmp_path):
    (path := tmp_path / "list.txt").write_text("der Hund\ndie Katze\ndas Haus\nlaufen")
    german = await open_dictionary(path, home=home)
    assert Word("hund").solve(german).link.endswith("/Hund")
    assert Word("laufen").solve(german).link.endswith("/laufen")


def test_words_listed_after_a_category_are_asked_about():
    lines = "Animals: cat, dog, horse\nFruit: apple, pear, plum\nColours: red, green, blue"
    with pytest.raises(InputError, match="after their category"):
        read(lines)
    assert read(lines, words_from="2").words[:4] == ["cat", "dog", "horse", "apple"]
    assert read(lines, words_from="1").definitions["fruit"] == "apple, pear, plum"


def test_a_forms_export_is_read_from_the_question_about_a_word():
    rows = ["Timestamp,Your name,Your favourite word"]
    rows += ["2024/09/10 10:00,Amy,lantern", "2024/09/11 10:00,Ben,harbour"]
    assert read("\n".join(rows)).words == ["lantern", "harbour"]


def test_the_names_of_groups_of_cards_are_not_the_words():
    words = ["lantern", "harbour", "meadow", "whisper", "journey", "ancient"]
    cards = [{"front": word, "back": f"about {word[::-1]}"} for word in words]
    units = [{"name": "Nature", "cards": cards[:3]}, {"name": "Travel", "cards": cards[3:]}]
    assert read(json.dumps({"units": units})).words == words


@pytest.mark.parametrize(
    "text",
    [
        "| Infinitive | Past |\n|---|---|\n| write | wrote |\n| see | saw |",
        "word,meaning\njourney,TBD\nmeadow,?",
    ],
)
def test_a_past_tense_or_a_placeholder_is_no_meaning(text):
    assert read(text).definitions == {}


@pytest.mark.parametrize("rows", ["1,lantern\n#2,meadow", "#1,meadow\n2,lantern"])
def test_a_numbered_row_can_be_commented_out(rows):
    assert read(f"No,Word\n{rows}\n3,pebble").words == ["lantern", "pebble"]


@pytest.mark.parametrize("heading", ["Word origin", "Origin of the word"])
def test_a_column_about_the_words_is_not_the_words(heading):
    assert read(f"English,{heading}\nlantern,Latin\nkiosk,Turkish").words == ["lantern", "kiosk"]
