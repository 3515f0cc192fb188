"""The messages of a round, and the ids of their controls."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.playing import shown_name, shown_place, shuffled, spaced, tiles, verdict_lines
from bot.interactions.ids import ControlId
from bot.interactions.markup import DOT, ROOM_FOR_A_LIST, fitted, small, theirs, unmarked
from bot.interactions.meanings import meaning_of
from bot.interactions.paging import Page
from bot.interactions.replies import PRIMARY, Button, Divider, File, Part, Reply, card, line
from core import Definition, Dictionary
from core.games.puzzle import GameMode, Puzzle, Verdict, points
from core.games.rounds.rules import Player, RoundResults, goal
from core.games.rounds.store import Round
from core.solvers.makeaword import RULES
from core.wording import plural


@dataclass(frozen=True)
class PlayAgain(ControlId):
    action = "play"
    mode: GameMode
    seconds: int
    dictionary: str


@dataclass(frozen=True)
class EnterWords(ControlId):
    action = "enter"
    round_id: int
    letters: str = ""  # In the order that the player has shuffled them into.


class EnterMore(EnterWords):
    """On a verdict, which the next one replaces."""

    action = "more"


@dataclass(frozen=True)
class Shuffle(ControlId):
    action = "shuffle"
    round_id: int


class ShuffleAgain(Shuffle):
    """On the shuffled letters, which the next ones replace."""

    action = "reshuffle"


@dataclass(frozen=True)
class EndNow(ControlId):
    action = "end"
    round_id: int


@dataclass(frozen=True)
class EveryonesWords(ControlId):
    action = "played"
    round_id: int


@dataclass(frozen=True)
class MissedWords(ControlId):
    action = "missed"
    round_id: int
    page: int = 0
    move: str = ""  # Which button turns to that page. It is empty on the results.


PLAYERS_SHOWN = 15
_PLAYERS_WHILE_RUNNING = 8
_MISSED_A_PAGE = 40


def running(
    round_: Round, ranking: list[Player], names: Mapping[int, str], note: str = ""
) -> Reply:
    """Build the message of a round that is on, with the scores so far."""
    puzzle = round_.puzzle
    playing = f"{len(ranking):,} playing" if ranking else "nobody is playing yet"
    scores = [
        f"{shown_name(names.get(player.user_id, ''))}\u00a0**{player.points}**"
        for player in ranking[:_PLAYERS_WHILE_RUNNING]
    ]
    buttons = [
        Button("Enter words", EnterWords(round_.id), PRIMARY),
        Button("Shuffle", Shuffle(round_.id)),
        Button("End now", EndNow(round_.id)),
    ]
    return card(
        f"Make-A-Word: {spaced(puzzle)}",
        note,
        tiles(puzzle),
        f"⏳ Deadline <t:{round(round_.ends_at)}:R>{DOT}{'solo' if round_.solo_id else playing}",
        DOT.join(scores),
        f"Make words of {puzzle.shortest} to {puzzle.longest} letters. {RULES[puzzle.mode]} "
        "At least one word uses all nine.",
        small(
            f"Longer is better: 3 letters score {points('x' * 3)} points, "
            f"5 score {points('x' * 5)} and 9 score {points('x' * 9)}."
        ),
        rows=[buttons],
        footer=[
            theirs(puzzle.dictionary),
            f"aim for {goal(round_.seconds)} words",
            "" if round_.solo_id else "words stay secret until the end",
        ],
    )


def shuffled_letters(round_: Round) -> Reply:
    puzzle = shuffled(round_.puzzle)
    buttons = [
        Button("Enter words", EnterWords(round_.id, puzzle.letters), PRIMARY),
        Button("Shuffle", ShuffleAgain(round_.id)),
    ]
    return card(spaced(puzzle), tiles(puzzle), rows=[buttons])


def warning(round_: Round) -> Reply:
    return line(
        f"⏳ **Cut short! New deadline for your words: <t:{round(round_.ends_at)}:R>.**",
        Button("Enter words", EnterWords(round_.id), PRIMARY),
    )


def verdict(round_: Round, shown: Puzzle, judged: Verdict) -> Reply:
    total = f"{plural(judged.total_points, 'point')} from {plural(judged.total_words, 'word')}"
    return card(
        f"+{plural(judged.points, 'point')}" if judged.scored else "Nothing scored",
        *verdict_lines(round_.puzzle, judged),
        *(
            f"★ **{shown.capitals(shown.spelling(word))}** uses every letter!"
            for word in judged.scored
            if shown.uses_every_letter(word)
        ),
        Divider(),
        f"**{spaced(shown)}**",
        f"Your round: {total}. Deadline <t:{round(round_.ends_at)}:R>.",
        rows=[[Button("Enter more", EnterMore(round_.id, shown.letters), PRIMARY)]],
    )


def closed(round_: Round) -> Reply:
    return line(f"Make-A-Word with **{spaced(round_.puzzle)}** is over.")


def results(
    round_: Round, ended: RoundResults, names: Mapping[int, str], senses: list[Definition]
) -> Reply:
    """Build a round's results. `senses` are those of the word that uses every letter."""
    puzzle = round_.puzzle
    parts: list[Part] = [_headline(ended, names)]
    parts += [_standing(player, names, round_) for player in ended.ranking[:PLAYERS_SHOWN]]
    if (others := len(ended.ranking) - PLAYERS_SHOWN) > 0:
        parts.append(f"and {plural(others, 'more player')}")
    parts.append(Divider())
    if word := ended.whole_word:
        finders = fitted(
            (names[user] for user in ended.whole_word_finders if user in names), 150, ", "
        )
        parts.append(
            f"All nine letters: **{puzzle.capitals(word)}**{DOT}{meaning_of(word, senses)}"
        )
        parts.append(small(f"Found by {finders}" if finders else ""))
    buttons = [
        Button("Play again", PlayAgain(puzzle.mode, round_.seconds, puzzle.dictionary), PRIMARY)
    ]
    if any(player.words for player in ended.ranking):
        buttons.append(Button("Everyone's words", EveryonesWords(round_.id)))
    if set(ended.missed) - {ended.whole_word}:
        buttons.append(Button("Missed words", MissedWords(round_.id)))
    return card(
        f"Results for {spaced(puzzle)}", *parts, rows=[buttons], footer=[theirs(puzzle.dictionary)]
    )


