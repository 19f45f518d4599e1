"""Turning the daily post on, its hour, and what happens when it cannot be posted."""

import sqlite3
from contextlib import closing

import discord
import pytest

from bot.matches.durations import DAY, HOUR, day_of
from bot.matches.store import Store
from bot.storage.file.database import Database
from tests.chat import settings
from tests.chat.daily_post.posts import posts, times, turn_off, turn_on
from tests.chat.leagues.seasons import erase, tap
from tests.chat.world import answer, buttons, choose, menus

pytestmark = pytest.mark.usefixtures("faults")


def hours(faults):
    return [moment % DAY // HOUR for moment in times(faults)]


async def type_zone(manager, panel, zone):
    await manager.submit_modal(await tap(manager, panel, "Time zone"), {"zone": zone})


async def test_the_welcome_card_offers_it_and_only_a_manager_can_accept(world):
    manager = world.manager()
    await world.report("guild_join", world.bot.get_guild(world.guild.id))
    card = world.channel.last_message

    async def offered(person):
        return "Daily post" in buttons((await person.slash(world.channel, "help")).response)

    assert "Manage Server" in answer(await tap(world.ana, card, "Daily post"))
    assert (await offered(world.ana), await offered(manager), posts(world)) == (False, True, [])
    assert "posted now" in answer(await tap(manager, card, "Daily post"))
    assert (await offered(manager), len(posts(world))) == (False, 1)


async def test_it_is_refused_in_a_thread_and_where_the_bot_may_not_post(world):
    rules = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    shut, manager = world.guild.create_text_channel("x", overwrites=rules), world.manager()
    assert "Attach Files" in (await turn_on(world, manager, shut)).content
    assert "text channel" in (await turn_on(world, manager, await world.thread())).content


async def test_the_hour_is_in_the_managers_time_zone_until_they_give_another(world, faults):
    manager = world.manager()
    await settings.quiet_hours(world, manager, "Madrid", "")
    panel = await turn_on(world, manager)
    await choose(manager, panel, "9")
    assert "Europe/Madrid" in panel.content
    await world.wait(DAY + 9 * HOUR)
    assert hours(faults) == [0, 8]
    assert f"Next post: <t:{times(faults)[1]}:f>" in panel.content

    panel = await turn_on(world, manager)
    await type_zone(manager, panel, "IST")
    assert "Asia/Kolkata" in next(iter(menus(panel).values())).values()
    await choose(manager, panel, "Asia/Kolkata")
    await world.wait(DAY)
    assert times(faults)[-1] % DAY == 3.5 * HOUR


async def test_no_press_gives_a_second_post_in_a_day(world, faults):
    manager, other = world.manager(), world.guild.create_text_channel("other")
    for hour in range(1, 23, 3):
        panel = await turn_on(world, manager, other if hour % 2 else None)
        await choose(manager, panel, str(hour))
        await type_zone(manager, panel, "UTC+14" if hour % 2 else "UTC")
        await turn_off(manager, await turn_on(world, manager))
        await turn_on(world, manager)
        await world.wait(2.9 * HOUR)
    assert len(times(faults)) == 1

    await turn_off(manager, await turn_on(world, manager))
    await world.wait(9 * DAY)
    assert len(times(faults)) == 1


async def test_days_of_failing_posts_end_in_one_post(world, faults):
    faults.refuse_posts(world.channel, 503)
    await turn_on(world, world.manager())
    await world.wait(DAY + 20 * HOUR)
    faults.lift()
    await world.wait(12 * HOUR)
    (post,) = posts(world)
    assert day_of(times(faults)[0]) in post.content


async def test_a_post_whose_answer_was_lost_is_not_repeated_though_its_news_has_changed(
    world, faults
):
    with faults.answer_lost(world.channel):
        await turn_on(world, world.manager())
        await world.lobby("tiny", players=2)
        await world.wait(10 * 60)
    await world.wait(HOUR)
    assert len(times(faults)) == 1
    assert "Open tables" in posts(world)[0].content


async def test_a_restored_backup_does_not_repeat_the_days_post(world, faults, tmp_path):
    await turn_on(world, world.manager())
    with closing(sqlite3.connect(world.database)) as live:
        live.execute("VACUUM INTO ?", [str(tmp_path / "copy")])
    await world.wait(DAY + HOUR)
    await world.bot.close()
    (tmp_path / "copy").replace(world.database)
    await world.restart()
    await world.wait(DAY)
    assert [moment // DAY - times(faults)[0] // DAY for moment in times(faults)] == [0, 1, 2]


@pytest.mark.parametrize("false_start", [False, True])
async def test_posts_go_on_after_the_hosts_clock_was_a_year_fast(world, faults, false_start):
    world.skew = 365 * DAY
    await turn_on(world, world.manager())
    await world.bot.close()
    world.skew = 0
    if false_start:
        store = Store(Database(world.database), {}, world.store.now)
        await store.open()
        await store.close()
    await world.restart()
    await world.wait(2 * DAY + HOUR)
    assert [moment // DAY - times(faults)[0] // DAY for moment in times(faults)] == [0, 1, 2]


async def test_a_manager_is_told_once_that_posts_are_refused_and_they_resume(world, faults):
    manager = world.manager()
    await turn_on(world, manager)
    faults.refuse_posts(world.channel, 403, 50013)
    await world.wait(3 * DAY + HOUR)
    (told,) = manager.user.dm_channel.history()
    assert f"could not make the daily post of **Friends** in <#{world.channel.id}>" in told.content
    assert "was refused" in answer(await manager.slash(world.channel, "admin"))

    faults.lift()
    await world.wait(DAY)
    assert len(posts(world)) == 2
    assert "was refused" not in answer(await manager.slash(world.channel, "admin"))


@pytest.mark.parametrize("dms_open", [True, False])
async def test_with_the_manager_erased_the_owner_is_told_somewhere(world, faults, dms_open):
    manager, doomed = world.manager(), world.guild.create_text_channel("doomed")
    await turn_on(world, manager, doomed)
    await erase(world, manager)
    await world.delete(doomed)
    if not dms_open:
        faults.refuse("/users/@me/channels", 403, 50007)
    await world.wait(3 * DAY)

    (told,) = (each for each in faults.sent if "has been deleted" in each.text)
    owner_id = world.bot.get_guild(world.guild.id).owner_id
    if dms_open:
        assert told.channel_id == (await world.bot.create_dm(discord.Object(owner_id))).id
    else:
        assert (told.channel_id, told.pings) == (world.channel.id, [owner_id])
