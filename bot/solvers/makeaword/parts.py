"""What /makeaword's first screen and its pages share."""

from dataclasses import replace

from bot.interactions.replies import Button, Menu
from bot.solvers.screen import Screen
from bot.solvers.word_lists import describe_filters
from core import MakeAWord, Match
from core.engine.words import Sort
from core.solvers.makeaword import BLANK, RULES, MadeWords
from core.wording import plural

_ORDERS: dict[Sort, str] = {
    "length": "Longest first",
    "familiar": "Best known first",
    "score": "Highest score first",
    "alpha": "Alphabetical",
}


def title_of(words: MadeWords, screen: Screen) -> str:
    return f"{screen.capitals(words.letters)} makes {plural(words.total, 'word')}"


def rules_of(words: MadeWords) -> str:
    sentences = [RULES[words.mode]]
    if BLANK in words.letters and words.letters.strip(BLANK):
        sentences.append("A capital is a letter that a blank stands for.")
    if words.board:
        sentences.append(f"Words go through {words.dictionary.alphabet.capitals(words.board)}.")
    return " ".join([*sentences, describe_filters(words.filters)]).strip()


def written(screen: Screen, match: Match) -> str:
    """Write a word, with a capital for each letter that a blank stands for."""
    if not (match.rack.blanks and match.rack.letters):
        return screen.marked(match.word, match.common)
    letters, blanks = list(match.word), list(match.blanks)
    for place in reversed(range(len(letters))):
        if not blanks:
            break
        if (folded := screen.dictionary.alphabet.fold(letters[place])) in blanks:
            blanks.remove(folded)
            letters[place] = screen.capitals(letters[place])
    return screen.marked("".join(letters), match.common)


def order_menu(words: MadeWords, screen: Screen) -> list[Menu]:
    orders = {
        sort: label
        for sort, label in _ORDERS.items()
        if screen.dictionary.english or sort in ("length", "alpha")
    }
    return screen.option_menu("Order", "sort", orders) if words.total > 1 else []


def mode_switch(query: MakeAWord, words: MadeWords, screen: Screen) -> Button:
    if words.mode != "reuse":
        reusing = replace(query, mode="reuse")
        return screen.switch("Reuse letters", reusing, from_anagram=words.mode == "anagram")
    if screen.display.from_anagram:
        return screen.switch("Anagrams only", replace(query, mode="anagram"))
    return screen.switch("Each letter once", replace(query, mode="tiles"))
