import asyncio
import gzip
import shutil
import sqlite3
from contextlib import closing

import pytest

from core import InputError, MakeAWord, StorageError, open_dictionary
from core.games.daily import posts
from core.games.daily import store as daily
from core.games.daily.schedule import Schedule
from core.games.lock_puzzle import store as lock_puzzles
from core.games.rounds import store as rounds
from core.settings import Settings
from core.store import commands, leaderboards, lists, owners, queries, schema, servers
from core.store import database as database_module
from core.store.backup import back_up
from core.store.database import Database
from tests.support import ROOT, words_of

FIXTURES = ROOT / "tests" / "fixtures"


@pytest.fixture
def state(home):
    shutil.copy(FIXTURES / "state-v1.db", home.state)
    return home.state


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
async def test_every_format_opens_whole(home, version):
    shutil.copy(FIXTURES / f"state-v{version}.db", home.state)
    async with Database.open(home.state) as database:
        assert await servers.settings_of(database, 7) == Settings(
            "club", "dvorak", "spoiler", False, ("moist",)
        )
        assert [one.name for one in await lists.visible_to(database, 7)] == ["club", "de"]
        assert await rounds.ranking(database, 7, 0) == [(1, 11, 10, 1)]
        assert await queries.load(database, queries.key_of("twins")) == "twins"
        assert await database.read("SELECT guild_id FROM departures") == [(8,)]
        assert await servers.overdue(database) == ([8] if version >= 4 else [])
        assert await commands.is_set_up(database, 1)
        german = (await lists.visible_to(database, 7))[1]
        assert (await lists.contents_of(database, german)).is_foreign == (version >= 4)
        assert await commands.synced(database) == {"1/global": "abc"}
        [running] = await rounds.unannounced(database)
        assert (await rounds.finish(database, running)).ranking == [(1, 12, 3, 1, "tea")]
    german = await open_dictionary("de", home=home)
    assert words_of(MakeAWord("schönstraße").solve(german)) == ["straße", "schön"]


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (overwrite_a_page, "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Wordbarrel"),
        (lambda path: sql(path, "PRAGMA application_id = 0"), "isn't a Wordbarrel state file"),
    ],
)
async def test_a_bad_file_is_named_and_never_written(state, harm, cause):
    harm(state)
    before = state.read_bytes()
    with pytest.raises(StorageError, match=f"state.db .*{cause}"):
        async with Database.open(state):
            pass
    assert state.read_bytes() == before


def test_a_migration_applies_whole_or_not_at_all(state, tmp_path, monkeypatch):
    version, migration = len(schema.MIGRATIONS), tmp_path / "next.sql"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, migration])
    migration.write_text("DELETE FROM lists;\nNOT SQL;\n")
    with pytest.raises(sqlite3.OperationalError):
        schema.prepare(state)
    assert schema.inspect(state) == 1
    migration.write_text("ALTER TABLE lists ADD note TEXT;\n")
    schema.prepare(state)
    assert schema.inspect(state) == version + 1
    assert sql(state, "SELECT count(*), max(note) FROM lists") == [(2, None)]


async def test_several_may_create_it_at_once(home):
    async def start(guild_id):
        async with Database.open(home.state) as database:
            await servers.change_settings(database, guild_id, lambda old: old)

    await asyncio.gather(*map(start, range(1, 7)))
    assert sql(home.state, "SELECT count(*) FROM settings") == [(6,)]


async def test_changes_at_once_all_hold_and_a_failed_one_does_not(state):
    async with Database.open(state) as database:
        changes = [lambda old, word=word: old.hiding(word) for word in ("one", "t2o", "three")]
        await asyncio.gather(
            *(servers.change_settings(database, 9, c) for c in changes), return_exceptions=True
        )
        assert (await servers.settings_of(database, 9)).hidden_words == ("one", "three")


async def test_saved_queries_are_bounded_and_expire(state, monkeypatch):
    monkeypatch.setattr(queries, "MAX_SAVED", 3)
    async with Database.open(state) as database:
        for day in range(6):
            await queries.save(database, [str(day)], day * 86_400)
        assert await database.read("SELECT query FROM saved_queries") == [("3",), ("4",), ("5",)]
        await queries.expire(database, (queries.KEEP_DAYS + 4.5) * 86_400)
        assert await database.read("SELECT query FROM saved_queries") == [("5",)]


async def test_what_is_forgotten_is_gone_from_the_disk(state):
    user_id = 0x1122334455667788
    async with Database.open(state) as database:
        [running] = await rounds.unannounced(database)
        await rounds.enter(database, running.id, user_id, ["tea"])
        await rounds.finish(database, running)

        def on_disk():
            return any(
                user_id.to_bytes(8) in file.read_bytes() for file in state.parent.glob("state.db*")
            )

        assert on_disk()
        await owners.forget_user(database, user_id)
        assert not on_disk()


