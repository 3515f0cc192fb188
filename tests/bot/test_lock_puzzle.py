import io
import json
import re

import discord
from PIL import Image, ImageSequence

from bot.games.rounds import commands as round_commands
from core.games.lock_puzzle import puzzle, store
from core.games.puzzle import Puzzle
from core.store import owners
from tests.bot.simulated import buttons_of, message_of, parts_of, picture_of, refusal, text_of


async def set_puzzle(server, **typed):
    form = await server.click(await server.ask("padlock", word="kenneth"), "Set a puzzle")
    return await server.member.submit_modal(form, typed)


async def puzzle_of(server):
    """The puzzle that was set last."""
    [(puzzle_id,)] = await server.database.read("SELECT max(id) FROM lock_puzzles")
    return (await store.find(server.database, puzzle_id)).puzzle


async def wrong_words(server):
    """The secret with its last barrel on each of its other faces."""
    puzzle = await puzzle_of(server)
    return [puzzle.secret[:-1] + row[-1] for row in puzzle.attempt(puzzle.secret).rows[1:]]


async def try_word(person, shown, word):
    label = "Try a word" if "Try a word" in buttons_of(shown) else "Try again"
    return await person.submit_modal(
        await person.click(message_of(shown), label=label), {"word": word}
    )


async def give_up(server, card, by=None):
    return await server.click(await server.click(card, "Give up", by), "Show the secret", by)


async def test_the_card_is_public_and_shows_every_face_but_not_the_secret(server):
    card = await set_puzzle(server, secret="Paris", clue="where @everyone **met** /help")
    assert not card.ephemeral
    assert "Crack home-member's lock" in text_of(card)
    assert "**Clue:** where @\u200beveryone \\*\\*met\\*\\* \\/help" in text_of(card)
    puzzle = await puzzle_of(server)
    assert " ".join(puzzle.barrels).upper() in text_of(card)
    assert all(row.upper() in picture_of(card)["description"] for row in puzzle.rows)
    [file] = card.response.attachments
    assert "paris" not in (json.dumps(parts_of(card)) + file.filename).lower()


async def test_a_setters_name_is_left_out_if_it_is_the_secret(server):
    assert "Crack this lock" in text_of(await set_puzzle(server, secret="member"))


async def test_a_refused_form_gives_the_clue_back(server):
    refused = await set_puzzle(server, secret="Paris", clue="we met in Paris")
    assert message_of(refused).ephemeral
    form = await server.click(refused, "Open the form again")
    assert not (await server.member.submit_modal(form, {"secret": "Paris"})).ephemeral
    text = text_of(refused)
    assert "has the secret in it" in text
    assert "we met in Paris" in text
    await server.manage("settings", hide="moist")
    assert "hidden" in text_of(await set_puzzle(server, secret="moist"))


async def test_tries_are_private_and_counted_and_the_card_lists_the_solver(server):
    card = await set_puzzle(server, secret="Paris")
    form = await server.other.click(card.response, label="Try a word")
    assert "  ".join((await puzzle_of(server)).rows[0].upper()) in str(form.modal).replace(
        "\\n", "\n"
    )
    first = await try_word(server.other, card, (await wrong_words(server))[0])
    assert message_of(first).ephemeral
    assert "4 of 5 letters are right" in text_of(first)
    assert "`P A R I _`" in text_of(first)

    first_barrel = (await puzzle_of(server)).barrels[0]
    absent = next(letter for letter in "qzxj" if letter not in first_barrel)
    refused = await try_word(server.other, first, f"{absent}aris")
    assert message_of(refused).id == message_of(first).id
    assert "isn't on barrel 1" in text_of(refused)
    assert "`P A R I _`" in text_of(refused)
    second = await try_word(server.other, first, (await puzzle_of(server)).rows[0])
    assert text_of(second).count("→") == 2

    assert "You opened it in 3 tries" in text_of(await try_word(server.other, second, "PARIS"))
    assert "Opened by home-other in 3" in text_of(card)
    assert "paris" not in text_of(card).lower()
    assert picture_of(card)


async def test_another_of_the_locks_words_is_told_that_the_rows_line_up(server):
    card = await set_puzzle(server, secret="Paris")
    other_row = (await puzzle_of(server)).attempt("paris").rows[2]
    assert "Every row is a word now" in text_of(await try_word(server.other, card, other_row))


