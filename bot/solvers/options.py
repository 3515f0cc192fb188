"""Options that several solvers share."""

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.guard import suggesting
from core.engine import flags
from core.engine.locks import PRESETS, presets_like
from core.letters import MAX_LETTERS, MIN_LETTERS

Shortest = app_commands.Range[int, 1, MAX_LETTERS]
Length = app_commands.Range[int, MIN_LETTERS, MAX_LETTERS]

LOCK = "A real lock: choose one, or type its barrels with spaces between them (_ is a blank face)"
PATTERN = flags.PATTERN
MIN = "The shortest length"
MAX = "The longest length"
MUST = "Letters that have to appear"
LAYOUT = "The keyboard (default: this server's, or QWERTY)"


@suggesting
async def suggest_lock(context: Context, typed: str) -> dict[str, str]:
    return {name: f"{name}: {PRESETS[name]}" for name in presets_like(typed)}
