"""Tables that play in one sitting: their lobby, their one board, their clock and their pace."""

import pytest

from bot.games.registry import GAMES
from bot.matches.durations import DAY, HOUR, LIVE, MINUTE
from bot.model.events import By, Moved
from bot.model.match import Status
from tests.chat import settings
from tests.chat.faults import Faults, SkewedWorld
from tests.chat.leagues.seasons import League
from tests.chat.play.test_living_panel import confirm, waiting_at_a_panel
from tests.chat.play.test_panel import first_choices, opened
from tests.chat.world import Match, answer, buttons, match_of


@pytest.fixture
async def world(tmp_path):
    async with SkewedWorld.open(tmp_path / "arboleda.db") as opened_world:
        yield opened_world


@pytest.fixture
def faults(world):
    with Faults(world).installed() as installed:
        yield installed


async def live(world, *guests, game="tiny", **options):
    return await world.start(game, world.ana, world.ben, *guests, pace="live", **options)


async def pace_of(match):
    return (await match.table()).match.pace


async def timeouts(match):
    return sum(isinstance(e, Moved) and e.cause is By.CLOCK for e in (await match.table()).events)


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_match_takes_one_panel_each_and_few_posts(world, faults, game):
    match = await live(world, game=game)
    panels = {}
    while mover := await match.mover():
        if mover.id not in panels:
            assert world.pinged(match.last) == [mover.id]
            first = first_choices(match.last)[0]
            panels[mover.id] = (await mover.click(match.last, label=first)).response
        await world.wait(5)
        await confirm(mover, panels[mover.id])
        assert len(match.messages) == 1

    assert len(await match.moves()) > 15
    assert len(faults.to(match.thread)) + len(world.public(world.channel)) <= 6
    assert "🏆" in match.last.content
    assert {panel.content for panel in panels.values()} == {match.last.content}
    assert (await match.table()).outcome.result.rated


async def test_each_turn_replaces_the_board_until_talk_has_buried_it(world):
    match, first, panel = await waiting_at_a_panel(world, world.cai, pace="live")
    panels = {first.id: panel}
    for person in (await match.people())[1:]:
        panels[person.id] = await opened(match, person)

    async def play():
        mover = await match.mover()
        await confirm(mover, panels[mover.id])
        (board,) = match.posts
        return board.id, await board.attachments[0].read()

    board_id, picture = await play()
    await first.send(match.thread, "Nice")
    same_id, other_picture = await play()
    assert (same_id, other_picture != picture) == (board_id, True)
    for _ in range(5):
        await first.send(match.thread, "Talk")
    fresh_id, _ = await play()
    assert (fresh_id, world.pinged(match.last)) == (match.last.id, [])
    await match.last.delete()
    assert (await play())[0] != fresh_id


async def test_a_turn_shows_its_time_and_has_one_warning_which_is_then_cleared_away(world):
    match, person, panel = await waiting_at_a_panel(world, pace="live")
    await match.move()
    ends = world.store.now() + LIVE
    assert f"<t:{ends}:R>" in panel.content
    assert f"<t:{ends}:R>" in match.last.content
    await world.wait(LIVE - 1)
    ping, warning = world.pings(match.thread, person)
    assert "it is your turn" in ping.content
    assert "runs out" in warning.content
    assert await timeouts(match) == 0

    await world.wait(1)
    assert await timeouts(match) == 1
    assert "Time ran out" in panel.content
    assert len(match.messages) == 1


async def test_quiet_hours_and_holidays_are_set_aside_only_while_it_is_live(world):
    for person in (world.ana, world.ben):
        await settings.quiet_hours(world, person, "UTC", "23-9")
        await settings.pick(world, person, 2)
    match = await live(world)
    assert world.pinged(match.last) == [(await match.mover()).id]
    assert (await match.table()).match.deadline == world.store.now() + LIVE
    await world.wait(2 * LIVE)
    assert await pace_of(match) is None
    pings = len(world.requests("POST", "/messages"))
    await world.wait(HOUR)
    assert len(world.requests("POST", "/messages")) == pings
    assert not any(map(world.pinged, match.messages[-2:]))


async def test_a_table_goes_slow_by_itself_before_anyone_loses_a_seat(world, faults):
    match = await live(world, game="malasavia")
    absent = await match.mover()
    while await pace_of(match) == LIVE:
        await (world.wait(LIVE) if await match.mover() is absent else match.move())
    table = await match.table()
    assert table.running
    assert not any(seat.level or seat.timeouts for seat in table.seats)
    assert "no longer live" in match.messages[-2].content
    await world.wait(MINUTE)
    assert [who for each in match.messages for who in world.pinged(each)] == [table.mover.user_id]


async def test_one_tap_proposes_to_go_slow_and_silence_is_not_consent(world):
    match, person, panel = await waiting_at_a_panel(world, pace="live")
    other = await match.mover()
    await person.click(panel, label="Go slow")
    assert world.pinged(match.last) == [other.id]
    assert await pace_of(match) == LIVE

    await other.click(match.last, label="Agree")
    assert await pace_of(match) is None
    assert "Time runs out" not in panel.content
    await world.wait(HOUR)
    posts = len(match.posts)
    await match.move()
    assert (await timeouts(match), len(match.posts)) == (0, posts + 1)


