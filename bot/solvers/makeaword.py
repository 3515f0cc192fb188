"""/makeaword: its first screen, a screen for each game, and the pages of a whole answer."""

from dataclasses import dataclass, replace

from bot.interactions.ids import unreadable
from bot.interactions.markup import DOT, fitted, small
from bot.interactions.options import Help
from bot.interactions.paging import lines_taken
from bot.interactions.replies import Button, Divider, Menu, Part, Reply, card
from bot.solvers.ids import Switch
from bot.solvers.overview import SHORTEST_ROW, LengthRow, Overview, fill_rows, whole_or_selected
from bot.solvers.screen import Choice, Screen
from bot.solvers.solver import Solver
from bot.solvers.word_lists import STAR, WordsView, describe_filters, length_menu, word_list
from core import Anagram, MadeWords, MakeAWord
from core.engine.words import Sort
from core.solvers.anagram.query import MAX_LETTERS
from core.solvers.makeaword import BLANK, GAMES, MAKE_A_WORD, SCRABBLE, LetterGame, Mode
from core.wording import plural

_WHOLE_ANSWER_LINES = 10  # An answer that takes no more is shown with its rare words.
_LINES = 19  # As many as a phone shows, with the rest of the reply.
_LINES_IN_A_GAME = 105  # As many as a message holds.
_MOST_ROWS = 12
_ROWS_OF_REUSE = 2
_PANGRAMS_SHOWN = 8
_LESS_COMMON_SHOWN, _ROOM_FOR_OTHERS = 20, 260

_ORDERS: dict[Sort, str] = {
    "length": "Longest first",
    "familiar": "Best known first",
    "score": "Highest score first",
    "alpha": "Alphabetical",
}

_READINGS: dict[Mode, str] = {
    "tiles": "Each letter once",
    "anagram": "All the letters, once each",
    "reuse": "Letters can be reused",
}


@dataclass(frozen=True)
class MakeAWordView(WordsView):
    game: int = 0  # The place in `GAMES` of the one that was chosen, from 1.
    mode_is_a_buttons: bool = False  # Whether a button chose the mode, and not the asker.


async def render(query: MakeAWord, words: MadeWords, screen: Screen[MakeAWordView]) -> Reply:
    game = _game_on(screen)
    if game and game.needs_a_centre and not words.must:
        return _ask_for_the_centre(query, words, screen)
    # In Make-A-Word any word scores, however rare, so it opens on the longest of them all.
    has_rows = query.sort == "length" and game is not MAKE_A_WORD
    if screen.view.overview and has_rows and words.total:
        return await _first_screen(query, words, screen)
    return await _page_of(query, words, screen.viewed(overview=False))


def _ask_for_the_centre(query: MakeAWord, words: MadeWords, screen: Screen[MakeAWordView]) -> Reply:
    letters = {letter: screen.capitals(letter) for letter in words.letters}
    return card(
        _title_of(words, screen),
        "Which letter is in the centre?",
        rows=screen.controls(
            menus=screen.option_menu("The centre letter", "must", letters),
            buttons=[_back_button(query, screen)],
        ),
    )


async def _first_screen(query: MakeAWord, words: MadeWords, screen: Screen[MakeAWordView]) -> Reply:
    """Show the best-known words of each length, under one rule or, if none was given, under two."""
    overview, hidden = Overview(screen), words.only_hidden()
    parts: list[Part] = [small(_conditions_of(words))]
    # Someone who names a required letter is playing Spelling Bee, and wants one list.
    once, reusing = words.readings() if query.mode is None and not words.must else (words, words)
    if words.mode == "reuse" and 0 < once.total < words.total:
        parts += await _reading("tiles", once, overview, _LINES)
        parts += await _longest_with_reuse(reusing, overview)
        hidden = hidden.readings()[0]
        buttons = [
            _pages_button(f"All {once.total:,}", replace(query, mode="tiles"), screen),
            _pages_button(f"All {words.total:,}, with reuse", replace(query, mode="reuse"), screen),
        ]
        downloads = []  # Each reading's pages have their own.
    else:
        lines = _LINES_IN_A_GAME if _game_on(screen) or words.must else _LINES
        parts.append("" if once.total else _rule_and_count("tiles", once))
        parts += await _reading(words.mode, words, overview, lines)
        parts += (
            [*_less_common(words, overview, screen), *_pangrams(words, screen)]
            if words.must
            else []
        )
        is_whole = len(overview.words) == words.total
        buttons = [] if is_whole else [screen.switch(f"All {words.total:,}", overview=False)]
        buttons += _phrases_button(words, screen)
        downloads = screen.download_button(overview.words)

    if _game_on(screen):
        menus = length_menu(screen, words.lengths, words.pangrams)
        buttons.insert(0, _back_button(query, screen))
    else:
        menus = await _game_menu(query, words, screen)
    buttons += screen.meanings_button(overview.words) + downloads
    buttons += screen.everyday_switch(words) if query.common else []
    rows = screen.controls(menus=menus, buttons=buttons)
    reply = card(
        _title_of(words, screen), *parts, rows=rows, footer=[overview.legend], words=overview.words
    )
    reply.hidden = overview.would_have_shown(hidden)
    return reply


