import pytest

from tests.chat.play.test_panel import first_choices, opened, tap_on, taps
from tests.chat.world import answer, buttons


async def compose(person, panel, card):
    await person.click(panel, custom_id=taps(panel)[card - 1])
    await tap_on(person, panel, until="Queue this move")


async def take(match, card):
    table = await match.table()
    await match.move(table.game.typist.suggest(table.position.view, f"{card} ", "en")[0])


async def test_the_first_of_three_queued_moves_that_holds_is_played(world):
    match = await world.start("hutan", world.ana, world.ben, world.cai)
    *_, last = await match.people()
    panel = await opened(match, last)
    for card, more in ((1, "Add a second choice"), (2, "Add a third choice"), (3, None)):
        await compose(last, panel, card)
        await last.click(panel, label="Queue this move")
        if more:
            await last.click(panel, label=more)
    assert "3. Card 3: " in panel.content

    fourth = await opened(match, last)
    await compose(last, fourth, 4)
    assert "3 moves at most" in answer(await last.click(fourth, label="Queue this move"))
    await take(match, 1)
    assert "1. ~~Card 1: " in (await opened(match, last)).content
    await take(match, 2)
    assert (await match.moves())[2].startswith("3 ")


async def test_a_queued_move_is_told_in_its_readers_language(world):
    match = await world.start("malasavia", world.ana, world.ben)
    _, second = await match.people()
    world.locale = "es-ES"
    panel = await opened(match, second)
    await tap_on(second, panel, until="Programar jugada")
    await second.click(panel, label="Programar jugada")
    move = (await match.table()).seats[1].plan.move
    assert move.split()[1] in panel.content
    assert "sow" not in panel.content


@pytest.mark.parametrize("taken", [1, 2])
async def test_a_composed_move_outlives_a_rivals_unless_it_lost_its_card(world, taken):
    match = await world.start("hutan", world.ana, world.ben)
    _, second = await match.people()
    panel = await opened(match, second)
    await compose(second, panel, 2)
    await take(match, taken)
    await second.click(panel, label="Queue this move")

    assert len(await match.moves()) == 1
    assert "moved on" in panel.content
    assert ("Confirm" in buttons(panel)) == ("still fits" in panel.content) == (taken == 1)


async def test_a_move_is_queued_although_a_rival_moved_while_it_was_composed(world):
    match = await world.start("hutan", world.ana, world.ben, world.cai)
    *_, last = await match.people()
    panel = await opened(match, last)
    await compose(last, panel, 3)
    await take(match, 1)
    await last.click(panel, label="Queue this move")
    await take(match, 2)
    assert (await match.moves())[2].startswith("3 ")


async def test_picks_are_not_carried_over_to_a_new_market(world):
    match = await world.start("hutan", world.ana, world.ben)
    first, _ = await match.people()
    for _ in range(3):
        await match.move()
    panel = (await first.click(match.last, label=first_choices(match.last)[0])).response
    await match.move()
    await first.click(panel, custom_id=taps(panel)[0])
    assert "did nothing" in panel.content


async def test_a_move_that_the_first_release_queued_is_played(world):
    match = await world.start("tiny", world.ana, world.ben)
    async with world.store.writing() as session:
        await session.run("""UPDATE seats SET plan = '{"move":"3","meaning":"3"}' WHERE number""")
    await match.move("1")
    assert await match.moves() == ("1", "3")
