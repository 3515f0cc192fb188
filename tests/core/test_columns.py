"""How the reader chooses a file's words and definitions, and lets a person choose."""

import json
from itertools import product

import pytest

from core import InputError
from core.languages import ReadingRules
from core.reading import structured
from core.reading.reader import read_word_list
from core.reading.report import UnreadError
from tests.support import shared

EIGHT = ["lantern", "harbour", "meadow", "pebble", "thimble", "walnut", "kettle", "saddle"]
LAMP = "a lamp in a case that can be carried"
FRUIT = {"fig": "a soft fruit", "lime": "a sour fruit", "pear": "a sweet one", "plum": "a dark one"}
TWO_LANGUAGES = b"English,Deutsch,Seen\ncat,katze,1\ndog,hund,0\nowl,eule,2\n"


def read(text, words=None, definitions=None, heading=None):
    raw = text.encode() if isinstance(text, str) else text
    return read_word_list(raw, ReadingRules().with_columns(words, definitions, heading))


def rows(form):
    return "".join(form.format(w=w, d=d, n=n) + "\n" for n, (w, d) in enumerate(FRUIT.items()))


@pytest.mark.parametrize(
    "text",
    [
        rows("{w}\tUnit two\t{d}"),
        rows("{w}\t/ˈf{w} ə/\t{d}"),
        rows("* **{w}** - {d}"),
        json.dumps({w: f"\x1b[32m{d}\x1b[0m\0" for w, d in FRUIT.items()}),
        rows("- _{w}_ | {d}"),
        rows("{w}: {d}") + "star fruit: a yellow one\n",
        "#separator:tab\n#guid column:1\n#deck column:2\n" + rows("#x{n}\tDeck {w}\t{w}\t{d}"),
        json.dumps({w: {"meanings": [{"id": f"a1{w}", "text": d}]} for w, d in FRUIT.items()}),
        json.dumps(
            [
                {"name": w, "phone": f"ˈ{w}", "set": "Set one", "about": [d]}
                for w, d in FRUIT.items()
            ]
        ),
    ],
)
def test_what_is_not_a_definition_is_passed_over(text):
    found = read(text)
    assert (found.words, found.definitions) == (list(FRUIT), FRUIT)


def test_the_report_shows_samples_and_where_they_are_from():
    lines = read("meaning,word\n" + rows("{d},{w}")).report.lines()
    assert lines[1:5] == [
        "Kept 4 words in A–Z, from column 2 (“word”).",
        "Kept 4 definitions, from column 1 (“meaning”).",
        "Samples, as they were understood:",
        "• fig: “a soft fruit”",
    ]


def test_a_column_is_chosen_by_heading_or_number():
    assert (
        read(TWO_LANGUAGES, "deutsch").words
        == read(TWO_LANGUAGES, "2").words
        == ["katze", "hund", "eule"]
    )
    assert read(TWO_LANGUAGES, definitions="Deutsch").definitions["owl"] == "eule"
    assert read(rows("{w}\t{d}"), definitions="none").definitions == {}
    with pytest.raises(InputError, match=r"no column or key “French”.*column 1 \(“English”\)"):
        read(TWO_LANGUAGES, "French")
    with pytest.raises(InputError, match="no columns or keys"):
        read("cat\ndog\n", "2")


@pytest.mark.parametrize(
    "text",
    [
        rows("{w},x{w}"),
        rows("{w}\tx{w}\t{n}"),
        rows("{w} - x{w}"),
        rows("{n}. **{w}**: x{w}"),
        rows("{w},x{w},y{w}"),
        json.dumps({w: f"x{w}" for w in FRUIT}),
        json.dumps([{"en": w, "fr": f"x{w}"} for w in FRUIT]),
    ],
)
def test_either_of_two_columns_can_be_chosen_with_the_other_as_its_meaning(text):
    first, second, *_ = read(text).report.word_choices
    assert read(text, first).definitions == {w: f"x{w}" for w in FRUIT}
    assert read(text, second).definitions == {f"x{w}": w for w in FRUIT}
    assert read(text, first, "none").definitions == {}


def test_a_grid_of_words_can_be_read_whole():
    assert read("cat,dog\nowl,hen\n", "all").words == ["cat", "dog", "owl", "hen"]


def test_the_command_line_names_what_is_unread_and_the_flags_that_choose_it(cli, tmp_path):
    (tmp_path / "pets.csv").write_bytes(TWO_LANGUAGES)
    out = cli("dictionary add pets pets.csv")
    assert "Not read: column 3 (“Seen”)." in out
    assert "--words-from 2 or --definitions-from 2 for column 2 (“Deutsch”): “katze”" in out


