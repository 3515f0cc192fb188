import subprocess
import sys

import pytest

from core import __version__


def test_padlock(cli, tmp_path):
    found = cli("padlock FIZZY --format json --picture lock.png")
    assert (found["total"], found["hidden"], found["key"]) == (1, 0, "DRAZ")
    assert found["results"][0].items() >= {"word": "kneed", "shift": 5}.items()
    assert (tmp_path / "lock.png").read_bytes().startswith(b"\x89PNG")
    assert cli("padlock FRED --lock wordlock-4") == "buns\npalm\nteal\n"
    assert "+5  KNEED  https://en.wiktionary.org/wiki/kneed" in cli("padlock FIZZY", terminal=True)


def test_hiding(cli):
    hidden, shown = (cli(f"padlock touch --format json {flag}") for flag in ("", "--unfiltered"))
    assert [(found["total"], found["hidden"]) for found in (hidden, shown)] == [(0, 1), (1, 0)]


def test_the_total_ignores_the_limit(cli):
    two, every = (cli(f"onehand LEFT --format json --limit {limit}") for limit in (2, 0))
    assert two["total"] == every["total"] == len(every["results"]) > 4000
    assert two["results"] == every["results"][:2]
    assert cli("onehand left").split() == [result["word"] for result in every["results"]]


def test_a_terminal_gets_a_compact_page(cli):
    text = cli("makeaword AEINRSTLO --max 10", terminal=True)
    assert "any number of times" in text
    assert "100 shown (--limit 0 for all)" in text
    assert len(text.splitlines()) < 30


def test_makeaword(cli):
    [best] = cli("makeaword PUZLE? --sort score --must z --pattern p* --limit 1 --format json")[
        "results"
    ]
    assert best.items() >= {"word": "puzzle", "score": 16, "blanks": "z"}.items()
    script = cli("makeaword letter --mode tiles --dictionary six.txt --format keypad")
    calls = [
        [*(f"addletter('{char}');" for char in word), "addit();"] for word in ("letter", "relet")
    ]
    assert script.splitlines() == calls[0] + calls[1]
    assert cli("makeaword qqq") == ""
    assert cli("makeaword T, E A") == cli("makeaword tea")


def test_twins(cli):
    found = cli("twins --length 5 --dictionary six.txt --format json")
    assert [group["words"] for group in found["results"]] == [
        ["cheer", "jolly"],
        ["fizzy", "kneed"],
    ]
    assert cli("twins --dictionary six.txt") == "cheer jolly\nfizzy kneed\n"
    assert "5 letters (2): cheer/jolly fizzy/kneed" in cli(
        "twins --dictionary six.txt", terminal=True
    )


def test_lock_strength(cli):
    strength = cli("lock strength --barrels 5 --dictionary six.txt --format json")
    assert (strength["settings"], strength["words"]) == (26**5, 5)
    assert "Settings: 10,000 (13.3 bits)" in cli("lock strength --lock masterlock-4")


def test_lock_design(cli):
    design = cli("lock design --barrels 5 --letters 5 --dictionary six.txt --format json")
    assert (design["words"], list(map(len, design["dials"]))) == (5, [5] * 5)
    assert "best barrels found spell" in cli("lock design --barrels 3")
    dials = cli("lock design --barrels 4 --letters 2 --words jinx quiz --format json")["dials"]
    assert dials == ["JQ", "IU", "IN", "XZ"]


def test_lock_words(cli):
    assert "beat\n" in cli("lock words --lock wordlock-4 --pattern b??t --common")
    assert cli("lock words --lock wordlock-4 --near boat --limit 2") == "boat\nboot\n"


def test_word(cli):
    assert "silent" in cli("word listen --format json")["anagrams"]
    assert "left hand alone" in cli("word stewardesses")
    [sense] = cli("word kneed --format json")["definitions"]
    assert sense == {"lemma": "knee", "part": "verb", "text": "hit with the knee"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("makeaword f1zzy", "digit"),
        ("makeaword abc --min 5 --max 2", "above max"),
        ("makeaword abc --limit -1", "0 for all"),
        ("padlock ab --dictionary nope", "no file or dictionary named"),
        ("padlock ab --dictionary nope.txt", "No such file"),
        ("padlock ab --dictionary .", "Is a directory"),
        ("padlock ab --keep-names", "how to read a file"),
        ("padlock ab --picture no/such.png", "Can't write"),
        ("dictionary add ../x six.txt", "can't be a list's name"),
        ("dictionary remove english", "built in"),
        ("backup copy.db", "WORDBARREL_HOME"),
        ("", "required"),
    ],
)
def test_bad_input_exits_2(cli, line, cause):
    assert cause in cli(line, status=2)


