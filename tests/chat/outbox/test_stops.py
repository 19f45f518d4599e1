"""Every stop of a match or a lobby is told to someone, once, with its cause and a way on."""

import discord
import pytest

from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.start import starting
from bot.model import match as model
from tests.chat import settings
from tests.chat.world import Match, answer, buttons


def notes(faults):
    return [each for each in faults.sent if each.text.startswith("⏸️")]


async def private_thread(world):
    made = await world.bot.get_channel(world.channel.id).create_thread(
        name="secret", type=discord.ChannelType.private_thread
    )
    await made.add_user(discord.Object(world.ana.id))
    await world.env.settle()
    return next(thread for thread in world.channel.threads if thread.id == made.id)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 50035)])
async def test_a_thread_that_refuses_everything_is_told_of_once_in_its_channel(
    world, faults, status, code
):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    faults.refuse_posts(match.thread, status, code)
    await match.move()
    note = world.channel.last_message
    await world.ana.click(note, label="Try again")
    await world.wait(9 * DAY)
    assert (len(notes(faults)), len(await match.moves())) == (1, 1)
    assert "permissions" in note.content
    assert set(world.pinged(note)) == {world.ana.id, world.ben.id}
    assert "no seat" in answer(await world.cai.click(note, label="Try again"))

    faults.lift()
    await world.restart()
    assert len(match.posts) == 2
    faults.refuse_posts(match.thread, status, code)
    await match.move()
    assert len(notes(faults)) == 2


async def test_a_match_whose_thread_is_deleted_is_moved_from_its_note(world, faults):
    match = await world.start("tiny", world.ana, world.ben)
    await world.delete(match.thread)
    note = world.channel.last_message
    assert ("deleted" in note.content, list(buttons(note))) == (True, ["Move it here"])
    await world.ben.click(note, label="Move it here")
    await Match(world, match.id, world.channel.threads[-1]).finish()


async def test_a_note_waits_until_somebody_is_awake_and_lapses_with_its_cause(world, faults):
    await settings.quiet_hours(world, world.ana, "UTC", "0-8")
    brief, lasting = await world.start("tiny"), await world.start("tiny")
    for match, locked in ((brief, True), (lasting, True), (brief, False)):
        await world.edit_thread(match.thread, locked=locked)
    await world.wait(8 * HOUR)
    (note,) = notes(faults)
    assert (note.at, "locked" in note.text) == (world.store.now(), True)
    assert str(lasting.thread.id) in note.text


async def test_a_private_thread_is_told_of_by_dm(world, faults):
    thread = await private_thread(world)
    await settings.dms_on(world, world.ana)
    lobby = await world.lobby("tiny", where=thread)
    faults.refuse_posts(thread, 403, 50001)
    await world.press(world.ana, lobby, "start")
    (note,) = notes(faults)
    assert (note.channel_id, "mention me" in note.text) == (world.ana.user.dm_channel.id, True)

    faults.lift()
    await world.ana.user.click(world.ana.user.dm_channel.last_message, label="Try again")
    assert thread.last_message.attachments


async def test_new_is_refused_in_a_private_thread_that_the_bot_is_not_in(world, faults):
    thread = await private_thread(world)
    faults.refuse(f"/channels/{thread.id}", 403, 50001, method="GET")
    assert "Mention me" in answer(await world.ana.slash(thread, "new tiny"))
    assert "no unfinished" in answer(await world.ana.slash(world.channel, "games"))


async def test_the_host_of_a_lobby_whose_channel_is_deleted_is_told_by_dm(world, faults):
    await world.lobby("tiny", world.ana, world.ben)
    await world.delete(world.channel)
    (note,) = notes(faults)
    assert (note.pings, "another lobby" in note.text) == ([world.ana.id], True)


async def test_a_lobby_whose_message_was_deleted_is_posted_again(world, faults):
    await world.lobby("tiny")
    await world.channel.last_message.delete()
    await world.wait(DAY)
    await world.press(world.ana, world.channel.last_message, "start")
    assert world.channel.threads[0].last_message.attachments


