import discord
import pytest

from tests.bot.simulated import buttons_of, refusal, text_of

ANSWERS = [
    (
        "padlock",
        {"word": "fizzy"},
        ["FIZZY has 1 twin", "[KNEED](https://en.wiktionary.org/wiki/kneed)** at +5", "`DRAZ`"],
    ),
    ("padlock", {"word": "URYYB"}, ["HELLO"]),
    ("padlock", {"word": "FRED", "lock": "wordlock-4"}, ["BUNS", "at +6", "SPHMTWDLFB"]),
    ("padlock", {"word": "touch"}, ["no twin to show", "1 hidden"]),
    ("twins", {"length": 7}, ["2 groups of twins", "primero / **sulphur**", "DataGenetics"]),
    ("makeaword", {"letters": "tea"}, ["any number of times", "__3 letters (", "**eat** ★"]),
    ("makeaword", {"letters": "puzle?"}, ["used once", "**puzzle** `+Z`"]),
    ("makeaword", {"letters": "listen", "mode": "anagram", "sort": "alpha"}, ["__S__\n**silent**"]),
    ("makeaword", {"letters": "quiz", "sort": "score", "max": 4}, ["__22 points__\n**quiz**"]),
    (
        "makeaword",
        {"letters": "aglnoit", "must": "g", "min": 4, "pattern": "*g"},
        ["Only words with G, like \\*G, of 4 letters or more."],
    ),
    ("makeaword", {"letters": "qqq"}, ["0 words", "No word fits"]),
    ("onehand", {"hand": "left"}, ["sweaterdresses", "**stewardesses**"]),
    (
        "onehand",
        {"hand": "right", "layout": "dvorak", "row": "home", "extra": "a"},
        ["DVORAK, home row: DHTNSA"],
    ),
    (
        "word",
        {"word": "listen"},
        ["an everyday word", "6 points", "**silent**", "both hands", "wiki/listen"],
    ),
    ("word", {"word": "fizzy"}, ["kneed** at +5"]),
    ("word", {"word": "zzzzq"}, ["Not in english", "left hand alone"]),
    (
        "lock words",
        {"lock": "wordlock-4", "pattern": "b??t"},
        ["__Everyday words of 4 letters__\n**beat**"],
    ),
    ("lock strength", {"barrels": 7}, ["8,031,810,176 settings", "10,000,000 settings", "of 32.9"]),
    ("lock strength", {"lock": "masterlock-4"}, ["10,000 settings"]),
    ("lock design", {"barrels": 3, "letters": 4}, ["best that a search found", "Dial 3: `"]),
]


async def test_answers(server):
    for command, options, parts in ANSWERS:
        result = await server.ask(command, **options)
        assert not result.ephemeral
        for part in [*parts, "english"]:
            assert part in text_of(result)


async def test_every_solver_takes_private_and_common_and_works_in_a_dm(server):
    for command, options in {command: options for command, options, _ in ANSWERS}.items():
        result = await server.ask(command, **options, private=True, common=True)
        assert result.ephemeral
        assert "everyday words only" in text_of(result)
        assert (await server.member.user.slash(command, **options)).response.embeds


async def test_pictures_have_alt_text(server):
    for command, options, alt in [
        ("padlock", {"word": "fizzy"}, "KNEED at +5"),
        ("onehand", {"hand": "left"}, "keys lit: Q W E R T"),
    ]:
        message = (await server.ask(command, **options)).response
        [picture] = message.attachments
        assert (await picture.read()).startswith(b"\x89PNG")
        assert alt in picture.description
        assert picture.filename in message.embeds[0].image.url


async def test_without_permission_to_attach_the_answer_is_text(server):
    everyone = server.guild.default_role
    overwrites = {everyone: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("plain", overwrites=overwrites)
    message = (await server.member.slash(channel, "padlock", word="fizzy")).response
    assert "KNEED" in text_of(message)
    assert not message.attachments
    assert message.embeds[0].image.url is None


async def test_bad_input_gets_a_private_reason(server):
    for command, options, cause in [
        ("padlock", {"word": "r2d2"}, "digit"),
        ("padlock", {"word": "🔒🔒"}, "emoji"),
        ("padlock", {"word": ","}, "no letters"),
        ("makeaword", {"letters": "a" * 65}, "at most 64"),
        ("makeaword", {"letters": "abc", "min": 5, "max": 3}, "min (5) is above max (3)"),
        ("padlock", {"word": "FREX", "lock": "wordlock-4"}, "dial 4"),
        ("lock strength", {}, "either barrels"),
        (
            "twins",
            {"dictionary": "@everyone **x** <@1>"},
            "@\u200beveryone \\*\\*x\\*\\* \\<@\u200b1\\>",
        ),
    ]:
        assert cause in refusal(await server.ask(command, **options))


async def test_a_typed_slur_is_not_repeated_in_public(server):
    assert (await server.ask("makeaword", letters="W O G S")).ephemeral
    assert "hidden here" in refusal(await server.ask("word", word="wogs"))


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
        ("makeaword", {"letters": "?" * 64, "sort": "score", "dictionary": "english"}),
    ]:
        result = await server.ask(command, **options)
        assert result.response.embeds, text_of(result)
        for label in {"»", "Download"} & set(buttons_of(result)):
            await server.click(result, label)


async def test_help_has_an_example_of_every_command(server):
    text = text_of(await server.ask("help"))
    for command in server.bot.tree.walk_commands():
        assert f"`/{command.qualified_name}" in text


async def test_about(server):
    await server.env.advance_time(2 * 3600 + 60)
    text = text_of(await server.ask("about"))
    for part in ("Wordbarrel 0.", "Uptime: 2 hours, 1 minute", "Latency", "SCOWL"):
        assert part in text


async def test_what_is_declared_to_discord(server):
    assert server.bot.intents == discord.Intents(guilds=True)
    for command in server.bot.tree.get_commands():
        declared = command.to_dict(server.bot.tree)
        for_servers = command.name in ("dictionary", "settings", "leaderboard")
        assert declared["integration_types"] == ([0] if for_servers else [0, 1])
        assert declared["contexts"] == ([0] if for_servers else [0, 1, 2])
        managed = command.name in ("dictionary", "settings")
        assert declared["default_member_permissions"] == (32 if managed else None)
    for command in server.bot.tree.walk_commands():
        described = [command, *getattr(command, "parameters", ())]
        # discord.py puts … for a description that is missing, and after one that it cuts.
        assert [
            part.description for part in described if part.description.endswith(("…", "..."))
        ] == []
