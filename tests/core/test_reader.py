import gzip
import io
import itertools
import json
import re
import unicodedata
import zipfile
from pathlib import Path

import pytest

from core import InputError
from core.languages import LANGUAGES, ReadingRules
from core.reading import limits
from core.reading.reader import read_word_list
from tests.support import SIX, shared


def lines(form, words=SIX, end="\n"):
    return (
        end.join(form.format(w=word, W=word.upper(), n=90 - at) for at, word in enumerate(words))
        + end
    )


FORMS = {
    "plain": lines("{w}"),
    "old Mac line ends": lines("{w}", end="\r"),
    "doubled line ends": lines("{w}", end="\r\r\n"),
    "padded": lines("  {w}\xa0\t\n"),
    "quoted": lines("“{w}”"),
    "titled": "Club Words (2024). 6 words.\n\n" + lines("{W}"),
    "one-word title": "Export\n\n" + lines("{W}"),
    "column name": "word\n" + lines("{w}"),
    "comments": "# mine\n```\n" + lines("{w}") + "```\n",
    "colours": lines("\x1b[1m{w}\x1b[0m"),
    "tab definitions": lines('{W}\ta "thing, or other [n -S]'),
    "space definitions": lines("{W} a thing, other [n -S]"),
    "dash definitions": lines("{w} - a thing"),
    "colon definitions": lines("{w}: a thing"),
    "sorted definitions": lines("{w} some kind of thing"),
    "crossword": lines("{W};{n}"),
    "count first": lines("   {n} {W}"),
    "count last": lines("{w} {n}"),
    "numbered": lines("{n}. {w}"),
    "bullets": lines("- {w}"),
    "csv": "word,count\n" + lines('"{w}",{n}'),
    "csv, other headings": "Lexeme,Freq\n" + lines("{w},{n}"),
    "csv, reversed": "count,word\n" + lines("{n},{w}"),
    "csv from Excel": "sep=;\nExport;\n;\nword;count\n(text);(times)\n"
    + lines('{w};"{n},5"')
    + "Total;525\n",
    "csv with a tag": lines("{w},noun,{n}"),
    "csv with a named column": "gloss,word\n" + lines("x{w},{w}"),
    "csv with line breaks": "word,note\n" + lines('{w},"two\nlines"'),
    "csv with a missing count": "word,count\n" + lines("{w},{n}").replace("90", "n/a"),
    "capitals but for one": lines("{W}").replace("JOLLY", "jolly"),
    "quoted definitions": lines('"{W} a thing"," or other"'),
    "wrapped definitions": lines("{W} a thing").replace("thing", "long\nthing", 1),
    "trailing commas": lines("{w},"),
    "one line": ", ".join(SIX),
    "one line of spaces": " ".join(SIX),
    "wrapped": "cheer, fizzy, jolly,\nkneed, letter, relet",
    "hunspell": "6\n" + lines("{w}/SMDG"),
    "json": str(SIX).replace("'", '"'),
    "json keys": str(dict.fromkeys(SIX, 1)).replace("'", '"'),
    "json at depth": json.dumps({"about": "Some words", "data": {"a": SIX[:2], "b": [SIX[2:]]}}),
    "json under any key": json.dumps([{"id": 1, "name": word, "kind": "noun"} for word in SIX]),
    "json records by id": json.dumps({str(at): {"text": word} for at, word in enumerate(SIX)}),
    "json values": json.dumps(dict(enumerate(SIX))),
    "json definitions": json.dumps(dict.fromkeys(SIX, "a thing")),
    "json pairs": json.dumps([[word, "a thing"] for word in SIX]),
    "json lines": lines('{{"word": "{w}", "n": {n}}}'),
    "python": f"# My words, don't edit\nWORDS = {SIX}\n",
    "python set": f"{set(SIX)}",
    "javascript": "const a = [ // Answers\n"
    + lines('  "{w}",', SIX[:3])
    + f"];\nlet b = {SIX[3:]};",
    "fenced JSON": f"```json\n// mine\n{json.dumps({'nouns': SIX}, indent=1)}\n```",
    "trailing comma": json.dumps(SIX).replace("]", ",]"),
    "hooks": lines("bc\t{W}\t{w:.2}"),
    "hooks with spaces": lines("{w:.1} {W}# s"),
    "hooks and more": lines("{n}\t{w:.2}\t{W}\t{w:.3}\ta thing [n]"),
    "rare hooks": lines("\t{W}\t").replace("\tJOLLY\t", "ab\tJOLLY\ts"),
    "lexicon marks": lines("{W}#").replace("#", "+", 2),
    "alphagrams": lines("{W}").replace("CHEER", "CEEHR CHEER").replace("RELET", "EELRT RELET"),
    "quiz": "Q: ABC\n" + lines("A: {W}"),
    "html": lines("<b>{w}</b>&nbsp;\ta thing"),
    "indented": lines("{w}").replace("\n", "\n\t", 3),
    "json objects": str({"words": [{"word": word} for word in SIX]}).replace("'", '"'),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms(form):
    assert sorted(read_word_list(FORMS[form].encode()).words) == SIX


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding, zipped):
    raw = "élève\r\ngarçon\r\nœuf\r\n".encode(encoding)
    found = read_word_list(gzip.compress(raw) if zipped else raw)
    assert found.words == ["élève", "garçon", "œuf"]
    assert any("guess" in warning for warning in found.report.warnings) == (encoding == "cp1252")


