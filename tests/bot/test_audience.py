"""Who sees a solver's reply."""

import pytest

from bot.solvers.flow import Audience, who_sees
from bot.solvers.ids import Download, Open, OpenPrivately, ShowMeanings, Switch, TurnMeanings
from bot.solvers.padlock.tour import NextPair

CHANNEL, ASKER, AS_BEFORE = Audience
SECRET, SPOILER = {"is_secret": True}, {"spoiler": True}
ANOTHERS, ON_PRIVATE = {"is_own_reply": False}, {"on_private_message": True}


@pytest.mark.parametrize(
    ("answers", "control", "besides", "audience"),
    [
        ("public", None, {}, CHANNEL),
        ("spoiler", None, SPOILER, CHANNEL),
        ("private", None, {}, ASKER),
        ("public", None, SECRET, ASKER),
        ("public", Switch, {}, AS_BEFORE),
        ("spoiler", Switch, SPOILER, AS_BEFORE),
        ("public", Switch, ANOTHERS, ASKER),
        ("public", Switch, SECRET, ASKER),
        ("private", Switch, {}, ASKER),
        ("private", Switch, ON_PRIVATE | SECRET, AS_BEFORE),
        ("public", Open, {}, CHANNEL),
        ("public", Open, SPOILER, ASKER),
        ("public", Open, ANOTHERS, ASKER),
        ("public", Open, ON_PRIVATE, ASKER),
        ("public", NextPair, {}, AS_BEFORE),
        ("spoiler", NextPair, SPOILER, ASKER),
        ("spoiler", NextPair, SPOILER | ON_PRIVATE, AS_BEFORE),
        ("public", OpenPrivately, {}, ASKER),
        ("public", Download, {}, ASKER),
        ("public", ShowMeanings, ON_PRIVATE, ASKER),
        ("public", TurnMeanings, ON_PRIVATE, AS_BEFORE),
    ],
)
def test_who_sees(answers, control, besides, audience):
    assert who_sees(answers, control, **besides) is audience
