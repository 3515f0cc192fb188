"""/makeaword: its first screen, a screen for each game, and the pages of a whole answer."""

from dataclasses import dataclass, replace
from functools import partial

from bot.interactions.ids import unreadable
from bot.interactions.markup import DOT, ROOM_FOR_A_LIST, small
from bot.interactions.options import Help
from bot.interactions.paging import lines_taken
from bot.interactions.replies import Button, Divider, Menu, Part, Reply, card
from bot.solvers.ids import Switch
from bot.solvers.overview import (
    SHORTEST_ROW,
    LengthRow,
    Overview,
    as_many_as_fit,
    fill_rows,
    whole_or_selected,
)
from bot.solvers.screen import Choice, Screen
from bot.solvers.solver import Solver
from bot.solvers.word_lists import STAR, WordsView, describe_filters, length_menu, word_list
from core import Anagram, MadeWords, MakeAWord
from core.engine.words import Sort
from core.solvers.anagram.query import MAX_LETTERS
from core.solvers.makeaword import (
    BLANK,
    GAMES,
    MAKE_A_WORD,
    SCRABBLE,
    SPELLING_BEE,
    LetterGame,
    Mode,
)
from core.wording import plural

_WHOLE_ANSWER_LINES = 10  # An answer that takes no more is shown with its rare words.
_LINES = 19  # As many as a phone shows, with the rest of the reply.
_MOST_ROWS = 12
_ROWS_OF_REUSE = 2
_PANGRAMS_SHOWN = 8
_MOST_RARE_ROWS = 3
_MOST_SCRAMBLES, _SHORTEST_SCRAMBLE = 6, 4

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
    if not (screen.view.overview and has_rows and words.total):
        return await _page_of(query, words, screen.viewed(overview=False))
    # Someone who names a required letter is playing Spelling Bee.
    return await (_game_screen if game or words.must else _first_screen)(query, words, screen)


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
    parts: list[Part] = []
    once, reusing = words.readings() if query.mode is None else (words, words)
    if words.mode == "reuse" and 0 < once.total < words.total:
        parts += await _reading("tiles", once, overview)
        is_whole = len(overview.words) == once.total
        parts += await _longest_with_reuse(reusing, overview)
        hidden = hidden.readings()[0]
        buttons = [
            _pages_button(f"All {once.total:,}", replace(query, mode="tiles"), screen),
            _pages_button(f"All {words.total:,}, with reuse", replace(query, mode="reuse"), screen),
            *screen.meanings_button(overview.words),  # Each reading's pages have its download.
        ]
    else:
        parts.append("" if once.total else _rule_and_count("tiles", once))
        parts += await _reading(words.mode, words, overview)
        is_whole = len(overview.words) == words.total
        buttons = _buttons_of_one_reading(words, overview, screen)
    reply = await _with_controls(query, words, screen, parts, buttons)
    reply.footer.append(overview.legend)
    reply.words = overview.words
    reply.hidden = hidden.total if is_whole else overview.would_have_shown(hidden)
    return reply


async def _game_screen(query: MakeAWord, words: MadeWords, screen: Screen[MakeAWordView]) -> Reply:
    """Show every word if they fit in a message, and otherwise say how many are left."""
    overview, pangrams = Overview(screen), _pangrams(words, screen) if words.must else []
    room = ROOM_FOR_A_LIST - sum(len(part) for part in pangrams if isinstance(part, str))
    chosen = await screen.compute(partial(as_many_as_fit, words, room))
    parts: list[Part] = [_rule_and_count(words.mode, words)]
    if left := words.total - len(chosen):
        parts.append(small(f"The best known are here, and {plural(left, 'is', 'are')} left."))
    parts += [*pangrams, *await overview.everyday_then_rarer(chosen, words)]
    buttons = _buttons_of_one_reading(words, overview, screen)
    reply = await _with_controls(query, words, screen, parts, buttons)
    reply.words = overview.words
    reply.hidden = overview.would_have_shown(words.only_hidden()) if left else None
    return reply


