"""Choose /padlock's reply: a twin, no twin, a decoded text, or a lock that is made for the word."""

from dataclasses import replace
from functools import partial

from bot.interactions.markup import plain, small
from bot.interactions.replies import Button, Reply
from bot.solvers.padlock.cipher import cipher_button, decoded_reply, undecoded_reply
from bot.solvers.padlock.made_lock import asked_for_reply, made_instead_reply
from bot.solvers.padlock.other_rows import TWINS_SHOWN, no_twin_reply, twins_reply
from bot.solvers.padlock.parts import LONGEST_TITLE_WORD
from bot.solvers.screen import Screen
from core import LockWords, Padlock, PadlockAnswer, Twins
from core.engine.locks import BLANK_FACE
from core.letters import MAX_LETTERS
from core.solvers.padlock.made_lock import can_make_lock


async def render(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    if answer.made_lock:
        reply = asked_for_reply(query, answer, answer.made_lock, screen)
    elif answer.decoded:
        return decoded_reply(query, answer, answer.decoded, screen)
    elif answer.twins:
        reply = await twins_reply(answer, screen)
        reply.rows.append(_onward_buttons(query, answer, screen))
    else:
        reply = await _without_a_twin(query, answer, screen)
    if answer.only_letters_used and len(answer.word) <= LONGEST_TITLE_WORD:
        reply.parts.append(small(f"I used only the letters of “{plain(query.word[:40])}”."))
    if answer.lock:
        reply.parts.append(small(f"Its barrels: `{answer.lock.typed_out}`"))
    return reply


async def _without_a_twin(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    """Make a lock for the word if that can be done, and otherwise show it as it is."""
    longest = LONGEST_TITLE_WORD if len(answer.typed_words) > 1 else MAX_LETTERS
    if len(answer.word) > longest:
        return undecoded_reply(query, answer, screen)
    if not screen.display.alphabet_lock:
        make = partial(query.lock_instead, answer)
        if made := await screen.search(make):
            return made_instead_reply(query, answer, made, screen)
    reply = no_twin_reply(query, answer, screen)
    reply.rows.append(_onward_buttons(query, answer, screen))
    return reply


def _onward_buttons(query: Padlock, answer: PadlockAnswer, screen: Screen) -> list[Button]:
    """Lead on to something to show a friend, since most words have no twin."""
    letters, buttons = answer.word.replace(BLANK_FACE, ""), []
    words = [word.replace(BLANK_FACE, "") for word in answer.typed_words]
    if screen.display.alphabet_lock:
        buttons.append(screen.switch("Make it a lock", primary=True, alphabet_lock=False))
    elif can_make_lock(words):
        buttons.append(screen.link("Make it a lock", Padlock(" ".join(words), make_lock=True)))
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

    if screen.display.tour:
        rare = screen.display.tour.rare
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
    if answer.total > TWINS_SHOWN:
        buttons.append(screen.action("Download", "download"))
    return buttons