@pytest.mark.parametrize(
    "form", ["{}\n", "{}\tan animal here\n", "{} - an animal\n", "{}\nsehen\n"]
)
def test_the_word_after_an_article_is_taken(form):
    entries = ["der Hund", "die\xa0Katze", "das Pferd", "die Eule", "der Igel"]
    found = read("".join(form.format(entry) for entry in entries).replace("here", "x", 2))
    assert [word for word in found.words if word != "sehen"] == [e[4:].lower() for e in entries]
    assert "“das”, “der” or “die”" in found.report.warnings[0]


def test_a_phrase_is_not_taken_for_a_word_with_its_particle():
    found = read("get up\nget on\nput off\nput in\nice cream\n" + "\n".join(EIGHT))
    assert found.words == EIGHT


def test_several_senses_are_kept_in_order_up_to_the_limit():
    senses = ["a soft fruit", "a thing of no worth", "dress or array", "a fourth sense"]
    as_rows = rows("{w}\t{d}") + "".join(f"fig\t{sense}\n" for sense in senses[1:])
    as_json = json.dumps({w: senses if w == "fig" else [d] for w, d in FRUIT.items()})
    for text in (as_rows, as_json):
        found = read(text)
        assert found.definitions["fig"].split("\t") == senses[:3]
        assert found.report.warnings == ["Only a word's first 3 senses were kept."]


def test_markdown_tables_lose_their_headings_and_rules():
    table = "| Fruit | About |\n|:--|--:|\n"
    text = table + rows("| **{w}** | {d} |").replace("| **pear", f"\nMore:\n\n{table}| **pear")
    found = read(text)
    assert (found.words, found.definitions) == (list(FRUIT), FRUIT)


@pytest.mark.parametrize("form", ["{w}", "{w};{d}", "{w} - {d}"])
def test_a_heading_that_cannot_be_told_is_the_first_sample_and_can_be_dropped(form):
    text = form.format(w="Begriff", d="Eine Erklärung") + "\n" + rows(form)
    german = ReadingRules.parse("de")
    assert read_word_list(text.encode(), german).report.samples[0][0] == "begriff"
    assert read_word_list(text.encode(), german._replace(heading=True)).words == list(FRUIT)


def test_a_numbered_mapping_takes_work_in_step_with_its_size(monkeypatch):
    strings, calls = structured._strings, []
    monkeypatch.setattr(structured, "_strings", lambda *args: (calls.append(1), strings(*args))[1])
    words = ["".join(letters) for letters in product("abcdefghij", repeat=3)]
    assert read(json.dumps(dict(enumerate(words)))).words == words
    assert len(calls) < 10 * len(words)


HARBOUR = "a sheltered place for ships"


@pytest.mark.parametrize(
    ("name", "words", "meaning_of_the_second"),
    [
        ("articles.csv", "farol puerto pradera guijarro dedal nuez tetera silla", HARBOUR),
        (
            "verbs.tsv",
            "wander mend borrow whisper gather stumble shiver polish",
            "make whole again",
        ),
        (
            "markdown-table.md",
            "laterne hafen wiese kiesel fingerhut walnuss kessel sattel",
            "harbour",
        ),
        ("numbered.md", " ".join(EIGHT), HARBOUR),
        ("repeated-rows.tsv", " ".join(EIGHT), f"{HARBOUR}\tgive shelter to"),
        ("json-senses.json", " ".join(EIGHT), f"{HARBOUR}\tgive shelter to"),
        ("translation-and-note.csv", " ".join(EIGHT), "port"),
    ],
)
def test_learners_lists(name, words, meaning_of_the_second):
    found = read(shared(f"learners-lists/{name}").read_bytes())
    assert found.words == words.split()
    assert found.definitions[found.words[1]] == meaning_of_the_second


def test_a_column_that_few_rows_fill_can_be_the_meanings():
    assert read(f"lantern,{LAMP}\nharbour,\nmeadow,\npebble,\n").definitions == {"lantern": LAMP}


@pytest.mark.parametrize(
    ("name", "choice", "words", "lantern"),
    [
        ("json-id-as-definition.json", None, EIGHT, LAMP),
        ("anki-notetype-guid.txt", None, EIGHT, LAMP),
        ("two-word-entry.txt", None, ["apple", "bread", "cheese", "honey"], None),
        ("like-a-signature.txt", None, ["bmx", "canoe", "darts", "golf"], None),
        ("markdown-bold.md", None, EIGHT, LAMP),
        ("markdown-bullets-bars.md", None, EIGHT, "n. 灯笼"),
        ("semicolons-with-slashes.csv", "1", EIGHT, "farol"),
        ("bilingual-chinese.csv", None, EIGHT, "n.灯笼；名词"),
        ("json-name-phonetics.json", None, EIGHT, "灯笼， 名词"),
        ("slash-variants.csv", None, [*EIGHT, "harbor", "gray", "grey"], None),
        ("json-title-case-phrases.json", None, ["ochre", "umber", "sepia", "cobalt"], None),
        ("bilingual-headed.csv", "English", EIGHT, "Laterne"),
        ("json-name-translations.json", "trans", EIGHT, "Laterne"),
    ],
)
def test_reference_files(name, choice, words, lantern):
    found = read(shared(f"misread-lists/{name}").read_bytes(), choice)
    assert (sorted(found.words), found.definitions.get("lantern")) == (sorted(words), lantern)


