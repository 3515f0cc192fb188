import gzip
import re

import discord
import pytest

from bot.interactions import guard
from bot.solvers import flow
from core import MakeAWord
from core.store import queries
from tests.bot.simulated import buttons_of, parts_of, refusal, text_of
from tests.support import words_of

LONG = {"letters": "aeinrst" * 9, "must": "n", "pattern": "*e*"}


def listed(result):
    lines = [part["content"] for part in parts_of(result) if "content" in part][-1].splitlines()
    return re.findall("[a-z]+", " ".join(line for line in lines if not line.startswith("-#")))


async def all_words(server, **options):
    return await server.click(await server.ask("makeaword", **options), "All ")


async def test_the_pages_and_the_download_hold_the_whole_answer(server, english):
    expected = words_of(MakeAWord("aeinrst", mode="tiles").solve(english))
    first = page = await all_words(server, letters="aeinrst", mode="tiles")
    seen = listed(page)
    while not buttons_of(page)["Next ›"].disabled:
        page = await server.click(page, "Next ›")
        seen += listed(page)
    assert seen == expected
    assert page.response.id == first.response.id
    download = await server.click(page, "Download")
    assert download.ephemeral
    assert (await download.response.attachments[0].read()).decode().split() == expected


async def test_moving_about(server):
    page = await server.ask("twins", length=4)
    pages = int(re.search(r"page 1 of (\d+)", text_of(page))[1])
    for label, number in [("»", pages), ("‹ Back", pages - 1), ("«", 1), ("Next ›", 2)]:
        page = await server.click(page, label)
        assert f"page {number} of" in text_of(page)


@pytest.mark.parametrize("options", [{"letters": "aeinrst"}, LONG])
async def test_buttons_work_after_a_restart(server, options):
    page = await all_words(server, **options)
    await server.restart()
    assert "page 2 of" in text_of(await server.click(page, "Next ›"))


async def test_a_saved_query_expires(server):
    page = await all_words(server, **LONG)
    await queries.expire(server.database, 10**10)
    assert "too old" in refusal(await server.click(page, "Next ›"))


async def test_someone_else_gets_a_private_copy(server):
    page = await server.click(await server.ask("onehand", hand="left"), "All words")
    copy = await server.click(page, "Next ›", by=server.other)
    assert copy.ephemeral
    assert "page 1 of" in text_of(page)
    assert "page 3 of" in text_of(turned := await server.click(copy, "Next ›", by=server.other))
    assert turned.response.id == copy.response.id
    assert len(turned.response.attachments) == 1


async def test_a_lock_leads_to_its_words(server):
    design = await server.ask("lock design", barrels=4)
    count = re.search(r"spell ([\d,]+ words)", text_of(design))[1]
    assert text_of(await server.click(design, "Show their words")).startswith(f"### {count}")
    none = await server.ask("padlock", word="qx", lock="qzj xvk")
    assert "on 2 barrels of 3" in text_of(await server.click(none, "Words on this lock"))


async def test_an_unexpected_error_is_one_apology_and_one_log_entry(server, monkeypatch):
    page = await all_words(server, letters="aeinrst")
    monkeypatch.setattr(flow, "Screen", None)
    assert refusal(await server.ask("twins")) == guard.APOLOGY
    assert refusal(await server.click(page, "Next ›")) == guard.APOLOGY
    logged = [record.getMessage().split()[:2] for record in server.take_errors()]
    assert logged == [["/twins", "error"], ["[switch]", "error"]]


async def test_costly_work_is_rate_limited_for_each_person(server):
    page = await server.ask("makeaword", letters="tea", mode="tiles")
    for _ in range(server.bot.app.limits.downloads.uses):
        assert (await server.click(page, "Download")).response.attachments
    assert "Try again in 60 seconds" in refusal(await server.click(page, "Download"))
    assert (await server.click(page, "Download", by=server.other)).response.attachments
    await server.env.advance_time(61)
    assert (await server.click(page, "Download")).response.attachments


async def test_a_download_past_discords_limit_is_compressed_or_refused(server, monkeypatch):
    page = await all_words(server, letters="aeinrst")
    whole = await (await server.click(page, "Download")).response.attachments[0].read()
    monkeypatch.setattr(
        discord.Interaction, "filesize_limit", property(lambda _: limit, lambda *_: None)
    )
    limit = len(whole) - 1
    [file] = (await server.click(page, "Download")).response.attachments
    assert (file.filename, gzip.decompress(await file.read())) == ("makeaword.txt.gz", whole)
    limit = 10
    assert "too large" in refusal(await server.click(page, "Download"))
