"""What release 0.1.0 (commit 2ce4bb0) offered keeps working. Its record is never edited."""

import json

import discord
import pytest

from bot.config import Config
from core.store import queries
from tests.bot.simulated import text_of
from tests.release import surface
from tests.release.surface import lost
from tests.support import ROOT, SIX

RELEASED = json.loads((ROOT / "tests" / "fixtures" / "release-0.1.0.json").read_text("utf-8"))


def test_a_removal_is_noticed_and_an_addition_is_not():
    released = {"a": {"type": 3, "choices": ["x", "y"]}, "b": {}}
    assert lost(released, {"a": {"type": 3, "choices": ["y", "z", "x"]}, "b": {}, "c": {}}) == []
    assert lost(released, {"a": {"type": 4, "choices": ["x"]}}) == [
        "/a/type: 3 became 4",
        "/a/choices/y",
        "/b",
    ]


async def test_slash_commands(server):
    assert lost(RELEASED["slash commands"], surface.slash_commands(server.bot.tree)) == []


def test_command_line_flags(cli):
    today = {name: surface.flags_in(cli(f"{name} --help")) for name in surface.CLI_COMMANDS}
    assert lost(RELEASED["flags"], today) == []


def test_json_fields(cli):
    today = {line: surface.fields_of(cli(f"{line} --format json")) for line in RELEASED["json"]}
    assert lost(RELEASED["json"], today) == []


def test_library(english):
    assert lost(RELEASED["library"], surface.library_names()) == []
    assert lost(RELEASED["answers"], surface.library_objects(english)) == []


@pytest.mark.parametrize("name", RELEASED["environment"])
def test_each_environment_variable_has_its_effect(name):
    variables = RELEASED["environment"]
    assert Config.from_environment(variables | {name: "error" if name == "LOG_LEVEL" else "3"}) != (
        Config.from_environment(variables)
    )


async def test_the_buttons_on_posted_replies(server):
    await server.add_list("club", SIX)
    await queries.save(server.database, ["makeaword&letters=aeinrst&mode=tiles"], 0)
    for custom_id, expected in RELEASED["buttons"].items():
        button = custom_id.format(owner=f"{server.manager.id:x}")
        message = await server.post_old_reply(button, embed=discord.Embed(title="An answer"))
        result = await server.click(message, "Old", by=server.manager)
        assert expected in text_of(result), custom_id


async def test_the_buttons_on_a_posted_round(server):
    await server.click(await server.post_old_reply("play:tiles:30"), "Old")
    [(round_id,)] = await server.database.read("SELECT id FROM rounds")
    for action in ("enter", "more"):
        form = await server.click(await server.post_old_reply(f"{action}:{round_id}"), "Old")
        assert form.modal["custom_id"] == f"{action}:{round_id}"
        assert "Too short" in text_of(await server.member.submit_modal(form, {"words": "a"}))
    await server.click(await server.post_old_reply(f"end:{round_id}"), "Old")
    assert await server.database.read("SELECT id FROM rounds WHERE NOT scored") == []
