"""Choose /padlock's reply: twins, a decoded text, or a lock that is made for what was typed."""

from dataclasses import replace
from functools import partial

from bot.interactions.markup import plain, small
from bot.interactions.replies import Button, Reply
from bot.solvers.padlock.cipher import cipher_button, decoded_reply, undecoded_reply
from bot.solvers.padlock.made_lock import lock_card, made_lock_reply
from bot.solvers.padlock.other_rows import TWINS_SHOWN, no_twin_reply, twins_reply
from bot.solvers.screen import Screen
from core import InputError, LockWords, Padlock, PadlockAnswer, Twins
from core.solvers.padlock.lettering import is_a_first_name
from core.solvers.padlock.made_lock import make_lock
from core.wording import quote


async def render(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    if answer.made_lock:
        return made_lock_reply(query, answer, answer.made_lock, screen)
    if (pasted := answer.as_pasted()) and pasted.made_lock:
        return lock_card(query, pasted, pasted.made_lock, screen)
    if answer.decoded:
        return decoded_reply(query, answer, answer.decoded, screen)
    why_no_lock = ""
    wants_twins = answer.lock or screen.display.alphabet_lock or screen.display.tour
    if not (wants_twins or answer.leads_with_twins):
        try:
            praising = is_a_first_name(query.word, answer.dictionary.alphabet)
            made = await screen.search(
                partial(
                    make_lock, answer.typed_rows, answer.dictionary, query.deal, praising=praising
                )
            )
        except InputError as error:
            why_no_lock = plain(str(error))
        else:
            return made_lock_reply(query, replace(answer, made_lock=made), made, screen)
    if not answer.fits_one_row and not answer.twins:
        return undecoded_reply(query, answer, screen, why_no_lock)
    return await _on_its_barrels(query, answer, screen, why_no_lock)


async def _on_its_barrels(
    query: Padlock, answer: PadlockAnswer, screen: Screen, why_no_lock: str
) -> Reply:
    """Show the word on an A–Z lock, or on the real lock that was given."""
    await screen.search(lambda: answer.rows)  # Reading them is most of the work.
    reply = (
        await twins_reply(answer, screen) if answer.twins else no_twin_reply(query, answer, screen)
    )
    reply.parts.append(small(why_no_lock))
    if answer.only_letters_used:
        reply.parts.append(
            small(f"I used only the letters of {plain(quote(query.word.lstrip('@')))}.")
        )
    if answer.lock:
        reply.parts.append(small(f"Its barrels: `{answer.lock.typed_out}`"))
    buttons = [] if why_no_lock else [_lock_button(query, screen)]
    reply.rows.append(_onward_buttons(query, answer, screen, buttons))
    return reply


def _lock_button(query: Padlock, screen: Screen) -> Button:
    made = replace(query, lock=None, make_lock=True)
    if screen.display.alphabet_lock:  # Back to where they came from.
        return screen.switch("Make it a lock", made, primary=True, alphabet_lock=False)
    return screen.link("Make it a lock", made)


def _onward_buttons(
    query: Padlock, answer: PadlockAnswer, screen: Screen, buttons: list[Button]
) -> list[Button]:
    """Lead on to something to show a friend, after the `buttons` that are there already."""
    if not answer.twins:
        buttons += cipher_button(query, answer, screen)
    every_pair = Twins(lock=query.lock, common=query.common)
    if query.lock:
        browse = screen.link("Twins on this lock", every_pair)
    elif len(answer.word) in (lengths := every_pair.solve(screen.dictionary).lengths):
        browse = screen.link(
            f"All {len(answer.word)}-letter pairs", replace(every_pair, length=len(answer.word))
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
