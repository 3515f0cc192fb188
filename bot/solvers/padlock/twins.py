"""What /padlock says of a word on an A–Z lock or a real one: its twins, or that it has none."""

from dataclasses import replace

from bot.interactions.markup import escaped, fitted, small, theirs
from bot.interactions.meanings import meaning_of
from bot.interactions.replies import Button, Reply, card
from bot.solvers.ids import Download
from bot.solvers.padlock.cipher import decoded_reply
from bot.solvers.padlock.parts import (
    PadlockView,
    gate_of,
    is_a_sentence,
    no_twin,
    picture_of_the_gate,
    turn_of,
    why_covered,
)
from bot.solvers.padlock.tour import pair_button
from bot.solvers.screen import Screen
from core import LockWords, Padlock, PadlockAnswer, Twins
from core.pictures.lock import banks_of
from core.wording import listing, plural, quote

_TWINS_SHOWN = 6
_TWINS_IN_TITLE = 3
_STEPS_SHOWN = 8


async def barrels_reply(
    query: Padlock, answer: PadlockAnswer, screen: Screen[PadlockView]
) -> Reply:
    """Show the text on an A–Z lock, or on the real lock that was given."""
    if answer.decoded:
        reply = decoded_reply(query, answer, answer.decoded, screen)
    else:
        reply = (
            await _twins_reply(answer, screen) if answer.twins else _no_twin_reply(answer, screen)
        )
        if answer.only_letters_used:
            typed = theirs(quote(query.word.lstrip("@")))
            reply.parts.append(small(f"I used only the letters of {typed}."))
    if answer.why_no_lock:
        reply.parts.append(small(escaped(f"I can't make it a lock. {answer.why_no_lock}")))
    reply.echoes = banks_of(answer.word)
    if answer.lock:
        reply.parts.append(small(f"Its barrels: `{answer.lock.typed_out}`"))
        reply.echoes += [answer.lock.typed_out, *filter(None, answer.rows)]
    reply.rows = screen.controls(buttons=_buttons(query, answer, screen))
    return reply


async def _twins_reply(answer: PadlockAnswer, screen: Screen[PadlockView]) -> Reply:
    """Name a word's twins, the best known first, and define the rare ones.

    A tactless twin is counted, but is named only behind a spoiler.
    """
    dictionary, word = screen.dictionary, gate_of(answer)
    covered = [twin for twin in answer.twins if twin.shift in answer.tactless_shifts]
    twins = [twin for twin in answer.best_known_twins if twin not in covered]
    names = [screen.capitals(twin.word) for twin in twins]
    title = f"{word} has {plural(answer.total, 'twin') if answer.total > 1 else 'a twin'}"
    if twins and not covered and len(twins) <= _TWINS_IN_TITLE:
        title += f": {screen.spoilered(listing(names))}"
    elif twins:
        title += f", such as {screen.spoilered(names[0])}"

    shown = twins[:_TWINS_SHOWN]
    lines: list[str] = []
    meanings = await dictionary.meanings(twin.word for twin in shown if not twin.common)
    for twin, name in zip(shown, names, strict=False):
        turn = turn_of(twin.shift, answer)
        written = screen.dictionary.index.capitalised(twin.word)
        gloss = "" if twin.common else meaning_of(written, meanings[twin.word])
        if lines:
            lines.append(f"{name} is {turn}: {gloss}" if gloss else f"{name} is {turn}.")
        else:
            lines.append(f"Turn every barrel {turn}, and {word} becomes {name}.")
            lines.append(f"{name}: {gloss}" if gloss else "")
    if others := names[_TWINS_SHOWN:]:
        lines.append(f"Also {fitted(others, 300)}")
    return card(
        title,
        *map(screen.spoilered, lines),
        _behind_a_spoiler([screen.capitals(twin.word) for twin in covered], answer),
        picture_of_the_gate(answer, screen),
        small(screen.spoilered(_why(answer, shown[0].word, screen)) if shown else ""),
    )


def _behind_a_spoiler(names: list[str], answer: PadlockAnswer) -> str:
    if not names:
        return ""
    which = "It" if answer.total == 1 else "One" if len(names) == 1 else "Some"
    return f"{which} {why_covered(answer)}: ||{fitted(names, 300)}||"


