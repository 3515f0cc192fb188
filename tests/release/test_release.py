"""What each release offered keeps working. A release's record is never edited."""

import re

import discord
import pytest

from bot.config import Config
from core.store import queries
from tests.bot.simulated import text_of
from tests.release import surface
from tests.release.record import read_records
from tests.release.surface import lost
from tests.support import SIX

RECORDS = read_records()
REWORDED = {" dials of ": " barrels of "}  # A reply's wording isn't promised, only its answer.


@pytest.fixture(params=RECORDS)
def released(request):
    return RECORDS[request.param]


def test_a_removal_is_noticed_and_an_addition_is_not():
    released = {"a": {"type": 3, "choices": ["x", "y"]}, "b": {}}
    assert lost(released, {"a": {"type": 3, "choices": ["y", "z", "x"]}, "b": {}, "c": {}}) == []
    assert lost(released, {"a": {"type": 4, "choices": ["x"]}}) == [
        "/a/type: 3 became 4",
        "/a/choices/y",
        "/b",
    ]


async def test_slash_commands(server, released):
    losses = lost(released["slash commands"], surface.slash_commands(server.bot.tree))
    for loss in losses:
        # /onehand's layout takes any text now, so its choices are suggested rather than declared.
        option, _, value = loss.rpartition("/")
        assert option == "/onehand/options/layout/choices", loss
        assert value in await server.suggested("onehand", "layout", "")
        assert value.upper() in text_of(await server.ask("onehand", hand="left", layout=value))


def test_command_line_flags(cli, released):
    today = {name: surface.flags_in(cli(f"{name} --help")) for name in surface.CLI_COMMANDS}
    assert lost(released["flags"], today) == []


def test_json_fields(cli, released):
    today = {line: surface.fields_of(cli(f"{line} --format json")) for line in released["json"]}
    assert lost(released["json"], today) == []


def test_library(english, released):
    assert lost(released["library"], surface.library_names()) == []
    assert lost(released["answers"], surface.library_objects(english)) == []


def test_each_environment_variable_has_its_effect(released):
    variables = released["environment"]
    for name in variables:
        changed = variables | {name: "error" if name == "LOG_LEVEL" else "3"}
        assert Config.from_environment(changed) != Config.from_environment(variables), name


async def test_the_buttons_on_posted_replies(server, released):
    await server.add_list("club", SIX)
    await queries.save(server.database, ["makeaword&letters=aeinrst&mode=tiles"], 0)
    for custom_id, expected in released["buttons"].items():
        button = custom_id.format(owner=f"{server.manager.id:x}")
        message = await server.post_old_reply(button, embed=discord.Embed(title="An answer"))
        result = await server.click(message, "Old", by=server.manager)
        for old, new in REWORDED.items():
            expected = expected.replace(old, new)
        assert expected in text_of(result), custom_id


async def test_the_menus_on_posted_replies(server):
    menus = [menu for record in RECORDS.values() for menu in record.get("menus", [])]
    assert menus
    for custom_id, value, expected in menus:
        menu = custom_id.format(owner=f"{server.member.id:x}")
        message = await server.post_old_menu(menu, value)
        result = await server.member.select(message, [value], custom_id=menu)
        assert expected in text_of(result), (custom_id, value)


async def test_the_buttons_on_a_posted_daily(server):
    panel = await server.ask("daily")
    letters = re.search("Daily: (.*)", text_of(panel))[1].replace(" ", "").lower()
    today = int(server.env.now().timestamp()) // 86_400
    form = await server.click(await server.post_old_reply(f"daily-enter:{today}:{letters}"), "Old")
    assert "Too short" in text_of(await server.member.submit_modal(form, {"words": "a"}))


async def test_the_buttons_on_a_posted_round(server):
    await server.click(await server.post_old_reply("play:tiles:30"), "Old")
    [(round_id,)] = await server.database.read("SELECT id FROM rounds")
    for action in ("enter", "more"):
        form = await server.click(await server.post_old_reply(f"{action}:{round_id}"), "Old")
        assert form.modal["custom_id"].startswith(f"{action}:{round_id}:")
        assert "Too short" in text_of(await server.member.submit_modal(form, {"words": "a"}))
    await server.click(await server.post_old_reply(f"end:{round_id}"), "Old")
    assert await server.database.read("SELECT id FROM rounds WHERE NOT scored") == []
    words = await server.click(await server.post_old_reply(f"played:{round_id}"), "Old")
    assert "Everyone's words" in text_of(words)
