import re
from types import SimpleNamespace

import pytest

from bot.interactions.people import with_names
from core.dictionaries import bundled
from tests.bot.simulated import buttons_of, picture_of, refusal, text_of


def title_of(result):
    return text_of(result).splitlines()[0].removeprefix("### ")


def dealt_in(result):
    return re.search(r"^(\w+ · )+\w+$", text_of(result), re.MULTILINE)[0].split(" · ")


def pair_in(result):
    return frozenset(re.findall(r"\b[A-Z]{2,}\b", title_of(result)))


async def on_an_alphabet_lock(server, word):
    return await server.click(await server.ask("padlock", word=word), "On an A–Z lock")


async def test_a_hit_names_its_twin_and_explains_the_turn_and_the_key(server):
    hit = await server.ask("padlock", word="fizzy")
    assert title_of(hit) == "FIZZY has a twin: KNEED"
    assert "Turn every barrel 5 letters on, and FIZZY becomes KNEED." in text_of(hit)
    assert "same steps from letter to letter: F to I is 3, and so is K to N." in text_of(hit)
    assert "3, 17, 0 and 25, which is the key DRAZ" in text_of(hit)
    assert "5 letters back" in text_of(await server.ask("padlock", word="kneed"))


async def test_only_a_rare_twin_is_defined(server):
    assert "rabbit" not in text_of(await server.ask("padlock", word="sleep"))
    assert "card game" in text_of(await server.ask("padlock", word="sulphur"))


async def test_a_name_with_no_twin_gets_a_lock_of_warm_words_at_once(server):
    reply = await server.ask("padlock", word="Kenneth")
    assert title_of(reply) == "A lock made for KENNETH"
    assert set(dealt_in(reply)) <= bundled.praise()
    assert "Set KENNETH in the gate, and all the rows are words." in text_of(reply)
    assert "twin" not in text_of(reply)
    assert "OOF" not in text_of(reply)


async def test_the_alphabet_lock_is_a_click_away_and_lights_one_everyday_word(server):
    first = await server.ask("padlock", word="secret")
    dealt = dealt_in(first)
    miss = await server.click(first, "On an A–Z lock")
    assert "as BUNNY does with SLEEP. Few words have one." in text_of(miss)
    assert re.search("Closest: 10 letters on, it is one barrel from COMB(ED|OS)", text_of(miss))
    assert "COMBOD" not in text_of(miss)
    assert "Lit on other rows: COMB" in picture_of(miss)["description"]
    assert dealt_in(await server.click(miss, "Make it a lock")) == dealt


async def test_a_word_inside_is_not_called_close(server):
    text = text_of(await on_an_alphabet_lock(server, "extraordinary"))
    assert "inside" in text
    assert "lose" not in text


async def test_the_example_pair_is_never_a_hidden_one(server):
    await server.manage("settings", hide="bunny")
    assert "as KNEED does with FIZZY" in text_of(await on_an_alphabet_lock(server, "secret"))


async def test_a_made_lock_tells_its_barrels_and_deals_again(server):
    made = await server.ask("padlock", word="Sarah")
    rows = dealt_in(made)
    assert all(row.upper() in picture_of(made)["description"] for row in rows)
    first_barrel = "S" + "".join(row[0] for row in rows).upper()
    assert f"`{first_barrel} " in text_of(await server.click(made, "Its barrels"))
    assert " · ".join(rows) not in text_of(await server.click(made, "Other words"))


async def test_a_lock_that_reveals_a_hidden_word_is_private(server):
    gift = await server.ask("padlock", word="sarah", reveals="james")
    assert (gift.ephemeral, "the ★ row reads “james”" in text_of(gift)) == (False, True)
    assert (await server.ask("padlock", word="sarah", reveals="wogs")).ephemeral
    assert (await server.ask("padlock", word="dark_wogs")).ephemeral


async def test_a_revealed_phrase_is_read_out_and_the_option_is_advertised(server):
    gift = await server.ask("padlock", word="Sarah", reveals="Will you marry me?")
    assert "the ★ rows read “Will you marry me?”" in text_of(gift)
    plain = await server.click(await server.ask("padlock", word="fizzy"), "Make it a lock")
    assert "`reveals` option" in text_of(plain)