async def test_a_puzzle_outlasts_a_restart_between_tries(server):
    card = await set_puzzle(server, secret="Paris", clue="where we met")
    await try_word(server.manager, card, "paris")
    first = await try_word(server.other, card, (await wrong_words(server))[0])
    await server.restart()
    await try_word(server.other, first, "paris")
    assert "Opened by home-manager in 1 try, home-other in 2 tries" in text_of(card)
    assert "**Clue:** where we met" in text_of(card)


async def test_the_first_five_are_listed_once_each_and_never_the_setter(server):
    card = await set_puzzle(server, secret="together")
    people = [server.guild.add_member(server.env.create_user(f"p{number}")) for number in range(6)]
    for person in [server.member, *people]:
        await try_word(person, card, "together")
    again = await people[0].click(card.response, label="Try a word")
    assert "You opened it in 1 try" in text_of(again)
    assert re.findall(r"([\w-]+) in 1", text_of(card)) == ["p0", "p1", "p2", "p3", "p4"]
    assert "and 1 more" in text_of(card)


async def test_a_setter_who_left_the_secret_to_the_bot_can_play(server):
    card = await set_puzzle(server)
    assert "**Clue:** " in text_of(card)
    await try_word(server.member, card, (await puzzle_of(server)).secret)
    assert "Opened by home-member in 1" in text_of(card)


async def test_giving_up_tells_only_the_one_who_asks_and_ends_their_game(server):
    card = await set_puzzle(server, secret="Paris")
    open_form = await server.other.click(card.response, label="Try a word")
    answer = await give_up(server, card, server.other)
    assert (message_of(answer).ephemeral, "The secret is PARIS" in text_of(answer)) == (True, True)
    assert "You gave up" in text_of(await server.other.submit_modal(open_form, {"word": "paris"}))
    assert "You gave up" in text_of(await server.click(card, "Try a word", by=server.other))
    assert "Opened" not in text_of(card)


async def test_tries_from_the_card_add_up_and_a_repeat_costs_nothing(server):
    card = await set_puzzle(server, secret="Paris")
    first, second, *_ = await wrong_words(server)
    await try_word(server.other, card, first)
    shown = text_of(await try_word(server.other, card, second))
    assert first.upper() in shown
    assert "That cost no try" in text_of(await try_word(server.other, card, first))
    await try_word(server.other, card, "paris")
    assert "Opened by home-other in 3" in text_of(card)
    assert "You opened it in 3" in text_of(await server.click(card, "Give up", by=server.other))


async def test_tries_are_bounded(server, monkeypatch):
    monkeypatch.setattr(puzzle, "MAX_TRIES", 1)
    card = await set_puzzle(server, secret="Paris")
    await try_word(server.other, card, (await wrong_words(server))[0])
    assert "Give up" in text_of(await try_word(server.other, card, "paris"))
    assert "Opened" not in text_of(card)


async def test_a_name_that_is_the_secret_is_not_listed(server):
    card = await set_puzzle(server, secret="Sarah")
    await try_word(server.guild.add_member(server.env.create_user("Sarah_B")), card, "sarah")
    assert "Opened by A player in 1" in text_of(card)


async def test_someone_who_was_forgotten_leaves_the_card_and_takes_their_puzzles(server):
    card = await set_puzzle(server, secret="Paris")
    await try_word(server.other, card, "paris")
    asked = await server.other.slash(server.channel, "forgetme")
    await server.click(asked, "Delete my data", by=server.other)
    await try_word(server.manager, card, "paris")
    assert text_of(card).endswith("Opened by home-manager in 1 try")
    await server.click(await server.ask("forgetme"), "Delete my data")
    assert text_of(card) == "This lock is gone."
    assert await server.database.read("SELECT * FROM lock_players") == []


async def test_a_servers_puzzles_go_with_its_data(server):
    card = await set_puzzle(server, secret="Paris")
    await owners.forget_server(server.database, server.guild.id)
    assert "That puzzle is gone" in refusal(await server.click(card, "Give up"))


