import pytest

from bot.matches.durations import DAY, HOUR
from tests.chat.play.test_panel import first_choices, opened, tap_on
from tests.chat.world import answer, buttons


async def queue(match, person, label):
    panel = await opened(match, person)
    await person.click(panel, label=label)
    await tap_on(person, panel, until="Queue this move")
    await person.click(panel, label="Queue this move")
    return panel


@pytest.mark.parametrize("game", ["hutan", "malasavia"])
async def test_an_undo_needs_everybody_and_leaves_all_views_agreeing(world, game):
    match = await world.start(game, world.ana, world.ben, world.cai, pace="3d")
    first, second, third = await match.people()
    picture = await match.last.attachments[0].read()
    await match.move("sow a1" if game == "malasavia" else None)
    await match.move("sow c1" if game == "malasavia" else None)
    old_panel = await opened(match, third)
    await world.wait(5 * HOUR)

    assert "asked" in answer(await first.slash(match.thread, "undo"))
    request = match.last
    assert sorted(world.pinged(request)) == sorted([second.id, third.id])
    assert "already" in answer(await first.slash(match.thread, "undo"))
    assert "not waiting" in answer(await world.dee.click(request, label="Agree"))
    await second.click(request, label="Agree")
    assert len(await match.moves()) == 2
    await world.restart()
    await third.click(request, label="Agree")

    assert await match.moves() == ()
    assert await match.last.attachments[0].read() == picture
    listed = answer(await first.slash(world.channel, "games"))
    assert "your turn" in listed
    assert f"ends <t:{world.store.now() + 3 * DAY}:R>" in listed
    await world.press(third, old_panel, "reset")
    assert "moved on" in old_panel.content
    await world.wait(DAY)
    assert world.pinged(match.last) == [first.id]


@pytest.mark.parametrize("how", ["decline", "withdraw", "move"])
async def test_a_refusal_or_the_next_move_closes_the_request(world, how):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    first, second, third = await match.people()
    await match.move()
    await first.slash(match.thread, "undo")
    request = match.last
    agree = buttons(request)["Agree"]
    await second.click(request, label="Agree")
    if how == "move":
        await match.move()
    else:
        await (first if how == "withdraw" else third).click(request, label="Decline")

    assert "no longer open" in answer(await world.press_id(third, match.thread, agree))
    assert await match.moves()


async def test_against_computers_an_undo_is_immediate(world):
    match = await world.start("hutan", computers=["easy", "easy"])
    before = await match.moves()
    await match.move()
    assert len(await match.moves()) == len(before) + 3
    await world.ana.slash(match.thread, "undo")
    assert await match.moves() == before
    assert (await match.table()).match.assisted
    assert world.pinged(match.last) == []


async def test_no_undo_goes_back_past_a_revealed_market_or_die(world):
    solo = await world.start("hutan")
    assert "no move" in answer(await world.ana.slash(solo.thread, "undo"))
    await solo.move()
    assert "revealed" in answer(await world.ana.slash(solo.thread, "undo"))

    match = await world.start("malasavia", world.ana, world.ben)
    first, _ = await match.people()
    await match.move("sow a1")
    await match.move("trade 4")
    assert "revealed" in answer(await first.slash(match.thread, "undo"))


@pytest.mark.parametrize(("game", "label"), [("hutan", -1), ("malasavia", 0)])
async def test_a_queued_move_is_secret_and_is_played_when_the_turn_comes(world, game, label):
    match = await world.start(game, world.ana, world.ben)
    first, second = await match.people()
    await queue(match, second, first_choices(match.last)[label])
    planned = (await match.table()).seats[1].plan.move

    assert len(match.messages) == 1
    exported = (await first.slash(match.thread, "export")).response.attachments[0]
    assert planned.encode() not in await exported.read()
    await world.restart()
    table = await match.table()
    await match.move(
        table.game.typist.suggest(table.position.view, "sow j1" if label == 0 else "1", "en")[0]
    )
    assert (await match.moves())[1] == planned
    assert not world.pinged(match.posts[1])
    assert "queued earlier" in match.last.content


async def test_a_queued_move_that_no_longer_fits_is_dropped_and_its_owner_told(world):
    match = await world.start("hutan", world.ana, world.ben)
    _, second = await match.people()
    await queue(match, second, next(iter(buttons(match.last))))
    await match.move((await match.table()).seats[1].plan.move)

    assert len(await match.moves()) == 1
    assert f"{second.name}, your queued move no longer fits" in match.last.content
    (panel,) = (each for each in match.thread.history(viewer=second) if each.flags.ephemeral)
    assert "your queued move no longer fits" in panel.content
    await world.wait(60)
    assert world.pinged(match.last) == [second.id]
    assert (await match.table()).seats[1].plan is None


async def test_a_move_is_not_queued_for_a_market_that_will_be_gone(world):
    match = await world.start("hutan", world.ana, world.ben)
    first, _ = await match.people()
    for _ in range(3):
        await match.move()
    panel = await opened(match, first)
    while taps := [i for i in buttons(panel).values() if i.startswith("tap:")]:
        await first.click(panel, custom_id=taps[0])
    assert "Queue this move" not in buttons(panel)


async def test_a_queued_move_can_be_cancelled(world):
    match = await world.start("tiny", world.ana, world.ben)
    _, second = await match.people()
    await queue(match, second, "3")
    panel = await opened(match, second)
    assert "Your queued move: 3" in panel.content
    await second.click(panel, label="Cancel queued move")
    await match.move()
    assert await match.mover() is second


async def test_an_undo_voids_queued_moves(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    first, second, third = await match.people()
    await match.move()
    await queue(match, third, "3")
    await first.slash(match.thread, "undo")
    request = match.last
    for person in (second, third):
        await person.click(request, label="Agree")
    for _ in range(2):
        await match.move()
    assert await match.mover() is third