def test_installed_lists(cli, tmp_path):
    (tmp_path / "es.txt").write_text("año\nano\nMadrid", "utf-8")
    assert "Kept 3 words in A–Z with Ñ" in cli(
        "dictionary add es es.txt --alphabet-extra ñ --keep-names"
    )
    assert cli("makeaword AÑO --dictionary es") == "año\n"
    assert cli("dictionary list").endswith("es\t3 words\n")
    assert cli("dictionary remove es") == "Removed es.\n"
    assert cli("dictionary list --format json")["total"] == 1


def test_version(cli):
    assert cli("--version") == f"wordbarrel {__version__}\n"


def test_a_text_query_imports_only_what_it_needs(cli):
    code = (
        "import sys, core.cli; core.cli.main(['padlock', 'fizzy']); "
        "print({'discord', 'PIL', 'chardet'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "kneed\nset()\n"


def test_a_closed_pipe_is_no_error(cli):
    command = (
        f"{sys.executable} -c 'import core.cli; core.cli.main()' makeaword '???????' | head -n 1"
    )
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (len(done.stdout), done.stderr) == (8, "")


def test_a_closed_output_is_explained(cli):
    command = f"{sys.executable} -c 'import core.cli; exit(core.cli.main())' word cat >&-"
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


def test_near_twins_and_inside_words(cli):
    secret = cli("padlock secret --format json --limit 1")
    assert {(near["word"], near["shift"]) for near in secret["near"]} == {
        ("combed", 10),
        ("combos", 10),
    }
    assert {inside["word"] for inside in secret["inside"]} == {"comb", "combo"}


def test_a_caesar_shift(cli):
    assert cli("padlock KHOOR ZRUOG") == "hello world\n"


def test_a_caesar_shift_keeps_its_case_and_punctuation(cli):
    assert cli("padlock Khoor, Zruog!") == "Hello, World!\n"
    assert cli("padlock Khoor, Zruog! --format json")["decoded"] == {
        "text": "Hello, World!",
        "shift": 23,
    }


def test_a_made_lock(cli, tmp_path):
    made = cli("padlock SARAH --reveals JAMES --format json --picture gift.png")["made_lock"]
    assert (made["rows"][:2], len(made["dials"])) == (["sarah", "james"], 5)
    assert (tmp_path / "gift.png").read_bytes().startswith(b"\x89PNG")
    assert cli("padlock SARAH --make-lock") != cli("padlock SARAH --make-lock --deal 1")


def test_makeaword_by_familiarity(cli):
    made = cli("makeaword RUGDO --sort familiar --format json")
    assert (made["anagrams"], made["results"][0]["familiarity"]) == (["gourd"], 9)


def test_anagram(cli):
    assert cli("anagram dormitory --format json")["results"][0] == {"words": ["dirty", "room"]}
    assert cli("anagram dormitory --lengths 4,5 --limit 1") == "room dirty\n"
    assert "Best first: dirty room, " in cli("anagram dormitory", terminal=True)


def test_find(cli):
    assert "horse\n" in cli("find ?[^r]??e --must r --without can")


def test_shuffled_words_for_practice(cli):
    first, second = (cli("onehand left --shuffle").split() for _ in range(2))
    assert (len(first), first != second) == (40, True)
    assert set(first) <= set(cli("onehand left --common").split())


def test_twins_on_a_real_lock(cli):
    groups = [set(line.split()) for line in cli("twins --lock wordlock-4").splitlines()]
    assert {"buns", "palm", "teal"} in groups


def test_a_language(cli, tmp_path):
    (tmp_path / "de.txt").write_text("schön\nschon\nHaus\n", "utf-8")
    assert cli("find * --dictionary de.txt --language de").split() == ["schon", "schön", "haus"]
    assert cli("find scho? --dictionary de.txt --language de") == "schon\n"
    assert "haus" not in cli("find * --dictionary de.txt --language de --no-keep-names")
    assert "Choose ca, cs" in cli("find * --dictionary de.txt --language xx", status=2)


def test_a_text_is_tried_on_one_hand(cli):
    assert cli("onehand left --text Greta") == "GRETA can be typed with the left hand.\n"
    assert cli("onehand left --text Smith --format json --limit 1")["trial"]["missing"] == "mih"
