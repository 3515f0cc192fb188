"""A word's twins, and the pages of all twins."""

from functools import partial

from bot.replies.locks import dials_of
from bot.replies.reply import Button, File, Reply, card, fitted, plain
from bot.replies.scene import RenderContext, marked
from core import LockWords, Padlock, Twin, Twins
from core.engine.words import by_length
from core.letters import capitals
from core.phrases import plural, signed
from core.pictures.canvas import can_draw
from core.pictures.padlock import describe_padlock, draw_padlock
from core.solvers.padlock import PadlockAnswer
from core.solvers.twins import Group, TwinGroups
from core.solvers.word import wiktionary

GROUPS_A_PAGE = 15
_TWINS_ROOM = 2600
_GROUP_ROOM = 230


def padlock(query: Padlock, answer: PadlockAnswer, scene: RenderContext) -> Reply:
    count = plural(answer.total, "twin") if answer.twins else "no twin"
    title = f"{plain(capitals(answer.word))} has {count}{' to show' * bool(answer.hidden)}"
    lines = [_twin_line(twin, answer) for twin in answer.twins]
    shown = fitted(lines, _TWINS_ROOM, "\n")
    buttons = []
    if shown != "\n".join(lines):
        buttons.append(scene.button("Download", "download", query))
    if scene.at_random:
        buttons.append(scene.button("Another pair", "another", Twins(common=query.common)))
    if answer.twins:
        body = [scene.veiled(shown)]
    else:
        body, buttons = _consolation(query, answer, scene)
    body.append(f"Key `{answer.key}`: the steps between its letters, which twins share.")
    if answer.lock:
        body.append(dials_of(answer.lock))
    legend = scene.legend(query) if any(twin.common for twin in answer.twins) else ""
    reply = Reply(
        embed=card(title, body, [*scene.source(query, answer.hidden), legend]), rows=[buttons]
    )
    if can_draw(answer.word):
        alt = "A letter padlock." if scene.spoiler else describe_padlock(answer)
        reply.show(File("padlock.png", partial(draw_padlock, answer), alt), spoiler=scene.spoiler)
    return reply


def _twin_line(twin: Twin, answer: PadlockAnswer) -> str:
    link = marked(f"[{capitals(twin.word)}]({wiktionary(twin.word)})", twin.common)
    back = answer.nearest_turn(twin.shift)
    return f"{link} at +{twin.shift}" + (f" (or {signed(back)})" if back < 0 else "")


def _consolation(
    query: Padlock, answer: PadlockAnswer, scene: RenderContext
) -> tuple[list[str], list[Button]]:
    """Most words have no twin, so this is the usual answer: it leads to those that do."""
    alone = f"No other {'everyday ' * query.common}word shows when it is in the gate."
    lines = [] if answer.hidden else [alone]
    if query.lock:
        every = LockWords(query.lock, common=query.common)
        return lines, [scene.button("Words on this lock", "open", every)]
    length = len(answer.word)
    every_length = Twins(common=query.common)
    same_length = Twins(length, common=query.common)
    if found := same_length.solve(scene.dictionary).total:
        lines.append(f"Twins are rare: {length}-letter words form {plural(found, 'group')}.")
        browse, label = same_length, f"Browse {length}-letter twins"
    elif lengths := every_length.solve(scene.dictionary).lengths:
        lines.append(f"No twins have {length} letters. The longest have {max(lengths)}.")
        browse, label = every_length, "Browse all twins"
    else:
        return lines, []
    return lines, [scene.button(label, "open", browse), scene.button("Random pair", "pair", browse)]


def twins(query: Twins, groups: TwinGroups, scene: RenderContext) -> Reply:
    of_length = f" with {query.length} letters" if query.length else ""
    page = scene.page(groups.total, 0, GROUPS_A_PAGE)
    lines = ["The words of a group show on a letter padlock at the same time.", ""]
    for heading, alike in by_length(groups.page(page.start, page.size), groups.lengths):
        lines.append(f"__{heading}__")
        lines.append(scene.veiled("\n".join(map(_group_line, alike))))
    if groups.total:
        buttons = [
            scene.button("Download", "download", query),
            scene.button("Random pair", "pair", query),
        ]
    else:
        lines.append("There are none. Twins get rare as words get longer.")
        every = Twins(common=query.common)
        buttons = [scene.button("Browse all twins", "switch", every)] if query.length else []
    footer = [
        page.label,
        *scene.source(query, groups.hidden),
        scene.legend(query),
        "idea: DataGenetics",
    ]
    embed = card(f"{plural(groups.total, 'group')} of twins{of_length}", lines, footer)
    return Reply(embed=embed, rows=[scene.paging(query, page), buttons])


def _group_line(group: Group) -> str:
    words = (marked(twin.word, twin.common) for twin in group.twins)
    return fitted(words, _GROUP_ROOM, " / ")