def _why(answer: PadlockAnswer, twin: str, screen: Screen[PadlockView]) -> str:
    """Say what makes two words twins, with their first letters as the example."""
    if answer.lock:
        return "On this lock, twins are the same number of clicks apart on every barrel."
    ours = screen.capitals(answer.word)
    its = screen.capitals(screen.dictionary.alphabet.fold(twin))
    why = (
        f"Twins take the same steps from letter to letter: {ours[0]} to {ours[1]} is "
        f"{answer.steps[0]}, and so is {its[0]} to {its[1]}."
    )
    if 1 < len(answer.steps) <= _STEPS_SHOWN:
        steps = listing(map(str, answer.steps))
        why += f" Here the steps are {steps}, which is the key {theirs(answer.key)}."
    return why


def _no_twin_reply(answer: PadlockAnswer, screen: Screen[PadlockView]) -> Reply:
    """Say that there is no twin, with a near miss if there is one, and what a twin would be."""
    about = "A twin is a word that shows on another row."
    if len(answer.typed_words) > 1 and not answer.lock:
        about = f"No turn makes a readable phrase of it, either. {about}"
    if answer.example and not answer.lock:
        word, twin = map(screen.capitals, answer.example)
        about += f" Few words have one: {screen.spoilered(f'{word} has {twin}')}."
    subject = "That text" if is_a_sentence(answer) else gate_of(answer)
    return card(
        f"{subject} has {no_twin(answer, screen)}",
        screen.spoilered(_near_miss(answer, screen)),
        picture_of_the_gate(answer, screen),
        about,
    )


def _near_miss(answer: PadlockAnswer, screen: Screen[PadlockView]) -> str:
    if not (seen := answer.near_miss) or is_a_sentence(answer):
        return ""
    name, turn = screen.capitals(seen.word), turn_of(seen.shift, answer)
    if len(seen.barrels) < len(screen.dictionary.alphabet.fold(seen.word)):
        return f"A near miss: {turn}, it is one barrel from {name}."
    return f"Turned {turn}, it has {name} inside."


def _buttons(query: Padlock, answer: PadlockAnswer, screen: Screen[PadlockView]) -> list[Button]:
    """Choose the buttons for a tour, for a real lock, for a twin, or for a text that has none."""
    make_it = _make_it_a_lock(query, answer, screen)
    if screen.view.tour:
        rare = screen.view.rare_pairs
        buttons = [pair_button("Another pair", screen, rare=rare)]
        if screen.dictionary.english and not query.common:
            label = "Everyday pairs" if rare else "Rare pairs too"
            buttons.append(pair_button(label, screen, rare=not rare))
        return [*buttons, *make_it, _all_pairs(query, answer, screen)]
    if query.lock:
        buttons = [
            pair_button("Another pair" if answer.twins else "Show me a pair", screen),
            words_on_the_lock(query, screen),
            *make_it,
        ]
    elif answer.twins and not answer.decoded:
        pairs = [pair_button("Another pair", screen), _all_pairs(query, answer, screen)]
        buttons = [*make_it, *(pairs if answer.example else [])]
    else:
        every_shift = screen.link("Try it as a cipher", replace(query, cipher=True))
        buttons = [*([] if answer.decoded else _example(answer, screen)), *make_it, every_shift]
    if query.common:
        buttons += screen.everyday_switch()
    if answer.total > _TWINS_SHOWN:
        buttons.append(Button("Download", screen.id_of(Download)))
    return buttons


def _make_it_a_lock(
    query: Padlock, answer: PadlockAnswer, screen: Screen[PadlockView]
) -> list[Button]:
    if answer.why_no_lock:
        return []
    made = replace(query, lock=None, make_lock=True)
    if screen.view.alphabet_lock and answer.is_a_person:  # Back to where they came from.
        return [screen.switch("Make it a lock", made, primary=True, alphabet_lock=False)]
    return [screen.link("Make it a lock", made)]


def _example(answer: PadlockAnswer, screen: Screen[PadlockView]) -> list[Button]:
    if not answer.example:
        return []
    word, _ = answer.example
    query = Padlock(word, common=screen.query.common)
    label = "Show a pair" if screen.view.spoiler else f"Show {screen.capitals(word)}"
    return [screen.link(label, query, primary=True)]


def words_on_the_lock(query: Padlock, screen: Screen[PadlockView]) -> Button:
    return screen.link("Words on this lock", LockWords(query.lock or "", common=query.common))


def _all_pairs(query: Padlock, answer: PadlockAnswer, screen: Screen[PadlockView]) -> Button:
    every_pair, length = Twins(lock=query.lock, common=query.common), len(answer.word)
    if query.lock:
        return screen.link("Twins on this lock", every_pair)
    if answer.word in screen.dictionary:
        return screen.link(f"All {length}-letter pairs", replace(every_pair, length=length))
    return screen.link("All pairs", every_pair)
