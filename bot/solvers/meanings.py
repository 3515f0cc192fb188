"""The answer to Meanings."""

from functools import partial

from bot.interactions.context import Context
from bot.interactions.meanings import meaning_of
from bot.interactions.paging import Page
from bot.interactions.replies import Reply, card
from bot.solvers.screen import Screen
from core.index.groups import EVERYDAY

_MEANINGS_A_PAGE = 8


async def meanings_of(context: Context, screen: Screen, words: list[str]) -> Reply:
    """Explain the words of a reply, a few at a time."""
    dictionary, words = screen.dictionary, list(dict.fromkeys(words))
    page = Page.of(len(words), _MEANINGS_A_PAGE, screen.display.meanings_page)
    meanings = await dictionary.meanings(words[page.start : page.start + page.size])
    entries = [word for word, senses in meanings.items() if not (senses and word.islower())]
    if entries and screen.query.name in ("find", "anagram"):
        meanings |= await context.in_thread(partial(dictionary.read_entry_meanings, entries))
    lines = []
    for word, senses in meanings.items():
        is_everyday = (dictionary.familiarity(word) or 0) >= EVERYDAY
        lines.append(
            screen.veiled(f"{screen.marked(word, is_everyday)}: {meaning_of(word, senses)}")
        )
    return card(
        "Meanings",
        *(lines or ["That page has no words now."]),
        rows=[page.buttons(screen.meanings_page_id)],
        footer=[page.label, "/word gives more of each"],
    )
