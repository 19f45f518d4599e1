"""One person's reminders of one day come as one message."""

from bot.matches.durations import DAY, HOUR, MINUTE
from tests.chat import settings
from tests.chat.world import buttons


async def start_in_turn(world, *channels, **options):
    """A match in each, an hour apart."""
    started = []
    for channel in channels:
        host = world.ana if channel is world.channel else world.abroad
        started.append(await world.start("tiny", host, where=channel, **options))
        await world.wait(HOUR)
    return started


def other_server(world):
    guild = world.env.create_guild("Others")
    world.abroad = guild.add_member(world.ana.user)
    return guild.create_text_channel("games")


def reminders(faults):
    return [each for each in faults.sent if "reminder" in each.text]


async def test_each_server_has_one_message_and_its_button_opens_the_oldest_turn(world, faults):
    first, second, abroad = await start_in_turn(
        world, world.channel, world.channel, other_server(world)
    )
    await world.wait(2 * DAY)
    here, there = reminders(faults)
    assert (here.channel_id, there.channel_id) == (first.thread.id, abroad.thread.id)
    assert ("2 matches" in here.text, f"<#{second.thread.id}>" in here.text) == (True, True)
    panel = (await world.ana.click(first.last, label="Play")).response
    assert first.id in buttons(panel)["1"]

    await world.wait(9 * DAY)
    assert len(reminders(faults)) == 3 * 2


async def test_by_dm_there_is_one_for_all_servers_and_a_warning_still_comes_on_time(world, faults):
    await settings.dms_on(world, world.ana)
    began, dms = world.store.now(), world.ana.user.dm_channel
    started = await start_in_turn(world, world.channel, other_server(world), pace="3d")
    assert list(buttons(dms.last_message)) == ["Play"]
    await world.wait(3 * DAY - 3 * HOUR)
    (reminder,) = reminders(faults)
    assert reminder.channel_id == dms.id
    assert all(f"/{match.thread.id}/" in reminder.text for match in started)
    warnings = [each.at - began for each in faults.sent if "The computer will" in each.text]
    assert warnings == [60 * HOUR, 61 * HOUR]


async def test_with_closed_dms_each_server_has_one(world, faults):
    await settings.dms_on(world, world.ana)
    await start_in_turn(world, world.channel, world.channel, other_server(world))
    faults.refuse_posts(world.ana.user.dm_channel, 403, 50007)
    await world.restart(down_for=DAY)
    assert sorted("2 matches" in each.text for each in reminders(faults)) == [False, True]


async def test_the_day_is_the_persons_own(world, faults):
    await settings.quiet_hours(world, world.ana, "Lima", "")
    await world.wait(3 * HOUR + 30 * MINUTE)  # 22:30 there
    await start_in_turn(world, *[world.channel] * 3)
    await world.wait(DAY)
    assert ["2 matches" in each.text for each in reminders(faults)] == [True, False]


async def test_dms_that_are_opened_too_fast_are_not_taken_for_closed(world, faults):
    await settings.dms_on(world, world.ana)
    dms = world.ana.user.dm_channel
    faults.refuse_posts(dms, 400, 40003)
    match = await world.start("tiny")
    faults.lift()
    await world.wait(2)
    assert (len(faults.to(dms)), world.pings(match.thread, world.ana)) == (1, [])

    faults.refuse_posts(dms, 400, 40003)
    await world.wait(DAY + 2 * MINUTE)
    assert len(world.pings(match.thread, world.ana)) == 1


async def test_turns_held_through_quiet_hours_come_as_one_dm_which_starts_their_clocks(
    world, faults
):
    await settings.dms_on(world, world.ana)
    await settings.quiet_hours(world, world.ana, "UTC", "20-9")
    await world.wait((21 * HOUR - world.store.now()) % DAY)
    dms = world.ana.user.dm_channel
    before = len(faults.to(dms))
    started = await start_in_turn(world, *[world.channel] * 3, other_server(world), pace="3d")
    await world.wait(9 * HOUR)

    (ping,) = faults.to(dms)[before:]
    assert ("it is your turn in 4 matches" in ping.text, "reminder" in ping.text) == (True, False)
    for match in started:
        held = (await match.table()).match
        assert (f"<t:{held.deadline}:R>" in ping.text, held.clock.unpinged) == (True, False)