def _headline(ended: RoundResults, names: Mapping[int, str]) -> str:
    if not ended.ranking:
        return "Nobody played this one."
    winners = [player for player in ended.ranking if player.place == 1 and player.points]
    if len(winners) > 1:
        return f"🏆 **A tie, on {plural(winners[0].points, 'point')}!**"
    if winners and len(ended.ranking) > 1:
        return f"🏆 **{names[winners[0].user_id]} wins!**"
    return "🎉 **Well played!**" if winners else ""


def _standing(player: Player, names: Mapping[int, str], round_: Round) -> str:
    name = names[player.user_id]
    if not player.words:
        return f"▫️ {name}{DOT}no words this time"
    best = f"{DOT}best: {round_.puzzle.capitals(player.best)}" if player.best else ""
    wanted = goal(round_.seconds)
    if player.words >= wanted:
        words = f"{player.words} words, goal reached"
    else:
        words = f"{plural(player.words, 'word')} (goal: {wanted})"
    score = f"{shown_place(player.place)} {name} **{plural(player.points, 'point')}**"
    return f"{score}\n{small(words + best)}"


def missed(round_: Round, words: list[str], page_number: int) -> Reply:
    page = Page.of(len(words), _MISSED_A_PAGE, page_number)
    return card(
        "Missed words",
        small(f"{spaced(round_.puzzle)}{DOT}best known first"),
        DOT.join(words[page.start : page.start + page.size]) or "There are none.",
        rows=[page.buttons(lambda move, number: MissedWords(round_.id, number, move))],
        footer=[page.label],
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
    reply = card("Everyone's words", small(spaced(puzzle)), fitted(lines, ROOM_FOR_A_LIST, "\n"))
    if len(whole) > ROOM_FOR_A_LIST:
        reply.parts.append(
            File("words.txt", unmarked(whole, dictionary.masked).replace("**", "").encode)
        )
    return reply
