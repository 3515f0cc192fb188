"""Press every control in a dictionary of made-up words, where any leak can be told."""

import functools
import re

import pytest
from discord import AppCommandOptionType

from core.dictionaries import bundled
from core.engine.locks import PRESETS
from core.games.daily import rules as daily_rules
from core.games.rounds import store as rounds
from tests.bot.leaks import DISGUISES, HIDDEN, made_up, made_up_dictionary
from tests.bot.pressing import Path, Seen, hide_a_word_of
from tests.bot.questions import commands_of, is_solver, usual_questions
from tests.bot.simulated import enter, message_of
from tests.bot.test_daily import play

LETTERS = {
    "word",
    "reveals",
    "letters",
    "text",
    "pattern",
    "must",
    "without",
    "board",
    "near",
    "words",
}
# Each has a crude word, or a slur, in its answer.
DELICATE = [
    ("makeaword", {"letters": "thisred", "mode": "tiles"}),
    ("word", {"word": "spine"}),
    ("find", {"pattern": "s??t"}),
    ("padlock", {"word": "clap"}),
    ("padlock", {"word": "touch"}),
    ("padlock", {"word": "adder"}),  # Its twin is on the next row, which a picture always has.
    ("anagram", {"text": "spear"}),
]


@pytest.fixture(scope="module")
def english(warm_home):
    """The bot gets this in place of the bundled dictionary."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield made_up_dictionary(monkeypatch)


@pytest.fixture(scope="module")
def bundled_boards(english):
    return functools.cache(functools.partial(daily_rules.letter_sets, english))


def translated(options):
    """Put a question about English words to the made-up ones. First names stay as they are."""

    def word_for(word):
        return word[0] if word[0].lower() in bundled.first_names() else made_up(word[0])

    if lock := options.get("lock"):
        options = options | {"lock": made_up(PRESETS.get(lock, lock))}
    return {
        name: re.sub("[A-Za-z]+", word_for, value)
        if name in LETTERS and isinstance(value, str)
        else value
        for name, value in options.items()
    }


def is_free_text(option):
    return option.type is AppCommandOptionType.string and not option.choices


@pytest.mark.parametrize(
    ("answers", "besides"),
    [("public", "a hidden word"), ("public", "a round"), ("spoiler", ""), ("private", "")],
)
async def test_the_solvers(server, presser, questions, english, chance, answers, besides):
    await server.manage("settings", answers=answers)
    presser.watcher.answers = answers
    if besides == "a round":
        await server.ask("play", seconds=600)
        [round_] = await rounds.unannounced(server.database)
        letters = set(round_.puzzle.letters)
        presser.watcher.is_held_back = lambda word: len(word) >= 5 and letters.issuperset(word)
        questions = [*questions, ("makeaword", {"letters": made_up(round_.puzzle.letters)})]
    for command, options in [*questions, *DELICATE]:
        options = translated(options)
        if besides == "a hidden word":
            presser.watcher.hidden = await hide_a_word_of(server, command, options, english, chance)
        await presser.explore(command, options, is_solver=True)
    assert not presser.faults, "\n".join(presser.faults)
    assert presser.presses > 3 * len(questions)


@pytest.fixture
async def hiding(server, presser):
    await server.manage("settings", hide=HIDDEN)
    presser.watcher.hidden = {HIDDEN}


@pytest.mark.usefixtures("hiding")
@pytest.mark.parametrize("disguise", DISGUISES)
async def test_a_hidden_word_in_every_option(server, presser, disguise):
    text = DISGUISES[disguise]
    friend = server.guild.add_member(server.env.create_user("friend"), nick=text)
    usual, tried = dict(reversed(usual_questions(server.bot))), 0
    presser.depth = 1
    for command in commands_of(server.bot):
        name = command.qualified_name
        for option in filter(is_free_text, command.parameters if name in usual else ()):
            if name == "settings":  # Its replies are private, and it would change what is hidden.
                continue
            for typed in (text, f"big {text}", friend.mention):
                options = translated(usual[name]) | {option.name: typed}
                await presser.explore(name, options, is_solver=is_solver(command), meant={HIDDEN})
                tried += 1
    assert not presser.faults, "\n".join(presser.faults)
    assert tried > 100


@pytest.mark.usefixtures("hiding")
async def test_a_hidden_word_in_every_form(server, presser):
    presser.left_alone = {"Give up", "End now"}  # After those, there is no form.
    for command, options in [("padlock", {"word": "Sarah"}), ("play", {}), ("daily", {})]:
        await presser.explore(command, options, is_solver=command == "padlock")
    assert {"Set a puzzle", "Try a word", "Enter words"} <= {
        form[1].label for form in presser.forms
    }
    await presser.fill_forms([f"a {text}" for text in DISGUISES.values()], {HIDDEN})
    await presser.fill_forms(DISGUISES.values(), {HIDDEN})
    assert not presser.faults, "\n".join(presser.faults)


@pytest.mark.usefixtures("hiding")
@pytest.mark.parametrize("disguise", DISGUISES)
async def test_a_hidden_word_in_a_display_name(server, presser, disguise):
    person = server.guild.add_member(server.env.create_user("person"), nick=DISGUISES[disguise])
    channel, path = server.channel, Path("", False, (f"A name {disguise}",), frozenset())

    async def set_a_puzzle(setter):
        made = await setter.slash(elsewhere, "padlock", word="Sarah")
        form = await server.click(made, "Set a puzzle", by=setter)
        card = await setter.submit_modal(form, {"secret": "stone"})
        form = await server.click(card, "Try a word", by=person)
        await person.submit_modal(form, {"word": "stone"})
        return Seen(card)

    elsewhere = server.guild.create_text_channel("puzzles")
    seen = [await set_a_puzzle(person), await set_a_puzzle(server.other)]
    await server.manage("daily-post", hour=1)
    panel, _ = await play(server, person, 100)
    await server.click(panel, "Share", by=person)
    card = await person.slash(channel, "play")
    [round_] = await rounds.unannounced(server.database)
    await enter(person, card, " ".join(round_.puzzle.targets[:40]))
    await server.env.advance_time(10)
    seen.append(Seen(card))
    await server.env.advance_time(120)
    seen.append(Seen(await server.click(channel.last_message, "Everyone's words")))
    await server.ask("leaderboard")
    await server.env.advance_time(86_400 + 3700)

    presser.look_over(channel, path)
    presser.faults += [leak for one in seen for leak in presser.watcher.leaks_in(one, path)]
    lock = await server.member.context_menu(elsewhere, "Make their lock", person)
    assert not presser.faults, "\n".join(presser.faults)
    assert message_of(lock).ephemeral
    if disguise != "cut out by a lock's rows":
        naming = [one for one in [*seen, *map(Seen, channel.history())] if "•••" in one.text]
        assert len(naming) >= 8