async def test_a_slow_table_goes_live_if_all_are_there_and_back_to_its_own_pace(world):
    match, first, panel = await waiting_at_a_panel(world, pace="3d")
    assert "Go live" not in buttons(panel)
    second = await match.mover()
    theirs = await opened(match, second)
    await confirm(second, theirs)
    await second.click(theirs, label="Go live")
    await world.wait(3 * MINUTE)
    assert "lapsed" in match.last.content
    assert await pace_of(match) == 3 * DAY

    await second.click(theirs, label="Go live")
    await first.click(match.last, label="Agree")
    assert (await match.table()).match.deadline == world.store.now() + LIVE
    assert "Time runs out" in panel.content
    for person in (first, second):
        await person.click(match.posts[-1], label="Go slow")
    assert await pace_of(match) == 3 * DAY


@pytest.mark.parametrize("killed", [False, True])
async def test_a_short_restart_leaves_time_to_move_and_the_one_board(world, killed):
    match, person, _ = await waiting_at_a_panel(world, pace="live")
    await world.wait(LIVE - 5)
    await world.restart(down_for=30, killed=killed)
    await world.wait(MINUTE + 50)
    await match.move()
    assert (await timeouts(match), await pace_of(match)) == (0, LIVE)
    assert [world.pinged(each) for each in match.messages] == [[person.id]]


@pytest.mark.parametrize("fault", ["restart", "gateway", "posts"])
async def test_a_long_fault_costs_no_turn_and_ends_the_sitting(world, faults, fault):
    match = await live(world)
    if fault == "restart":
        await world.restart(down_for=HOUR)
    elif fault == "gateway":
        async with faults.gateway_lost():
            await world.wait(HOUR)
    else:
        faults.refuse_posts(match.thread, 503)
        await match.move()
        await world.wait(20 * MINUTE)
        faults.lift()
    await world.wait(10 * MINUTE)
    assert (await timeouts(match), await pace_of(match)) == (0, None)
    assert world.pinged(match.last) == [(await match.mover()).id]


@pytest.mark.parametrize("history", [True, False])
async def test_it_works_in_a_voice_channels_chat(world, faults, history):
    voice = world.guild.create_voice_channel("Lounge")
    await world.env.settle()
    if not history:
        faults.refuse(f"/channels/{voice.id}/messages", 403, 50001, method="GET")
    match = await live(world, where=voice)
    panels = {person.id: await opened(match, person) for person in await match.people()}
    while mover := await match.mover():
        await confirm(mover, panels[mover.id])
    assert [each.id for each in match.posts] == [match.last.id]
    assert "🏆" in match.last.content


async def test_it_starts_only_when_all_have_just_said_that_they_are_there(world):
    lobby = await world.lobby("tiny", world.ana, world.ben, world.cai, pace="live")
    match = Match(world, match_of(lobby), world.channel)
    await world.wait(10 * MINUTE)
    for _ in range(2):
        await world.press(world.ana, lobby, "start")
    _, call = match.messages
    assert set(world.pinged(call)) == {world.ben.id, world.cai.id}
    assert "Only someone who is seated" in answer(await world.dee.click(call, label="I am here"))
    assert f"<@{world.cai.id}>" in answer(await world.ben.click(call, label="I am here"))

    await world.wait(10 * MINUTE)
    await world.cai.click(call, label="I am here")
    assert set(world.pinged(match.last)) == {world.ana.id, world.ben.id}
    await world.press(world.ana, lobby, "join")
    assert (await match.table()).match.status is Status.LOBBY
    assert "has started" in answer(await world.ben.click(match.last, label="I am here"))
    assert len(match.messages) == 1


async def test_a_lobby_that_is_changed_to_live_asks_again_and_lapses_in_an_hour(world):
    await settings.quiet_hours(world, world.ben, "UTC", "23-9")
    lobby = await world.lobby("tiny", world.ana, world.ben)
    match = Match(world, match_of(lobby), world.channel)
    await world.wait(2 * HOUR)
    await world.change(world.ana, lobby, "live")
    assert "quiet hours" in lobby.content
    assert len(buttons(lobby)) == 5
    await world.press(world.ana, lobby, "start")
    await world.wait(HOUR - 1)
    assert f"Waiting for <@{world.ben.id}>" in lobby.content
    assert not world.pings(world.channel, world.ben)
    await world.wait(1)
    assert "expired after an hour" in lobby.content
    assert len(match.messages) == 1


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"pace": "live", "players": 4}, "For 4, it takes about 40 minutes."),
        ({"pace": "live"}, "For 2, it takes about 20 minutes."),
        ({"players": 4}, "For 4, it takes about 6 weeks at a turn a day."),
        ({"pace": "12h", "players": 2}, "For 2, it takes about 10 days at two turns a day."),
    ],
)
async def test_the_lobby_says_how_long_it_takes(world, options, told):
    assert told in (await world.lobby("hutan", **options)).content


async def test_a_computer_adds_nothing_to_the_length(world):
    lobby = await world.lobby("hutan")
    await world.change(world.ana, lobby, "easy")
    assert "For 2, it takes about 10 minutes." in lobby.content


async def test_a_leagues_match_cannot_go_live(world):
    league = await League.begin(world, [world.ana, world.ben, world.cai], game="tiny", seats=2)
    match = (await league.matches())[0]
    pressed = await world.press_id(await match.mover(), match.thread, f"go-live:{match.id}")
    assert "cannot go live" in answer(pressed)
