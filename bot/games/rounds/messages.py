"""The messages of a round."""

from collections.abc import Mapping

from bot.games.names import shown_place
from bot.games.playing import spaced, tiles, verdict_lines
from bot.interactions.meanings import meaning_of
from bot.interactions.replies import (
    DOT,
    PRIMARY,
    Button,
    Divider,
    File,
    Part,
    Reply,
    card,
    fitted,
    line,
    small,
)
from core import Definition, Dictionary
from core.games.judging import Verdict
from core.games.puzzle import points
from core.games.rounds.results import Player, Results
from core.games.rounds.store import Round
from core.solvers.makeaword import RULES
from core.wording import plural

PLAYERS_SHOWN = 15
_TEXT_ROOM = 3600


def running(round_: Round, players: int, note: str = "") -> Reply:
    puzzle = round_.puzzle
    lengths = range(puzzle.shortest, puzzle.longest + 1)
    table = DOT.join(f"{length}\u00a0=\u00a0{points('x' * length)}" for length in lengths)
    playing = f"{players:,} playing" if players else "nobody is playing yet"
    return card(
        f"Make-A-Word: {spaced(puzzle)}",
        note,
        tiles(puzzle),
        f"⏳ Ends <t:{round(round_.ends_at)}:R>{DOT}{'solo' if round_.solo_id else playing}",
        f"Make words of {puzzle.shortest} to {puzzle.longest} letters. {RULES[puzzle.mode]} "
        "At least one word uses all nine.",
        small(f"Points by length: {table}"),
        rows=[
            [
                Button("Enter words", f"enter:{round_.id}", PRIMARY),
                Button("End now", f"end:{round_.id}"),
            ]
        ],
        footer=[
            puzzle.dictionary,
            f"{plural(len(puzzle.targets), puzzle.target_noun)} to find",
            "" if round_.solo_id else "words stay secret until the end",
        ],
    )


def verdict(round_: Round, judged: Verdict) -> Reply:
    total = f"{plural(judged.total_points, 'point')} from {plural(judged.total_words, 'word')}"
    return card(
        f"+{plural(judged.points, 'point')}" if judged.scored else "Nothing scored",
        *verdict_lines(round_.puzzle, judged),
        Divider(),
        f"**{spaced(round_.puzzle)}**",
        f"Your round: {total}. Ends <t:{round(round_.ends_at)}:R>.",
        rows=[[Button("Enter more", f"more:{round_.id}", PRIMARY)]],
    )


def closed(round_: Round) -> Reply:
    return line(f"Make-A-Word with **{spaced(round_.puzzle)}** is over.")


def results(
    round_: Round, ended: Results, names: Mapping[int, str], senses: list[Definition]
) -> Reply:
    """`senses` are those of the word that uses every letter."""
    puzzle = round_.puzzle
    parts: list[Part] = [
        _standing(player, names, round_) for player in ended.ranking[:PLAYERS_SHOWN]
    ]
    if (others := len(ended.ranking) - PLAYERS_SHOWN) > 0:
        parts.append(f"and {plural(others, 'more player')}")
    parts += [Divider()] if parts else ["Nobody played this one.", Divider()]
    if word := ended.whole_word:
        finders = fitted(
            (names[user] for user in ended.whole_word_finders if user in names), 150, ", "
        )
        parts.append(
            f"All nine letters: **{puzzle.capitals(word)}**{DOT}{meaning_of(word, senses)}"
        )
        parts.append(small(f"Found by {finders}" if finders else ""))
    if ended.found or ended.bonus:
        bonus = f", and {plural(ended.bonus, 'rarer one')}" if ended.bonus else ""
        targets = plural(ended.targets, puzzle.target_noun)
        parts.append(f"You found **{ended.found:,}** of the {targets}{bonus}.")
    if ended.missed:
        parts.append(f"Still out there: {DOT.join(ended.missed)}")
    buttons = [
        Button("Play again", f"play:{puzzle.mode}:{round_.seconds}:{puzzle.dictionary}", PRIMARY)
    ]
    if any(player.words for player in ended.ranking):
        buttons.append(Button("Everyone's words", f"played:{round_.id}"))
    return card(f"Results for {spaced(puzzle)}", *parts, rows=[buttons], footer=[puzzle.dictionary])


def _standing(player: Player, names: Mapping[int, str], round_: Round) -> str:
    name = names[player.user_id]
    if not player.words:
        return f"▫️ {name}{DOT}no words this time"
    best = f"{DOT}best: {round_.puzzle.capitals(player.best)}" if player.best else ""
    return f"{shown_place(player.place)} {name} **{plural(player.points, 'point')}**\n" + small(
        plural(player.words, "word") + best
    )


def everyones_words(
    round_: Round,
    entries: Mapping[int, list[str]],
    names: Mapping[int, str],
    dictionary: Dictionary,
) -> Reply:
    puzzle, lines = round_.puzzle, []
    for user_id in sorted(entries, key=lambda user: -sum(map(points, entries[user]))):
        words = map(puzzle.spelling, sorted(entries[user_id], key=lambda word: (-len(word), word)))
        shown = filter(dictionary.shows, words)
        lines.append(f"**{names[user_id]}**: {', '.join(shown) or 'none'}")
    whole = "\n".join(lines)
    reply = card("Everyone's words", small(spaced(puzzle)), fitted(lines, _TEXT_ROOM, "\n"))
    if len(whole) > _TEXT_ROOM:
        reply.parts.append(File("words.txt", whole.replace("**", "").encode))
    return reply
