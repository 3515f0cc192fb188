"""/anagram"""

from dataclasses import replace

from bot.interactions.markup import DOT, small
from bot.interactions.options import Help
from bot.interactions.people import with_letters_of_names
from bot.interactions.replies import MAX_OPTIONS, Divider, Reply, card, line
from bot.solvers.ids import View
from bot.solvers.screen import Screen
from bot.solvers.solver import InDiscord, Solver
from core import Anagram, MakeAWord, Phrase, Phrases
from core.letters import MAX_LETTERS as MOST_TILES
from core.letters import MIN_LETTERS
from core.solvers.anagram.query import MAX_LETTERS, MAX_WORDS
from core.wording import listing, plural

PHRASES_A_PAGE = 12


async def render(query: Anagram, answer: Phrases, screen: Screen[View]) -> Reply:
    if answer.with_blanks:
        return _takes_no_blanks(query, answer, screen)
    total = answer.total + len(answer.tactless)
    count = f"over {answer.total:,} anagrams" if answer.more else plural(total, "anagram")
    kept = listing(map(screen.capitals, answer.including)) if answer.including else ""
    about = [
        f"Best first, of up to {plural(answer.most_words, 'word')}.",
        f"Keeping {screen.spoilered(kept)}." if kept else "",
        f"Only those like `{screen.capitals(query.pattern)}`." if query.pattern else "",
    ]
    page = screen.page(answer.total, PHRASES_A_PAGE)
    phrases = answer.page(page.start, page.size)
    lines = [screen.spoilered(_written(phrase, answer, screen)) for phrase in phrases]
    if answer.tactless and not (answer.more or page.number):
        lines.append(f"||{DOT.join(map(screen.capitals, answer.tactless))}||")
    has_entry = any(phrase.words in answer.entries for phrase in phrases)
    reply = card(
        f"{screen.capitals(' '.join(answer.typed))} has {count}",
        small(" ".join(filter(None, about))),
        Divider(),
        *(lines or [_why_none(query, answer)]),
        small(answer.caveat),
        footer=[page.label, "known names and phrases are bold" if has_entry else ""],
    )
    words = list(dict.fromkeys(word for phrase in phrases for word in phrase.words))
    menus = []
    parts = [word for word in words if word not in answer.including][:MAX_OPTIONS]
    # A menu can't be put behind a spoiler.
    if parts and len(answer.including) + 1 < answer.most_words and not screen.view.spoiler:
        labels = {" ".join([*answer.including, word]): screen.capitals(word) for word in parts}
        menus += screen.option_menu("Keep a word, solve the rest", "including", labels)
    if not answer.lengths and (answer.total or _has_letters_for_more_words(answer)):
        counts = range(len(answer.including) + 1, MAX_WORDS + 1)
        sizes = {count: f"Up to {plural(count, 'word')}" for count in counts}
        if query.words is None:  # The menu has no choice to mark, so it leaves out the one in use.
            sizes.pop(answer.most_words, None)
        menus += screen.option_menu("More or fewer words", "words", sizes)
    again = [screen.switch("Keep none", replace(query, including=None))] if kept else []
    buttons = [
        *again,
        *(screen.everyday_switch() if answer.total or query.common or answer.cut_short else []),
        *screen.meanings_button(words),
        *screen.download_button(words),
    ]
    reply.rows, reply.words = screen.controls(page=page, menus=menus, buttons=buttons), words
    return reply


def _takes_no_blanks(query: Anagram, answer: Phrases, screen: Screen[View]) -> Reply:
    rack = MakeAWord(answer.with_blanks[:MOST_TILES], mode="anagram", common=query.common)
    reply = line(
        "/anagram takes no blanks, but /makeaword does. It finds the single words that fit.",
        screen.link("Ask /makeaword", rack, primary=True),
        screen.link("Leave them out", replace(query, text=" ".join(answer.typed))),
    )
    reply.is_secret = True  # As any answer to bad input is.
    return reply


def _has_letters_for_more_words(answer: Phrases) -> bool:
    return len(answer.letters) > answer.most_words * MIN_LETTERS


def _written(phrase: Phrase, answer: Phrases, screen: Screen[View]) -> str:
    if phrase.words in answer.entries:
        return f"**{screen.capitals(answer.entries[phrase.words])}**"
    return screen.capitals(" ".join(phrase.words))


def _why_none(query: Anagram, answer: Phrases) -> str:
    if answer.cut_short:
        return "I found none. Keep a word with including, to leave fewer letters."
    if query.pattern:
        return "No words that fit the pattern use exactly these letters."
    if len(answer.including) == answer.most_words:
        return "The kept words fill the phrase, and letters are left over. Allow more words."
    if query.lengths:
        return "No words of those lengths use exactly these letters."
    if answer.including:
        return "No words use exactly the letters that are left. Keep another word."
    if query.common:
        return "No everyday words use exactly these letters. Rare ones may."
    if not _has_letters_for_more_words(answer):
        return "No other word or phrase uses exactly these letters."
    more = " Try allowing more." if answer.most_words < MAX_WORDS else ""
    return (
        f"No phrase of up to {plural(answer.most_words, 'word')} uses exactly these letters.{more}"
    )


SOLVER = Solver(
    Anagram,
    render,
    Help(
        "More solvers",
        "turns a name into phrases",
        {"text:dormitory": "DIRTY ROOM", "text:the eyes lengths:4,3": "For a crossword clue"},
    ),
    shows_entries=True,
    options={
        "text": InDiscord(
            description=f"A word, a name, an @friend or a phrase, of up to {MAX_LETTERS} letters",
            read=with_letters_of_names,
        )
    },
)
