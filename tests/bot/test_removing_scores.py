"""A manager takes scores off a server's leaderboards."""

import pytest

from tests.bot.simulated import Place, buttons_of, menus_of, message_of, refusal, text_of
from tests.bot.test_daily import play


async def question_about(server, label):
    board = await server.manage("leaderboard")
    menu = await server.click(board, "Remove scores…", by=server.manager)
    assert message_of(menu).ephemeral
    custom_id, values = menus_of(menu)["Whose scores?"]
    await server.manager.select(message_of(menu), [values[label]], custom_id=custom_id)
    return menu


@pytest.mark.parametrize(("whose", "left"), [("home-member", ["home-other"]), ("Everyone's", [])])
async def test_scores_go_from_this_server_alone_once_that_is_agreed(server, whose, left):
    elsewhere = Place(server.env, "elsewhere")
    for guild in (server.guild, elsewhere.guild):
        await server.database.write(
            "INSERT INTO scores (guild_id, week, user_id, points, rounds)"
            " VALUES (?, 1, ?, 4050, 1)",
            guild.id,
            server.member.id,
        )
    for person in (server.member, server.other):
        await play(server, person, 1)
    question = await question_about(server, whose)
    assert "4,050" in text_of(await server.ask("leaderboard"))
    await server.click(question, "Remove", by=server.manager)
    board = text_of(await server.ask("leaderboard"))
    assert [name for name in ("home-member", "home-other") if name in board] == left
    assert "4,050" not in board
    assert "4,050" in text_of(await elsewhere.ask("leaderboard"))
    assert "1-day streak" in text_of(await server.ask("daily"))


async def test_the_permission_is_checked_at_each_press(server, monkeypatch):
    await play(server, server.member, 1)
    assert not buttons_of(await server.ask("leaderboard"))
    board = await server.manage("leaderboard")
    assert "Manage Server" in refusal(await server.click(board, "Remove scores…"))
    question = await question_about(server, "Everyone's")
    monkeypatch.setattr("bot.interactions.context.Context.is_manager", False)
    assert "Manage Server" in refusal(await server.click(question, "Remove", by=server.manager))
    assert "Points only break ties" in text_of(await server.ask("leaderboard"))
