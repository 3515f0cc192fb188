"""Whether a hand types somebody's own text."""

from itertools import pairwise
from typing import NamedTuple

from core.engine.keyboards import Side, keys_of
from core.errors import InputError
from core.letters import MAX_LETTERS, MAX_TYPED, capitals, lower, normal
from core.wording import listing


class Trial(NamedTuple):
    """A `text` that was tried on some keys.

    `typeable` says whether they type it, and `verdict` says so in a sentence. `keys` are its
    letters, each once, and `missing` those of them that are in the way.

    >>> OneHand("left", text="Greta Smith").solve(english).trial.verdict
    'GRETA SMITH needs the right hand for M, I and H'
    """

    text: str
    typeable: bool
    verdict: str
    keys: str
    missing: str


def try_text(typed: str, hands: list[str], who: str, other_hand: Side | None, layout: str) -> Trial:
    """Try a text's letters on one set of keys, or on two in turn. `who` names those hands."""
    text = " ".join(normal(typed[:MAX_TYPED]).split())
    letters = "".join(filter(str.isalpha, lower(text)))
    if not letters:
        raise InputError("There are no letters in text. Type a name or a word.")
    if len(text) > MAX_LETTERS:
        raise InputError(f"text is too long. Type at most {MAX_LETTERS} characters.")
    keys, shown = "".join(dict.fromkeys(letters)), capitals(text)
    missing = "".join(key for key in keys if key not in "".join(hands))
    if missing:
        is_all_the_others = other_hand and set(keys) <= set(keys_of(layout, other_hand))
        verdict = f"{shown} needs {_where(missing, other_hand, layout)}"
        if is_all_the_others and missing == keys:
            verdict = f"Every letter of {shown} is for the {other_hand} hand"
        return Trial(text, False, verdict, keys, missing)
    pairs = [a + b for a, b in pairwise(letters) if (a in hands[0]) == (b in hands[0])]
    if len(hands) > 1 and pairs:
        verdict = f"{shown} stays on one hand for {listing(map(capitals, dict.fromkeys(pairs)))}"
        return Trial(text, False, verdict, keys, "".join(dict.fromkeys("".join(pairs))))
    if not text.replace(" ", "").isalpha():  # Its digits and signs weren't tried.
        shown = f"The letters of {shown}"
    return Trial(text, True, f"{shown} can be typed with {who}", keys, "")


def _where(missing: str, other_hand: Side | None, layout: str) -> str:
    named = listing(capitals(missing))
    if other_hand and set(missing) <= set(keys_of(layout, other_hand)):
        return f"the {other_hand} hand for {named}"
    return f"{'other keys' if len(missing) > 1 else 'another key'} for {named}"
