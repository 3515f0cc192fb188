import discord
import pytest

from tests.bot.simulated import buttons_of, is_answer, menus_of, picture_of, refusal, text_of

ANSWERS = [
    (
        "padlock",
        {"word": "fizzy"},
        ["FIZZY has a twin: KNEED"],
    ),
    ("padlock", {"word": "URYYB"}, ["HELLO"]),
    ("padlock", {"word": "FRED", "lock": "wordlock-4"}, ["BUNS", "4 clicks back", "SPHMTWDLFB"]),
    ("padlock", {"word": "touch"}, ["TOUCH has no twin to show"]),
    ("twins", {"length": 7}, ["2 groups of twins", "**sulphur** / primero"]),
    (
        "makeaword",
        {"letters": "tea", "max": 3},
        ["Reusing letters", "` 3` **eat**"],
    ),
    ("makeaword", {"letters": "garden", "pattern": "r?d"}, ["Letters can be reused: 2 words"]),
    ("makeaword", {"letters": "puzle?"}, ["Each letter once", "puzZle"]),
    ("makeaword", {"letters": "listen", "mode": "anagram", "sort": "alpha"}, ["-# S\n**silent**"]),
    ("makeaword", {"letters": "quiz", "sort": "score", "max": 4}, ["-# 22 points\n**quiz**"]),
    (
        "makeaword",
        {"letters": "aglnoit", "must": "g", "min": 4, "pattern": "*g"},
        ["Only words with G, like `*G`, of 4 letters or more."],
    ),
    ("makeaword", {"letters": "qqq"}, ["0 words", "No word in english fits"]),
    ("onehand", {"hand": "left"}, ["sweaterdresses", "**stewardesses**"]),
    (
        "onehand",
        {"hand": "right", "layout": "dvorak", "row": "home", "extra": "a"},
        ["on the home row", "on DVORAK"],
    ),
    (
        "word",
        {"word": "listen"},
        ["an everyday word", "6 points", "**silent**", "wiki/listen"],
    ),
    ("word", {"word": "fizzy"}, ["Padlock twins: **kneed**"]),
    ("word", {"word": "zzzzq"}, ["isn't in the english list", "left hand types it alone"]),
    (
        "lock words",
        {"lock": "wordlock-4", "pattern": "b??t"},
        ["-# Everyday words of 4 letters\nbest"],
    ),
    ("anagram", {"text": "Dormitory!"}, ["words.\nDIRTY ROOM\n"]),
    (
        "find",
        {"pattern": "????e", "without": "gesb"},
        ["without G, S or B, with no other E", "white"],
    ),
    ("find", {"pattern": "c.o..w.r."}, ["crossword", "clockwork"]),
    ("onehand", {"hand": "alternating"}, ["alternating hands", "The longest"]),
    (
        "padlock",
        {"word": "secret"},
        ["SECRET has no twin"],
    ),
    ("padlock", {"word": "KHOOR ZRUOG"}, ["HELLO WORLD", "Turn every barrel 3 letters back"]),
    ("makeaword", {"letters": "RUGDO"}, ["` 5` **gourd**", "` 5` **odour**"]),
    ("makeaword", {"letters": "aeinrst", "board": "g"}, ["through G", "` 8` angriest"]),
    ("word", {"word": "geese"}, ["GEESE\n- (noun) *goose*: web-footed"]),
    ("word", {"word": "care"}, ["One letter longer: scare · cared · carer · cares"]),
    ("word", {"word": "tailerons"}, ["no meaning on file", "wiki/tailerons"]),
    ("twins", {"lock": "Wordlock 4"}, ["of twins on wordlock-4"]),
    ("lock words", {"lock": "wordlock-4", "near": "boat"}, ["1 click away\n**boot**"]),
    ("lock strength", {"barrels": 64}, ["× 10^90 settings"]),
    (
        "lock strength",
        {"barrels": 7},
        ["8,031,810,176 settings", "10,000,000 settings", "gets through every word in"],
    ),
    ("lock strength", {"lock": "masterlock-4"}, ["10,000 settings"]),
    (
        "lock design",
        {"barrels": 3, "letters": 4},
        ["best that a search found", "3 barrels of 4 can spell"],
    ),
]


async def test_answers(server):
    for command, options, parts in ANSWERS:
        result = await server.ask(command, **options)
        assert not result.ephemeral
        for part in parts:
            assert part in text_of(result)


async def test_every_solver_takes_private_and_common_and_works_in_a_dm(server):
    for command, options in {command: options for command, options, _ in ANSWERS}.items():
        result = await server.ask(command, **options, private=True, common=True)
        assert result.ephemeral
        assert "everyday words only" in text_of(result)
        assert is_answer(await server.member.user.slash(command, **options))


