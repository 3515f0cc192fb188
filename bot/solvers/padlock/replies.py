"""What /padlock says: a twin, no twin, a decoded text, or a lock that is made for the word."""

from collections.abc import Iterator
from dataclasses import replace

from bot.interactions.meanings import meaning_of
from bot.interactions.replies import (
    Button,
    Reply,
    card,
    fitted,
    plain,
    small,
)
from bot.solvers.padlock.cipher import cipher_button, decoded_reply, undecoded_reply
from bot.solvers.padlock.made_lock import asked_for_reply
from bot.solvers.padlock.parts import LONGEST_TITLE_WORD, gate_of, picture_of, turn_of
from bot.solvers.screen import Screen
from core import Dictionary, LockWords, Padlock, PadlockAnswer, Twins
from core.engine.locks import BLANK_FACE, Lock
from core.engine.twins import has_twins_to_offer, twins_in
from core.letters import MAX_LETTERS
from core.solvers.padlock.made_lock import can_make_lock
from core.wording import listing, plural

_TWINS_IN_TITLE = 3
_TWINS_SHOWN = 6
_STEPS_SHOWN = 8
_EXAMPLES = ("sleep", "fizzy")  # Each has one twin, so either can stand in if the other is hidden.


async def render(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    is_a_long_text = len(answer.word) > (
        LONGEST_TITLE_WORD if len(answer.typed_words) > 1 else MAX_LETTERS
    )
    if answer.made_lock:
        reply = asked_for_reply(query, answer, answer.made_lock, screen)
    elif answer.decoded:
        return decoded_reply(query, answer, answer.decoded, screen)
    elif answer.twins:
        reply = await _hit(answer, screen)
    elif is_a_long_text:
        return undecoded_reply(query, answer, screen)
    else:
        reply = _miss(query, answer, screen)
    if not answer.made_lock:
        reply.rows.append(_onward_buttons(query, answer, screen))
    if answer.only_letters_used and len(answer.word) <= LONGEST_TITLE_WORD:
        reply.parts.append(small(f"I used only the letters of “{plain(query.word[:40])}”."))
    if answer.lock:
        reply.parts.append(small(f"Its barrels: `{answer.lock.typed_out}`"))
    return reply


async def _hit(answer: PadlockAnswer, screen: Screen) -> Reply:
    dictionary, word = screen.dictionary, gate_of(answer)
    twins = sorted(
        answer.twins,
        key=lambda twin: (
            not dictionary.offers(twin.word),
            -(dictionary.familiarity(twin.word) or 0),
        ),
    )
    shown = twins[:_TWINS_SHOWN]
    names = [screen.capitals(twin.word) for twin in twins]
    title = f"{word} has {plural(len(twins), 'twin') if len(twins) > 1 else 'a twin'}"
    if len(twins) <= _TWINS_IN_TITLE:
        title += f": {screen.veiled(listing(names))}"
    else:
        title += f", such as {screen.veiled(names[0])}"

    meanings = await dictionary.meanings(twin.word for twin in shown if not twin.common)
    lines = [f"Turn every barrel {turn_of(shown[0].shift, answer)}, and {word} becomes {names[0]}."]
    if not shown[0].common:
        lines.append(f"{names[0]}: {meaning_of(shown[0].word, meanings[shown[0].word])}")
    for twin, name in zip(shown[1:], names[1:], strict=False):
        senses = meanings.get(twin.word)
        gloss = f": {meaning_of(twin.word, senses)}" if senses else "."
        lines.append(f"{name} is {turn_of(twin.shift, answer)}{gloss}")
    if others := names[_TWINS_SHOWN:]:
        lines.append(f"Also {fitted(others, 300)}")
    return card(title, *map(screen.veiled, lines), picture_of(answer, screen), small(_key(answer)))


def _key(answer: PadlockAnswer) -> str:
    who = "Both" if answer.total == 1 else "All"
    if not 0 < len(answer.steps) <= _STEPS_SHOWN:
        return (
            f"{who} have the same steps between their letters, written as the key `{answer.key}`."
        )
    steps = f"{'steps' if len(answer.steps) > 1 else 'a step'} of {listing(map(str, answer.steps))}"
    return f"{who} have the key {plain(answer.key)}: {steps} between their letters."


def _miss(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    title = f"{gate_of(answer)} has no {'everyday ' if query.common else ''}twin"
    example = "" if answer.lock else _example(screen.dictionary)
    reply = card(
        f"{title} to show" if answer.hidden else title,
        f"A twin is a word that shows on another row{example}. Few words have one.",
    )
    for seen in answer.sightings_shown:
        name, turn = screen.capitals(seen.word), turn_of(seen.shift, answer)
        if len(seen.barrels) < len(screen.dictionary.alphabet.fold(seen.word)):
            reply.parts.append(screen.veiled(f"Closest: {turn}, it is one barrel from {name}."))
        else:
            reply.parts.append(screen.veiled(f"Turned {turn}, it has {name} inside."))
    # Replies of release 0.2.0 named four words, and their Meanings button still asks for those.
    screen.words_shown = [seen.word for seen in answer.best_sightings(4)]
    reply.parts.append(picture_of(answer, screen))
    return reply


def _example(dictionary: Dictionary) -> str:
    """Give a real pair to explain twins with, if the list has one that may be offered."""
    capitals = dictionary.alphabet.capitals
    for word in _words_for_an_example(dictionary):
        if dictionary.find(word) and has_twins_to_offer(word, None, dictionary):
            lock = Lock.with_every_letter(len(word), dictionary.alphabet)
            twins, _ = twins_in(lock.rows(lock.setting(word)), dictionary, common=False)
            return f", as {capitals(twins[0].word)} does with {capitals(word)}"
    return ""


def _words_for_an_example(dictionary: Dictionary) -> Iterator[str]:
    """Give folded words to try. The list is searched only if it has none of the usual ones."""
    yield from _EXAMPLES
    for group in Twins(common=dictionary.english).solve(dictionary).page(0, 3):
        yield dictionary.alphabet.fold(group.words[0])


def _onward_buttons(query: Padlock, answer: PadlockAnswer, screen: Screen) -> list[Button]:
    """Lead on to something to show a friend, since most words have no twin."""
    letters, buttons = answer.word.replace(BLANK_FACE, ""), []
    words = [word.replace(BLANK_FACE, "") for word in answer.typed_words]
    if can_make_lock(words):
        made = Padlock(" ".join(words), make_lock=True)
        buttons.append(screen.link("Make it a lock", made, primary=not answer.twins))
    if not answer.twins:
        buttons += cipher_button(query, answer, screen)
    every_pair = Twins(lock=query.lock, common=query.common)
    if query.lock:
        browse = screen.link("Twins on this lock", every_pair)
    elif len(answer.word) in (lengths := every_pair.solve(screen.dictionary).lengths):
        browse = screen.link(
            f"All {len(letters)}-letter pairs", replace(every_pair, length=len(letters))
        )
    elif lengths:
        browse = screen.link("All pairs", every_pair)
    else:
        return buttons

    if screen.display.at_random:
        rare = screen.display.rare
        kinds = screen.next_pair("Everyday pairs" if rare else "Rare pairs too", rare=not rare)
        can_be_rare = screen.dictionary.english and not query.common
        return [
            screen.next_pair("Another pair", rare=rare),
            *([kinds] if can_be_rare else []),
            *buttons,
            browse,
        ]
    buttons.append(
        screen.next_pair("Another pair" if answer.twins else "Show me a pair", rare=False)
    )
    if query.lock:
        buttons.append(
            screen.link("Words on this lock", LockWords(query.lock, common=query.common))
        )
    elif answer.twins:
        buttons.append(browse)
    if query.common:
        buttons += screen.everyday_switch()
    if answer.total > _TWINS_SHOWN:
        buttons.append(screen.action("Download", "download"))
    return buttons
