import re
import threading
from types import SimpleNamespace

import pytest

from bot.interactions.people import with_names
from core import Padlock
from core.dictionaries import bundled
from core.pictures import canvas
from tests.bot.simulated import buttons_of, picture_of, refusal, text_of


def title_of(result):
    return text_of(result).splitlines()[0].removeprefix("### ")


def dealt_in(result):
    return re.search(r"^(\w+ · )+\w+$", text_of(result), re.MULTILINE)[0].split(" · ")


def pair_in(result):
    return frozenset(re.findall(r"\b[A-Z]{2,}\b", title_of(result)))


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


async def test_a_person_gets_a_lock_of_praise_and_hears_that_they_have_no_twin(server):
    reply = await server.ask("padlock", word="Kenneth")
    assert title_of(reply) == "A lock made for KENNETH"
    assert set(dealt_in(reply)) <= bundled.praise()
    assert "KENNETH has no twin on an A–Z lock, so I lettered" in text_of(reply)
    miss = await server.click(reply, "On an A–Z lock")
    assert title_of(miss) == "KENNETH has no twin"
    assert title_of(await server.click(miss, "Make it a lock")) == "A lock made for KENNETH"


async def test_a_persons_twin_is_one_press_away_and_never_displaces_their_lock(server):
    reply = await server.ask("padlock", word="Yuki")
    assert title_of(reply) == "A lock made for YUKI"
    assert "On an A–Z lock, YUKI has a twin." in text_of(reply)
    assert "Its twin" in buttons_of(reply)
    assert title_of(await server.click(reply, "Its twin")) == "YUKI has a twin: OKAY"


async def test_a_word_with_no_twin_is_told_so_with_a_near_miss_and_a_real_pair(server):
    miss = await server.ask("padlock", word="pizza")
    assert title_of(miss) == "PIZZA has no twin"
    assert "8 letters back, it is one barrel from HAIRS." in text_of(miss)
    assert "Few words have one: PECAN has TIGER." in text_of(miss)
    assert title_of(await server.click(miss, "Show PECAN")) == "PECAN has a twin: TIGER"
    made = await server.click(miss, "Make it a lock")
    assert title_of(made) == "A lock that spells PIZZA"
    assert set(dealt_in(made)) <= bundled.things()


async def test_a_word_inside_is_not_called_a_near_miss(server):
    text = text_of(await server.ask("padlock", word="garden"))
    assert ("it has COPY inside" in text, "miss" in text) == (True, False)


async def test_the_example_pair_is_never_a_hidden_one(server):
    await server.manage("settings", hide="tiger")
    assert "SLEEP has BUNNY" in text_of(await server.ask("padlock", word="secret"))


async def test_only_a_plain_thing_is_a_near_miss_for_what_is_no_ordinary_word(server):
    assert "inside" not in text_of(await server.ask("padlock", word="Anne Frank"))


async def test_a_person_is_still_answered_where_the_list_cannot_fill_a_lock(server):
    await server.add_list("club", ["layout", "fusion", "stone"])
    reply = await server.ask("padlock", word="Sarah", dictionary="club")
    assert title_of(reply) == "SARAH has no twin"
    assert "I can't make it a lock. club has too few" in text_of(reply)
    assert list(buttons_of(reply)) == ["Show LAYOUT", "Try it as a cipher", "Try it in english"]


async def test_a_made_lock_tells_its_barrels_and_deals_again(server):
    made = await server.ask("padlock", word="Sarah")
    rows = dealt_in(made)
    assert all(row.upper() in picture_of(made)["description"] for row in rows)
    first_barrel = "S" + "".join(row[0] for row in rows).upper()
    assert f"`{first_barrel} " in text_of(await server.click(made, "Its barrels"))
    assert " · ".join(rows) not in text_of(await server.click(made, "Other words"))


async def test_a_lock_that_reveals_a_hidden_word_is_private(server):
    gift = await server.ask("padlock", word="sarah", reveals="james")
    assert (gift.ephemeral, "the ★ row reads “JAMES”" in text_of(gift)) == (False, True)
    assert (await server.ask("padlock", word="sarah", reveals="wogs")).ephemeral
    assert (await server.ask("padlock", word="dark_wogs")).ephemeral


async def test_a_revealed_phrase_is_read_out_and_the_option_is_advertised(server):
    gift = await server.ask("padlock", word="Sarah", reveals="Will you marry me?")
    assert "the ★ rows read “WILL YOU MARRY ME”" in text_of(gift)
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


