"""How the reader chooses a file's words and definitions, and lets a person choose."""

import json

import pytest

from core import InputError
from core.languages import ReadingRules
from core.reading.reader import read_word_list
from tests.bot.simulated import message_of, text_of
from tests.support import shared

EIGHT = ["lantern", "harbour", "meadow", "pebble", "thimble", "walnut", "kettle", "saddle"]
LAMP = "a lamp in a case that can be carried"
FRUIT = {"fig": "a soft fruit", "lime": "a sour fruit", "pear": "a sweet one", "plum": "a dark one"}
TWO_LANGUAGES = b"English,Deutsch,Seen\ncat,katze,1\ndog,hund,0\nowl,eule,2\n"


def read(text, words=None, definitions=None):
    raw = text.encode() if isinstance(text, str) else text
    return read_word_list(raw, ReadingRules().with_columns(words, definitions))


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


async def test_discord_offers_a_menu_where_columns_compete(server):
    asked = await server.manage("dictionary add", name="pets", file=("pets.csv", TWO_LANGUAGES))
    assert "Which are the words?" in text_of(asked)
    label = "column 2 (“Deutsch”): “katze”, “hund”"
    assert label in text_of(asked)
    await server.manager.select(message_of(asked), ["2"])
    assert "hund" in text_of(await server.ask("find", pattern="h*", dictionary="pets"))


@pytest.mark.parametrize(
    ("name", "choice", "words", "lantern"),
    [
        ("json-id-as-definition.json", None, EIGHT, LAMP),
        ("anki-notetype-guid.txt", None, EIGHT, LAMP),
        ("two-word-entry.txt", None, ["apple", "bread", "cheese", "honey"], None),
        ("like-a-signature.txt", None, ["bmx", "canoe", "darts", "golf"], None),
        ("markdown-bold.md", None, EIGHT, LAMP),
        ("markdown-bullets-bars.md", None, EIGHT, "n. 灯笼"),
        ("semicolons-with-slashes.csv", "1", EIGHT, "We saw a lantern on the trip."),
        ("bilingual-chinese.csv", None, EIGHT, "n.灯笼；名词"),
        ("json-name-phonetics.json", None, EIGHT, "灯笼， 名词"),
        ("slash-variants.csv", None, [*EIGHT, "harbor", "gray", "grey"], None),
        ("json-title-case-phrases.json", None, ["ochre", "umber", "sepia", "cobalt"], None),
        ("bilingual-headed.csv", "English", EIGHT, None),
        ("json-name-translations.json", "trans", EIGHT, None),
    ],
)
def test_reference_files(name, choice, words, lantern):
    found = read(shared(f"misread-lists/{name}").read_bytes(), choice)
    assert (sorted(found.words), found.definitions.get("lantern")) == (sorted(words), lantern)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gbk.txt", "as UTF-8|in UTF-8"),
        ("semicolons-with-slashes.csv", "could be the words"),
        ("bilingual-headed.csv", "could be the words"),
        ("json-name-translations.json", "could be the words"),
    ],
)
def test_reference_files_that_are_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        read(shared(f"misread-lists/{name}").read_bytes())
