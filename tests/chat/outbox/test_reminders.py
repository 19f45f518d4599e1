"""Reminders, quiet hours and `/settings`. The simulated clock starts on 1 January 2026, at 0:00."""

from datetime import UTC, datetime

import pytest

from bot.matches.durations import DAY, HOUR, MINUTE
from tests.chat import settings
from tests.chat.world import answer, buttons


async def pings_by(world, match, person, *moments):
    """How many pings the person has had by each of these times, counted from now."""
    start, counts = world.store.now(), []
    for moment in moments:
        await world.wait(start + moment - world.store.now())
        counts.append(len(world.pings(match.thread, person)))
    return counts


async def wait_until(world, *moment):
    await world.wait((datetime(*moment, tzinfo=UTC) - world.env.now()).total_seconds())


async def test_reminders_come_after_one_three_and_seven_days_and_then_stop(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()

    assert await pings_by(world, match, first, DAY - 1, DAY, 2 * DAY) == [1, 2, 2]
    await world.restart()
    moments = (DAY - 1, DAY, 5 * DAY - 1, 5 * DAY, 50 * DAY)
    assert await pings_by(world, match, first, *moments) == [2, 3, 3, 4, 4]
    # Whoever waits is pinged once, with the last reminder.
    assert len(world.pings(match.thread, second)) == 1


async def test_a_reminder_opens_the_panel(world):
    match = await world.start("tiny")
    await world.wait(DAY)
    assert "1" in buttons((await world.ana.click(match.last, label="Play")).response)


async def test_a_person_chooses_how_often_to_be_reminded(world):
    match = await world.start("tiny")
    await settings.pick(world, world.ana, "often")
    assert await pings_by(world, match, world.ana, 30 * DAY) == [1 + 6]


async def test_in_quiet_hours_the_board_comes_at_once_and_the_ping_after_midnight(world):
    await settings.quiet_hours(world, world.ana, "Mexico City", "10pm - 7:30am")
    await wait_until(world, 2026, 1, 2, 5)  # 23:00 there
    match = await world.start("tiny")

    assert len(match.posts) == 1
    assert await pings_by(world, match, world.ana, 0, 2 * HOUR) == [0, 0]
    await world.restart()
    moments = (6 * HOUR + 30 * MINUTE - 1, 6 * HOUR + 30 * MINUTE)
    assert await pings_by(world, match, world.ana, *moments) == [0, 1]


@pytest.mark.parametrize(
    ("evening", "hours"),
    [((2026, 3, 28, 22), 8), ((2026, 10, 24, 21), 10)],
    ids=["spring", "autumn"],
)
async def test_quiet_hours_end_by_the_local_clock_when_daylight_saving_changes(
    world, evening, hours
):
    await settings.quiet_hours(world, world.ana, "europe/madrid", "22-8")
    await wait_until(world, *evening)  # 23:00 there
    match = await world.start("tiny")
    assert await pings_by(world, match, world.ana, hours * HOUR - 1, hours * HOUR) == [0, 1]


async def test_a_held_ping_never_comes_if_the_turn_was_taken(world):
    for person in (world.ana, world.ben):
        await settings.quiet_hours(world, person, "UTC", "22-8")
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    await match.move()

    assert await pings_by(world, match, first, 9 * HOUR) == [0]
    assert len(world.pings(match.thread, second)) == 1


async def test_the_final_ping_is_late_but_not_lost(world):
    match = await world.start("tiny", world.ana, world.ben)
    await settings.quiet_hours(world, world.ben, "UTC", "0-8")
    await match.finish()

    assert world.pinged(match.last) == [world.ana.id]
    await world.wait(8 * HOUR)
    assert world.pinged(match.last) == [world.ben.id]


async def test_an_invitation_waits_for_the_end_of_quiet_hours(world):
    await settings.quiet_hours(world, world.ben, "UTC", "0-8")
    lobby = await world.lobby("tiny", player2=world.ben, player3=world.cai)

    assert world.pinged(lobby) == [world.cai.id]
    await world.wait(8 * HOUR - 1)
    assert not world.pings(world.channel, world.ben)
    await world.wait(1)
    (ping,) = world.pings(world.channel, world.ben)
    assert f"/{lobby.id}" in ping.content


async def test_ending_quiet_hours_lets_a_held_ping_go(world):
    await settings.quiet_hours(world, world.ana, "UTC", "22-8")
    match = await world.start("tiny")
    await settings.quiet_hours(world, world.ana, "UTC", "")
    assert len(world.pings(match.thread, world.ana)) == 1


async def test_dms_are_opt_in_and_the_thread_is_the_fallback(world):
    await settings.dms_on(world, world.ana)
    match = await world.start("tiny")
    dms = world.ana.user.dm_channel

    assert f"/{match.thread.id}/{match.last.id}" in dms.last_message.content
    assert not world.pings(match.thread, world.ana)
    world.env.inject_error(
        "POST", f"/channels/{dms.id}/messages", status=403, code=50007, times=None
    )
    assert await pings_by(world, match, world.ana, DAY) == [1]
    assert (await match.table()).running


async def test_a_chosen_language_wins_over_discords(world):
    assert "Tus ajustes" in (await settings.pick(world, world.ana, "es")).content
    assert "No tienes" in answer(await world.ana.slash(world.channel, "games"))
    assert "Your settings" in (await settings.pick(world, world.ana, "auto")).content


@pytest.mark.parametrize(
    ("zone", "hours", "cause"), [("Mars", "22-8", "Mars"), ("UTC", "25-8", "25-8")]
)
async def test_a_bad_zone_or_bad_hours_change_nothing(world, zone, hours, cause):
    await settings.quiet_hours(world, world.ana, "Lima", "1-2")
    assert cause in answer(await settings.quiet_hours(world, world.ana, zone, hours))
    shown = (await settings.panel(world, world.ana)).content
    assert "America/Lima" in shown
    assert "01:00–02:00" in shown


async def test_a_first_ping_that_cannot_go_by_dm_waits_for_the_thread(world):
    await settings.dms_on(world, world.ana)
    path = f"/channels/{world.ana.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007, times=None)
    match = await world.start("tiny")
    assert [world.pinged(message) for message in match.messages] == [[], [world.ana.id]]