async def test_a_shift_is_stated_so_that_it_is_true_of_a_name_too(server):
    reply = await server.ask("padlock", word="Xu Wei")
    assert "Turn every barrel 4 letters on, and “Xu Wei” becomes\n**“By Aim”**" in text_of(reply)
    assert title_of(await server.click(reply, "Make it a lock")) == "A lock that spells XU WEI"


async def test_a_shift_that_makes_a_crude_word_is_covered(server):
    crude = await server.ask("padlock", word="pi tiju")
    assert "||**“oh shit”**||" in text_of(crude)
    assert "SHIT" not in str(picture_of(crude))


@pytest.mark.parametrize("typed", ["xqzt vbnm", "Uryyb jbeyq. " * 38], ids=["short", "long"])
async def test_trying_a_cipher_lists_every_shift_whole(server, english, typed):
    page = await server.click(await server.ask("padlock", word=typed), "Try it as a cipher")
    texts = [text_of(page)]
    while "Next ›" in buttons_of(page) and not buttons_of(page)["Next ›"].disabled:
        texts.append(text_of(page := await server.click(page, "Next ›")))
    shown = re.findall(r"^`.{3}` (.*)", "\n".join(texts).replace("||", ""), re.MULTILINE)
    shifts = Padlock(typed, cipher=True).solve(english).shifts
    assert shown == [decoded.text for decoded in shifts]


async def test_random_pairs_are_everyday_and_move_on_without_repeating(server, english):
    pair = await server.click(await server.ask("padlock", word="cheer"), "Another pair")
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
    assert "A made lock has up to 10 rows, and that takes 14" in text_of(reply)


async def test_what_no_barrel_can_have_is_owned_up_to(server):
    reply = await server.ask("padlock", word="Tom & Jerry", reveals="I ❤️ you, 40!")
    assert "I, YOU, 40, " in picture_of(reply)["description"]
    assert "so “&” and “❤” are left off" in text_of(reply)


@pytest.mark.parametrize(
    ("name", "reveals"),
    [("Maria Guadalupe Hernandez", "you are 40"), ("Sam", "happy 40th birthday"), ("José", "años")],
)
async def test_pasted_barrels_show_every_row_and_claim_none(server, name, reveals):
    made = await server.ask("padlock", word=name, reveals=reveals)
    description = picture_of(made)["description"]
    barrels = re.findall("`(.*?)`", text_of(await server.click(made, "Its barrels")))[-1]
    pasted = await server.ask("padlock", word=name, lock=barrels)
    assert " · ".join(reveals.upper().split()) in text_of(pasted)
    assert "★" not in text_of(pasted)
    assert picture_of(pasted)["description"] == description


@pytest.mark.parametrize(
    ("typed", "title"),
    {
        "khoor": "KHOOR has a twin: HELLO",
        "Nala": "A lock made for NALA",
        "Jo": "A lock made for JO",
        "sleep": "SLEEP has a twin: BUNNY",
        "sleep9": "SLEEP has a twin: BUNNY",
        "Auschwitz": "AUSCHWITZ has no twin",
        "Işıl": "IŞIL has no twin",
        "Raj Das": "RAJ DAS has no twin",
        "meet me at noon by the old stone bridge": "That text has no twin",
        "@sulphur": "A lock made for SULPHUR",
    }.items(),
)
async def test_a_person_gets_a_made_lock_and_anything_else_the_alphabets(server, typed, title):
    assert title_of(await server.ask("padlock", word=typed)) == title


async def test_a_tactless_twin_is_counted_but_covered(server):
    clap = await server.ask("padlock", word="clap")
    joey = await server.click(await server.ask("padlock", word="Joey"), "Its twin")
    for reply, twin in [(clap, "RAPE"), (joey, "PUKE")]:
        assert "twin" in title_of(reply)
        assert f"||{twin}||" in text_of(reply)
        assert twin not in text_of(reply).replace(f"||{twin}||", "") + str(picture_of(reply))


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


@pytest.mark.parametrize("typed", ["touch", "@touch"])
async def test_a_hidden_twin_is_counted_and_not_denied(server, typed):
    text = text_of(await server.ask("padlock", word=typed))
    assert ("no twin to show" in text, "1 word filtered out" in text) == (True, True)


async def test_the_turning_lock_is_drawn_off_the_event_loop(server, monkeypatch):
    threads, as_gif = [], canvas.as_gif

    def noting_the_thread(*arguments):
        threads.append(threading.current_thread())
        return as_gif(*arguments)

    monkeypatch.setattr(canvas, "as_gif", noting_the_thread)
    await server.ask("padlock", word="fizzy")
    assert [thread is threading.main_thread() for thread in threads] == [False]
