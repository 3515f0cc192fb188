"""What every reply is held to, whatever went into it."""

from bot.interactions.delivery import MAX_TEXT, view_of
from bot.interactions.markup import escaped
from bot.interactions.replies import Menu, card


def test_a_reply_is_cut_to_discords_limits_without_opening_a_spoiler():
    menus = [
        Menu("a", "a", {"x" * 101: "gone", "y": "l" * 200}),
        Menu("b", "b", {"x" * 101: "gone"}),
    ]
    view = view_of(card("Title", f"||{'word ' * 2000}||", rows=menus))
    text, row = view.to_components()[0]["components"]
    assert len(text["content"]) <= MAX_TEXT
    assert text["content"].endswith("…||")
    assert [(o["value"], len(o["label"])) for o in row["components"][0]["options"]] == [("y", 100)]


def test_an_invitation_stays_text():
    assert "discord.gg" not in escaped("join Discord.gg/abc").lower()