async def _reading(mode: Mode, words: MadeWords, overview: Overview, lines: int) -> list[Part]:
    """Give all of a few words. Of many, give the everyday ones, and the longest if it is rare."""
    heading, everyday = _rule_and_count(mode, words), words.only_everyday()
    if lines_taken(words.lengths) <= _WHOLE_ANSWER_LINES or mode == "anagram" or not everyday.total:
        rows = whole_or_selected(words, list(words.lengths)[:_MOST_ROWS], lines)
        return [heading, *await overview.section(rows, explained=True)]

    parts: list[Part] = [heading]
    offered = words.only_offered()
    if (longest := max(offered.lengths, default=0)) > max(everyday.lengths) and not words.must:
        parts += await overview.section(fill_rows(offered, [longest], 1, words), explained=True)
    lengths = list(everyday.lengths)
    if lines_taken(everyday.lengths) > lines:
        lengths = [length for length in lengths if length >= SHORTEST_ROW][:_MOST_ROWS] or lengths
    rows = whole_or_selected(everyday, lengths, lines)
    return [*parts, small(_extent(rows, everyday)), *await overview.section(rows)]


def _extent(rows: list[LengthRow], everyday: MadeWords) -> str:
    """Say how many of the everyday words some rows have."""
    if not everyday.dictionary.english:
        return ""
    shown = sum(len(row.matches) for row in rows)
    if shown < everyday.total:
        return f"{shown:,} of the {everyday.total:,} everyday ones"
    return f"The {shown:,} everyday ones" if shown > 1 else "The everyday one"


async def _longest_with_reuse(reusing: MadeWords, overview: Overview) -> list[Part]:
    """Give the longest words that need a letter twice, and the longest everyday ones."""
    offered = reusing.only_offered()
    everyday = offered.only_everyday()
    rows = fill_rows(everyday, list(everyday.lengths)[:_ROWS_OF_REUSE], 1, reusing)
    if (longest := max(offered.lengths, default=0)) > max(everyday.lengths, default=0):
        rows = fill_rows(offered, [longest], 1, reusing) + rows[: _ROWS_OF_REUSE - 1]
    heading = f"Reusing letters: {reusing.total:,} more"
    return [Divider(), heading, *await overview.section(rows, explained=True)]


def _less_common(words: MadeWords, overview: Overview, screen: Screen[MakeAWordView]) -> list[Part]:
    """Give the best known of the words that the rows left out. A Spelling Bee takes many such."""
    shown = set(overview.words)
    best_known = words.only_offered().in_order("familiar").page(0, len(shown) + _LESS_COMMON_SHOWN)
    others = [match.word for match in best_known if match.word not in shown and not match.common]
    if not (others and words.dictionary.english):
        return []
    return [small("The best known of the rest"), screen.spoilered(fitted(others, _ROOM_FOR_OTHERS))]


def _pangrams(words: MadeWords, screen: Screen[MakeAWordView]) -> list[Part]:
    pangrams = words.only_pangrams()
    best = pangrams.only_offered().in_order("familiar").page(0, _PANGRAMS_SHOWN)
    if not best:
        return []
    more = f"\u00a0+{pangrams.total - len(best):,}" if pangrams.total > len(best) else ""
    listed = screen.spoilered(DOT.join(match.word for match in best))
    return [Divider(), f"{STAR} Use every letter: {listed}{more}"]


