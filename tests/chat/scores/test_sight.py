"""No lookup shows a match to another server, or to someone who cannot see where it is played."""

import discord
import pytest

from tests.chat import scoring
from tests.chat.scoring import HIGH, LOW, hidden_channel, look_up, play, suggested
from tests.chat.world import answer, buttons


@pytest.fixture
def store(world):
    """A hidden channel, and two people who can see it."""
    role = world.guild.create_role("Store")
    eva, fox = (world.add(name, roles=[role]) for name in ("Eva", "Fox"))
    return hidden_channel(world, role), role, eva, fox


async def ways_to_see(person, where, match, player):
    """Whether each lookup gives the match away."""
    return {
        match.id in await suggested(person, where),
        match.id in await suggested(person, where, player.name),
        match.id in await suggested(person, where, match.id),
        "**14**" in await look_up(person, where, "score", match=match.id),
        "**14**" in await look_up(person, where, "score", player=player),
        "**14**" in await look_up(person, where, "replay", match=match.id),
        "**14**" in await look_up(person, where, "stats", player=player),
    }


async def test_a_hidden_channels_match_shows_only_to_those_who_can_see_it(world, store):
    channel, role, eva, fox = store
    match = await play(world, {eva: HIGH, fox: LOW}, where=channel)
    onlooker = world.add("Gil", roles=[role])

    assert await ways_to_see(world.ana, world.channel, match, eva) == {False}
    assert await ways_to_see(onlooker, world.channel, match, eva) == {True}


async def test_nothing_of_one_server_shows_in_another_or_in_a_dm(world):
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    guild = world.env.create_guild("Others")
    there, ana = guild.create_text_channel("games"), guild.add_member(world.ana.user)
    await world.env.settle()

    assert await ways_to_see(ana, there, match, ana) == {False}
    assert "Nobody has a rating" in await look_up(ana, there, "leaderboard", game="tiny")
    assert "cannot find" in answer(await ana.user.slash("score", match=match.id))
    assert "no finished match" in answer(await ana.user.slash("stats"))
    assert "belong to a server" in answer(await ana.user.slash("leaderboard"))


async def test_a_match_in_a_dm_stays_there(world):
    dm = world.ana.user
    lobby = (await dm.slash("new tiny")).response
    await world.press(dm, lobby, "start")
    for move in HIGH:
        await dm.slash("move", move=move)

    assert "finishes with" in answer(await dm.slash("score"))
    assert "**1** match (1 solo)" in answer(await dm.slash("stats"))
    assert "Ana" not in await look_up(world.ana, world.channel, "score")
    assert "no finished match" in answer(await world.ben.user.slash("stats", player=dm))


async def test_a_private_threads_match_shows_to_its_players_and_to_moderators(world):
    made = await world.bot.get_channel(world.channel.id).create_thread(name="ours")
    await world.env.settle()
    (thread,) = world.channel.threads
    for person in (world.ana, world.ben, world.cai):
        await made.add_user(discord.Object(person.id))
    match = await play(world, {world.ana: HIGH, world.ben: LOW}, where=thread)
    role = world.guild.create_role("Mods", permissions=discord.Permissions(manage_threads=True))

    assert made.is_private()
    assert await ways_to_see(world.dee, world.channel, match, world.ana) == {False}
    assert "Ana" not in await look_up(world.dee, world.channel, "score")
    assert "**14**" in await look_up(world.cai, thread, "score")
    for person in (world.ana, world.add("Mod", roles=[role])):
        assert await ways_to_see(person, world.channel, match, world.ana) == {True}
    private = (await world.ana.slash(world.channel, "score", match=match.id)).response
    assert "not shared" in answer(await world.press(world.ana, private, "share-score"))


async def test_a_public_threads_match_still_shows_once_the_thread_is_archived(world):
    thread = await world.thread()
    match = await play(world, {world.ana: HIGH, world.ben: LOW}, where=thread)
    await world.edit_thread(thread, archived=True)
    assert await ways_to_see(world.dee, world.channel, match, world.ana) == {True}


async def test_old_buttons_stop_working_for_someone_who_has_lost_the_channel(world, store):
    channel, role, eva, fox = store
    match = await play(world, {eva: HIGH, fox: LOW}, where=channel)
    film = (await eva.slash(world.channel, "replay", match=match.id)).response
    steps = (await world.press(eva, film, "steps")).response
    await world.bot.http.remove_role(world.guild.id, eva.id, role.id)
    await world.env.settle()

    assert "cannot find" in answer(await eva.click(steps, label="Last"))
    assert "cannot find" in answer(await world.press(eva, film, "steps"))


async def test_a_match_is_shared_only_where_all_the_readers_could_see_it(world, store):
    channel, role, eva, fox = store
    secret = await play(world, {eva: HIGH, fox: LOW}, where=channel)
    public = await play(world, {eva: LOW, world.ana: scoring.MIDDLE})
    twin = hidden_channel(world, role, name="twin")
    wider = hidden_channel(world, role, world.guild.create_role("Guests"), name="wider")

    async def shared(where, command, **options):
        private = (await eva.slash(where, command, **options)).response
        assert "**14**" in private.content or options.get("match") == public.id
        before = len(world.public(where))
        await eva.click(private, custom_id=buttons(private)["Share in this channel"])
        return "".join(message.content for message in world.public(where)[before:])

    for where in (world.channel, wider):
        assert not await shared(where, "score", match=secret.id)
        for text in (await shared(where, "score", player=eva), await shared(where, "stats")):
            assert "**3**" in text and "**14**" not in text
    assert not await shared(world.channel, "replay", match=secret.id)
    assert "**14**" in await shared(twin, "score", match=secret.id)
    assert "Ana **10**" in await shared(channel, "score", match=public.id)


async def test_nobody_shares_into_a_channel_where_they_may_not_post(world):
    await play(world, {world.ana: HIGH, world.ben: LOW})
    rules = {world.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = world.guild.create_text_channel("news", overwrites=rules)
    private = (await world.ana.slash(news, "score")).response

    assert "cannot post" in answer(await world.press(world.ana, private, "share-scores"))
    assert world.public(news) == []
