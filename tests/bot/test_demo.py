import asyncio
import os
import re
import shutil
import signal
import sys

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.__main__ import ChatPage
from bot.demo.lines import parse_line
from bot.demo.simulation import simulation
from bot.interactions import guard
from core import InputError, MakeAWord
from tests.bot.simulated import enter, text_of
from tests.support import ROOT, words_of

README_LINES = re.findall(r"^- `(/.*?)`", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)


@pytest.fixture
async def demo(home):
    """What it printed, and its page's address."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.demo"),
        env=os.environ | {"WORDBARREL_HOME": str(home.data)},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        printed = (await asyncio.wait_for(process.stdout.readuntil(b"http://127"), 60)).decode()
        yield printed, "http://127" + (await process.stdout.readline()).decode().strip()
    finally:
        process.send_signal(signal.SIGINT)
        assert await process.wait() == 0
    assert not home.state.exists()


async def test_the_demo_prints_three_answers_and_serves_its_page(demo):
    printed, address = demo
    for part in ("KNEED", "internationalisations", "sweaterdresses"):
        assert part in printed
    async with aiohttp.ClientSession() as session, session.get(address) as page:
        assert re.search("<html", await page.text())
        async with session.get(address, headers={"Origin": "http://127.0.0.1:1"}) as foreign:
            assert foreign.status == 403


@pytest.fixture
async def page(demo):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium isn't installed")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await (await browser.new_context()).new_page()
        await page.goto(demo[1])
        yield page
        await browser.close()


async def in_view(page, text):
    timeline = page.locator("#channel-timeline")
    await expect(timeline.get_by_text(text).last).to_be_in_viewport(timeout=30_000)


async def send(page, *lines):
    box = page.locator("#channel-composer-input")
    await expect(box).to_have_value("", timeout=30_000)
    await box.click()
    for line in lines:
        await page.keyboard.type(line, delay=20)
        await page.keyboard.press("Enter")


async def test_the_readmes_lines_are_answered_in_a_browser(page):
    await in_view(page, "Welcome to Wordbarrel")
    answers = ["FIZZY has a twin", "Each letter once", "words for the left hand"]
    for line, answer in zip(README_LINES, answers, strict=True):
        await send(page, line)
        await in_view(page, answer)
    await send(page, "/padlok FIZZY")
    await in_view(page, "There is no command")
    await send(page, "/onehand", "right")  # Through the page's picker.
    await in_view(page, "words for the right hand")
    await send(page, "/daily")
    await in_view(page, "Daily: ")
    await send(page, "/play seconds:50")
    await in_view(page, re.compile(r"in (4\d|50) seconds"))
    countdown = page.locator("#channel-timeline time.discord-timestamp").last
    await expect(countdown).not_to_have_text(await countdown.inner_text(), timeout=30_000)
    await expect(countdown).to_have_text(re.compile(r"in \d+ seconds"))


async def test_one_can_type_on_at_once_after_a_command_with_no_options(page):
    await in_view(page, "Welcome to Wordbarrel")
    await send(page, "/about")
    await in_view(page, "SCOWL")
    await expect(page.locator("#channel-composer-input")).to_be_focused(timeout=30_000)
    await page.keyboard.type("/padlock FIZZY")
    await page.keyboard.press("Enter")
    await in_view(page, "FIZZY has a twin")


async def test_a_menu_shows_the_choice_that_holds_now(page):
    await send(page, "/makeaword AEINRST")
    await page.get_by_text("Which game?").click()
    await page.get_by_role("option", name=re.compile("^Scrabble")).click()
    await page.get_by_role("button", name="Another game").click()
    await expect(page.get_by_text("Which game?")).to_be_visible(timeout=30_000)


async def test_enter_sends_a_choice_typed_by_name_and_does_so_while_suggestions_load(page):
    await in_view(page, "Welcome to Wordbarrel")
    await send(page, "/dictionary add")
    upload = {"name": "a.txt", "mimeType": "text/plain", "buffer": "schön\nüber".encode()}
    await page.locator(".command-file-input").set_input_files(upload)
    await page.get_by_label("name, required").fill("club")
    await page.locator(".command-ghost").click()
    await page.get_by_role("option", name="language").click()
    await page.keyboard.type("German")
    await page.keyboard.press("Enter")
    await in_view(page, "A–Z with ÄÖÜ")

    async def press_enter_first(route):
        await page.keyboard.press("Enter")
        await route.continue_()

    await send(page, "/lock words")
    await page.route("**/api/action", press_enter_first, times=1)
    await page.get_by_label("lock, required").fill("BCF AEO DGT")
    await in_view(page, "BAD")


async def test_a_second_tab_follows_and_the_picker_fits_a_phone(page, demo):
    phone = await page.context.new_page()
    await phone.set_viewport_size({"width": 390, "height": 800})
    await phone.goto(demo[1])
    await in_view(phone, "Welcome to Wordbarrel")
    await send(page, "/makeaword GARDEN")
    await page.get_by_role("button", name="All 99").click()
    await expect(phone.get_by_text("page 1 of")).to_be_visible(timeout=30_000)
    await send(phone, "/find")
    box = await phone.locator(".command-context").bounding_box()
    assert box["x"] + box["width"] <= 390


async def begin_a_round(page, english):
    """Start a long round, and give words that score in it."""
    await send(page, "/play seconds:600")
    title = page.locator("#channel-timeline").get_by_text(re.compile("Make-A-Word: "))
    letters = (await title.inner_text()).split(":")[1]
    rack = MakeAWord(re.sub("[^A-Z]", "", letters), common=True)
    return [word for word in words_of(rack.solve(english)) if 4 <= len(word) <= 9]


async def window_of(name, page):
    # Chromium slows a tab that is behind another, and draws a small window sooner.
    tab = await page.context.browser.new_page(viewport={"width": 640, "height": 600})
    await tab.goto(page.url)
    await in_view(tab, "Welcome to Wordbarrel")
    await tab.locator("#viewer-picker").select_option(label=name)
    await in_view(tab, "Welcome to Wordbarrel")
    return tab


async def take_a_turn(tab, word, words_so_far):
    await tab.get_by_role("button", name="Enter words").click()
    await tab.locator(".modal-dialog").get_by_role("textbox").fill(word)
    await tab.locator(".modal-dialog").get_by_role("button", name="Submit").click()
    verdict = tab.locator("#channel-timeline").get_by_text(f"from {words_so_far} word")
    await expect(verdict).to_be_visible(timeout=30_000)


async def mishaps_in(tab):
    """What the page has to say against its latest actions, which is what its banner draws on."""
    status = await tab.evaluate("window.simcordPreview")
    unsettled = [action for action in status["activity"] if action["settlement"] != "settled"]
    return unsettled + status["transport"]["history"]


async def test_three_people_play_a_round_and_every_turn_gets_its_verdict(page, english):
    tabs = [page, await window_of("Ben", page), await window_of("Cy", page)]
    words = await begin_a_round(page, english)
    for count, word in enumerate(words[:8], 1):
        await asyncio.gather(*(take_a_turn(tab, word, count) for tab in tabs))
        assert [await mishaps_in(tab) for tab in tabs] == [[], [], []]
    await expect(page.locator("#channel-timeline").get_by_text("3 playing")).to_be_visible()


async def test_a_click_and_a_form_outlast_a_redrawing(page, english):
    ben = await window_of("Ben", page)
    first, second, *_ = await begin_a_round(page, english)
    await in_view(page, "nobody is playing yet")
    await page.get_by_role("button", name="Enter words").hover()
    await page.mouse.down()
    await take_a_turn(ben, first, 1)
    await in_view(page, "1 playing")
    await page.get_by_role("button", name="Enter words").hover()
    await page.mouse.up()
    await page.locator(".modal-dialog").get_by_role("textbox").fill(first)

    async def overtake(route):
        await take_a_turn(ben, second, 2)
        await route.continue_()

    await page.route("**/api/action", overtake, times=1)
    await page.locator(".modal-dialog").get_by_role("button", name="Submit").click()
    await in_view(page, "from 1 word")
    assert await mishaps_in(page) == []


async def test_a_typed_line_and_its_correction_are_seen_by_nobody_else(home, monkeypatch):
    monkeypatch.setenv("WORDBARREL_HOME", str(home.data))
    async with simulation() as server:
        you, friend, _ = server.people
        for line in ("/padlok FIZZY", "/padlock FIZZY private:True"):
            await you.send(server.channel, line)
            await ChatPage(server, preview=None).run_typed_lines()
        assert server.channel.history(viewer=friend) == []
        correction, answer = map(text_of, server.channel.history(viewer=you))
        await friend.send(server.channel, "/settings")
        await ChatPage(server, preview=None).run_typed_lines()
        [refusal] = map(text_of, server.channel.history(viewer=friend))
    assert ("no command" in correction, "KNEED" in answer) == (True, True)
    assert refusal == "That is for the server's managers. View it as Ana."


async def test_no_action_waits_for_a_games_timer(home, monkeypatch):
    monkeypatch.setenv("WORDBARREL_HOME", str(home.data))
    monkeypatch.setattr(guard, "DEFER_AFTER_SECONDS", 600)  # A deferral would move the clock.
    async with simulation() as (env, _, channel, people):
        card = await people[0].slash(channel, "play", seconds=15)
        for person, seconds in zip(people, (2, 12, 7), strict=True):
            before = env.now()
            assert "Too short" in text_of(await enter(person, card, "a"))
            assert env.now() == before  # To sit out a timer is to move the clock up to it.
            await env.advance_time(seconds)
        assert "Results for" in text_of(channel.last_message)


async def test_typed_lines(server):
    commands = list(server.bot.tree.walk_commands())
    for line, parsed in {
        "/padlock word:CHEER": ("padlock", {"word": "CHEER"}),
        "/Padlock KHOOR ZRUOG": ("padlock", {"word": "KHOOR ZRUOG"}),
        "/onehand LEFT min: 9 common:True": ("onehand", {"hand": "left", "min": 9, "common": True}),
        "/lock words BCF AEO near:BE": ("lock words", {"lock": "BCF AEO", "near": "BE"}),
        "/padlock Note: hello": ("padlock", {"word": "Note: hello"}),
        "/padlock at 12:30": ("padlock", {"word": "at 12:30"}),
        "/twins 5": ("twins", {"length": 5}),
    }.items():
        assert parse_line(line, commands) == parsed
    for line, hint in {
        "/": "no command",
        "/lock": "/lock words",
        "/padlock": "Try: /padlock word:FIZZY",
        "/onehand up": "left, right, alternating or both",
        "/twins length:five": "whole number from 2 to 64",
        "/onehand left dvorak": "needs its name: layout:, row:",
        "/twins wordlock-4": "needs its name: lock:",
        "/padlock SARAH reveal:James": "no option “reveal”. Try reveals:$",
        "/padlock SARAH Reveal: James": "Try reveals:$",
        "/padlock SARAH reveals:James privat:True": "Try private:$",
        "/padlock SARAH secret:James": "no option “secret”. Try word:, ",
        "/help me": "no option for “me”",
        "/dictionary add a.txt club": "choose the command from the list",
    }.items():
        with pytest.raises(InputError, match=hint):
            parse_line(line, commands)
