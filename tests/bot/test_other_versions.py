"""A control that this version can't read is told so, and does nothing else."""

import pytest

from tests.bot.simulated import refusal


@pytest.mark.parametrize(
    "custom_id",
    [
        "daily-earlier:0",
        "retired",
        "play:tiles:30",
        "play:blindfold:30:english",
        "end:1:2",
        "enter:x",
        "daily-share:",
        "daily:tomorrow",
        "lock-try:0:zz:abcd.12",
        "unlock:abcd.12:----",
        "next:1:1::makeaword&letters=tea",
        "switch:0o:16345785d8a0000::makeaword&letters=tea",
        "switch:0:1234::padlock&word=7:30 now",
        "switch:0:z=1:1::makeaword&letters=tea",
        "switch:0:a=-1:1::makeaword&letters=tea",
        "switch:0:h=99:1::makeaword&letters=tea",
        "switch:0::1::makeaword&letters=tea&colour=red",
        "switch:0::1::retired&letters=tea",
        "another:0::1::makeaword&letters=tea",
    ],
)
async def test_an_id_that_does_not_parse(server, custom_id):
    pressed = await server.click(await server.post_button(custom_id), "Press")
    assert "from another version" in refusal(pressed)
