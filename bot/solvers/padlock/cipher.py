"""What /padlock says of a text that may be a Caesar shift. The other reading is a click away."""

from dataclasses import replace

from bot.interactions.markup import plain
from bot.interactions.replies import Button, Reply, card
from bot.solvers.padlock.parts import LONGEST_TITLE_WORD, picture_of, turn_of
from bot.solvers.screen import Screen
from core import Decoded, Padlock, PadlockAnswer
from core.dictionaries.dictionary import MASK
from core.solvers.padlock.caesar import could_be_a_message
from core.solvers.padlock.made_lock import can_make_lock


def decoded_reply(query: Padlock, answer: PadlockAnswer, decoded: Decoded, screen: Screen) -> Reply:
    """State what a shifted text reads."""
    buttons = []
    if MASK not in decoded.text and can_make_lock(answer.typed_words):
        buttons.append(screen.link("Make it a lock", Padlock(decoded.text, make_lock=True)))
    buttons.append(screen.switch("Not a cipher", replace(query, cipher=False)))
    return card(
        f"Moved {screen.veiled(turn_of(decoded.shift, answer))}, it reads",
        screen.veiled(f"“{plain(decoded.text)}”"),
        picture_of(answer, screen) if len(answer.word) <= LONGEST_TITLE_WORD else "",
        rows=[buttons],
    )


def undecoded_reply(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    """Answer a text that is too long for a lock, and wasn't taken for a shift."""
    if query.cipher is False:
        reply = card("That text has no twin", "It is too long for a lock, too.")
    elif answer.reads_as_typed:
        reply = card("That reads as words already", "It is too long for a lock, too.")
    else:
        reply = card(
            "No Caesar shift reads well",
            f"I tried moving every letter by 1 to {len(answer.rows) - 1} places.",
        )
    reply.rows.append(cipher_button(query, answer, screen))
    return reply


def cipher_button(query: Padlock, answer: PadlockAnswer, screen: Screen) -> list[Button]:
    """Offer the likeliest shift of a text that wasn't taken for one."""
    if query.lock or not could_be_a_message(list(answer.typed_words)):
        return []
    return [screen.switch("Try it as a cipher", replace(query, cipher=True))]