@pytest.mark.parametrize("form", ["<@{}>", "<@!{}>"])
async def test_a_mention_stands_for_that_persons_name(server, form):
    friend = server.guild.add_member(server.env.create_user("kenneth_99"))
    mention = form.format(friend.id)
    replies = [
        await server.ask("padlock", word=mention),
        await server.ask("padlock", word="sarah", reveals=mention),
        await server.ask("anagram", text=mention),
    ]
    assert ["KENNETH" in text_of(reply).upper() for reply in replies] == [True] * 3
    assert not any(str(friend.id) in text_of(reply) for reply in replies)


async def test_a_nickname_that_comes_with_a_mention_is_used():
    resolved = {"users": {"7": {"username": "k99"}}, "members": {"7": {"nick": "Ken ✨ Lee"}}}
    context = SimpleNamespace(interaction=SimpleNamespace(data={"resolved": resolved}), named=set())
    assert await with_names(context, "dear <@7>") == "dear @Ken ✨ Lee"


async def test_a_mention_that_gives_no_letters_is_refused(server):
    nameless = server.guild.add_member(server.env.create_user("1234"))
    assert "no letters" in refusal(await server.ask("padlock", word=f"<@{nameless.id}>"))
    assert "no letters" in refusal(await server.ask("anagram", text=f"<@{nameless.id}>"))
    assert "Type their name" in refusal(await server.ask("padlock", word="<@1>"))


async def test_decoded_text_stays_text(server):
    text = text_of(await server.ask("padlock", word="**Khoor**, @hyhubrqh <@&1>"))
    assert "\\*\\*Hello\\*\\*, @\u200beveryone \\<@\u200b&1\\>" in text


async def test_a_shift_is_stated_with_the_other_reading_a_click_away(server):
    decoded = await server.ask("padlock", word="Khoor, Zruog!")
    assert title_of(decoded) == "Moved 3 letters back, it reads"
    as_typed = await server.click(decoded, "Not a cipher")
    assert title_of(as_typed) == "A lock made for KHOOR ZRUOG"
    assert "Hello, World!" in text_of(await server.click(as_typed, "Try it as a cipher"))


async def test_a_lock_for_a_decoded_text_has_the_decoded_words(server):
    decoded = await server.ask("padlock", word="Khoor, Zruog!")
    assert title_of(await server.click(decoded, "Make it a lock")) == "A lock made for HELLO WORLD"


async def test_random_pairs_are_everyday_and_move_on_without_repeating(server, english):
    pair = await server.click(await server.ask("padlock", word="secret"), "Show me a pair")
    pairs = [pair_in(pair)]
    for _ in range(12):
        turned = await server.click(pair, "Another pair")
        assert turned.response.id == pair.response.id
        pairs.append(pair_in(turned))
    assert len(set(pairs)) == len(pairs)
    assert all(sum(english.familiarity(word) >= 6 for word in words) >= 2 for words in pairs)


async def test_rare_pairs_come_when_they_are_asked_for(server):
    pair = await server.click(await server.ask("twins", length=7), "Random pair")
    pairs = {
        pair_in(await server.click(pair, "Rare pairs too")),
        pair_in(await server.click(pair, "Another pair")),
    }
    assert pairs == {frozenset({"NOWHERE", "ABJURER"}), frozenset({"SULPHUR", "PRIMERO"})}


async def test_another_pair_keeps_its_lock(server):
    pair = await server.click(await server.ask("twins", lock="wordlock-5"), "Random pair")
    assert re.search(
        "twin.*LSWBPFMDTA", text_of(await server.click(pair, "Another pair")), re.DOTALL
    )


async def test_a_hit_leads_to_all_pairs_of_its_length(server):
    hit = await server.ask("padlock", word="fizzy", private=True)
    assert list(buttons_of(hit)) == ["Make it a lock", "Another pair", "All 5-letter pairs"]
    browsing = await server.click(hit, "All 5-letter pairs")
    assert (browsing.ephemeral, "with 5 letters" in text_of(browsing)) == (True, True)


