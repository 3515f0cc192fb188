"""/makeaword, and its pages of words."""

from bot.interactions.markup import small
from bot.interactions.options import Help
from bot.interactions.replies import Reply
from bot.solvers.makeaword.first_screen import FirstScreen
from bot.solvers.makeaword.parts import mode_switch, order_menu, rules_of, title_of, written
from bot.solvers.screen import STAR, Screen
from bot.solvers.solver import Solver
from bot.solvers.word_lists import word_list
from core import MakeAWord, Match
from core.engine.racks import BINGO_POINTS
from core.solvers.makeaword import MadeWords


async def render(query: MakeAWord, words: MadeWords, screen: Screen) -> Reply:
    has_overview = query.sort == "length" and words.total > 0
    if has_overview and screen.display.overview:
        return await FirstScreen(query, words, screen).reply()

    def shown(match: Match) -> str:
        marks = [STAR] if match.pangram else []
        if match.bingo and query.sort == "score":
            marks.append(f"+{BINGO_POINTS}")
        return "\u00a0".join([written(screen, match), *marks])

    back = screen.switch("Overview", overview=True, length=0, pangrams=False)
    reply = await word_list(
        screen,
        words,
        title_of(words, screen),
        [small(rules_of(words))],
        shown=shown,
        menus=order_menu(words, screen),
        buttons=[back] if has_overview else [],
        more_buttons=[mode_switch(query, words, screen)],
    )
    text = "".join(part for part in reply.parts if isinstance(part, str))
    reply.footer += [
        f"{STAR}\u00a0uses every letter" if STAR in text else "",
        f"+{BINGO_POINTS} for a bingo" if f"+{BINGO_POINTS}" in text else "",
    ]
    return reply


SOLVER = Solver(
    MakeAWord,
    render,
    Help(
        "",
        "finds the words that your letters make",
        {
            "letters:RUGDO": "Unscrambles them",
            "letters:AEINRS? board:G": "A Scrabble rack with a blank, played through a G",
            "letters:ACILPTY must:C min:4": "A Spelling Bee",
        },
    ),
)
