"""/about"""

import math

from discord import app_commands

from bot.app import App
from bot.interactions.context import Context
from bot.interactions.guard import guarded
from bot.interactions.markup import small
from bot.interactions.options import Help
from bot.interactions.replies import Divider, card
from bot.runtime.clock import stopwatch
from core.version import __version__
from core.wording import duration

_PRIVACY = (
    "I read no messages. If you play, I keep your id, display name, words and scores, where you "
    "played, and the puzzles that you set. /forgetme deletes them."
)
_CREDITS = [
    "Words: [SCOWL](http://wordlist.aspell.net/), © Kevin Atkinson and others",
    "Meanings: [WordNet](https://wordnet.princeton.edu/) 3.0, © Princeton University",
    "How often words are used: CMU Sphinx, © Carnegie Mellon University and Alpha Cephei",
    "Padlock twins: an idea from DataGenetics' padlock article",
    "Lock barrels: Peter Norvig's bike-lock notebook, and Room Escape Artist",
    "Font: DejaVu Sans",
]


def setup(app: App) -> None:
    started_at = 0.0

    async def start() -> None:
        nonlocal started_at
        started_at = stopwatch()

    @app_commands.command(extras=Help("Also", "").extras)
    @guarded
    async def about(context: Context) -> None:
        """Version, uptime and credits"""
        latency, config = app.client.latency, app.services.config
        reply = card(
            f"Wordbarrel {__version__}",
            "A bot for people who play with words.",
            f"Uptime: {duration(stopwatch() - started_at)}",
            f"Latency: {1000 * latency:.0f} ms"
            if math.isfinite(latency)
            else "Latency: not known yet",
            Divider(),
            *map(small, _CREDITS),
            Divider(),
            _PRIVACY,
            f"[Privacy policy](<{config.privacy_url}>)" if config.privacy_url else "",
            f"[Terms of service](<{config.terms_url}>)" if config.terms_url else "",
            f"To report a problem: {config.contact}" if config.contact else "",
        )
        await context.send(reply, private=True)

    app.hooks.on_start.append(start)
    app.tree.add_command(about)
