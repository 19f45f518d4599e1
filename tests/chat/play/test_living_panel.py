"""The panel that follows its match, and the pings that it spares or hands back."""

import logging
from functools import partial

import pytest

from bot.chat.kit import open_panels
from bot.cli.logs import Formatter
from bot.matches.durations import HOUR, MINUTE
from tests.chat.play.test_panel import first_choices, opened, tap_on, taps
from tests.chat.world import buttons


async def confirm(person, panel):
    await tap_on(person, panel)
    await person.click(panel, label="Confirm")


async def waiting_at_a_panel(world, *guests, **options):
    """A match whose first player has just confirmed a move."""
    match = await world.start("tiny", world.ana, world.ben, *guests, **options)
    person = await match.mover()
    panel = await opened(match, person)
    await confirm(person, panel)
    return match, person, panel


def later_pings(match, person):
    """Those after the ping of the person's first turn."""
    return match.world.pings(match.thread, person)[1:]


async def test_the_panel_shows_each_rivals_move_and_then_the_next_turn(world):
    match, person, panel = await waiting_at_a_panel(world, world.cai)
    second, third = (each.name for each in (await match.table()).seats[1:])
    await match.move("2")
    assert f"{second} said 2." in panel.content
    assert f"**{third}** is to move" in panel.content
    assert panel.attachments
    assert not taps(panel)

    await match.move("3")
    assert f"{second} said 2." in panel.content
    assert f"{third} said 3." in panel.content
    await confirm(person, panel)
    assert len(await match.moves()) == 4
    await world.wait(2 * MINUTE)
    assert not later_pings(match, person)


async def test_a_match_against_the_computer_is_played_in_one_message_to_its_result(world):
    match = await world.start("tiny", computers=["easy"])
    posts = partial(world.requests, "POST", f"/channels/{match.thread.id}/messages")
    panel, before = await opened(match, world.ana), len(posts())
    while await match.mover():
        await confirm(world.ana, panel)
        # No new post pushes the panel off the screen.
        assert match.thread.history(viewer=world.ana)[-1].id == panel.id
    assert panel.content == match.last.content
    assert "Rematch" in buttons(panel)
    await world.wait(HOUR)
    assert len(posts()) == before


@pytest.mark.parametrize("pace", ["12h", "live"])
@pytest.mark.parametrize("tapped", [False, True])
async def test_a_minute_without_a_tap_brings_the_ping(world, pace, tapped):
    match, person, panel = await waiting_at_a_panel(world, pace=pace)
    before = len(world.pings(match.thread, person))
    await match.move()
    await world.wait(MINUTE - 1)
    assert len(world.pings(match.thread, person)) == before
    if tapped:
        await person.click(panel, custom_id=taps(panel)[0])
    await world.wait(1)
    assert len(world.pings(match.thread, person)) == before + (not tapped)
    if not tapped:
        assert match.last.content.startswith(f"<@{person.id}>, it is your turn")
        assert [*buttons(match.last)] == [*first_choices(match.posts[-1]), "Play"]


async def test_a_move_that_is_being_composed_is_left_alone_and_carries_over(world):
    match, person, panel = await waiting_at_a_panel(world)
    await person.click(panel, label="Plan my move")
    await person.click(panel, label="3")
    before = panel.content, buttons(panel)
    await match.move("1")
    assert (panel.content, buttons(panel)) == before

    await person.click(panel, label="Queue this move")
    assert len(await match.moves()) == 2
    assert "your move still fits" in panel.content
    await person.click(panel, label="Confirm")
    assert (await match.moves())[-1] == "3"


async def test_a_panel_that_has_gone_on_to_another_match_is_left_alone(world):
    other = await world.start("tiny", world.ana)
    match = await world.start("tiny", world.ana, world.ben)
    if await match.mover() is world.ben:
        await match.move()
    panel = await opened(match, world.ana)
    await confirm(world.ana, panel)
    await world.press(world.ana, panel, "next-turn")
    await match.move()
    assert buttons(panel)["Reset"].split(":")[1] == other.id
    assert world.pinged(match.last) == [world.ana.id]