def test_a_file_in_an_unknown_encoding_is_refused():
    with pytest.raises(InputError, match=r"as UTF-8|in UTF-8"):
        read(shared("misread-lists/gbk.txt").read_bytes())


def test_a_particle_leaves_a_capitalised_list_whole():
    nouns = [word.title() for word in EIGHT[:7]]
    verbs = read("\n".join([*nouns, "To run", "To eat", "To swim"]))
    assert verbs.words == [*EIGHT[:7], "run", "eat", "swim"]
    cities = read("\n".join([*nouns, "Oslo", "Rome", "Lima", "San Diego", "San Jose", "San Remo"]))
    assert cities.words == [*EIGHT[:7], "oslo", "rome", "lima"]


def test_a_small_markdown_table_does_not_displace_the_list_around_it():
    assert read("\n".join(EIGHT) + "\n| a | b |\n|--|--|\n| one | two |").words == EIGHT


def test_a_kept_heading_is_no_longer_said_to_be_one():
    text = "Our words this week\n| Fruit | About |\n|--|--|\n" + rows("| {w} | {d} |")
    assert [read(text, heading=one).report.has_heading for one in (None, False)] == [True, False]


def test_every_column_respects_quotation_marks():
    assert read('fig,"red, round, soft"\nlime,sour\n', "all").words == ["fig", "lime", "sour"]


@pytest.mark.parametrize(
    "text", ["+--+--+\n" + rows("| {w} | {n} |") + "+--+--+", rows("{w},{n},A{n}")]
)
def test_borders_and_codes_are_no_meanings(text):
    assert read(text).definitions == {}


ANIMALS = "otter badger weasel heron squirrel"


@pytest.mark.parametrize(
    ("name", "words", "meaning_of_the_first"),
    [
        ("name-and-code.csv", "france kenya peru japan norway", None),
        ("codes-before-name.csv", ANIMALS, None),
        ("codes-before-name.json", ANIMALS, None),
        ("shared-first-word.txt", "whale crab lobster oyster squid", None),
        ("last-row-is-sum.csv", "add divide equal sum", None),
        ("heading-above-names.csv", ANIMALS, "rivers and coasts"),
        ("code-as-meaning.csv", ANIMALS, None),
        ("sparse-form.csv", "otter badger heron weasel squirrel beaver falcon rabbit", None),
        ("display-name.json", "otter badger weasel heron", None),
        ("html-meanings.json", "lantern meadow pebble", "noun: a lamp in a case"),
    ],
)
def test_themed_lists(name, words, meaning_of_the_first):
    found = read(shared(f"themed-lists/{name}").read_bytes())
    assert found.words == words.split()
    assert found.definitions.get(found.words[0]) == meaning_of_the_first
    assert bool(found.definitions) == bool(meaning_of_the_first)


COUNTRIES = {"FR": "France", "CR": "Costa Rica", "NZ": "New Zealand", "KE": "Kenya", "PE": "Peru"}


def countries(form):
    return "".join(form.format(code=code, name=name) + "\n" for code, name in COUNTRIES.items())


@pytest.mark.parametrize(
    "text",
    [
        countries("{name},{code}"),
        countries("{name}\t{code}").lower(),
        countries("{name},{code},{code}X"),
        "Code,Country\n" + countries("{code},{name}"),
        "Country;Capital\n" + countries("{name};Town{code}").title(),
        "iso,name,url\n" + countries("{code},{name},https://example.org/{code}"),
        json.dumps([{"abbreviation": code, "label": name} for code, name in COUNTRIES.items()]),
        json.dumps({"name": "Countries", "all": list(COUNTRIES.values())}),
    ],
)
def test_codes_are_neither_the_words_nor_their_meanings(text):
    found = read(text)
    assert (found.words, found.definitions) == (["france", "kenya", "peru"], {})


@pytest.mark.parametrize(
    "text", [countries("{code},{name}"), countries("{code} - {name}"), json.dumps(COUNTRIES)]
)
def test_where_short_words_could_be_codes_the_reader_asks(text):
    with pytest.raises(UnreadError, match="can't tell") as asked:
        read(text)
    codes, names = asked.value.report.word_choices
    assert read(text, names).words == ["france", "kenya", "peru"]
    assert read(text, codes).definitions["nz"] == "New Zealand"


def test_short_words_with_definitions_are_not_asked_about():
    assert read("AA\trough lava\nAB\ta muscle\nQI\tlife force").words == ["aa", "ab", "qi"]