async def test_a_locks_first_names_are_marked_as_names_and_can_be_hidden(server):
    near_fred = {"lock": "wordlock-4", "near": "fred"}
    assert "First names\nFred (0 clicks)" in text_of(await server.ask("lock words", **near_fred))
    await server.manage("settings", hide="fred")
    assert "Fred" not in text_of(await server.ask("lock words", **near_fred))


async def test_a_text_that_fits_no_lock_is_told_why(server):
    reply = await server.ask("padlock", word="xqzt vbnm kjhg " * 9)
    assert "A lock has up to 10 rows, and that takes 14" in text_of(reply)


async def test_what_no_barrel_can_have_is_owned_up_to(server):
    reply = await server.ask("padlock", word="Tom & Jerry", reveals="I ❤️ you, 40!")
    assert "I, YOU, 40, " in picture_of(reply)["description"]
    assert "so “&❤” is left off" in text_of(reply)


async def test_pasted_barrels_give_the_same_rows_in_the_same_order(server):
    name = "Maria Guadalupe Hernandez"
    made = await server.ask("padlock", word=name, reveals="you are 40")
    description = picture_of(made)["description"]
    barrels = re.findall("`(.*?)`", text_of(await server.click(made, "Its barrels")))[-1]
    pasted = await server.ask("padlock", word=name, lock=barrels)
    assert "rows read “YOU ARE 40”" in text_of(pasted)
    assert picture_of(pasted)["description"] == description


@pytest.mark.parametrize(
    ("typed", "title"),
    {
        "Yuki": "YUKI has a twin: OKAY",
        "khoor": "KHOOR has a twin: HELLO",
        "Joey": "A lock made for JOEY",
        "Anna": "A lock made for ANNA",
        "Jo": "A lock made for JO",
        "Ben": "A lock made for BEN",
        "Amy": "A lock made for AMY",
        "sleep": "SLEEP has a twin: BUNNY",
        "sleep9": "A lock made for SLEEP9",
        "sulphur": "SULPHUR has a twin: PRIMERO",
        "@sulphur": "A lock made for SULPHUR",
    }.items(),
)
async def test_a_name_leads_only_with_an_everyday_and_harmless_twin(server, typed, title):
    assert title_of(await server.ask("padlock", word=typed)) == title


async def test_a_tactless_twin_is_counted_but_covered(server):
    clap = await server.ask("padlock", word="clap")
    joey = await server.click(await server.ask("padlock", word="Joey"), "Its twin on an A–Z lock")
    for reply, twin in [(clap, "RAPE"), (joey, "PUKE")]:
        assert "twin" in title_of(reply)
        assert f"||{twin}||" in text_of(reply)
        assert twin not in text_of(reply).replace(f"||{twin}||", "") + str(picture_of(reply))
    assert "||rape||" in text_of(await server.ask("word", word="clap"))


async def test_only_a_warm_word_is_named_as_close_to_a_name(server):
    assert "UGLY" not in text_of(await on_an_alphabet_lock(server, "Jean"))


@pytest.mark.parametrize(
    ("name", "shown"), [("Sarah ツ", "SARAH"), ("Yuki", "YUKI"), ("n00b", "N00B")]
)
async def test_a_friends_lock_is_made_from_their_profile(server, name, shown):
    friend = server.guild.add_member(server.env.create_user("friend"), nick=name)
    reply = await server.member.context_menu(server.channel, "Make their lock", friend)
    assert (title_of(reply), reply.ephemeral) == (f"A lock made for {shown}", False)
    assert "left off" not in text_of(reply)
    assert title_of(await server.click(reply, "Other words")) == f"A lock made for {shown}"


async def test_a_friend_whose_name_is_in_another_script(server):
    friend = server.guild.add_member(server.env.create_user("friend"), nick="Сергей")
    reply = await server.member.context_menu(server.channel, "Make their lock", friend)
    assert "can't show “Сергей”. Spell it in Latin letters" in refusal(reply)


async def test_a_hidden_twin_is_counted_on_the_alphabet_lock_and_not_on_the_gift(server):
    assert "filtered out" not in text_of(await server.ask("padlock", word="@touch"))
    text = text_of(await on_an_alphabet_lock(server, "touch"))
    assert ("no twin to show" in text, "1 word filtered out" in text) == (True, True)