async def test_pictures_have_alt_text(server):
    for command, options, alt, kind in [
        ("padlock", {"word": "fizzy"}, "KNEED at +5", b"GIF8"),
        ("padlock", {"word": "pizza"}, "PIZZA in its gate", b"\x89PNG"),
        ("onehand", {"hand": "left"}, "keys lit: Q W E R T", b"\x89PNG"),
    ]:
        message = (await server.ask(command, **options)).response
        [picture] = message.attachments
        assert (await picture.read()).startswith(kind)
        assert alt in picture_of(message)["description"]
        assert picture.filename in picture_of(message)["media"]["url"]


@pytest.mark.parametrize(
    ("status", "code"), [(403, 50013), (400, 50045), (413, 40005), (400, 50035)]
)
async def test_where_discord_refuses_the_picture_the_answer_is_text(server, caplog, status, code):
    server.env.inject_error("POST", "/interactions/*", status=status, code=code, times=1)
    message = (await server.ask("padlock", word="fizzy")).response
    assert "KNEED" in text_of(message)
    assert not message.attachments
    assert picture_of(message) is None
    assert "so it goes as text" in caplog.text


async def test_automod_is_named_and_is_no_error_of_ours(server):
    server.env.inject_error("POST", "/interactions/*", status=400, code=200000, times=1)
    assert "AutoMod blocked" in refusal(await server.ask("padlock", word="fizzy"))


async def test_an_empty_answer_names_its_cause(server):
    for command, options, cause in [
        ("makeaword", {"letters": "tea", "pattern": "tttt*"}, "Nothing fits with that “pattern”"),
        ("onehand", {"hand": "right", "min": 30}, "Nothing fits with that “min”"),
        ("find", {"pattern": "bombyx", "common": True}, "No everyday word fits"),
        ("find", {"pattern": "wogs"}, "only words that fit are hidden"),
    ]:
        assert cause in text_of(await server.ask(command, **options))


async def test_a_suggestions_label_works_as_its_value(server):
    await server.add_list("club", ["cheer", "jolly"])
    for command, option, typed in [
        ("twins", "dictionary", ""),
        ("lock words", "lock", "bike lock"),
        ("padlock", "word", "fiz"),
        ("settings", "dictionary", ""),
    ]:
        choices = await server.manager.autocomplete(server.channel, command, option, typed)
        assert len(choices) > 1
        for choice in choices[:3]:
            assert is_answer(await server.manage(command, **{option: choice["name"]}))


async def test_bad_input_gets_a_private_reason(server):
    for command, options, cause in [
        ("makeaword", {"letters": "r2d2"}, "digit"),
        ("makeaword", {"letters": "🔒🔒"}, "emoji"),
        ("padlock", {"word": ","}, "no letters"),
        ("makeaword", {"letters": "a" * 65}, "at most 64"),
        ("makeaword", {"letters": "abc", "min": 5, "max": 3}, "min (5) is above max (3)"),
        ("padlock", {"word": "FREX", "lock": "wordlock-4"}, "barrel 4"),
        ("lock strength", {}, "either barrels"),
        ("lock words", {"lock": "wordlock-4", "pattern": "B???T"}, "this lock's words have 4"),
        ("lock words", {"lock": "wordlock-4", "pattern": "Q???"}, "Q isn't on barrel 1"),
        ("lock words", {"lock": "bike lock"}, "masterlock-4 or wordlock-5"),
        ("onehand", {"hand": "left", "pattern": "p*"}, "P, which isn't among those keys"),
        ("makeaword", {"letters": "abc", "must": "z"}, "Z, which the letters lack"),
        ("makeaword", {"letters": "abc", "mode": "tiles", "min": 5}, "only 3 tiles"),
        ("find", {"pattern": "c?t", "min": 4}, "min and max rule out"),
        (
            "twins",
            {"dictionary": "@everyone **x** <@1>"},
            "@\u200beveryone \\*\\*x\\*\\* \\<@\u200b1\\>",
        ),
    ]:
        assert cause in refusal(await server.ask(command, **options))


async def test_a_typed_slur_is_not_repeated_in_public(server):
    assert (await server.ask("makeaword", letters="W O G S")).ephemeral
    assert "hidden here. The english list has it" in refusal(await server.ask("word", word="wogs"))
    assert (await server.ask("lock words", lock="wogs beat")).ephemeral
    assert (await server.ask("anagram", text="two wogs")).ephemeral


