import re

from bot.demo.lines import parse_line
from tests.bot.simulated import is_answer, markup_of, menus_of, text_of


def mentions_in(result):
    return re.findall(r"</([\w -]+):\d+>", markup_of(result))


async def test_help_mentions_every_command_with_the_three_first(server):
    named = mentions_in(await server.ask("help"))
    assert named[:5] == ["padlock", "makeaword", "onehand", "play", "daily"]
    assert named[-3:] == ["lock words", "lock strength", "lock design"]
    tree = server.bot.tree
    assert set(named) == {command.qualified_name for command in tree.walk_commands()} - {
        "lock",
        "dictionary",
    }


async def test_the_menu_explains_each_command_with_examples_that_work(server):
    page = await server.ask("help")
    examples = []
    for label in menus_of(page)["Explain a command"][1]:
        page = await server.member.select(page.response, [label[1:]], custom_id="help:")
        examples += re.findall("^`(/.*)`$", text_of(page), re.MULTILINE)
    assert {"[^r]", "near:"} <= set(re.findall(r"\[\^r]|near:", " ".join(examples)))
    for example in sorted(examples, key=lambda example: example.startswith("/play")):
        name, options = parse_line(example, server.bot.tree.walk_commands())
        result = await server.manage(name, **options)
        assert is_answer(result) or "Daily post" in text_of(result), example


async def test_a_reply_mentions_the_commands_that_it_names(server):
    assert mentions_in(await server.manage("settings", unhide="never")) == ["settings"]
    await server.restart()
    assert mentions_in(await server.ask("leaderboard")) == ["play", "daily"]


async def test_somebodys_own_text_is_not_made_a_mention(server):
    await server.add_list("club", ["cheer\tsee /play for more", "jolly\tsee /daily too"])
    assert mentions_in(await server.ask("word", word="cheer", dictionary="club")) == []
    assert mentions_in(await server.ask("twins", dictionary="a /play")) == []
