"""Every slash command, in the order that /help shows them, and every button's handler."""

from collections.abc import Awaitable, Callable

from discord import app_commands

from bot import solving
from bot.chat import Interaction
from bot.commands import (
    dictionary,
    help,
    lock,
    makeaword,
    onehand,
    options,
    padlock,
    play,
    scores,
    settings,
    word,
)

COMMANDS: list[options.Command | app_commands.Group] = [
    padlock.padlock,
    makeaword.makeaword,
    onehand.onehand,
    padlock.twins,
    word.word,
    lock.group,
    play.play,
    scores.leaderboard,
    dictionary.group,
    settings.settings,
    scores.forgetme,
    help.about,
    help.help_,
]

# By the part of a button's or modal's id before its first colon. Old messages keep their ids, so
# these names are for good.
COMPONENTS: dict[str, Callable[[Interaction, str, str], Awaitable[None]]] = {
    **dict.fromkeys((*solving.TURNING, *solving.OPENING), solving.on_click),
    "download": solving.on_download,
    "remove": dictionary.on_remove,
    "cancel": options.on_cancel,
    "forget": scores.on_forget,
    "play": play.on_play_again,
    "enter": play.on_enter,
    "more": play.on_enter,
    "end": play.on_end,
}
