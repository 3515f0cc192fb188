"""/makeaword"""

from dataclasses import replace
from functools import partial
from itertools import chain

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.options import Help
from bot.interactions.paging import lines_taken, words_a_line
from bot.interactions.replies import DOT, Button, Divider, Menu, Part, Reply, card, small
from bot.solvers.flow import Solver
from bot.solvers.options import MAX, MIN, MUST, PATTERN, Length, Shortest
from bot.solvers.overview import Rows, all_rows, best_rows, row_lines
from bot.solvers.screen import STAR, Screen
from bot.solvers.word_lists import describe_filters, word_list
from core import MakeAWord, Match
from core.engine.racks import BINGO_POINTS
from core.engine.words import Sort
from core.solvers.makeaword import BLANK, RULES, MadeWords, Mode
from core.wording import plural

_ORDERS: dict[Sort, str] = {
    "length": "Longest first",
    "familiar": "Best known first",
    "score": "Highest score first",
    "alpha": "Alphabetical",
}
_WHOLE_ANSWER_LINES = 18  # An answer that takes no more is shown whole.
_OVERVIEW_ROWS = 12
_ROWS_OF_EACH_LETTER_ONCE = 6
_PANGRAM_ROOM = 100
_TOP_SCORES = 3


class _Overview:
    """Builds the first screen: all the words if they fit a phone, or else the best of them."""

    def __init__(self, query: MakeAWord, words: MadeWords, screen: Screen) -> None:
        self._query, self._words, self._screen = query, words, screen
        self._shown = partial(_shown, screen)
        self._is_whole = lines_taken(words.lengths) <= _WHOLE_ANSWER_LINES
        self._parts: list[Part] = []
        self._listed: list[Match] = []

    def reply(self) -> Reply:
        query, words, screen = self._query, self._words, self._screen
        has_both_readings = query.mode is None and words.mode == "reuse"
        if has_both_readings:
            self._add_both_readings()
        else:
            self._parts.append(small(_about(words)))
            self._add_top_scores()
            self._parts.append(Divider())
            self._add_rows(words, _OVERVIEW_ROWS)
        self._add_pangrams()

        buttons = [] if self._is_whole else [screen.switch("All words", overview=False)]
        if has_both_readings:
            once = replace(query, mode="tiles")
            buttons.insert(0, screen.switch("Each letter once", once, overview=False))
        listed = [match.word for match in self._listed]
        buttons += [*screen.everyday_switch(), *screen.meanings_button(listed)]
        buttons += [] if has_both_readings else [_mode_switch(query, words, screen)]
        buttons += screen.download_button(listed)
        menus = [*screen.length_menu(words.lengths, words.pangrams), *_order_menu(words, screen)]
        return card(
            _title(words, screen),
            *self._parts,
            rows=screen.controls(menus=menus, buttons=buttons),
            footer=[screen.legend],
        )

    def _add_both_readings(self) -> None:
        once, reusing = self._words.readings()
        self._parts.append(small(describe_filters(self._words.filters)))
        rows_left = _OVERVIEW_ROWS
        if once.total:
            self._parts.append(small(f"Each letter once ({once.total:,})"))
            rows_left -= self._add_rows(once, _ROWS_OF_EACH_LETTER_ONCE)
        if reusing.total:
            self._parts += [Divider()] if once.total else []
            self._parts.append(
                small(
                    f"Reusing letters ({reusing.total:,} more)" if once.total else "Reusing letters"
                )
            )
            self._add_rows(reusing, rows_left, with_short_plays=False)

    def _add_rows(self, words: MadeWords, most_rows: int, *, with_short_plays: bool = True) -> int:
        """Add a line for each length, and count the lines."""
        longest, rows = (None, all_rows(words)) if self._is_whole else best_rows(words, most_rows)
        if longest:
            self._parts.append(f"Longest: {self._written([longest])} ({longest.length})")
        if with_short_plays:
            self._lead_with(words.short_plays(), rows)
        self._parts += row_lines(rows, self._screen, self._shown)
        self._listed += chain.from_iterable(rows.values())
        return len(rows)

    def _lead_with(self, short_plays: list[Match], rows: Rows) -> None:
        """Put words such as QI and QAT first in their rows, where others would bury them."""
        for length in (3, 2):
            plays = [play for play in short_plays if play.length == length]
            if plays and (length in rows or length + 1 in rows):
                row = list(dict.fromkeys([*plays, *rows.get(length, [])]))
                rows[length] = row if self._is_whole else row[: words_a_line(length)]

    def _add_top_scores(self) -> None:
        if self._words.mode == "reuse" or not self._screen.dictionary.english:
            return
        if plays := self._words.best_plays(_TOP_SCORES):
            self._listed += plays
            scores = (f"{self._shown(play)}\u00a0{play.score_with_bingo}" for play in plays)
            bingo = f", with {BINGO_POINTS} for a bingo" if plays[0].bingo else ""
            self._parts.append(f"Top scores{bingo}: {self._screen.veiled(DOT.join(scores))}")

    def _add_pangrams(self) -> None:
        pangrams = self._words.only_pangrams()
        best: list[Match] = []
        room = _PANGRAM_ROOM
        for match in pangrams.only_offered().in_order("familiar").page(0, _PANGRAM_ROOM // 7):
            room -= match.length + len(DOT)
            if room >= 0 or not best:
                best.append(match)
        if best and not self._is_whole:
            others = pangrams.total - len(best)
            more = (
                f"{DOT}and {others:,} more in the menu"
                if others and len(self._words.lengths) > 1
                else ""
            )
            self._parts += [Divider(), f"{STAR} Use every letter: {self._written(best)}{more}"]
        elif best and pangrams.total < self._words.total:
            self._parts += [Divider(), f"{STAR} Use every letter: {self._written(list(pangrams))}"]

    def _written(self, matches: list[Match]) -> str:
        self._listed += matches
        return self._screen.veiled(DOT.join(map(self._shown, matches)))


async def render(query: MakeAWord, words: MadeWords, screen: Screen) -> Reply:
    has_overview = query.sort == "length" and words.total > 0
    if has_overview and screen.display.overview:
        return _Overview(query, words, screen).reply()

    def shown(match: Match) -> str:
        marks = [STAR] if match.pangram else []
        if match.bingo and query.sort == "score":
            marks.append(f"+{BINGO_POINTS}")
        return "\u00a0".join([_shown(screen, match), *marks])

    back = screen.switch("Overview", overview=True, length=0, pangrams=False)
    reply = await word_list(
        screen,
        words,
        _title(words, screen),
        [small(_about(words))],
        shown=shown,
        menus=_order_menu(words, screen),
        buttons=[back] if has_overview else [],
        more_buttons=[_mode_switch(query, words, screen)],
    )
    text = "".join(part for part in reply.parts if isinstance(part, str))
    reply.footer += [
        f"{STAR}\u00a0uses every letter" if STAR in text else "",
        f"+{BINGO_POINTS} for a bingo" if f"+{BINGO_POINTS}" in text else "",
    ]
    return reply


def _title(words: MadeWords, screen: Screen) -> str:
    return f"{screen.capitals(words.letters)} makes {plural(words.total, 'word')}"


def _about(words: MadeWords) -> str:
    sentences = [RULES[words.mode]]
    if BLANK in words.letters and words.letters.strip(BLANK):
        sentences.append("A capital is a letter that a blank stands for.")
    if words.board:
        sentences.append(f"Words go through {words.dictionary.alphabet.capitals(words.board)}.")
    return " ".join([*sentences, describe_filters(words.filters)]).strip()


def _shown(screen: Screen, match: Match) -> str:
    """Write a word, with a capital for each letter that a blank stands for."""
    letters = list(match.word)
    blanks = list(match.blanks) if match.rack.letters else []
    for place in reversed(range(len(letters)) if blanks else ()):
        if (folded := screen.dictionary.alphabet.fold(letters[place])) in blanks:
            blanks.remove(folded)
            letters[place] = screen.capitals(letters[place])
    return screen.marked("".join(letters), match.common)


def _order_menu(words: MadeWords, screen: Screen) -> list[Menu]:
    orders = {
        sort: label
        for sort, label in _ORDERS.items()
        if screen.dictionary.english or sort in ("length", "alpha")
    }
    return [screen.option_menu("Order", {"sort": orders})] if words.total > 1 else []


def _mode_switch(query: MakeAWord, words: MadeWords, screen: Screen) -> Button:
    if words.mode != "reuse":
        reusing = replace(query, mode="reuse")
        return screen.switch("Reuse letters", reusing, from_anagram=words.mode == "anagram")
    if screen.display.from_anagram:
        return screen.switch("Anagrams only", replace(query, mode="anagram"))
    return screen.switch("Each letter once", replace(query, mode="tiles"))


SOLVER = Solver(
    MakeAWord,
    render,
    Help(
        "",
        "finds the words that your letters make",
        {
            "letters:RUGDO": "Unscrambles them",
            "letters:AEINRS? board:G": "A Scrabble rack with a blank, played through a G",
            "letters:AGLNOIT must:G min:4": "A Spelling Bee",
        },
    ),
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
    min: Shortest | None = None,
    max: Length | None = None,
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
