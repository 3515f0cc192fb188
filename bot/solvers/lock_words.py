"""/lock words"""

from bot.interactions.markup import fitted, plain, small
from bot.interactions.options import Help
from bot.interactions.replies import Reply
from bot.solvers.screen import Screen
from bot.solvers.solver import Solver
from bot.solvers.word_lists import LINES_A_PAGE, describe_filters, word_list
from core import LockWords, Twins
from core.solvers.lock_words import DialledWords
from core.wording import plural

_ROOM_FOR_NAMES = 700
_NEAREST = 4


async def render(query: LockWords, words: DialledWords, screen: Screen) -> Reply:
    near = f"Nearest to {plain(screen.capitals(words.near))} first." if words.near else ""
    about = [
        f"Its barrels: `{words.lock.typed_out}`",
        f"{describe_filters(words.filters)} {near}".strip(),
        " ".join(words.misremembered[:2]),
    ]
    names = _first_names(words, screen) if words.names and not screen.display.page else []
    return await word_list(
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


def _first_names(words: DialledWords, screen: Screen) -> list[str]:
    """List the first names that the lock spells: all that there is room for, or the nearest few."""
    names = words.names
    if words.near:
        names = [f"{name} ({plural(words.clicks(name), 'click')})" for name in names[:_NEAREST]]
    return [small("First names"), screen.veiled(fitted(names, _ROOM_FOR_NAMES))]


SOLVER = Solver(
    LockWords,
    render,
    Help(
        "Real locks",
        "",
        {
            "lock:wordlock-4 near:BO?T": "The words that are fewest clicks from what you remember",
            "lock:BCF AEO DGT": "Your own lock, barrel by barrel",
        },
    ),
)
