"""/word"""

from discord import app_commands

from bot.interactions.context import Context
from bot.interactions.meanings import linked, sense_of
from bot.interactions.replies import Divider, Reply, card, fitted, line
from bot.solvers.flow import Solver
from bot.solvers.options import LAYOUT
from bot.solvers.screen import Screen, marked
from core import Word
from core.engine.keyboards import Layout
from core.reading.limits import MAX_DEFINITION
from core.solvers.word import WordCard
from core.wording import listing, plural

_LIST_ROOM = 400


async def render(query: Word, word: WordCard, screen: Screen) -> Reply:
    dictionary = screen.dictionary
    if word.withheld and dictionary.always_hides(dictionary.alphabet.fold(word.word)):
        has = "has" if word.listed else "doesn't have"
        return line(f"That word is hidden here. The {dictionary.name} list {has} it.")
    if word.withheld:
        return line("That word is in play.")
    senses = [
        f"- {f'({sense.part}) ' if sense.part else ''}"
        + screen.veiled(sense_of(word.word, sense, MAX_DEFINITION))
        for sense in word.definitions
    ]
    look_up = linked("Look it up in Wiktionary", word.word)
    related = word.anagrams or word.twins
    return card(
        screen.capitals(word.word),
        *(senses or ["I have no meaning on file."]),
        Divider(),
        *_facts(query, word, screen),
        look_up,
        rows=[screen.everyday_switch() if related or query.common else []],
        footer=[screen.legend if related or word.common is None else ""],
    )


def _facts(query: Word, word: WordCard, screen: Screen) -> list[str]:
    name = screen.dictionary.name
    standing = f", as {word.standing}" if word.common is not None else ""
    lines = [
        f"The {name} list has it{standing}." if word.known else f"The {name} list doesn't have it."
    ]
    if len(word.spellings) > 1:
        lines.append(f"Spelled {fitted(word.spellings, _LIST_ROOM, ', ')}.")
    hooks = [
        f"{listing(screen.capitals(letters), 'or')} {where}"
        for letters, where in zip(word.hooks, ("in front", "behind"), strict=True)
        if letters
    ]
    twins = (f"{marked(twin.word, twin.common)} at +{twin.shift}" for twin in word.twins)
    related = {
        "Hooks": "; ".join(hooks),
        "Anagrams": fitted((marked(one.word, one.common) for one in word.anagrams), _LIST_ROOM),
        "Padlock twins": fitted(twins, _LIST_ROOM),
    }
    score = "only for English lists" if word.score is None else plural(word.score, "point")
    return [
        *lines,
        *(f"{label}: {screen.veiled(text) or 'none'}" for label, text in related.items()),
        f"Tile values: {score}",
        f"Typing on {query.layout.upper()}: {word.typing}",
    ]


SOLVER = Solver(Word, render, "/word word:LISTEN", "meaning, hooks")


@app_commands.describe(word="The word to look up", layout=LAYOUT)
@SOLVER.command
async def word(
    context: Context,
    word: str,
    layout: Layout | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    layout = layout or (await context.services.settings(context.guild_id)).layout
    await SOLVER.answer(context, Word(word, layout=layout, common=common), dictionary, private)