def _buttons_of_one_reading(
    words: MadeWords, overview: Overview, screen: Screen[MakeAWordView]
) -> list[Button]:
    is_whole = len(overview.words) == words.total
    return [
        *([] if is_whole else [screen.switch(f"All {words.total:,}", overview=False)]),
        *_phrases_button(words, screen),
        *screen.meanings_button(overview.words),
        *screen.download_button(overview.words),
    ]


async def _with_controls(
    query: MakeAWord,
    words: MadeWords,
    screen: Screen[MakeAWordView],
    parts: list[Part],
    buttons: list[Button],
) -> Reply:
    """Put a screen's rows on a card, with the way to a game, or back from one."""
    if _game_on(screen):
        menus = length_menu(screen, words.lengths, words.pangrams)
        buttons = [_back_button(query, screen), *buttons]
    else:
        menus = await _game_menu(query, words, screen)
    buttons += screen.everyday_switch(words) if query.common else []
    rows = screen.controls(menus=menus, buttons=buttons)
    return card(_title_of(words, screen), small(_conditions_of(words)), *parts, rows=rows)


async def _reading(mode: Mode, words: MadeWords, overview: Overview) -> list[Part]:
    """Give all of a few words. Of many, give the everyday ones, and the longest if it is rare."""
    heading, everyday = _rule_and_count(mode, words), words.only_everyday()
    if lines_taken(words.lengths) <= _WHOLE_ANSWER_LINES or mode == "anagram" or not everyday.total:
        rows = whole_or_selected(words, list(words.lengths)[:_MOST_ROWS], _LINES)
        return [heading, *await overview.section(rows, explained=True)]

    parts: list[Part] = [heading]
    offered = words.only_offered()
    longer = [length for length in offered.lengths if length > max(everyday.lengths)]
    # With reuse there can be a dozen such lengths, and nobody needs a word of each.
    rows = fill_rows(offered, longer[: 1 if mode == "reuse" else _MOST_RARE_ROWS], 1, words)
    parts += await overview.section(rows, explained=True) if rows else []
    lengths = list(everyday.lengths)
    if lines_taken(everyday.lengths) > _LINES:
        lengths = [length for length in lengths if length >= SHORTEST_ROW][:_MOST_ROWS] or lengths
    rows = whole_or_selected(everyday, lengths, _LINES)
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


def _pangrams(words: MadeWords, screen: Screen[MakeAWordView]) -> list[Part]:
    pangrams = words.only_pangrams()
    best = pangrams.only_offered().in_order("familiar").page(0, _PANGRAMS_SHOWN)
    if not best:
        is_a_bee = _game_on(screen) is SPELLING_BEE
        has_none = not (pangrams.total or words.has_left_out_words)
        return [small("No word uses every letter.")] if is_a_bee and has_none else []
    more = f"\u00a0+{pangrams.total - len(best):,}" if pangrams.total > len(best) else ""
    listed = screen.spoilered(DOT.join(match.word for match in best))
    return [f"{STAR} Use every letter: {listed}{more}", Divider()]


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
        whole_if_it_fits=bool(_game_on(screen)),
        menus=[] if _game_on(screen) else _order_menu(words, screen),
        buttons=[
            *_scramble_buttons(query, words, screen),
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


def _scramble_buttons(
    query: MakeAWord, words: MadeWords, screen: Screen[MakeAWordView]
) -> list[Button]:
    """Offer each of a day's Jumbles by itself, where they were typed together."""
    scrambles = query.letters.replace(",", " ").split()
    are_several = 1 < len(scrambles) <= _MOST_SCRAMBLES
    are_words = all(one.isalpha() and len(one) >= _SHORTEST_SCRAMBLE for one in scrambles)
    if words.mode != "anagram" or words.total or not (are_several and are_words):
        return []
    return [
        screen.link(f"Only {screen.capitals(one)}", MakeAWord(one, mode="anagram"))
        for one in dict.fromkeys(scrambles)
    ]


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
