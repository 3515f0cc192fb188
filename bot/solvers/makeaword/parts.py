"""What /makeaword's screens share: their title, their rule and the choice of a game."""

from dataclasses import replace

from bot.interactions.replies import Button, Menu
from bot.solvers.screen import Choice, Screen
from bot.solvers.word_lists import describe_filters
from core import Anagram, MadeWords, MakeAWord
from core.solvers.anagram.query import MAX_LETTERS
from core.solvers.makeaword import BLANK, Mode
from core.solvers.makeaword_games import GAMES, Game
from core.wording import plural

_READINGS: dict[Mode, str] = {
    "tiles": "Each letter once",
    "anagram": "All the letters, once each",
    "reuse": "Letters can be reused",
}


def game_on(screen: Screen) -> Game | None:
    return GAMES[screen.display.game - 1] if screen.display.game else None


def title_of(words: MadeWords, screen: Screen) -> str:
    game, letters = game_on(screen), screen.capitals(words.letters)
    return f"{letters} in {game.name}" if game else letters


def rule_and_count(mode: Mode, words: MadeWords) -> str:
    return f"{_READINGS[mode]}: {plural(words.total, 'word')}"


def conditions_of(words: MadeWords) -> str:
    """Say what the blanks, the board and the other options do to an answer."""
    sentences = [describe_filters(words.filters)]
    if words.board:
        sentences.append(f"Words go through {words.dictionary.alphabet.capitals(words.board)}.")
    if BLANK in words.letters and words.letters.strip(BLANK):
        sentences.append("A capital is a letter that a blank stands for.")
    return " ".join(sentences).strip()


async def game_menu(query: MakeAWord, words: MadeWords, screen: Screen) -> list[Menu]:
    suited = await screen.search(lambda: [game for game in GAMES if game.suits(query, words)])
    choices = (
        Choice(game.name, game.options_for(query), {"game": GAMES.index(game) + 1})
        for game in suited
    )
    return screen.menu("Which game?", choices)


def back_button(query: MakeAWord, screen: Screen) -> Button:
    """Lead back to the first screen, without whatever a game or a button has set since."""
    game, label = game_on(screen), "Overview"
    if game:
        query, label = game.removed_from(query), "Another game"
    elif screen.display.from_both_readings:
        query = replace(query, mode=None)
    return screen.start_again(label, replace(query, sort="length"))


def phrases_button(words: MadeWords, screen: Screen) -> list[Button]:
    """Where no other word uses all the letters, several may."""
    letters = words.letters + words.board
    if words.mode != "anagram" or BLANK in letters or len(letters) > MAX_LETTERS:
        return []
    if any(match.word != letters for match in words.page(0, 2)):
        return []
    return [screen.link("Look for phrases", Anagram(letters), primary=True)]
