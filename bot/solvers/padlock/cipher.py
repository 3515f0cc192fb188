"""What /padlock says of a text that may be a Caesar shift. The other reading is a click away."""

from dataclasses import replace

from bot.interactions.markup import plain
from bot.interactions.replies import Button, Reply, card
from bot.solvers.padlock.parts import picture_of, turn_of
from bot.solvers.screen import Screen
from core import Decoded, Padlock, PadlockAnswer
from core.dictionaries.dictionary import MASK
from core.solvers.padlock.answer import LONGEST_PHRASE
from core.solvers.padlock.caesar import could_be_a_message
from core.solvers.padlock.made_lock import MOST_ROWS


def decoded_reply(query: Padlock, answer: PadlockAnswer, decoded: Decoded, screen: Screen) -> Reply:
    """State what a shifted text reads."""
    buttons = []
    if MASK not in decoded.text and len(answer.typed_rows) <= MOST_ROWS:
        buttons.append(
            screen.link("Make it a lock", Padlock(decoded.text, make_lock=True, cipher=False))
        )
    buttons.append(screen.switch("Not a cipher", replace(query, cipher=False)))
    return card(
        f"Moved {screen.veiled(turn_of(decoded.shift, answer))}, it reads",
        screen.veiled(f"“{plain(decoded.text)}”"),
        picture_of(answer, screen) if len(answer.word) <= LONGEST_PHRASE else "",
        rows=[buttons],
    )


def undecoded_reply(
    query: Padlock, answer: PadlockAnswer, screen: Screen, why_no_lock: str
) -> Reply:
    """Answer a text that is too long for a lock, and wasn't taken for a shift."""
    about = "It isn't a Caesar shift that I can read, either."
    if answer.reads_as_typed or query.cipher is False:
        about = ""
    return card(
        "I can't put that on a lock",
        why_no_lock,
        about,
        rows=[cipher_button(query, answer, screen)],
    )


def cipher_button(query: Padlock, answer: PadlockAnswer, screen: Screen) -> list[Button]:
    """Offer the likeliest shift of a text that wasn't taken for one."""
    if query.lock or query.word.startswith("@") or not could_be_a_message(list(answer.typed_words)):
        return []
    return [screen.switch("Try it as a cipher", replace(query, cipher=True))]