async def test_a_puzzle_is_kept_for_90_days_after_its_last_try(server):
    async def pass_days(days):
        query = "UPDATE lock_puzzles SET last_tried_at = last_tried_at - ?"
        await server.database.write(query, days * 86_400)
        await store.expire(server.database, server.days_on(0)())

    card = await set_puzzle(server, secret="Paris")
    for word in (await wrong_words(server))[:2]:
        await pass_days(89)
        assert "Still shut" in text_of(await try_word(server.other, card, word))
    await pass_days(90.1)
    assert "90 days" in refusal(await server.click(card, "Try a word"))


async def test_only_a_setters_latest_puzzles_are_kept(server, monkeypatch):
    monkeypatch.setattr(store, "MAX_A_SETTER", 2)
    oldest, older, _ = [await set_puzzle(server, secret="Paris") for _ in range(3)]
    assert "That puzzle is gone" in refusal(await server.click(oldest, "Give up"))
    assert "The secret is" in text_of(await give_up(server, older))


async def test_a_puzzle_has_no_word_that_a_round_holds_back(server, monkeypatch):
    letters = Puzzle("aeilnorst", "reuse", "english", "", "relations", 1)
    monkeypatch.setattr(round_commands, "deal", lambda *_: letters)
    await server.ask("play")
    made = await server.ask("padlock", word="Kenneth")
    for _ in range(10):
        form = await server.click(made, "Set a puzzle")
        card = await server.member.submit_modal(form, {"secret": "Paris"})
        rows = text_of(await give_up(server, card)).splitlines()[-2].split(" · ")
        assert [row for row in rows if set(row) <= set(letters.letters)] == []


async def test_giving_up_asks_first(server):
    card = await set_puzzle(server, secret="Paris")
    question = await server.click(card, "Give up", by=server.other)
    assert "PARIS" not in text_of(question)
    await server.click(question, "Keep playing", by=server.other)
    assert "You opened it in 1 try" in text_of(await try_word(server.other, card, "paris"))


async def test_the_form_for_a_try_has_the_clue(server):
    card = await set_puzzle(server, secret="Paris", clue="where we met")
    assert "where we met" in str((await server.click(card, "Try a word")).modal)


async def test_a_clue_may_not_have_every_word_of_the_secret(server):
    refused = await set_puzzle(server, secret="Mary Ann", clue="Mary's sister is Ann")
    assert "every word of the secret" in text_of(refused)
    assert not (await set_puzzle(server, secret="The End", clue="the last words")).ephemeral


async def test_an_opened_lock_turns_into_line(server):
    opened = await try_word(server.other, await set_puzzle(server, secret="Paris"), "paris")
    gif = Image.open(io.BytesIO(await message_of(opened).attachments[0].read()))
    first, out_of_line, *_, last = (one.convert("RGB") for one in ImageSequence.Iterator(gif))
    assert first.tobytes() == last.tobytes() != out_of_line.tobytes()


async def test_forgetme_redraws_the_cards_that_name_someone(server):
    card = await set_puzzle(server, secret="Paris")
    await try_word(server.other, card, "paris")
    await server.restart()
    for person, name in [(server.other, "home-other"), (server.member, "home-member")]:
        assert name in text_of(card)
        await server.click(await person.slash(server.channel, "forgetme"), "Delete my data", person)
        assert name not in text_of(card)
    assert text_of(card) == "This lock is gone."


async def test_a_setter_is_told_if_discord_keeps_the_card_private(server, monkeypatch):
    assert not (await set_puzzle(server, secret="Paris")).followups
    monkeypatch.setattr(discord.InteractionCallbackResponse, "is_ephemeral", lambda _: True)
    [warning] = (await set_puzzle(server, secret="Paris")).followups
    assert "Nobody else can see" in text_of(warning)


async def test_a_solver_is_told_if_automod_refuses_the_cards_edit(server):
    card = await set_puzzle(server, secret="Paris")
    server.env.inject_error("PATCH", "/webhooks/*", status=400, code=200000, times=1)
    opened, told = (await try_word(server.other, card, "paris")).followups
    assert "You opened it" in text_of(opened)
    assert "AutoMod blocked my update" in text_of(told)
    await try_word(server.manager, card, "paris")
    assert "home-other in 1 try, home-manager" in text_of(card)
