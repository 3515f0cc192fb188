"""What the user docs have shown in any release keeps working."""

import pytest

from bot.config import Config
from tests.release import surface
from tests.release.record import read_record
from tests.release.surface import lost


@pytest.fixture
def released():
    return read_record()


def test_a_removal_is_noticed_and_an_addition_is_not():
    released = {"a": {"type": 3, "choices": ["x", "y"]}, "b": {}}
    assert lost(released, {"a": {"type": 3, "choices": ["y", "z", "x"]}, "b": {}, "c": {}}) == []
    assert lost(released, {"a": {"type": 4, "choices": ["x"]}}) == [
        "/a/type: 3 became 4",
        "/a/choices/y",
        "/b",
    ]


async def test_slash_commands(server, released):
    assert lost(released["slash commands"], surface.slash_commands(server.bot.tree)) == []


def test_command_line_flags(cli, released):
    today = {name: surface.flags_in(cli(f"{name} --help")) for name in surface.CLI_COMMANDS}
    assert lost(released["flags"], today) == []


def test_json_fields(cli, released):
    today = {line: surface.fields_of(cli(f"{line} --format json")) for line in released["json"]}
    assert lost(released["json"], today) == []


def test_library(english, released):
    assert lost(released["library"], surface.library(english)) == []


def test_each_environment_variable_has_its_effect(released):
    variables = released["environment"]
    for name in variables:
        other = "https://example.org/3" if name.endswith("_URL") else "3"
        changed = variables | {name: "error" if name == "LOG_LEVEL" else other}
        assert Config.from_environment(changed) != Config.from_environment(variables), name