async def test_when_the_bot_is_removed_each_player_is_told_in_their_own_language(world, faults):
    await settings.pick(world, world.ben, "es")
    await world.start("tiny", world.ana, world.ben)
    await world.report("guild_remove", discord.Object(world.guild.id))
    told = {note.pings[0]: note.text for note in notes(faults)}
    assert "invited back" in told[world.ana.id]
    assert "vuelven a invitar" in told[world.ben.id]


async def test_posts_that_fail_for_an_hour_are_told_of(world, faults):
    match = await world.start("tiny")
    faults.refuse_posts(match.thread, 503)
    await match.move()
    await world.wait(50 * MINUTE)
    assert not notes(faults)
    await world.wait(30 * MINUTE)
    assert ["keep trying" in note.text for note in notes(faults)] == [True]


async def test_a_damaged_match_is_told_of_once_in_its_thread(world, faults, caplog):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    await match.move()
    async with world.store.database.writing() as session:
        await session.run("UPDATE events SET move = 'nonsense' WHERE kind = 'moved'")
    await world.restart()
    await world.wait(3 * DAY)
    assert [note.channel_id for note in notes(faults)] == [match.thread.id]
    caplog.clear()


async def test_a_match_with_no_lobby_and_no_ping_starts_its_clock_once_it_is_posted(world, faults):
    store = world.store
    match = model.Match(
        id=store.new_id(), game="tiny", options={}, language="en", pace=12 * HOUR, host_id=None,
        created_at=store.now(), guild_id=world.guild.id, channel_id=world.channel.id,
    )  # fmt: skip
    faults.refuse_posts(world.channel, 403, 50013)
    async with store.writing() as session:
        seats = [model.Seat(number=0, user_id=world.ana.id, name="Ana")]
        await starting.start(store, session, match, seats, ping=False)
    await world.wait(MINUTE)
    assert [note.pings for note in notes(faults)] == [[world.ana.id]]

    faults.lift()
    await world.wait(9 * MINUTE)
    assert world.channel.threads[0].last_message.attachments
    assert (await store.look(match.id)).match.deadline == store.now() + 12 * HOUR


@pytest.mark.parametrize("column", ["clock", "status", "game"])
async def test_an_unreadable_match_stays_listed_is_told_of_once_and_loses_no_turn(
    world, faults, column
):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    async with faults.unreadable(match.id, column):
        await world.restart(killed=True)
        await world.wait(11 * HOUR)
        assert set(world.pinged(match.last)) == {world.ana.id, world.ben.id}
        assert "cannot be read" in answer(await world.ben.slash(world.channel, "games"))
        await world.wait(2 * HOUR)
    assert sum("fault in the bot" in message.content for message in match.messages) == 1
    assert (await match.table()).match.deadline == world.store.now() + 12 * HOUR
    await match.move()
    assert len(await match.moves()) == 1


@pytest.mark.parametrize("private", [False, True])
async def test_a_guest_who_takes_pings_by_dm_can_find_the_table_and_play(world, private):
    where = await private_thread(world) if private else world.channel
    await settings.dms_on(world, world.ben)
    lobby = await world.lobby("tiny", where=where, player2=world.ben)
    assert bool(world.pings(where, world.ben)) == private
    if private:
        # Discord does this for a mention, and simcord does not.
        await (await world.bot.fetch_channel(where.id)).add_user(discord.Object(world.ben.id))
    await world.press(world.ben, lobby, "join")
    if "Start" in buttons(lobby):
        await world.press(world.ana, lobby, "start")
    match = await Match.found_in(world, world.channel.threads[-1])
    if await match.mover() is world.ana:
        await match.move()
    called = world.ben.user.dm_channel.last_message
    assert str(match.thread.id) in called.content
    (play,) = buttons(called)
    assert (await world.ben.user.click(called, label=play)).response.attachments