def _pages_button(label: str, query: MakeAWord, screen: Screen[MakeAWordView]) -> Button:
    return screen.switch(label, query, overview=False, mode_is_a_buttons=True)


async def _page_of(query: MakeAWord, words: MadeWords, screen: Screen[MakeAWordView]) -> Reply:
    about = [_rule_and_count(words.mode, words), small(_conditions_of(words))]
    can_go_back = words.total or _game_on(screen)
    reply = await word_list(
        screen,
        words,
        _title_of(words, screen),
        about,
        mark=lambda match: f"\u00a0{STAR}" if match.pangram else "",
        menus=[] if _game_on(screen) else _order_menu(words, screen),
        buttons=[
            *_phrases_button(words, screen),
            *([_back_button(query, screen)] if can_go_back else []),
        ],
    )
    if any(STAR in part for part in reply.parts if isinstance(part, str)):
        reply.footer.append(f"{STAR}\u00a0uses every letter")
    if _game_on(screen) is SCRABBLE and screen.dictionary.is_bundled:
        reply.footer.append("not an official Scrabble list")
    reply.hidden = screen.view.narrowed(words.only_hidden()).total
    return reply


def _order_menu(words: MadeWords, screen: Screen[MakeAWordView]) -> list[Menu]:
    """Offer the other orders. Each keeps the mode, though that of a score is tiles by default."""
    choices = (
        Choice(label, {"sort": sort, "mode": words.mode}, {}, sort == words.order)
        for sort, label in _ORDERS.items()
        if screen.dictionary.english or sort in ("length", "alpha")
    )
    return screen.menu("Order", choices) if words.total > 1 else []


def _game_on(screen: Screen[MakeAWordView]) -> LetterGame | None:
    if screen.view.game > len(GAMES):
        raise unreadable()
    return GAMES[screen.view.game - 1] if screen.view.game else None


def _title_of(words: MadeWords, screen: Screen[MakeAWordView]) -> str:
    game, letters = _game_on(screen), screen.capitals(words.letters)
    return f"{letters} in {game.name}" if game else letters


def _rule_and_count(mode: Mode, words: MadeWords) -> str:
    return f"{_READINGS[mode]}: {plural(words.total, 'word')}"


def _conditions_of(words: MadeWords) -> str:
    """Say what the blanks, the board and the other options do to an answer."""
    sentences = [describe_filters(words.filters)]
    if words.board:
        sentences.append(f"Words go through {words.dictionary.alphabet.capitals(words.board)}.")
    if BLANK in words.letters and words.letters.strip(BLANK):
        sentences.append("A capital is a letter that a blank stands for.")
    return " ".join(sentences).strip()


async def _game_menu(
    query: MakeAWord, words: MadeWords, screen: Screen[MakeAWordView]
) -> list[Menu]:
    suited = await screen.compute(lambda: [game for game in GAMES if game.suits(query, words)])
    choices = (
        Choice(game.name, game.options_for(query), {"game": GAMES.index(game) + 1})
        for game in suited
    )
    return screen.menu("Which game?", choices)


def _back_button(query: MakeAWord, screen: Screen[MakeAWordView]) -> Button:
    """Lead back to the first screen, without whatever a game or a button has set since."""
    game, label = _game_on(screen), "Overview"
    if game:
        query, label = game.removed_from(query), "Another game"
    elif screen.view.mode_is_a_buttons:
        query = replace(query, mode=None)
    return screen.link(label, replace(query, sort="length"), Switch)


def _phrases_button(words: MadeWords, screen: Screen[MakeAWordView]) -> list[Button]:
    """Where no other word uses all the letters, several may."""
    letters = words.letters + words.board
    if words.mode != "anagram" or BLANK in letters or len(letters) > MAX_LETTERS:
        return []
    if any(match.word != letters for match in words.page(0, 2)):
        return []
    return [screen.link("Look for phrases", Anagram(letters), primary=True)]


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
    view=MakeAWordView,
)
