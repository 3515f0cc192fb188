import asyncio
import gzip
import shutil
import sqlite3
from contextlib import closing

import pytest

from core import Anagram, Find, InputError, Word
from core.dictionaries.catalogue import Catalogue, parse_new_name
from core.dictionaries.indexes import Indexes
from core.languages import ReadingRules
from core.store import lists
from core.store.database import Database
from tests.support import ROOT, words_of


@pytest.fixture
async def catalogue(home):
    async with Database.open(home.state) as database:
        yield Catalogue(database, Indexes(home.cache))


async def has(catalogue, name, word, guild_id=0):
    loaded = await catalogue.load(await catalogue.find(name, guild_id))
    return Word(word).solve(await loaded.dictionary(name, True, ())).known


@pytest.mark.parametrize(
    "name", ["../x", "@everyone", "'; --", "a.txt", "", "x" * 33, "English", "a\0"]
)
def test_names_that_could_be_more_than_text_are_refused(name):
    with pytest.raises(InputError, match="name"):
        parse_new_name(name)


def test_names_are_forgiving():
    assert parse_new_name(" Français  Club_2 ") == "français-club-2"


async def test_deleting_the_cache_loses_nothing(catalogue, home):
    await catalogue.add("de", "schön\nStraße".encode(), rules=ReadingRules.parse(None, "Ö", True))
    shutil.rmtree(home.cache)
    assert [await has(catalogue, "de", word) for word in ("schön", "schon", "strasse")] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize("text", ["да\nеб\nі", "\u314e\u314e\n\u314e\u314f"])
async def test_a_rebuilt_index_keeps_the_letters_of_skipped_entries(catalogue, home, text):
    stored, _ = await catalogue.add("list", text.encode())
    before = (await catalogue.load(stored)).index
    await catalogue.indexes.discard(stored.digest)
    after = (await catalogue.load(stored)).index
    assert (after.alphabet, after.size) == (before.alphabet, before.size)


async def test_an_import_that_fails_or_is_killed_changes_nothing(catalogue):
    before, _ = await catalogue.add("club", b"cheer")
    with pytest.raises(InputError):
        await catalogue.add("club", b"%PDF-")
    importing = asyncio.create_task(
        catalogue.add("club", b"jolly", progress=lambda _: importing.cancel())
    )
    with pytest.raises(asyncio.CancelledError):
        await importing
    assert await catalogue.visible_to() == [before]
    assert await has(catalogue, "club", "cheer")


async def test_a_replaced_or_removed_list_leaves_no_cache(catalogue, home):
    bundled = set(home.cache.iterdir())
    await catalogue.add("club", b"cheer")
    stored, report = await catalogue.add("club", b"jolly")
    assert report.replaced
    assert len(set(home.cache.iterdir()) - bundled) == 1
    await catalogue.remove(stored)
    assert set(home.cache.iterdir()) == bundled


async def test_a_server_has_room_for_so_many_lists(catalogue, monkeypatch):
    monkeypatch.setattr(lists, "MAX_LISTS", 1)
    await catalogue.add("one", b"cheer", guild_id=7)
    with pytest.raises(InputError, match="Remove one first"):
        await catalogue.add("two", b"cheer", guild_id=7)
    await catalogue.add("one", b"jolly", guild_id=7)
    assert await has(catalogue, "one", "jolly", 7)


async def test_a_servers_own_list_stands_in_for_the_operators(catalogue):
    await catalogue.add("club", b"cheer")
    await catalogue.add("club", b"jolly", guild_id=7)
    assert [await has(catalogue, "club", "jolly", guild_id) for guild_id in (7, 8)] == [True, False]
    with pytest.raises(InputError, match="Only the bot's operator"):
        await catalogue.find_own("club", 8)


async def test_memory_is_bounded(catalogue):
    indexes = catalogue.indexes
    for word in ("cheer", "jolly"):
        await catalogue.add(word, word.encode())
    assert indexes.memory == 0
    await has(catalogue, "cheer", "cheer")
    indexes.max_memory = indexes.memory * 3 // 2
    for word in ("jolly", "cheer"):
        assert await has(catalogue, word, word)
        assert indexes.memory <= indexes.max_memory
    indexes.max_memory = 10
    with pytest.raises(InputError, match="WORDBARREL_INDEX_MB"):
        await catalogue.add("large", b"fizzy")


async def test_uploads_have_a_bound_on_their_disk_in_all(home):
    async with Database.open(home.state) as database:
        catalogue, before = Catalogue(database, Indexes(home.cache), 1), set(home.cache.iterdir())
        nearly_all = lists.Contents(bytes((1 << 20) - 10), b"")
        await lists.put(database, lists.StoredList(7, "big", "d", 1, "ab", ""), nearly_all, 1 << 20)
        with pytest.raises(InputError, match="WORDBARREL_UPLOADS_MB"):
            await catalogue.add("club", b"cheer", guild_id=8)
        assert set(home.cache.iterdir()) == before
        await catalogue.add("house", b"cheer")
        await catalogue.add("big", b"cheer", guild_id=7)
        await catalogue.add("club", b"cheer", guild_id=8)


async def test_a_removed_list_is_gone_from_the_disk(catalogue, home):
    stored, _ = await catalogue.add("secret-name", b"cheer", guild_id=7)
    await catalogue.add("other", b"jolly", guild_id=7)
    await catalogue.remove(stored)
    assert not any(b"secret-name" in file.read_bytes() for file in home.data.glob("state.db*"))


@pytest.mark.parametrize(
    ("words", "letters", "extra", "typed", "anagrams"),
    [
        ("מלח לחם חלם", "חלםמ", "", "חמל", ["חלם", "לחם", "מלח"]),
        ("si\u0307ni\u0307r sınır", "abcdefghiıjklmnopqrstuvwxyz", "ı", "RİNİS", ["sinir"]),
        ("น้\u0e4d\u0e32 บ้าน", "นบา\u0e4d", "", "ำน้", ["น้ำ"]),
    ],
)
async def test_a_list_stored_by_the_first_release_opens_whole(
    home, words, letters, extra, typed, anagrams
):
    shutil.copy(ROOT / "tests" / "fixtures" / "state-v1.db", home.state)
    packed = gzip.compress(words.replace(" ", "\n").encode())
    with closing(sqlite3.connect(home.state, isolation_level=None)) as first:
        first.execute(
            "INSERT INTO lists VALUES (0, 'old', 'digest', 3, ?, ?, ?)", (letters, extra, packed)
        )
    async with Database.open(home.state) as database:
        [stored] = [one for one in await lists.visible_to(database, 0) if one.name == "old"]
        old = await (await Catalogue(database, Indexes(home.cache)).load(stored)).dictionary(
            "old", True, ()
        )
    assert len(words_of(Find("*").solve(old))) == len(words.split())
    assert [phrase.words[0] for phrase in Anagram(typed, words=1).solve(old)] == anagrams
