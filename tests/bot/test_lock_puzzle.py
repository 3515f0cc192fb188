import json
import re

from bot.games.rounds import commands as round_commands
from core import LockPuzzle
from core.games.puzzle import Puzzle
from tests.bot.simulated import buttons_of, message_of, parts_of, picture_of, refusal, text_of


async def set_puzzle(server, **typed):
    form = await server.click(await server.ask("padlock", word="kenneth"), "Set a puzzle")
    return await server.member.submit_modal(form, typed)


def puzzle_on(card):
    return LockPuzzle.from_code(buttons_of(card)["Try a word"].custom_id.rpartition(":")[2])


def wrong_word(card):
    """The secret with its last barrel one face off."""
    puzzle = puzzle_on(card)
    return puzzle.secret[:-1] + puzzle.attempt(puzzle.secret).rows[1][-1]


async def try_word(person, shown, word):
    label = "Try a word" if "Try a word" in buttons_of(shown) else "Try again"
    return await person.submit_modal(
        await person.click(message_of(shown), label=label), {"word": word}
    )


async def test_the_card_is_public_and_shows_every_face_but_not_the_secret(server):
    card = await set_puzzle(server, secret="Paris", clue="where @everyone **met** /help")
    assert not card.ephemeral
    assert "Crack home-member's lock" in text_of(card)
    assert "Clue: where @\u200beveryone \\*\\*met\\*\\* \\/help" in text_of(card)
    puzzle = puzzle_on(card)
    assert " ".join(puzzle.barrels).upper() in text_of(card)
    assert all(row.upper() in picture_of(card)["description"] for row in puzzle.rows)
    [file] = card.response.attachments
    assert "paris" not in (json.dumps(parts_of(card)) + file.filename).lower()


async def test_a_setters_name_is_left_out_if_it_is_the_secret(server):
    assert "Crack this lock" in text_of(await set_puzzle(server, secret="member"))


async def test_a_refused_form_gives_the_clue_back(server):
    text = refusal(await set_puzzle(server, secret="Paris", clue="we met in Paris"))
    assert "has the secret in it" in text
    assert "we met in Paris" in text
    await server.manage("settings", hide="moist")
    assert "hidden" in refusal(await set_puzzle(server, secret="moist"))


async def test_tries_are_private_and_counted_and_the_card_lists_the_solver(server):
    card = await set_puzzle(server, secret="Paris")
    form = await server.other.click(card.response, label="Try a word")
    assert "  ".join(puzzle_on(card).rows[0].upper()) in str(form.modal).replace("\\n", "\n")
    first = await try_word(server.other, card, wrong_word(card))
    assert message_of(first).ephemeral
    assert "4 of 5 barrels are right" in text_of(first)
    assert "`P A R I _`" in text_of(first)

    absent = next(letter for letter in "qzxj" if letter not in puzzle_on(card).barrels[0])
    assert "isn't on barrel 1" in refusal(await try_word(server.other, first, f"{absent}aris"))
    second = await try_word(server.other, first, puzzle_on(card).rows[0])
    assert text_of(second).count("→") == 2

    assert "You opened it in 3 tries" in text_of(await try_word(server.other, second, "PARIS"))
    assert "Opened by home-other in 3" in text_of(card)
    assert "paris" not in text_of(card).lower()
    assert picture_of(card)


async def test_another_of_the_locks_words_is_told_that_the_rows_line_up(server):
    card = await set_puzzle(server, secret="Paris")
    other_row = puzzle_on(card).attempt("paris").rows[2]
    assert "Every row is a word now" in text_of(await try_word(server.other, card, other_row))


async def test_a_puzzle_outlasts_a_restart_between_tries(server):
    card = await set_puzzle(server, secret="Paris", clue="where we met")
    await try_word(server.manager, card, "paris")
    first = await try_word(server.other, card, wrong_word(card))
    await server.restart()
    await try_word(server.other, first, "paris")
    assert "Opened by home-manager in 1, home-other in 2" in text_of(card)
    assert "Clue: where we met" in text_of(card)


async def test_the_first_five_are_listed_once_each_and_never_the_setter(server):
    card = await set_puzzle(server, secret="together")
    people = [server.guild.add_member(server.env.create_user(f"p{number}")) for number in range(6)]
    for person in [server.member, people[0], *people]:
        await try_word(person, card, "together")
    assert re.findall(r"([\w-]+) in 1", text_of(card)) == ["p0", "p1", "p2", "p3", "p4"]


async def test_a_setter_who_left_the_secret_to_the_bot_can_play(server):
    card = await set_puzzle(server)
    await try_word(server.member, card, puzzle_on(card).secret)
    assert "Opened by home-member in 1" in text_of(card)


async def test_giving_up_tells_only_the_one_who_asks(server):
    card = await set_puzzle(server, secret="Paris")
    answer = await server.click(card, "Give up", by=server.other)
    assert (answer.ephemeral, "The secret is PARIS" in text_of(answer)) == (True, True)
    assert "Opened" not in text_of(card)


async def test_a_puzzle_has_no_word_that_a_round_holds_back(server, monkeypatch):
    letters = Puzzle("aeilnorst", "reuse", "english", "", "relations", 1)
    monkeypatch.setattr(round_commands, "deal", lambda *_: letters)
    await server.ask("play")
    made = await server.ask("padlock", word="Kenneth")
    for _ in range(10):
        form = await server.click(made, "Set a puzzle")
        card = await server.member.submit_modal(form, {"secret": "Paris"})
        rows = text_of(await server.click(card, "Give up")).splitlines()[-1].split(" · ")
        assert [row for row in rows if set(row) <= set(letters.letters)] == []