async def test_autocomplete(server):
    assert len(await server.suggested("padlock", "word", "")) == 25
    assert (await server.suggested("padlock", "word", "FIZ"))[:2] == ["fiz", "fizzy"]
    assert "touch" not in await server.suggested("padlock", "word", "touc")
    assert "buns" in await server.suggested("padlock", "word", "bu", lock="wordlock-4")
    assert await server.suggested("padlock", "word", "🔒" * 200, lock="?") == []
    assert await server.suggested("lock words", "lock", "MAST") == ["masterlock-4"]


@pytest.mark.parametrize("answers", ["public", "spoiler"])
async def test_no_input_passes_a_limit_of_discords(server, answers):
    """SimCord refuses a message that is too large."""
    letters = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
    twins = [
        "".join(letters[(shift + at * step) % 32] for at in range(64))
        for shift in range(32)
        for step in range(20)
    ]
    await server.add_list("n" * 32, twins)
    await server.manage("settings", dictionary="n" * 32, answers=answers)
    dials = " ".join([letters] * 16)
    for command, options in [
        ("padlock", {"word": twins[1]}),
        ("padlock", {"word": "а" * 16, "lock": dials}),
        ("twins", {}),
        ("word", {"word": twins[1]}),
        ("makeaword", {"letters": "?" * 64, "pattern": "*" * 64, "must": "а", "sort": "alpha"}),
        ("onehand", {"hand": "left", "extra": letters * 2, "pattern": "?" * 64}),
        ("lock words", {"lock": dials}),
        ("lock strength", {"barrels": 64}),
        ("find", {"pattern": "[абв]" * 30 + "*", "must": "а"}),
        ("anagram", {"text": "а" * 30}),
        ("twins", {"lock": dials}),
        ("makeaword", {"letters": "?" * 40 + "etaoin", "dictionary": "english"}),
        ("makeaword", {"letters": "?" * 64, "sort": "score", "dictionary": "english"}),
    ]:
        result = await server.ask(command, **options)
        assert is_answer(result), text_of(result)
        if "More…" in buttons_of(result):
            await server.click(result, "More…")
        for label in {"»", "Download", "Meanings"} & set(buttons_of(result)):
            await server.click(result, label)


async def test_about(server):
    await server.env.advance_time(2 * 3600 + 60)
    text = text_of(await server.ask("about"))
    for part in ("Wordbarrel 0.", "Uptime: 2 hours, 1 minute", "Latency", "SCOWL"):
        assert part in text


async def test_what_is_declared_to_discord(server):
    assert server.bot.intents == discord.Intents.none()
    for command in server.bot.tree.get_commands():
        declared = command.to_dict(server.bot.tree)
        for_servers = command.name in ("dictionary", "settings", "leaderboard", "daily-post")
        assert declared["integration_types"] == ([0] if for_servers else [0, 1])
        assert declared["contexts"] == ([0] if for_servers else [0, 1, 2])
        managed = command.name in ("dictionary", "settings", "daily-post")
        assert declared["default_member_permissions"] == (32 if managed else None)


async def test_every_command_and_option_has_a_whole_description(server):
    for command in server.bot.tree.walk_commands():
        described = [command, *getattr(command, "parameters", ())]
        # discord.py puts … for a description that is missing, and after one that it cuts.
        assert [
            part.description for part in described if part.description.endswith(("…", "..."))
        ] == []


async def test_every_number_has_its_bounds(server):
    options = [
        option
        for command in server.bot.tree.walk_commands()
        for option in getattr(command, "parameters", ())
        if option.type is discord.AppCommandOptionType.integer
    ]
    assert len(options) > 10
    assert [option.name for option in options if None in (option.min_value, option.max_value)] == []


@pytest.mark.parametrize(("pattern", "is_told"), [("-tion", True), ("un-", True), ("h---o", False)])
async def test_someone_who_types_an_ending_is_told_of_the_star(server, pattern, is_told):
    assert ("put a star" in text_of(await server.ask("find", pattern=pattern))) == is_told


async def test_a_short_text_with_no_anagram_is_not_told_to_allow_more_words(server):
    reply = await server.ask("anagram", text="Bob")
    assert "No other word or phrase" in text_of(reply)
    assert (buttons_of(reply), menus_of(reply)) == ({}, {})


async def test_a_hyphenated_word_is_titled_as_typed_and_is_no_name(server):
    text = text_of(await server.ask("word", word="x-ray"))
    assert "X-RAY" in text
    assert "a name" not in text


async def test_a_dropped_hyphen_is_mentioned(server):
    assert "without its hyphen" in text_of(await server.ask("word", word="re-sign"))
    assert "without its hyphen" not in text_of(await server.ask("word", word="resign"))
