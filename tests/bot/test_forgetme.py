from core.games.rounds import store as rounds
from tests.bot.simulated import enter, text_of
from tests.bot.test_daily import play, posts_in
from tests.support import SIX


async def test_nothing_names_someone_who_played_everything_and_was_forgotten(server, home):
    person = server.guild.add_member(server.env.create_user("Zebedee"), roles=[server.managers])
    await person.slash(server.channel, "daily-post", hour=1)
    await person.slash(
        server.channel, "dictionary add", name="a", file=("a", " ".join(SIX).encode())
    )
    await play(server, person, 100)
    await server.env.advance_time(86_400 + 3700)
    panel, _ = await play(server, person, 100)
    await server.click(panel, "Share", by=person)
    for ends in (True, False):
        card = await person.slash(server.channel, "play")
        [round_] = await rounds.unannounced(server.database)
        await enter(person, card, round_.puzzle.targets[0])
        await server.env.advance_time(126 if ends else 6)
    assert posts_in(server.channel)[-1].count("Zebedee") == 2
    assert "Zebedee" in text_of(card)

    await server.click(await person.slash(server.channel, "forgetme"), "Delete my data", by=person)
    await server.env.advance_time(61)
    assert "Zebedee" not in "".join(posts_in(server.channel))
    for shown in (card, await server.ask("leaderboard")):
        assert "Zebedee" not in text_of(shown)
    await server.env.advance_time(120)
    assert "Zebedee" not in text_of(server.channel.last_message)
    on_disk = b"".join(path.read_bytes() for path in home.data.glob("state.db*"))
    for trace in (b"Zebedee", person.id.to_bytes(8), str(person.id).encode()):
        assert trace not in on_disk


async def test_a_saved_query_goes_with_someone_whom_it_mentions(server):
    person = server.guild.add_member(server.env.create_user("Zebedee Bartholomew Featherstone"))
    page = await server.ask("padlock", word=f"Hi there <@{person.id}>")
    await server.click(page, "Make it a lock")
    await server.ask("padlock", word="a long message that mentions nobody at all, and is kept")
    saved = "SELECT count(*), total(instr(query, 'Zebedee') > 0) FROM saved_queries"
    [(before, naming)] = await server.database.read(saved)
    assert 0 < naming < before

    await server.click(await person.slash(server.channel, "forgetme"), "Delete my data", by=person)
    assert await server.database.read(saved) == [(before - naming, 0)]


async def test_a_saved_query_goes_with_someone_whose_lock_was_made(server):
    person = server.guild.add_member(server.env.create_user("Zebedee Bartholomew Featherstone"))
    await server.member.context_menu(server.channel, "Make their lock", person)
    naming = "SELECT key FROM saved_queries WHERE instr(query, 'Zebedee')"
    assert await server.database.read(naming)

    await server.click(await person.slash(server.channel, "forgetme"), "Delete my data", by=person)
    assert await server.database.read(naming) == []
