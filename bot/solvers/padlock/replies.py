"""Choose /padlock's reply: a person gets a lock of their own, and anything else the A–Z lock."""

from dataclasses import replace

from bot.interactions.markup import plain, small
from bot.interactions.replies import Button, Reply
from bot.solvers.padlock.cipher import decoded_reply, every_shift_reply
from bot.solvers.padlock.made_lock import made_lock_reply, pasted_reply
from bot.solvers.padlock.other_rows import TWINS_SHOWN, no_twin_reply, twins_reply
from bot.solvers.screen import Screen
from core import LockWords, Padlock, PadlockAnswer, Twins
from core.wording import quote


async def render(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    is_on_its_barrels = screen.display.alphabet_lock or screen.display.tour
    wants_it = answer.made_lock or (answer.gets_a_lock_unasked and not is_on_its_barrels)
    if (
        wants_it
        and not query.cipher
        and (made := await screen.search(lambda: answer.lock_of_its_own))
    ):
        return made_lock_reply(query, answer, made, screen)
    # These are most of the work, and are done only when they are first read.
    await screen.search(lambda: (answer.rows, answer.example, answer.why_no_lock))
    if query.cipher:
        return every_shift_reply(answer, screen)
    rows = answer.pasted_rows
    if rows and not is_on_its_barrels and all(map(screen.dictionary.offers, rows[1:])):
        return pasted_reply(answer, screen, _words_on_the_lock(query, screen))
    return await _on_its_barrels(query, answer, screen)


async def _on_its_barrels(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    """Show the text on an A–Z lock, or on the real lock that was given."""
    if answer.decoded:
        reply = decoded_reply(query, answer, answer.decoded, screen)
    else:
        reply = await twins_reply(answer, screen) if answer.twins else no_twin_reply(answer, screen)
        if answer.only_letters_used:
            typed = plain(quote(query.word.lstrip("@")))
            reply.parts.append(small(f"I used only the letters of {typed}."))
    if answer.why_no_lock:
        reply.parts.append(small(plain(f"I can't make it a lock. {answer.why_no_lock}")))
    if answer.lock:
        reply.parts.append(small(f"Its barrels: `{answer.lock.typed_out}`"))
    reply.rows = screen.controls(buttons=_buttons(query, answer, screen))
    return reply


def _buttons(query: Padlock, answer: PadlockAnswer, screen: Screen) -> list[Button]:
    """Lead on to something to show a friend."""
    make_it = _make_it_a_lock(query, answer, screen)
    if tour := screen.display.tour:
        buttons = [screen.next_pair("Another pair", rare=tour.rare)]
        if screen.dictionary.english and not query.common:
            label = "Everyday pairs" if tour.rare else "Rare pairs too"
            buttons.append(screen.next_pair(label, rare=not tour.rare))
        return [*buttons, *make_it, _all_pairs(query, answer, screen)]
    if query.lock:
        buttons = [
            screen.next_pair("Another pair" if answer.twins else "Show me a pair", rare=False),
            _words_on_the_lock(query, screen),
            *make_it,
        ]
    elif answer.twins and not answer.decoded:
        pairs = [screen.next_pair("Another pair", rare=False), _all_pairs(query, answer, screen)]
        buttons = [*make_it, *(pairs if answer.example else [])]
    else:
        every_shift = screen.link("Try it as a cipher", replace(query, cipher=True))
        buttons = [*([] if answer.decoded else _example(answer, screen)), *make_it, every_shift]
    if query.common:
        buttons += screen.everyday_switch()
    if answer.total > TWINS_SHOWN:
        buttons.append(screen.action("Download", "download"))
    return buttons


def _make_it_a_lock(query: Padlock, answer: PadlockAnswer, screen: Screen) -> list[Button]:
    if answer.why_no_lock:
        return []
    made = replace(query, lock=None, make_lock=True)
    if screen.display.alphabet_lock and answer.is_a_person:  # Back to where they came from.
        return [screen.switch("Make it a lock", made, primary=True, alphabet_lock=False)]
    return [screen.link("Make it a lock", made)]


def _example(answer: PadlockAnswer, screen: Screen) -> list[Button]:
    if not answer.example:
        return []
    word, _ = answer.example
    query = Padlock(word, common=screen.query.common)
    return [screen.link(f"Show {screen.capitals(word)}", query, primary=True)]


def _words_on_the_lock(query: Padlock, screen: Screen) -> Button:
    return screen.link("Words on this lock", LockWords(query.lock or "", common=query.common))


def _all_pairs(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Button:
    every_pair, length = Twins(lock=query.lock, common=query.common), len(answer.word)
    if query.lock:
        return screen.link("Twins on this lock", every_pair)
    if answer.word in screen.dictionary:
        return screen.link(f"All {length}-letter pairs", replace(every_pair, length=length))
    return screen.link("All pairs", every_pair)