def test_tabs_that_line_words_up_make_no_columns():
    text = "fig\t\t\tlime\t\tpear\npomegranate\tplum*\t\tdate\nkiwi\t\tmango\t\tmelon"
    assert len(read(text).words) == 9


def test_only_a_known_article_is_taken_off():
    assert read("whale\nsea horse\nsea turtle\nsea urchin\ncrab\nsquid").words == [
        "whale", "crab", "squid",
    ]  # fmt: skip


@pytest.mark.parametrize(("number", "is_a_word"), [("1,300", False), ("2", True)])
def test_a_last_row_is_a_total_only_if_its_number_is(number, is_a_word):
    found = read(f"word\tcount\nadd\t1,000\nequal\t300\ntotal\t{number}")
    assert ("total" in found.words) == is_a_word


def test_the_command_line_names_the_flag_that_takes_what_is_left(cli, tmp_path):
    raw = b"stone\nsand\n" + b"red thing\n" * 30
    with pytest.raises(InputError, match="--partial to take the 2 words left"):
        read(raw)
    (tmp_path / "things.txt").write_bytes(raw)
    assert "Added part of things" in cli("dictionary add things things.txt --partial")


def test_a_table_with_no_plain_words_still_offers_its_columns():
    with pytest.raises(UnreadError) as refused:
        read("code,count\nalpha,1\nbravo,2")
    assert "1" in refused.value.report.word_choices
    assert read("code,count\nalpha,1\nbravo,2", "1").words == ["alpha", "bravo"]


@pytest.mark.parametrize(
    ("text", "words", "meaning_of_the_first"),
    [
        ("Artikel,Nomen,Englisch\nder,Hund,dog\ndie,Katze,cat", "hund katze", "dog"),
        ("der Hund, -e\ndie Katze, -n\ndas Pferd, -e", "hund katze pferd", None),
        ("Alabama (AL)\nAlaska (AK)\nOhio (OH)", "alabama alaska ohio", None),
        ('{"block.game.stone": "Stone", "block.game.sand": "Sand"}', "stone sand", None),
        ("chat (m)\nmanger\nboire\nrojo, -a\ncourir", "chat manger boire rojo courir", None),
        ("Spanish,English\nbonito/a,pretty\nalto/a,tall\ncasa,house", "bonito alto casa", "pretty"),
        ("heureux/se;happy\nami(e);friend\nacteur/trice;actor", "heureux ami acteur", "happy"),
        ("el/la estudiante\nel perro\nla casa\nalto/-a", "estudiante perro casa alto", None),
        ("cheer\nand/or\nkm/h\ncolo(u)r\njolly\nsleep\nbunny", "cheer jolly sleep bunny", None),
    ],
)  # fmt: skip
def test_genders_endings_and_keys_are_neither_words_nor_meanings(text, words, meaning_of_the_first):
    found = read(text)
    assert (found.words, found.definitions.get(found.words[0])) == (
        words.split(),
        meaning_of_the_first,
    )


@pytest.mark.parametrize("heading", ["mot,définition", "Wort,Bedeutung", "palabra,significado"])
def test_a_heading_in_another_language_names_the_meanings(heading):
    found = read(f"{heading}\nmaison,habitation\nchien,animal")
    assert found.definitions == {"maison": "habitation", "chien": "animal"}


@pytest.mark.parametrize("separator", ["\t", " - ", " = ", ": ", ";"])
@pytest.mark.parametrize(
    "entries",
    [
        {"perro (m)": "perro", "casa (f)": "casa", "libro nm": "libro", "hablar": "hablar"},
        {
            "der Hund, -e": "hund", "das Haus, ¨-er": "haus", "der Lehrer, -": "lehrer",
            "der Apfel, Äpfel": "apfel", "das Kind, die Kinder": "kind", "gehen": "gehen",
        },
        {"du pain": "pain", "de la viande": "viande", "de l'eau": "eau", "le chat": "chat"},
        {"un ami / une amie": "ami", "le chien": "chien", "la vache": "vache", "boire": "boire"},
    ],
)  # fmt: skip
def test_a_learners_entry_gives_its_word_and_its_whole_meaning(entries, separator):
    meanings = dict(zip(entries, ["one", "to run", "three", "four", "five", "sixth"], strict=False))
    found = read("\n".join(entry + separator + meanings[entry] for entry in entries))
    assert found.definitions == {word: meanings[entry] for entry, word in entries.items()}


def test_a_phrase_book_is_refused_with_the_offer_of_its_words():
    phrases = [f"dónde está el {thing} = where is it" for thing in "abcdefghijklmnopqrstuvwxyz"]
    with pytest.raises(UnreadError) as refusal:
        read("\n".join(["hola = hello", "gracias = thanks", *phrases]))
    assert refusal.value.report.left == 2
