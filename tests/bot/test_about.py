"""/about shows the operator's policy, terms and contact."""

import pytest

from bot.config import Config
from core import InputError
from tests.bot.simulated import text_of

SETTINGS = {
    "WORDBARREL_PRIVACY_URL": "https://example.org/privacy",
    "WORDBARREL_TERMS_URL": "https://example.org/terms",
    "WORDBARREL_CONTACT": "help@example.org",
}


async def test_what_the_operator_has_set_is_shown(server, monkeypatch):
    assert "Privacy policy" not in text_of(await server.ask("about"))
    monkeypatch.setattr(server.bot.app.services, "config", Config.from_environment(SETTINGS))
    about = text_of(await server.ask("about"))
    assert all(value in about for value in SETTINGS.values())


def test_an_address_that_discord_would_not_link_is_refused():
    with pytest.raises(InputError, match="WORDBARREL_TERMS_URL must be an address"):
        Config.from_environment({"WORDBARREL_TERMS_URL": "example.org/terms"})
