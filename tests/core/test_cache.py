import asyncio
import os
import shutil
import sys

import pytest

from core import Home, Padlock, WordbarrelError, open_dictionary
from core.index import cache
from core.worker import run_in_subprocess
from tests.support import ROOT, SIX


@pytest.fixture
def opened(tmp_path):
    """Opens a small list, checks an answer, and says whether the index had to be built."""
    path = tmp_path / "words.txt"
    path.write_text("\n".join(SIX))

    async def opened(home):
        stages = []
        dictionary = await open_dictionary(path, home=home, progress=stages.append)
        assert Padlock("fizzy").solve(dictionary).twins[0].word == "kneed"
        return "built" if stages else "cached"

    return opened


DAMAGE = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "garbage": lambda path: path.write_bytes(b"x" * 9000),
    "one letter changed": lambda path: path.write_bytes(
        path.read_bytes().replace(b"kneed", b"knead")
    ),
    "outdated": lambda path: path.rename(path.with_name(path.name.replace("-v", "-v0"))),
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_bad_cache_is_rebuilt(tmp_path, opened, damage):
    home = Home.at(tmp_path)
    assert [await opened(home), await opened(home)] == ["built", "cached"]
    [path] = home.cache.iterdir()
    DAMAGE[damage](path)
    assert [await opened(home), await opened(home)] == ["built", "cached"]


async def test_another_lists_cache_is_not_believed(tmp_path, opened, warm_home):
    home = Home.at(tmp_path)
    await opened(home)
    shutil.copy(min(warm_home.cache.iterdir()), next(home.cache.iterdir()))
    assert await opened(home) == "built"


async def test_processes_may_build_at_once(tmp_path, opened):
    home = Home.at(tmp_path)
    assert await asyncio.gather(*(opened(home) for _ in range(3))) == ["built"] * 3
    assert len(list(home.cache.iterdir())) == 1


async def test_an_unwritable_cache_warns_and_answers(tmp_path, opened, caplog):
    (tmp_path / "cache").write_text("A file in the folder's place stops root too.")
    assert await opened(Home.at(tmp_path)) == "built"
    assert "Can't write to the cache folder" in caplog.text


def test_unused_and_surplus_caches_are_pruned(tmp_path, monkeypatch):
    ages = {
        "new-v3.db": 0,
        "surplus-v3.db": 5,
        "old-v3.db": 31,
        "half-v3.db1.tmp": 2,
        "older-v1.db": 0,
        "notes": 99,
    }
    for name, days in ages.items():
        (path := tmp_path / name).write_bytes(b"x" * 10)
        os.utime(path, (0, path.stat().st_mtime - days * 86_400))
    cache.prune(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"new-v3.db", "surplus-v3.db", "notes"}
    monkeypatch.setattr(cache, "MAX_TOTAL_BYTES", 15)
    cache.prune(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"new-v3.db", "notes"}


async def test_a_child_that_dies_is_explained():
    with pytest.raises(WordbarrelError, match="cut short"):
        await run_in_subprocess(sys.exit)  # It exits without an answer.


def run_out_of_memory(progress):
    raise MemoryError


async def test_a_child_that_runs_out_of_memory_is_explained(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    with pytest.raises(WordbarrelError, match="lack of memory"):
        await run_in_subprocess(run_out_of_memory)
