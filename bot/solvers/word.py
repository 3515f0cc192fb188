"""/word"""

from dataclasses import replace

from bot.interactions.markup import fitted, small, theirs
from bot.interactions.meanings import linked, sense_of
from bot.interactions.options import Help, or_servers_layout
from bot.interactions.replies import Button, Divider, Reply, card, line
from bot.solvers.ids import View
from bot.solvers.screen import Screen
from bot.solvers.solver import InDiscord, Solver
from core import Word
from core.engine.keyboards import LAYOUTS
from core.reading.limits import MAX_DEFINITION
from core.solvers.word import WordCard
from core.wording import listing, plural

_LIST_ROOM = 400
_WITHOUT_ITS_HYPHEN = "Looked up without its hyphen, which can make it another word."


async def render(query: Word, word: WordCard, screen: Screen[View]) -> Reply:
    dictionary = screen.dictionary
    if word.withheld and not dictionary.left_out([word.word]).held_back:
        has = "has" if word.listed else "doesn't have"
        return line(f"That word is hidden here. The {theirs(dictionary.name)} list {has} it.")
    if word.withheld:
        return line("A round that is running could use that word. Ask again when it ends.")
    senses = _sense_lines(word, screen)
    look_up = linked("Look it up in Wiktionary", word.page_title)
    related = _related(word, screen)
    has_bold = any("**" in line for line in related)
    meant = listing(map(screen.capitals, word.suggestions), "or") if word.suggestions else ""
    no_senses = (
        f"Did you mean {screen.spoilered(meant)}?" if meant else "I have no meaning on file."
    )
    lost_a_hyphen = word.known and "-" in query.word.strip("- ")
    return card(
        screen.capitals(word.written),
        small(_WITHOUT_ITS_HYPHEN if lost_a_hyphen else ""),
        *(senses or [no_senses]),
        Divider(),
        *_facts(word, screen),
        *related,
        f"The {word.hand} hand types it alone on {query.layout.upper()}." if word.hand else "",
        look_up,
        rows=[_suggestion_buttons(query, word, screen)],
        footer=[screen.legend if has_bold else ""],
    )


def _sense_lines(word: WordCard, screen: Screen[View]) -> list[str]:
    """Write each sense. Where a name's stand beside a word's, they say that they are the name's."""
    has_word = any(sense.lemma.islower() for sense in word.definitions)
    lines = []
    for sense in word.definitions:
        label = f"as {sense.lemma}" if has_word and not sense.lemma.islower() else sense.part
        text = screen.spoilered(sense_of(word.word, sense, MAX_DEFINITION))
        lines.append(f"- ({label}) {text}" if label else f"- {text}")
    return lines


def _suggestion_buttons(query: Word, word: WordCard, screen: Screen[View]) -> list[Button]:
    """Offer each word that may have been meant. A label can't be put behind a spoiler."""
    buttons = []
    for number, meant in enumerate(word.suggestions, 1):
        corrected, is_best = replace(query, word=meant), number == 1
        if screen.view.spoiler:
            buttons.append(screen.link(f"Suggestion {number}", corrected, primary=is_best))
        else:
            buttons.append(screen.switch(screen.capitals(meant), corrected, primary=is_best))
    return buttons


def _facts(word: WordCard, screen: Screen[View]) -> list[str]:
    """Say what there is to say of a word, and nothing of what it lacks."""
    if not word.known and word.entries:
        lines = [f"It is {word.standing}."]
    elif not word.known:
        lines = [f"It isn't in the {theirs(screen.dictionary.name)} list."]
    elif word.score is None:
        lines = [f"It is in the {theirs(screen.dictionary.name)} list."]
    else:
        lines = [f"It is {word.standing}, worth {plural(word.score, 'point')} in Scrabble."]
    if len(word.spellings) > 1:
        lines.append(f"Spelled {fitted(word.spellings, _LIST_ROOM, ', ')}.")
    return lines


def _related(word: WordCard, screen: Screen[View]) -> list[str]:
    """List the related words that may be offered. Nobody who looks a word up has asked for them."""
    longer = [
        *(letter + word.word for letter in word.hooks.front),
        *(word.word + letter for letter in word.hooks.back),
    ]
    kinds = {
        "Anagrams": [(match.word, match.common) for match in word.anagrams],
        "One letter longer": [(other, False) for other in longer],
        "Padlock twins": [(twin.word, twin.common) for twin in word.twins],
    }
    lines = []
    for label, words in kinds.items():
        if shown := [screen.marked(*one) for one in words if screen.dictionary.offers(one[0])]:
            lines.append(f"{label}: {screen.spoilered(fitted(shown, _LIST_ROOM))}")
    return lines


SOLVER = Solver(
    Word,
    render,
    Help(
        "More solvers", "says what a word means", {"word:listen": "With its score and its anagrams"}
    ),
    options={
        "layout": InDiscord(
            description="The keyboard (default: this server's, or QWERTY)",
            choices=tuple(LAYOUTS),
            read=or_servers_layout,
        )
    },
)
