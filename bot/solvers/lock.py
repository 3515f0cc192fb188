"""/lock words, /lock strength and /lock design"""

from bot.interactions.markup import fitted, small, theirs
from bot.interactions.options import Help
from bot.interactions.replies import Divider, Reply, card
from bot.solvers.ids import View
from bot.solvers.screen import Screen
from bot.solvers.solver import Solver
from bot.solvers.word_lists import LINES_A_PAGE, WordsView, describe_filters, word_list
from core import LockDesign, LockStrength, LockWords, Twins
from core.solvers.lock_design import Design
from core.solvers.lock_strength import SECONDS_A_TRY, Strength, time_to_try
from core.solvers.lock_words import DialledWords
from core.wording import large_number, plural

GROUP_SUMMARY = "Real combination locks"
_ROOM_FOR_NAMES = 700
_NEAREST = 4


async def _render_words(query: LockWords, words: DialledWords, screen: Screen[WordsView]) -> Reply:
    near = f"Nearest to {theirs(screen.capitals(words.near))} first." if words.near else ""
    about = [
        f"Its barrels: `{words.lock.typed_out}`",
        f"{describe_filters(words.filters)} {near}".strip(),
        " ".join(words.misremembered[:2]),
    ]
    names = _first_names(words, screen) if words.names and not screen.view.page else []
    reply = await word_list(
        screen,
        words,
        f"{plural(words.total, 'word')} on {words.lock.name}",
        list(map(small, about)),
        after=names,
        lines=LINES_A_PAGE - 4,
        more_buttons=[
            screen.link("Twins on this lock", Twins(lock=query.lock, common=query.common))
        ],
    )
    reply.echoes = [words.lock.typed_out]
    return reply


def _first_names(words: DialledWords, screen: Screen[WordsView]) -> list[str]:
    """List the first names that the lock spells: all that there is room for, or the nearest few."""
    names = words.names
    if words.near:
        names = [f"{name} ({plural(words.clicks(name), 'click')})" for name in names[:_NEAREST]]
    return [small("First names"), screen.spoilered(fitted(names, _ROOM_FOR_NAMES))]


WORDS = Solver(
    LockWords,
    _render_words,
    Help(
        "Real locks",
        "",
        {
            "lock:wordlock-4 near:BO?T": "The words that are fewest clicks from what you remember",
            "lock:BCF AEO DGT": "Your own lock, barrel by barrel",
        },
    ),
    view=WordsView,
)


async def _render_strength(query: LockStrength, strength: Strength, screen: Screen[View]) -> Reply:
    every_letter = f"{strength.barrels} barrels of {screen.dictionary.alphabet.span}"
    verdict = "No setting spells a word."
    if strength.words:
        verdict = (
            f"About 1 setting in {large_number(strength.settings // strength.words)} is a word. "
            f"A thief who tries one every {SECONDS_A_TRY} seconds gets through every word in "
            f"{time_to_try(strength.words)}."
        )
    counts = {
        "Words only": strength.words,
        "Digits instead": strength.digit_settings,
        "Any letters": strength.settings,
    }
    lines = [
        f"{label}: {time_to_try(count)}\n"
        + small(f"{large_number(count)} {'setting' if count == 1 else 'settings'}")
        for label, count in counts.items()
    ]
    return card(
        f"A word on {strength.lock.name if strength.lock else every_letter}",
        verdict,
        Divider(),
        *lines,
        rows=[screen.everyday_switch()],
    )


STRENGTH = Solver(
    LockStrength,
    _render_strength,
    Help(
        "Real locks",
        "",
        {"barrels:5": "Five barrels of A to Z", "lock:wordlock-4": "A real bike lock"},
    ),
)


async def _render_design(query: LockDesign, design: Design, screen: Screen[View]) -> Reply:
    dials, required = (
        design.lock.typed_out,
        fitted(map(screen.capitals, design.required), 300, ", "),
    )
    buttons = [
        screen.link("Show their words", LockWords(dials, common=query.common)),
        screen.link("Their twins", Twins(lock=dials, common=query.common)),
    ]
    return card(
        f"{design.lock.name} can spell {plural(design.words, 'word')}",
        screen.spoilered(f"`{dials}`"),
        f"They spell {required}." if required else "",
        small("Paste them into any lock option. They are the best that a search found."),
        rows=[[*buttons, *screen.everyday_switch()]],
    )


DESIGN = Solver(
    LockDesign,
    _render_design,
    Help(
        "Real locks",
        "",
        {
            "barrels:4 words:WORD PLAY": "Four barrels that spell these, and as many others as "
            "can be"
        },
    ),
)
