"""/makeaword"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.replies import DOT, Button, Divider, Reply, card, fitted, small
from bot.solvers.flow import Solver
from bot.solvers.options import MAX, MIN, MUST, PATTERN
from bot.solvers.screen import Screen
from bot.solvers.word_lists import WORDS_A_PAGE, describe_filters, everyday_in_bold, word_list
from core import MakeAWord, Match
from core.engine.racks import BINGO_POINTS, BINGO_TILES
from core.engine.words import Sort
from core.solvers.makeaword import BLANK, MadeWords, Mode
from core.wording import plural

_PANGRAM = "★"
_ORDERS: dict[Sort, str] = {
    "length": "Longest first",
    "familiar": "Best known first",
    "score": "Highest score first",
    "alpha": "Alphabetical",
}
_TILES_A_PAGE = 18  # Their scores take room.
_OVERVIEW_LINES = 13
_LINE_CHARACTERS = 29  # What a phone shows without wrapping.
_MOST_ON_A_LINE = 6
_ANAGRAMS_SHOWN = 9


async def render(query: MakeAWord, words: MadeWords, screen: Screen) -> Reply:
    title = f"{screen.capitals(words.letters)} makes {plural(words.total, 'word')}"
    about = small(f"{words.rule} {describe_filters(words.filters)}".strip())
    scored = words.mode != "reuse" and screen.dictionary.english
    shown = partial(_shown, words, scored and query.sort != "score")
    most = _TILES_A_PAGE if scored else WORDS_A_PAGE
    has_overview = words.total > most and query.sort == "length" and len(words.lengths) > 1
    legend = _legend(words, scored)
    if has_overview and screen.display.overview and (best := words.highlights(_most_on_a_line)):
        reply = card(title, about, footer=[screen.legend, *legend])
        return _as_overview(reply, query, words, best, shown, screen)
    orders = {
        sort: label
        for sort, label in _ORDERS.items()
        if screen.dictionary.english or sort in ("length", "alpha")
    }
    back = [screen.switch("Overview", overview=True, length=0)] if has_overview else []
    return await word_list(
        screen,
        words,
        title,
        [about],
        shown=shown,
        menus=[screen.option_menu("sort", orders, "Order")] if words.total > 1 else [],
        buttons=[*back, _mode_switch(query, words, screen)],
        legend=legend,
        most=most,
    )


def _as_overview(
    reply: Reply,
    query: MakeAWord,
    words: MadeWords,
    best: dict[int, list[Match]],
    shown: Callable[[Match], str],
    screen: Screen,
) -> Reply:
    anagrams = words.anagrams
    most = _ANAGRAMS_SHOWN // 2 if BLANK in words.letters else _ANAGRAMS_SHOWN
    exact = next(iter(anagrams.highlights(most).values()), [])
    if exact:
        more = [f"and {anagrams.total - len(exact):,} more"] if anagrams.total > len(exact) else []
        unstarred = (shown(match).removesuffix(f"\u00a0{_PANGRAM}") for match in exact)
        text = fitted([*unstarred, *more], 500)
        reply.parts.append(f"Anagrams: {screen.veiled(text)}")
    longest = best[max(best)][0]
    if longest not in exact:
        reply.parts.append(f"Longest: {screen.veiled(shown(longest))}{DOT}{longest.length} letters")
    reply.parts.append(Divider())
    # Where there are too many lengths, those with only rare words go first, then the longest.
    kept = sorted(best, key=lambda length: (not best[length][0].common, length))[:_OVERVIEW_LINES]
    lines = {
        length: _one_line(matches, shown)
        for length, matches in best.items()
        if length in kept and matches[0] not in exact
    }
    reply.parts += [
        f"`{length:>2}` {screen.veiled(DOT.join(line.values()))}" for length, line in lines.items()
    ]
    every = [*(match.word for match in (*exact, longest)), *chain.from_iterable(lines.values())]
    buttons = [
        screen.switch("All words", overview=False),
        _mode_switch(query, words, screen),
        *screen.everyday_switch(),
        *screen.meanings_button(every),
        *screen.download_button(every),
    ]
    reply.rows += [*screen.length_menu(words.lengths), buttons]
    return reply


def _most_on_a_line(length: int) -> int:
    fitting = (_LINE_CHARACTERS + len(DOT)) // (length + len(DOT))
    return min(max(fitting, 1), _MOST_ON_A_LINE)


def _one_line(matches: list[Match], shown: Callable[[Match], str]) -> dict[str, str]:
    """The words that fit, each as it is shown."""
    line: dict[str, str] = {}
    room = _LINE_CHARACTERS + len(DOT)
    for match in matches:
        text = shown(match)
        room -= len(text.replace("*", "").replace("`", "")) + len(DOT)
        if line and room < 0:
            break
        line[match.word] = text
    return line


def _mode_switch(query: MakeAWord, words: MadeWords, screen: Screen) -> Button:
    if words.mode != "reuse":
        reusing = replace(query, mode="reuse")
        return screen.switch(
            "Reuse letters", reusing, length=0, from_anagram=words.mode == "anagram"
        )
    if screen.display.from_anagram:
        return screen.switch("Anagrams only", replace(query, mode="anagram"), length=0)
    return screen.switch("Each letter once", replace(query, mode="tiles"), length=0)


def _shown(words: MadeWords, with_score: bool, match: Match) -> str:
    parts = [everyday_in_bold(match)]
    if blanks := words.blanks_shown(match):
        parts.append(f"`+{blanks}`")
    if points := (str(match.score) if with_score else "") + (
        f"+{BINGO_POINTS}" if match.bingo else ""
    ):
        parts.append(points)
    if match.pangram:
        parts.append(_PANGRAM)
    return "\u00a0".join(parts)


def _legend(words: MadeWords, scored: bool) -> list[str]:
    pangrams = words.pangrams
    return [
        f"{_PANGRAM}\u00a0{plural(pangrams, 'uses', 'use')} every letter" if pangrams else "",
        "Scrabble scores" if scored else "",
        f"+{BINGO_POINTS}: bingo" if scored and len(words.letters) >= BINGO_TILES else "",
        "+X: what the blanks stand for"
        if BLANK in words.letters and words.letters.strip(BLANK)
        else "",
    ]


SOLVER = Solver(
    MakeAWord,
    render,
    "/makeaword letters:AEINRSTLO",
    "The words that your letters make. ? is a blank",
    section="",
)


@app_commands.describe(
    letters="Your letters; ? is a blank",
    min=MIN,
    max=MAX,
    mode="reuse: any number of times (default). tiles: each once. anagram: all of them once",
    must=MUST,
    pattern=PATTERN,
    sort="The order (default: length)",
    board="Letters on the board, which each word plays through",
)
@SOLVER.command
async def makeaword(
    context: Context,
    letters: str,
    min: int | None = None,
    max: int | None = None,
    mode: Mode | None = None,
    must: str | None = None,
    pattern: str | None = None,
    sort: Sort = MakeAWord.sort,
    board: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    query = MakeAWord(
        letters,
        min=min,
        max=max,
        mode=mode,
        must=must,
        pattern=pattern,
        sort=sort,
        board=board,
        common=common,
    )
    await SOLVER.answer(context, query, dictionary, private)
