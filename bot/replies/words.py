"""Pages of words."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.replies.locks import dials_of
from bot.replies.reply import DOT, Button, File, Reply, card, plain
from bot.replies.scene import RenderContext, marked
from core import LockWords, MakeAWord, Match, OneHand, Words
from core.engine.patterns import Pattern
from core.engine.query import Query
from core.letters import capitals
from core.phrases import plural
from core.pictures.keyboard import describe_keyboard, draw_keyboard
from core.solvers.locks import DialledWords
from core.solvers.makeaword import MadeWords
from core.solvers.onehand import TypedWords

WORDS_A_PAGE = 30
_PANGRAM = "★"


def made(query: MakeAWord, words: MadeWords, scene: RenderContext) -> Reply:
    title = f"{plural(words.total, 'word')} from {capitals(words.letters)}"
    about = [words.rule, _filters(query, scene, words.must), words.hint]
    if pangrams := words.pangrams:
        about.append(f"{_PANGRAM} {plural(pangrams, 'word uses', 'words use')} every letter.")
    if words.mode == "reuse":
        switch = scene.button("Use each letter once", "switch", replace(query, mode="tiles"))
    else:
        switch = scene.button("Reuse letters", "switch", replace(query, mode="reuse"))
    return _listing(title, about, query, words, scene, [switch])


def typed(query: OneHand, words: TypedWords, scene: RenderContext) -> Reply:
    title = f"{plural(words.total, 'word')} for the {query.hand} hand"
    row = f", {query.row} row" if query.row else ""
    about = [f"{query.layout.upper()}{row}: {capitals(words.keys)}", _filters(query, scene)]
    reply = _listing(title, about, query, words, scene)
    draw = partial(draw_keyboard, query.layout, words.keys)
    reply.show(File("keyboard.png", draw, describe_keyboard(query.layout, words.keys)))
    return reply


def dialled(query: LockWords, words: DialledWords, scene: RenderContext) -> Reply:
    title = f"{plural(words.total, 'word')} on {words.lock.name}"
    return _listing(title, [dials_of(words.lock), _filters(query, scene)], query, words, scene)


def _filters(query: MakeAWord | OneHand | LockWords, scene: RenderContext, must: str = "") -> str:
    parts = [f"with {capitals(must)}"] if must else []
    if query.pattern:
        pattern = Pattern.parse(query.pattern, scene.dictionary.alphabet).text
        parts.append(f"like {plain(capitals(pattern))}")
    if not isinstance(query, LockWords):
        if query.min and query.max:
            parts.append(f"of {query.min}{f' to {query.max}' * (query.max > query.min)} letters")
        elif query.min or query.max:
            parts.append(
                f"of {query.min or query.max} letters or {'more' if query.min else 'fewer'}"
            )
    return f"Only words {', '.join(parts)}." if parts else ""


def _listing(
    title: str,
    about: list[str],
    query: Query[Any],
    words: Words,
    scene: RenderContext,
    buttons: list[Button] | None = None,
) -> Reply:
    page = scene.page(words.total, words.widest, WORDS_A_PAGE)
    matches = words.page(page.start, page.size)
    lines = [*filter(None, about), ""]
    for heading, alike in words.sections(matches):
        lines += [f"__{heading}__", scene.veiled(DOT.join(map(_shown, alike)))]
    if not matches:
        lines.append("No word fits. Try more letters or fewer options.")
    legend = [scene.legend(query) if matches else ""]
    if matches and matches[0].rack.blanks:
        legend.append("after +: what the blanks stand for")
    embed = card(title, lines, [page.label, *scene.source(query, words.hidden), *legend])
    download = [scene.button("Download", "download", query)] if matches else []
    return Reply(embed=embed, rows=[scene.paging(query, page), download + (buttons or [])])


def _shown(match: Match) -> str:
    word, _, common, rack = match
    text = marked(word, common)
    if rack.blanks and (blanks := rack.blanks_for(word)):
        text += f"\u00a0`+{capitals(blanks)}`"
    return f"{text}\u00a0{_PANGRAM}" if rack.reuse and rack.is_pangram(word) else text
