"""/padlock"""

from collections import defaultdict
from functools import partial

from discord import app_commands

from bot.interactions import dictionaries
from bot.interactions.context import Context
from bot.interactions.guard import suggesting
from bot.interactions.meanings import linked, meaning_of
from bot.interactions.options import without_remark
from bot.interactions.replies import DOT, Button, File, Reply, card, fitted, plain, small
from bot.solvers.flow import Solver, restricted
from bot.solvers.options import LOCK, suggest_lock
from bot.solvers.screen import Screen, marked
from core import LockWords, Padlock, Twins
from core.engine.query import off_loop_if_large
from core.letters import lower, split_words
from core.pictures.canvas import can_draw
from core.pictures.padlock import describe_padlock, draw_padlock
from core.solvers.padlock import PadlockAnswer, Sighting
from core.solvers.twins import suggest
from core.wording import listing, plural, signed

_TWINS_SHOWN = 6
_PHRASES_SHOWN = 3


async def render(query: Padlock, answer: PadlockAnswer, screen: Screen) -> Reply:
    word = plain(screen.capitals(answer.word))
    phrases = [
        f"**{screen.capitals(phrase.word)}** {_turn(phrase.shift, answer)}"
        for phrase in answer.phrases[:_PHRASES_SHOWN]
    ]
    sightings = answer.sightings_shown
    lines = [
        *phrases,
        *await _twin_lines(answer, screen),
        *_sighting_lines(sightings, answer, screen),
    ]
    if answer.twins:
        title = f"{word} has {plural(answer.total, 'twin')}"
    elif phrases:
        typed = " ".join(split_words(screen.dictionary.alphabet.fold(query.word)))
        title = f"{screen.capitals(typed)} turns into a phrase"
    else:
        title = f"{word} has no twin{' to show' if answer.hidden else ''}"
        title += ", but comes close" if sightings else ""
    nothing = f"No other {'everyday word' if query.common else 'word'} shows beside it."
    reply = card(title, *(map(screen.veiled, lines) if lines or answer.hidden else [nothing]))
    if can_draw(answer.word):
        spoiler = screen.display.spoiler
        alt = "A letter padlock." if spoiler else describe_padlock(answer)
        reply.parts.append(File("padlock.png", partial(draw_padlock, answer), alt, spoiler))
    reply.parts.append(
        small(f"Key `{answer.key}`: the steps between its letters, which twins share.")
    )
    if answer.lock:
        reply.parts.append(small(f"Dials: `{answer.lock.typed_out}`"))
    buttons = [*_onward_buttons(query, answer, screen), *screen.everyday_switch()]
    if sightings:
        buttons += screen.meanings_button([seen.word for seen in sightings])
    if answer.total > _TWINS_SHOWN or len(answer.phrases) > _PHRASES_SHOWN:
        buttons.append(screen.action("Download", "download"))
    reply.rows.append(buttons)
    return reply


def _turn(shift: int, answer: PadlockAnswer) -> str:
    back = answer.nearest_turn(shift)
    return f"at +{shift} (or {signed(back)})" if back < 0 else f"at +{shift}"


async def _twin_lines(answer: PadlockAnswer, screen: Screen) -> list[str]:
    """The best known first."""
    twins = sorted(answer.twins, key=lambda twin: -(screen.dictionary.familiarity(twin.word) or 0))
    meanings = await screen.dictionary.meanings(twin.word for twin in twins[:_TWINS_SHOWN])
    lines = [
        f"{marked(linked(screen.capitals(word), word), common)} {_turn(shift, answer)}{DOT}"
        + (meaning_of(word, meanings[word]) if meanings[word] else "no meaning on file")
        for word, shift, common in twins[:_TWINS_SHOWN]
    ]
    others = [f"{twin.word} +{twin.shift}" for twin in twins[_TWINS_SHOWN:]]
    return [*lines, fitted(others, 400)] if others else lines


def _sighting_lines(sightings: list[Sighting], answer: PadlockAnswer, screen: Screen) -> list[str]:
    rows: defaultdict[int, list[Sighting]] = defaultdict(list)
    for seen in sightings:
        rows[seen.shift].append(seen)
    lines = []
    for shift, on_row in rows.items():
        row = plain(screen.capitals(answer.rows[shift] or ""))
        near = [f"**{screen.capitals(seen.word)}**" for seen in on_row if seen in answer.near]
        inside = [f"**{screen.capitals(seen.word)}**" for seen in on_row if seen in answer.inside]
        parts = [
            f"{signed(answer.nearest_turn(shift))} reads {row}",
            f"one barrel off {listing(near)}" if near else "",
            f"with {listing(inside)} inside" if inside else "",
        ]
        lines.append(", ".join(filter(None, parts)))
    return lines


def _onward_buttons(query: Padlock, answer: PadlockAnswer, screen: Screen) -> list[Button]:
    """Most words have no twin, so a reply leads on to those that do."""
    length = len(answer.word)
    browse = Twins(None if query.lock else length, lock=query.lock, common=query.common)
    if screen.display.at_random:
        return [screen.link("Another pair", browse, "another")]
    if query.lock:
        words = LockWords(query.lock, common=query.common)
        return [
            screen.link("Twins on this lock", browse),
            screen.link("Words on this lock", words),
        ]
    groups = browse.solve(screen.dictionary)
    if not groups.all_lengths:
        return []
    if not groups.total:
        browse = Twins(common=query.common)
    label = f"{length}-letter twins" if groups.total else "All twins"
    return [screen.link("Random pair", browse, "pair"), screen.link(label, browse)]


SOLVER = Solver(
    Padlock,
    render,
    "/padlock word:FIZZY",
    "Words that show on a letter padlock with yours. With spaces, it solves Caesar shifts",
    section="",
)


@suggesting
async def _suggest_word(context: Context, typed: str) -> dict[str, str]:
    filled = context.interaction.namespace
    selected = await dictionaries.by_name(context.app, context.guild_id, filled.dictionary)
    dictionary, _ = await restricted(context, selected.dictionary, [])
    alphabet, typed = dictionary.alphabet, without_remark(typed)
    found = await off_loop_if_large(dictionary, lambda: suggest(dictionary, typed, filled.lock))
    labels = {word: alphabet.capitals(word) for word in found}
    # Enter takes the first suggestion, which must not turn CAT into CATTY.
    own = lower(typed.strip(), alphabet.extra)
    if labels and own and not dictionary.always_hides(alphabet.fold(own)):
        return {own: labels.get(own, f"{alphabet.capitals(own)} (as typed)")} | labels
    return labels


@app_commands.describe(word="The letters in the gate, such as FIZZY", lock=LOCK)
@app_commands.autocomplete(word=_suggest_word, lock=suggest_lock)
@SOLVER.command
async def padlock(
    context: Context,
    word: str,
    lock: str | None = None,
    dictionary: str | None = None,
    common: bool = False,
    private: bool = False,
) -> None:
    query = Padlock(without_remark(word), lock=lock, common=common)
    await SOLVER.answer(context, query, dictionary, private)
