"""/makeaword's pages: all of an answer, under one rule."""

from bot.interactions.markup import small
from bot.interactions.replies import Menu, Reply
from bot.solvers.makeaword.parts import (
    back_button,
    conditions_of,
    game_on,
    phrases_button,
    rule_and_count,
    title_of,
)
from bot.solvers.screen import STAR, Choice, Screen
from bot.solvers.word_lists import narrowed, word_list
from core import MadeWords, MakeAWord
from core.engine.words import Sort
from core.solvers.makeaword_games import SCRABBLE

_ORDERS: dict[Sort, str] = {
    "length": "Longest first",
    "familiar": "Best known first",
    "score": "Highest score first",
    "alpha": "Alphabetical",
}


async def page_of(query: MakeAWord, words: MadeWords, screen: Screen) -> Reply:
    about = [rule_and_count(words.mode, words), small(conditions_of(words))]
    can_go_back = words.total or game_on(screen)
    reply = await word_list(
        screen,
        words.in_order("play") if query.sort == "score" else words,
        title_of(words, screen),
        about,
        mark=lambda match: f"\u00a0{STAR}" if match.pangram else "",
        menus=[] if game_on(screen) else _order_menu(words, screen),
        buttons=[
            *phrases_button(words, screen),
            *([back_button(query, screen)] if can_go_back else []),
        ],
    )
    if any(STAR in part for part in reply.parts if isinstance(part, str)):
        reply.footer.append(f"{STAR}\u00a0uses every letter")
    if game_on(screen) is SCRABBLE and screen.dictionary.is_bundled:
        reply.footer.append("not an official Scrabble list")
    reply.hidden = narrowed(words.only_hidden(), screen.display).total
    return reply


def _order_menu(words: MadeWords, screen: Screen) -> list[Menu]:
    """Offer the other orders. Each keeps the mode, though that of a score is tiles by default."""
    choices = (
        Choice(label, {"sort": sort, "mode": words.mode}, {}, sort == words.order)
        for sort, label in _ORDERS.items()
        if screen.dictionary.english or sort in ("length", "alpha")
    )
    return screen.menu("Order", choices) if words.total > 1 else []
