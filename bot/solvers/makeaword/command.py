"""/makeaword: which of its screens to show."""

from bot.interactions.options import Help
from bot.interactions.replies import Reply, card
from bot.solvers.makeaword.first_screen import first_screen
from bot.solvers.makeaword.pages import page_of
from bot.solvers.makeaword.parts import back_button, game_on, title_of
from bot.solvers.screen import Screen
from bot.solvers.solver import Solver
from core import MadeWords, MakeAWord
from core.solvers.makeaword_games import MAKE_A_WORD


async def render(query: MakeAWord, words: MadeWords, screen: Screen) -> Reply:
    game = game_on(screen)
    if game and game.needs_a_centre and not words.must:
        return _ask_for_the_centre(query, words, screen)
    # In Make-A-Word any word scores, however rare, so it opens on the longest of them all.
    has_rows = query.sort == "length" and game is not MAKE_A_WORD
    if screen.display.overview and has_rows and words.total:
        return await first_screen(query, words, screen)
    screen.display = screen.display._replace(overview=False)
    return await page_of(query, words, screen)


def _ask_for_the_centre(query: MakeAWord, words: MadeWords, screen: Screen) -> Reply:
    letters = {letter: screen.capitals(letter) for letter in words.letters}
    return card(
        title_of(words, screen),
        "Which letter is in the centre?",
        rows=screen.controls(
            menus=screen.option_menu("The centre letter", "must", letters),
            buttons=[back_button(query, screen)],
        ),
    )


SOLVER = Solver(
    MakeAWord,
    render,
    Help(
        "",
        "finds the words that your letters make",
        {
            "letters:RUGDO": "Unscrambles them, and asks which game they are from",
            "letters:AEINRS? board:G": "A Scrabble rack with a blank, played through a G",
            "letters:ACILPTY must:C min:4": "A Spelling Bee",
        },
    ),
)