@pytest.mark.parametrize(("idle", "follows"), [(6 * MINUTE, True), (16 * MINUTE, False)])
async def test_the_post_pings_someone_who_has_not_tapped_lately(world, idle, follows):
    match, person, panel = await waiting_at_a_panel(world)
    await world.wait(idle)
    edits = len(world.requests("PATCH", "@original"))
    await match.move()
    assert world.pinged(match.posts[-1]) == [person.id]
    assert bool(taps(panel)) == follows
    # One is the answer to the typed move. An expired token is not even tried.
    assert len(world.requests("PATCH", "@original")) == edits + 1 + follows


async def test_a_dismissed_panel_is_pinged_at_once(world):
    match, person, panel = await waiting_at_a_panel(world)
    world.dismiss(panel)
    await match.move()
    assert later_pings(match, person) == [match.last]
    assert first_choices(match.last)


@pytest.mark.parametrize("turn_came", [False, True])
async def test_a_restart_hands_the_turn_back_to_the_ping(world, turn_came):
    match, person, _ = await waiting_at_a_panel(world)
    if turn_came:
        await match.move()
    await world.restart(killed=True)
    await (world.wait(MINUTE) if turn_came else match.move())
    assert later_pings(match, person) == [match.last]


async def test_a_panel_beyond_the_limit_is_forgotten_and_its_player_pinged(world, monkeypatch):
    monkeypatch.setattr(open_panels, "_MOST", 1)
    match, person, _ = await waiting_at_a_panel(world)
    rival = await match.mover()
    await confirm(rival, await opened(match, rival))
    assert world.pinged(match.posts[-1]) == [person.id]


async def test_no_token_reaches_the_database_or_the_log(world, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    match, _, panel = await waiting_at_a_panel(world)
    world.dismiss(panel)
    await match.move()
    token = world.requests("PATCH", "@original")[-1].path.split("/")[3]
    stored = b"".join(file.read_bytes() for file in world.database.parent.glob("*.db*"))
    assert match.id.encode() in stored
    assert token[:16].encode() not in stored
    assert "given up" in caplog.text
    assert token[:16] not in caplog.text

    quoted = logging.makeLogRecord({"msg": f"Timeout to /api/v10/webhooks/9/{token}/messages"})
    assert Formatter("secret").format(quoted).endswith("/webhooks/9/[token]/messages")


async def test_a_turn_that_comes_in_the_answer_to_confirm_is_still_pinged(world):
    match = await world.start("tiny", world.ana, world.ben)
    person, rival = await match.people()
    planning = await opened(match, rival)
    await rival.click(planning, label="3")
    await rival.click(planning, label="Queue this move")
    panel = await opened(match, person)
    await person.click(panel, label="1")
    await person.click(panel, label="Confirm")
    assert await match.mover() is person
    assert not later_pings(match, person)
    await world.wait(MINUTE)
    assert later_pings(match, person) == [match.last]


@pytest.mark.parametrize("state", ["resting", "dismissed", "reopened"])
async def test_the_result_is_pinged_unless_the_panel_has_shown_it(world, state):
    match = await world.start("tiny", world.ana, world.ben)
    while True:
        person = await match.mover()
        panel = await opened(match, person)
        await confirm(person, panel)
        move = await match.some_move()
        if (await match.table()).position.after(move).to_move is None:
            break
    if state == "dismissed":
        world.dismiss(panel)
    elif state == "reopened":
        panel = await opened(match, person)
    before = len(world.pings(match.thread, person))
    await match.move(move)
    await world.wait(MINUTE)
    assert len(world.pings(match.thread, person)) == before + (state == "dismissed")
    assert state == "dismissed" or "Rematch" in buttons(panel)
