from bot.matches.durations import HOUR
from tests.chat.play.test_panel import opened, tap_on
from tests.chat.world import answer, buttons


async def waiting_for_ana(world, **options):
    """A match in which Ben has just said 2, and it is Ana's turn."""
    match = await world.start("tiny", world.ana, world.ben, **options)
    if await match.mover() is world.ana:
        await match.move("1")
    await match.move("2")
    await world.wait(HOUR)
    return match


def shown(panel):
    """The id of the match that a panel is for."""
    return buttons(panel)["Reset"].split(":")[1]


async def test_four_waiting_matches_are_played_from_one_message(world):
    paces = ("relaxed", "3d", "12h", "1d")
    relaxed, slow, quick, daily = [await waiting_for_ana(world, pace=pace) for pace in paces]
    panel = (await world.ana.slash(world.channel, "play")).response

    for left, match in zip((3, 2, 1, 0), (quick, daily, slow, relaxed), strict=True):
        assert shown(panel) == match.id
        assert f"#{(await match.table()).match.serial}" in panel.content
        assert "Ben said 2." in panel.content
        posts = len(match.posts)
        await world.ana.click(panel, label="3")
        await world.ana.click(panel, label="Confirm")

        assert len(match.posts) == posts + 1
        assert match.last.content.startswith("Ana said 3.")
        offered = [label for label in buttons(panel) if label != "Plan my move"]
        assert offered == ([f"Next turn ({left})"] if left else [])
        if left:
            await world.press(world.ana, panel, "next-turn")
    assert sum(each.flags.ephemeral for each in world.channel.history(viewer=world.ana)) == 1


async def test_skip_goes_round_the_waiting_matches_and_plays_nothing(world):
    first, second = [await waiting_for_ana(world) for _ in range(2)]
    before = await first.moves()
    panel = (await world.ana.slash(world.channel, "play")).response
    for match in (second, first):
        await world.ana.click(panel, label="Skip (1 more)")
        assert shown(panel) == match.id
    assert await first.moves() == before


async def test_a_server_offers_its_own_turns_and_a_dm_offers_all(world):
    match = await waiting_for_ana(world)
    other = world.env.create_guild("Others")
    there = other.add_member(world.ana.user)
    channel = other.create_text_channel("games")
    await world.env.settle()

    assert "No match" in answer(await there.slash(channel, "play"))
    assert shown((await world.ana.user.slash("play")).response) == match.id


async def test_next_turn_says_so_if_the_turn_has_gone_meanwhile(world):
    first, second = [await waiting_for_ana(world) for _ in range(2)]
    panel = await opened(first, world.ana)
    await tap_on(world.ana, panel)
    await world.ana.click(panel, label="Confirm")
    await second.move()
    await world.press(world.ana, panel, "next-turn")
    assert "No match is waiting" in panel.content


async def test_a_damaged_match_does_not_stand_in_front_of_the_others(world, caplog):
    damaged, sound = [await waiting_for_ana(world) for _ in range(2)]
    async with world.store.writing() as session:
        await session.run("UPDATE matches SET clock = '[]' WHERE id = ?", damaged.id)
    assert shown((await world.ana.slash(world.channel, "play")).response) == sound.id
    assert "arboleda check" in caplog.text
    caplog.clear()
