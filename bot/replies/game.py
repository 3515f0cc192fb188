"""The messages of a round, and the leaderboard."""

from functools import partial

import discord

from bot.replies.reply import DOT, Button, File, Reply, card, fitted, plain
from core.games.rounds.judging import Verdict
from core.games.rounds.puzzle import Puzzle, points
from core.games.rounds.results import Results
from core.games.rounds.scores import Rank
from core.games.rounds.store import Round
from core.letters import MIN_LETTERS, capitals
from core.phrases import percent, plural
from core.pictures.canvas import can_draw
from core.pictures.tiles import draw_tiles
from core.solvers.makeaword import RULES

PLAYERS_SHOWN = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PRIMARY = discord.ButtonStyle.primary


def spaced(puzzle: Puzzle) -> str:
    return " ".join(capitals(puzzle.letters))


def running(round_: Round, note: str = "") -> Reply:
    puzzle = round_.puzzle
    lengths = range(MIN_LETTERS, puzzle.longest + 1)
    lines = [
        note,
        f"⏳ Ends <t:{round(round_.ends_at)}:R>.",
        f"Make words of {MIN_LETTERS} to {puzzle.longest} letters. {RULES[puzzle.mode]} "
        "At least one word uses all nine.",
        "```",
        "Letters" + "".join(f"{length:>3}" for length in lengths),
        "Points " + "".join(f"{points('x' * length):>3}" for length in lengths),
        "```",
    ]
    who = "only you play" if round_.solo_id else "words stay secret until the end"
    footer = [f"{plural(puzzle.total, 'word')} to find", puzzle.dictionary, who]
    embed = card("Make-A-Word" + ", solo" * bool(round_.solo_id), lines, footer)
    buttons = [
        Button("Enter words", f"enter:{round_.id}", _PRIMARY),
        Button("End now", f"end:{round_.id}"),
    ]
    reply = Reply(f"# {spaced(puzzle)}", embed, [buttons])
    if can_draw(puzzle.letters):
        alt = f"Nine letter tiles: {spaced(puzzle)}"
        reply.show(File("letters.png", partial(draw_tiles, puzzle.letters), alt))
    return reply


def verdict(round_: Round, judged: Verdict) -> Reply:
    puzzle = round_.puzzle
    title = f"+{plural(judged.points, 'point')}" if judged.scored else "Nothing scored"
    scored = (f"**{puzzle.spelling(word)}**\u00a0+{points(word)}" for word in judged.scored)
    embed = card(title, [fitted(scored, 1800)])
    for miss, words in judged.missed.items():
        embed.add_field(
            name=miss.value, value=fitted((plain(word[:24]) for word in words), 500), inline=False
        )
    total = f"{plural(judged.total_points, 'point')} from {plural(judged.total_words, 'word')}"
    embed.add_field(
        name="Your round", value=f"{total}. Ends <t:{round(round_.ends_at)}:R>.", inline=False
    )
    return Reply(
        f"## {spaced(puzzle)}", embed, [[Button("Enter more", f"more:{round_.id}", _PRIMARY)]]
    )


def closed(round_: Round) -> Reply:
    return Reply(f"Make-A-Word with **{spaced(round_.puzzle)}** is over.")


def unplayed(round_: Round) -> Reply:
    text = f"Make-A-Word with **{spaced(round_.puzzle)}** ended with no words found."
    return Reply(text, rows=[[_again(round_)]])


def results(round_: Round, ended: Results) -> Reply:
    """Names stand outside the embed: inside one, phones show a mention as a number."""
    puzzle = round_.puzzle
    lines = [f"## Results for {spaced(puzzle)}"] + [
        f"{_place(player.place)} <@{player.user_id}> **{plural(player.points, 'point')}**\n"
        f"-# {plural(player.words, 'word')}{DOT}best: {capitals(player.best)}"
        for player in ended.ranking[:PLAYERS_SHOWN]
    ]
    if (others := len(ended.ranking) - PLAYERS_SHOWN) > 0:
        lines.append(f"and {plural(others, 'more player')}")
    share = percent(ended.found, puzzle.total)
    title = f"Found: {ended.found:,} of {plural(puzzle.total, 'word')} ({share})"
    best = f"The best {'everyday ' * bool(puzzle.common)}words that nobody found:"
    missed = [best, DOT.join(f"**{word}**" for word in ended.missed)] if ended.missed else []
    embed = card(title, missed, [puzzle.dictionary, plural(len(ended.ranking), "player")])
    return Reply("\n".join(lines), embed, [[_again(round_)]])


def leaderboard(week: list[Rank], all_time: list[Rank], caller_id: int, week_ends: int) -> Reply:
    lines = []
    for name, ranks in ((f"This week, ending <t:{week_ends}:R>", week), ("All time", all_time)):
        lines.append(f"### {name}")
        lines += [
            f"{_place(rank.place)} <@{rank.user_id}>{' (you)' * (rank.user_id == caller_id)} "
            f"**{plural(rank.points, 'point')}**{DOT}{plural(rank.rounds, 'round')}"
            for rank in ranks
        ]
        if not ranks:
            lines.append("Nobody has scored yet. Start a round with /play.")
        elif all(rank.user_id != caller_id for rank in ranks):
            lines.append("You have no points here yet.")
    return Reply("\n".join(["## Make-A-Word leaderboard", *lines]))


def _place(place: int) -> str:
    return _MEDALS.get(place, f"`#{place}`")


def _again(round_: Round) -> Button:
    return Button("Play again", f"play:{round_.puzzle.mode}:{round_.seconds}", _PRIMARY)
