"""What /padlock says of a word's twins, or of its having none."""

from collections.abc import Iterator

from bot.interactions.markup import fitted, plain, small
from bot.interactions.meanings import meaning_of
from bot.interactions.replies import Reply, card
from bot.solvers.padlock.parts import gate_of, picture_of, turn_of
from bot.solvers.screen import Screen
from core import Dictionary, Padlock, PadlockAnswer, Twins
from core.engine.locks import Lock
from core.engine.shifts import twins_in
from core.wording import listing, plural

TWINS_SHOWN = 6
_TWINS_IN_TITLE = 3
_STEPS_SHOWN = 8
_EXAMPLES = ("sleep", "fizzy")  # Each has one twin, so either can stand in if the other is hidden.


async def twins_reply(answer: PadlockAnswer, screen: Screen) -> Reply:
    """Name a word's twins, the best known first, and define the rare ones.

    A tactless twin is counted, but is named only behind a spoiler.
    """
    dictionary, word = screen.dictionary, gate_of(answer)
    covered = [twin for twin in answer.twins if twin.shift in answer.tactless_shifts]
    twins = [twin for twin in answer.twins if twin not in covered]
    twins.sort(key=lambda twin: -(dictionary.familiarity(twin.word) or 0))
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
        picture_of(answer, screen),
        small(screen.veiled(_why(answer, shown[0].word, screen)) if shown else ""),
    )


def _behind_a_spoiler(names: list[str], answer: PadlockAnswer) -> str:
    if not names:
        return ""
    why = "may not suit a name" if answer.is_a_name else "may not suit the channel"
    which = "It" if answer.total == 1 else "One" if len(names) == 1 else "Some"
    return f"{which} {why}: ||{fitted(names, 300)}||"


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


def no_twin_reply(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    """Show a word that has no twin on its own lock, with the closest word lit."""
    example = "" if answer.lock else _example_of_twins(screen.dictionary)
    typed = plain(screen.capitals(" ".join(answer.typed_words)))
    title = f"{typed} has no {'everyday ' if query.common else ''}twin"
    reply = card(
        f"{title} to show" if answer.hidden else title,
        f"A twin is a word that shows on another row{example}. Few words have one.",
    )
    if seen := answer.closest:
        name, turn = screen.capitals(seen.word), turn_of(seen.shift, answer)
        if len(seen.barrels) < len(screen.dictionary.alphabet.fold(seen.word)):
            reply.parts.append(screen.veiled(f"Closest: {turn}, it is one barrel from {name}."))
        else:
            reply.parts.append(screen.veiled(f"Turned {turn}, it has {name} inside."))
    reply.parts.append(picture_of(answer, screen))
    return reply


def _example_of_twins(dictionary: Dictionary) -> str:
    """Give a real pair to explain twins with, if the list has one that may be offered."""
    capitals = dictionary.alphabet.capitals
    for word in _words_for_an_example(dictionary):
        lock = Lock.with_every_letter(len(word), dictionary.alphabet)
        if dictionary.find(word) and dictionary.offers(word):
            twins, _ = twins_in(lock.rows(lock.setting(word)), dictionary, common=False)
            if twins and dictionary.offers(twins[0].word):
                return f", as {capitals(twins[0].word)} does with {capitals(word)}"
    return ""


def _words_for_an_example(dictionary: Dictionary) -> Iterator[str]:
    """Give folded words to try. The list is searched only if it has none of the usual ones."""
    yield from _EXAMPLES
    for group in Twins(common=dictionary.english).solve(dictionary).page(0, 3):
        yield dictionary.alphabet.fold(group.words[0])