def test_a_backup_overwrites_only_a_backup(state, tmp_path):
    back_up(state, tmp_path / "copy.db")
    back_up(state, tmp_path / "copy.db")
    (notes := tmp_path / "notes.txt").write_text("mine " * 99)
    for target in (notes, state):
        with pytest.raises(InputError, match="Choose another name"):
            back_up(state, target)
    with pytest.raises(StorageError, match="No such file"):
        back_up(state, tmp_path / "missing" / "copy.db")
    assert notes.read_text() == "mine " * 99


async def test_forgetting_is_finished_when_a_reader_has_gone(state, monkeypatch):
    monkeypatch.setattr(database_module, "SCRUB_RETRY_SECONDS", 0.01)
    user_id = 0x1122334455667788

    def on_disk():
        return any(
            user_id.to_bytes(8) in file.read_bytes() for file in state.parent.glob("state.db*")
        )

    async with Database.open(state) as database:
        [running] = await rounds.unannounced(database)
        await rounds.enter(database, running.id, user_id, ["tea"])
        with closing(sqlite3.connect(state, isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT count(*) FROM entries").fetchall()
            assert not await owners.forget_user(database, user_id)
            assert on_disk()
        while on_disk():
            await asyncio.sleep(0.01)


def test_every_table_with_someones_data_has_its_owner_named(home):
    schema.prepare(home.state)
    columns = set(
        sql(home.state, "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c")
    )
    not_people = ("guild_id", "channel_id", "message_id", "card_id", "round_id", "puzzle_id")
    assert {pair for pair in columns if pair[1].endswith("_id") and pair[1] not in not_people} == {
        *owners.USER_ROWS.items(),
        *owners.USER_MENTIONS.items(),
    }
    assert {table for table, column in columns if column == "guild_id"} == set(owners.SERVER_TABLES)


def test_an_old_sqlite_is_named(home, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"needs 3\.35"):
        schema.prepare(home.state)


async def test_what_format_3_added_opens_whole(home):
    shutil.copy(FIXTURES / "state-v3.db", home.state)
    async with Database.open(home.state) as database:
        assert await daily.board_of(database, 7, 20_000) == ("english", 11, 70, 700)


async def test_what_format_5_added_opens_whole(home):
    shutil.copy(FIXTURES / "state-v5.db", home.state)
    async with Database.open(home.state) as database:
        stored = await lock_puzzles.find(database, 500)
        assert (stored.setter, stored.puzzle.secret, stored.clue) == (
            "Eleven",
            "sunny",
            "The weather",
        )
        assert await lock_puzzles.openers(database, 500) == [("Twelve", 2)]
        assert (await lock_puzzles.game_of(database, stored, 13)).gave_up


@pytest.mark.parametrize("version", range(2, len(schema.MIGRATIONS) + 1))
async def test_what_format_2_added_opens_whole(home, version):
    shutil.copy(FIXTURES / f"state-v{version}.db", home.state)
    key = daily.PuzzleKey(20_000, "english")
    async with Database.open(home.state) as database:
        assert (await servers.settings_of(database, 9)).hide_crude
        assert await leaderboards.names_of(database, 7, [11]) == {11: "Eleven"}
        assert (await daily.puzzle_of(database, key)).letters == "aelnrst"
        assert await daily.words_of(database, key, 11) == {"stare"}
        assert await daily.streak_of(database, 11, key.day) == 1
        assert await posts.post_of(database, 7) == (7, 70, Schedule(9, "Europe/London"), 20_000, "")
        [own] = [one for one in await lists.visible_to(database, 9) if one.guild_id]
        assert (
            gzip.decompress((await lists.contents_of(database, own)).definitions)
            == b"cheer\ta shout"
        )


def test_migrating_takes_work_in_step_with_the_players(home, monkeypatch):
    def steps_to_migrate(players):
        shutil.copy(FIXTURES / "state-v2.db", home.state)
        everyone = f"WITH n(i) AS (SELECT 100 UNION SELECT i + 1 FROM n LIMIT {players})"
        for table, row in {
            "daily_words": "20000, 'english', i, 'stare', 10",
            "daily_players": "i / 10, 20000, i",
            "daily_streaks": "i, 20000, 1",
            "daily_posts": "i, 1, 9, 'UTC', 20000, ''",
        }.items():
            sql(home.state, f"{everyone} INSERT INTO {table} SELECT {row} FROM n")
        steps, connect = [], sqlite3.connect

        def counting(*args, **options):
            database = connect(*args, **options)
            database.set_progress_handler(lambda: steps.append(1), 1000)
            return database

        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            schema.prepare(home.state)
        assert sql(home.state, "SELECT name FROM sqlite_master WHERE name LIKE 'lent%'") == []
        return len(steps)

    assert steps_to_migrate(1000) < 15 * steps_to_migrate(100)


@pytest.mark.parametrize("expected", ["", "another"])
async def test_a_list_is_not_replaced_if_it_changed_during_the_import(state, expected):
    async with Database.open(state) as database:
        club = (await lists.visible_to(database, 7))[0]
        newer = club._replace(digest="newer")
        with pytest.raises(InputError, match="out of date"):
            await lists.put(database, newer, lists.Contents(b"", b""), 10**9, expected)
        assert (await lists.visible_to(database, 7))[0] == club
