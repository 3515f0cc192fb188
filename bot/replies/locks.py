"""A lock's strength, and the best dials found."""

from bot.replies.reply import Reply, card
from bot.replies.scene import RenderContext
from core import LockDesign, LockStrength, LockWords
from core.engine.dials import Lock
from core.letters import capitals
from core.phrases import percent, plural
from core.solvers.lock_design import Design
from core.solvers.locks import Strength

_BAR = 16


def dials_of(lock: Lock) -> str:
    return f"Dials: `{capitals(' '.join(lock.dials))}`"


def strength(query: LockStrength, found: Strength, scene: RenderContext) -> Reply:
    name = (
        found.lock.name
        if found.lock
        else f"{found.barrels} barrels of {scene.dictionary.alphabet.span}"
    )
    if found.words:
        share = percent(found.words, found.settings)
        verdict = (
            f"Only **{share}** of the settings are words. Choosing a word keeps "
            f"**{found.word_bits:.1f} bits** of {found.bits:.1f}."
        )
    else:
        verdict = "No setting spells a word."
    embed = card(
        f"A word on {name}", [verdict], [*scene.source(query, found.hidden), "bars show bits"]
    )
    rows = [
        ("Any letters", found.settings),
        ("Digits instead", found.digit_settings),
        ("Words only", found.words),
    ]
    most_bits = max(count.bit_length() for _, count in rows)
    for label, count in rows:
        bar = ("█" * round(_BAR * count.bit_length() / most_bits)).ljust(_BAR, "░")
        embed.add_field(name=label, value=f"`{bar}` {_settings(count)}", inline=False)
    return Reply(embed=embed)


def _settings(count: int) -> str:
    if count < 10**18:
        return plural(count, "setting")
    digits = str(count)
    return f"{digits[0]}.{digits[1:3]} × 10^{len(digits) - 1} settings"


def design(query: LockDesign, found: Design, scene: RenderContext) -> Reply:
    lines = [
        f"These spell **{plural(found.words, 'word')}**. They are the best that a search found, "
        "which may not be the best there are.",
        *(
            f"Dial {number}: {scene.veiled(f'`{dial}`')}"
            for number, dial in enumerate(found.dials, 1)
        ),
    ]
    words = LockWords(" ".join(found.dials), common=query.common)
    embed = card(f"The best {found.lock.name} found", lines, scene.source(query, 0))
    return Reply(embed=embed, rows=[[scene.button("Show their words", "open", words)]])
