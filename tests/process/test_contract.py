from tests.contract import broken_limits, schema_errors
from tests.process.harness import MANAGER, MEMBER, text_of
from tests.support import shared


def test_the_checks_can_fail():
    button = {"type": 2, "style": 2, "label": "x" * 81, "custom_id": "a"}
    row = {"type": 1, "components": [button, button]}
    long_text = {"components": [row, {"type": 10, "content": "x" * 4001}]}
    assert broken_limits(long_text) == ["4,000 characters", "unique ids", "the V2 flag"]
    shared("data/discord-openapi.json")
    assert schema_errors("POST channels/1/messages", {"components": [row]})
    assert schema_errors("POST nowhere", {}) == ["no such route"]


async def test_every_command_sends_what_discord_takes(harness):
    """The harness checks each request."""
    async with harness.running():
        for command, options in [
            ("anagram", {"text": "dormitory"}),
            ("find", {"pattern": "c?t"}),
            ("word", {"word": "care"}),
            ("lock strength", {"barrels": 4}),
            ("lock design", {"barrels": 2}),
            ("daily-post", {"hour": 9}),
            *((name, {}) for name in ("settings", "help", "about", "forgetme", "leaderboard")),
        ]:
            assert await harness.outcome(await harness.discord.slash(MANAGER, command, **options))
        panel = await harness.discord.slash(MEMBER, "daily")
        assert "Daily: " in text_of(panel)
        assert (await harness.discord.click(MEMBER, panel, "Enter words")).call.json["type"] == 9
    assert "ERROR" not in harness.log
