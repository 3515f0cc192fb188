"""What /padlock says of a word's twins, or of its having none."""

from bot.interactions.markup import fitted, small
from bot.interactions.meanings import meaning_of
from bot.interactions.replies import Reply, card
from bot.solvers.padlock.parts import (
    gate_of,
    is_a_sentence,
    no_twin,
    picture_of_the_gate,
    turn_of,
    why_covered,
)
from bot.solvers.screen import Screen
from core import PadlockAnswer
from core.wording import listing, plural

TWINS_SHOWN = 6
_TWINS_IN_TITLE = 3
_STEPS_SHOWN = 8


async def twins_reply(answer: PadlockAnswer, screen: Screen) -> Reply:
    """Name a word's twins, the best known first, and define the rare ones.

    A tactless twin is counted, but is named only behind a spoiler.
    """
    dictionary, word = screen.dictionary, gate_of(answer)
    covered = [twin for twin in answer.twins if twin.shift in answer.tactless_shifts]
    twins = [twin for twin in answer.best_known_twins if twin not in covered]
    names = [screen.capitals(twin.word) for twin in twins]
    title = f"{word} has {plural(answer.total, 'twin') if answer.total > 1 else 'a twin'}"
    if twins and not covered and len(twins) <= _TWINS_IN_TITLE:
        title += f": {screen.veiled(listing(names))}"
    elif twins:
        title += f", such as {screen.veiled(names[0])}"

    shown = twins[:TWINS_SHOWN]
    lines: list[str] = []
    meanings = await dictionary.meanings(twin.word for twin in shown if not twin.common)
    for twin, name in zip(shown, names, strict=False):
        turn = turn_of(twin.shift, answer)
        gloss = "" if twin.common else meaning_of(twin.word, meanings[twin.word])
        if lines:
            lines.append(f"{name} is {turn}: {gloss}" if gloss else f"{name} is {turn}.")
        else:
            lines.append(f"Turn every barrel {turn}, and {word} becomes {name}.")
            lines.append(f"{name}: {gloss}" if gloss else "")
    if others := names[TWINS_SHOWN:]:
        lines.append(f"Also {fitted(others, 300)}")
    return card(
        title,
        *map(screen.veiled, lines),
        _behind_a_spoiler([screen.capitals(twin.word) for twin in covered], answer),
        picture_of_the_gate(answer, screen),
        small(screen.veiled(_why(answer, shown[0].word, screen)) if shown else ""),
    )


def _behind_a_spoiler(names: list[str], answer: PadlockAnswer) -> str:
    if not names:
        return ""
    which = "It" if answer.total == 1 else "One" if len(names) == 1 else "Some"
    return f"{which} {why_covered(answer)}: ||{fitted(names, 300)}||"


def _why(answer: PadlockAnswer, twin: str, screen: Screen) -> str:
    """Say what makes two words twins, with their first letters as the example."""
    if answer.lock:
        return "On this lock, twins are the same number of clicks apart on every barrel."
    ours = screen.capitals(answer.word)
    theirs = screen.capitals(screen.dictionary.alphabet.fold(twin))
    why = (
        f"Twins take the same steps from letter to letter: {ours[0]} to {ours[1]} is "
        f"{answer.steps[0]}, and so is {theirs[0]} to {theirs[1]}."
    )
    if 1 < len(answer.steps) <= _STEPS_SHOWN:
        steps = listing(map(str, answer.steps))
        why += f" Here the steps are {steps}, which is the key {answer.key}."
    return why


def no_twin_reply(answer: PadlockAnswer, screen: Screen) -> Reply:
    """Say that there is no twin, with a near miss if there is one, and what a twin would be."""
    about = "A twin is a word that shows on another row."
    if len(answer.typed_words) > 1 and not answer.lock:
        about = f"No turn makes a readable phrase of it, either. {about}"
    if answer.example and not answer.lock:
        word, twin = map(screen.capitals, answer.example)
        about += f" Few words have one: {word} has {twin}."
    subject = "That text" if is_a_sentence(answer) else gate_of(answer)
    return card(
        f"{subject} has {no_twin(answer, screen)}",
        screen.veiled(_near_miss(answer, screen)),
        picture_of_the_gate(answer, screen),
        about,
    )


def _near_miss(answer: PadlockAnswer, screen: Screen) -> str:
    if not (seen := answer.near_miss) or is_a_sentence(answer):
        return ""
    name, turn = screen.capitals(seen.word), turn_of(seen.shift, answer)
    if len(seen.barrels) < len(screen.dictionary.alphabet.fold(seen.word)):
        return f"A near miss: {turn}, it is one barrel from {name}."
    return f"Turned {turn}, it has {name} inside."
