import re

from bot.matches.durations import DAY, HOUR
from tests.chat.world import answer, buttons


async def test_yours_to_move_come_first_with_link_wait_and_deadline(world):
    theirs = await world.start("hutan", world.ana, world.ben)
    if await theirs.mover() is world.ana:
        await theirs.move()
    await world.wait(HOUR)
    mine, began = await world.start("malasavia", computers=["easy"], pace="1d"), world.store.now()
    await world.lobby("tiny")

    _, first, second, third = answer(await world.ana.slash(world.channel, "games")).split("\n")
    assert f"/{world.guild.id}/{mine.thread.id}/{mine.last.id}" in first
    assert f"**your turn**, began <t:{began}:R>" in first
    assert f"ends <t:{began + DAY}:R>" in first
    assert "Ben's turn" in second
    assert "lobby" in third


async def test_the_nearest_deadline_comes_first_with_its_round_and_score(world):
    await world.start("tiny", pace="3d")
    await world.wait(HOUR)
    urgent = await world.start("hutan", computers=["easy"], pace="12h")
    await urgent.move()
    rival, own = sorted((await urgent.table()).seats, key=lambda seat: bool(seat.user_id))

    listed = (await world.ana.slash(world.channel, "games")).response
    first = listed.content.splitlines()[1]
    assert "Hutan #2" in first
    assert re.search(
        rf"Round \d of 9 · you \*\*{own.score}\*\*, CPU.*{rival.score}\*\*$",
        first.replace("−", "-"),
    )
    panel = (await world.ana.click(listed, label="Play")).response
    assert any(urgent.id in each for each in buttons(panel).values())


async def test_a_server_shows_its_own_matches_and_a_dm_shows_all(world):
    await world.start("hutan")
    other = world.env.create_guild("Other")
    ana, channel = other.add_member(world.ana.user), other.create_text_channel("x")
    await world.start("tiny", ana, where=channel)

    assert "Hutan" not in answer(await ana.slash(channel, "games"))
    assert re.search("Hutan.*Tiny|Tiny.*Hutan", answer(await ana.user.slash("games")), re.S)


async def test_ten_matches_are_on_one_page_with_whose_turn_it_is(world):
    for _ in range(10):
        await world.start("tiny", world.ana, world.ben, pace="3d")
    listed = (await world.ana.slash(world.channel, "games")).response
    assert len(re.findall(r"(?m)^\*\*\d+\.\*\* \[Tiny.* turn.* · ends", listed.content)) == 10
    assert "Next" not in buttons(listed)


async def test_each_of_60_matches_can_be_reached(world):
    # Spanish, long names and deadlines make the longest lines.
    world.locale = "es-ES"
    rivals = [world.add(f"rival{n}", nick=f"{n}" + "*_" * 15) for n in range(2)]
    match = await world.start("tiny", world.ana, *rivals, pace="3d", name="*_" * 20)
    threads = [match.thread.id + n for n in range(60)]
    for thread_id in threads[1:]:
        copy = await match.table()
        copy.match.id, copy.match.thread_id = world.store.new_id(), thread_id
        async with world.store.writing() as session:
            await world.store.save(session, copy)

    page = (await world.ana.slash(world.channel, "games")).response
    seen = page.content
    while "Siguiente" in buttons(page):
        await world.ana.click(page, label="Siguiente")
        seen += page.content
    assert all(seen.count(f"/{world.guild.id}/{thread_id}/") == 1 for thread_id in threads)
