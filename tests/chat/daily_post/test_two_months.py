"""A server that is left to itself."""

from bot.matches.durations import DAY, HOUR
from tests.chat.daily_post.posts import has_solved, posts, times, turn_on
from tests.chat.leagues.seasons import League, erase
from tests.chat.scoring import HIGH, LOW, play
from tests.chat.world import choose


async def test_two_months_through_a_restart_an_erasure_and_a_deleted_channel(world, faults):
    manager, zoe, began = world.manager(), world.add("Zoraida"), world.true_now
    news = world.guild.create_text_channel("news")

    async def until(day):
        """Wait for noon, by which time that day's post is out."""
        await world.wait(began + day * DAY + 12 * HOUR - world.true_now)

    await choose(manager, await turn_on(world, manager, news), "9")
    league = await League.begin(world, [zoe, world.ben], seats=2)
    await league.finish(*await league.matches())
    await league.following.skip(7 * DAY)
    await until(5)
    await play(world, {zoe: HIGH, world.ana: LOW})
    await until(7)
    assert "Zoraida" in posts(world, news)[-1].content

    await until(8)
    await world.restart(3 * DAY, killed=True)
    await until(12)
    await play(world, {zoe: HIGH, world.ana: LOW})
    await has_solved(world, zoe)
    await erase(world, zoe)
    erased_at = world.true_now

    # Nobody plays from the 12th day to the 36th.
    await until(36)
    await has_solved(world, world.ben)
    await until(39)
    await world.delete(news)
    await until(45)
    (told,) = manager.user.dm_channel.history()
    assert "has been deleted" in told.content
    await turn_on(world, manager)
    await until(62)

    assert [(moment - began) // DAY for moment in times(faults)] == [
        *range(9),
        # One post on the return from three days down.
        *range(11, 20),
        *(21, 28, 35),
        *(37, 38, 39),
        *range(45, 53),
        59,
    ]
    daily = [each for each in faults.sent if each.at in times(faults) and "🧩" in each.text]
    assert all(each.has_picture and not each.pings for each in daily)
    assert [(e.at - began) // DAY for e in daily if "The week" in e.text] == [7, 14]
    assert not [each for each in faults.sent if each.at > erased_at and "Zoraida" in each.text]