def test_reference_files():
    others = {"README.md", ".gitattributes", "french-latin1.txt", "german.txt"}
    files = [path for path in shared("wordlists").iterdir() if path.name not in others]
    assert {path.name: sorted(read_word_list(path.read_bytes()).words) for path in files} == {
        path.name: SIX for path in files
    }


def test_the_report_accounts_for_every_entry():
    raw = (
        "Oslo Jolly it's x-ray r2d2 a cheer cheer jolly кот :)".replace(" ", "\n")
        + f"\nice cream\n{'a' * 65}"
    )
    report = read_word_list(raw.encode()).report
    assert {reason: skipped.count for reason, skipped in report.skipped.items()} == {
        "capitalised, so a name": 2, "apostrophe": 1, "hyphen": 1, "digits": 1, "one letter": 1,
        "repeated": 1, "another alphabet": 1, "punctuation or symbols": 1, "more than one word": 1,
        "over 64 letters": 1,
    }  # fmt: skip
    assert report.lines()[:3] == [
        "Most of the entries were skipped. Check the reasons below.",
        "Read as UTF-8, one word a line.",
        "Kept 2 words in A–Z.",
    ]
    assert "Skipped 1 (hyphen): “x-ray”" in report.lines()


def test_plain_ascii_is_called_that():
    assert read_word_list(b"cheer\njolly").report.lines()[0] == "Read as ASCII, one word a line."


def test_capitalised_entries_are_names_only_where_they_are_the_minority():
    assert read_word_list("schon\nStraße\nMaß".encode()).words == ["schon", "straße", "maß"]
    raw = b"lantern\nmeadow\nOslo"
    assert read_word_list(raw).words == ["lantern", "meadow"]
    assert "oslo" in read_word_list(raw, ReadingRules(keep_names=True)).words
    assert len(read_word_list(b"Oslo\nRome\nhen", ReadingRules.parse("en")).words) == 3
    assert read_word_list(b"Oslo\nRome\nhen", ReadingRules(keep_names=False)).words == ["hen"]


def test_hunspell_is_said_to_lack_inflections():
    assert "inflections" in read_word_list(FORMS["hunspell"].encode()).report.warnings[0]


@pytest.mark.parametrize(
    "text", ["name\notter\nbadger", "name\nOtter\nBadger", "Name\nOtter\nBadger"]
)
def test_a_heading_is_neither_a_word_nor_evidence_about_case(text):
    assert read_word_list(text.encode()).words == ["otter", "badger"]


def test_word_in_its_place_is_a_word():
    assert read_word_list(b"word\nwork\nworm").words == ["word", "work", "worm"]


