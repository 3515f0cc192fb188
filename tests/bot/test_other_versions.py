"""A control that this version can't read is told so, and does nothing else."""

import discord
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
        "next:1q:1::makeaword&letters=tea",
        "next:1:1::makeaword&letters=tea&colour=red",
        "next:1:1::retired&letters=tea",
        "another:0or:1::padlock&word=cheer",
    ],
)
async def test_an_id_that_does_not_parse(server, custom_id):
    pressed = await server.click(await server.post_button(custom_id), "Press")
    assert "from another version" in refusal(pressed)


async def test_a_reply_that_is_an_embed(server):
    custom_id = f"next:1:{server.member.id:x}::onehand&hand=left"
    view = discord.ui.View().add_item(discord.ui.Button(label="Next", custom_id=custom_id))
    view.stop()
    channel = server.bot.get_partial_messageable(server.channel.id)
    await channel.send(embed=discord.Embed(description="||words||"), view=view)
    assert "from another version" in refusal(
        await server.click(server.channel.last_message, "Next")
    )