def workbook():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", "cheer")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"%PDF-1.7\ncheer\n", "a PDF"),
        (workbook(), "isn't text"),
        (b"\x89PNG\r\n\x1a\n", "isn't text"),
        (bytes(range(128)) * 9, "word list|usable words"),
        (b"<!DOCTYPE html>\n<p>\ncheer\n", "web page"),
        (gzip.compress(b"cheer\n" * 99)[:-9], "damaged or cut short"),
        (b"{\\rtf1 cheer}", "rich text"),
        (b"const a = [\n{ word: 'cheer', hint: 'a shout' },\n];", "Save them as JSON"),
        (b"{'cheer': 'a shout', 'jolly': 'merry'}", "Save them as JSON"),
        ((lines("{w}") + lines("x {w}") * 5).encode()[:-1] + b"\nab\ncd\nef", "Most of that file"),
        (("cheer\njolly\n" + lines("{w}'s") * 9).encode(), "only 2 words can be kept"),
        ("été\nélève\n".encode() + b"no\xebl\n", "mixes encodings"),
        (b"It was a dark night.\nThe rain fell, and so on.\n", "doesn't look like a word list"),
        (b"word,count\n", "doesn't look like a word list"),
        (lines("or other [n],{W} a thing").encode(), "doesn't look like a word list"),
        (b"1\n2\n3\n", "doesn't look like a word list"),
        (b"# nothing\n", "no usable words"),
        (b'["cheer", ', "broken JSON"),
        (b"[1, 2]", "isn't a list of words"),
        (b"[" * 100_000, "broken JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(raw, cause):
    with pytest.raises(InputError, match=cause):
        read_word_list(raw)


def test_limits(monkeypatch):
    assert limits.MAX_WORDS >= 2_000_000
    with pytest.raises(InputError, match="over 64 MB"):
        read_word_list(gzip.compress(b"cheer\n" * 1_000_000, 1) * 200)  # 1.2 GB unpacked.
    for between in (b"\n", b"\f", b"a,", b"a "):
        with pytest.raises(InputError, match="over 5,000,000 lines"):
            read_word_list(between * 6_000_000 + b"cheer")
    monkeypatch.setattr(limits, "MAX_WORDS", 5)
    with pytest.raises(InputError, match="over 5 words"):
        read_word_list(FORMS["plain"].encode())


@pytest.mark.parametrize(
    ("name", "word"), [("french", "élève"), ("spanish", "año"), ("ngerman", "straße")]
)
def test_debians_lists(name, word):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"Debian's w{name} package isn't installed")
    found = read_word_list(path.read_bytes(), ReadingRules(keep_names=True))
    assert word in found.words
    assert found.report.kept > 0.97 * path.read_bytes().count(b"\n")


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
def test_russian_code_pages(encoding):
    words = ["слово", "человек", "время", "дело", "жизнь", "работа"]
    found = read_word_list("\n".join(words).encode(encoding))
    assert found.words == words
    assert found.report.encoding.lower() in ("windows-1251", "koi8-r")


@pytest.mark.parametrize(
    ("form", "definition"),
    {
        "tab definitions": 'a "thing, or other [n -S]',
        "space definitions": "a thing, other [n -S]",
        "dash definitions": "a thing",
        "colon definitions": "a thing",
        "json definitions": "a thing",
        "json pairs": "a thing",
        "hooks and more": "a thing [n]",
        "csv": None,
        "hooks": None,
        "csv with a tag": None,
    }.items(),
)
def test_definitions_are_kept(form, definition):
    # One value all through a column would be no definition, so only JOLLY's is left as it is.
    others = iter(["toy", "tool", "thing", "song", "dance", "game"])
    text = re.sub("thing", lambda _: next(others), FORMS[form])
    assert read_word_list(text.encode()).definitions.get("jolly") == definition


def test_a_long_definition_is_cut():
    found = read_word_list(lines("{w}\t{n} " + "very " * 99).encode())
    assert len(found.definitions["cheer"]) == limits.MAX_DEFINITION


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_languages_letters_stay_distinct_and_in_order(code):
    letters, rules = LANGUAGES[code].letters, ReadingRules.parse(code)
    found = read_word_list(
        "\n".join(rules.alphabet.capitals(c * 2) for c in letters).encode(), rules
    )
    assert (
        "".join(found.alphabet.fold(word)[0] for word in found.words)
        == found.alphabet.letters
        == letters
    )


def test_one_word_has_only_so_many_spellings():
    spellings = ["".join(letters) for letters in itertools.product("aá", repeat=6)]
    found = read_word_list("\n".join(spellings).encode())
    assert (len(found.words), found.report.skipped["over 50 spellings of one word"].count) == (
        51,
        13,
    )


@pytest.mark.parametrize("form", ["{}\ncheer", "{}\ta thing\ncheer\t{}", '["{}", "cheer"]'])
def test_nothing_long_is_ever_composed(form, monkeypatch):
    lengths, compose = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda kind, text: (lengths.append(len(text)), compose(kind, text))[1],
    )
    heavy = "a" + "\u0301\u0323" * 5000
    assert read_word_list(form.replace("{}", heavy).encode()).words == ["cheer"]
    assert max(lengths) <= limits.MAX_DEFINITION


def test_accents_that_were_saved_apart_are_composed():
    raw = unicodedata.normalize("NFD", "élève\tà l'école\ngarçon\tun enfant").encode()
    assert read_word_list(raw).definitions["élève"] == "à l'école"
