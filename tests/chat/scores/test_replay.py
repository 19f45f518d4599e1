"""`/replay`."""

import asyncio
import threading
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.kit.studio import MOST_REPLAYS
from bot.core.errors import Refusal
from bot.drawing import encoding
from tests.chat import scoring
from tests.chat.scoring import HIGH, LONG_NAMES, LOW, look_up, play
from tests.chat.world import answer, buttons, choose
from tests.games.tiny.game import TINY


@pytest.mark.parametrize(("locale", "words"), [("en-US", "5 moves"), ("es-ES", "5 jugadas")])
@pytest.mark.parametrize("game", ["hutan", "malasavia"])
async def test_a_replay_has_a_frame_for_the_start_and_each_move(world, game, locale, words):
    world.locale = locale
    people = [world.add(name) for name in LONG_NAMES[:2]]
    match = await scoring.play_at_random(world, game, *people, moves=5)
    result = await world.cai.slash(match.thread, "replay")

    assert words in answer(result)
    film = Image.open(BytesIO(await result.response.attachments[0].read()))
    assert (film.format, film.n_frames) == ("GIF", 6)
    steps = (await world.press(world.cai, result.response, "steps")).response
    assert await steps.attachments[0].read() == await match.posts[0].attachments[0].read()
    await choose(world.cai, steps, "5")
    table = await match.table()
    last = await world.bot.services.studio.table(table, table.position, locale[:2], replay=True)
    assert await steps.attachments[0].read() == last.data


async def test_the_positions_are_stepped_through_across_a_restart(world):
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    film = (await world.press(world.cai, match.last, "watch")).response
    steps = (await world.press(world.cai, film, "steps")).response
    assert steps.ephemeral
    assert list(buttons(steps)) == ["Next", "Last"]

    await world.restart()
    await world.cai.click(steps, label="Last")
    assert list(buttons(steps)) == ["First", "Previous"]
    assert "Ana **14**" in steps.content
    for _ in range(2):
        await world.cai.click(steps, label="Previous")
    assert all(part in steps.content for part in ("Move 2 of 4", "said", "Ana **8**", "Ben **1**"))


async def test_a_running_matchs_pictures_are_drawn_without_its_secrets(world, monkeypatch):
    match = await scoring.start(world, world.ana, world.ben)
    await match.move("1")
    states = []

    def paint(state, scene, draw=TINY.painter.table):
        states.append(state)
        return draw(state, scene)

    monkeypatch.setattr(TINY.painter, "table", paint)
    monkeypatch.setattr(TINY.painter, "score", paint)
    film = (await world.ana.slash(match.thread, "replay")).response
    await world.press(world.ana, film, "steps")
    await world.ana.slash(match.thread, "score")
    assert [state.bonuses for state in states] == [("3", None)] * 4


async def test_elsewhere_it_is_your_latest_match_that_is_replayed(world):
    assert "no match to replay" in await look_up(world.ana, world.channel, "replay")
    await scoring.start(world, world.ana, world.cai)
    assert "Nobody has moved" in await look_up(world.ana, world.channel, "replay")
    await play(world, {world.ana: HIGH, world.ben: LOW})
    assert "Ben **3**" in await look_up(world.ana, world.channel, "replay")


async def test_one_person_has_five_replays_in_ten_minutes(world):
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    for _ in range(5):
        assert "4 moves" in await look_up(world.ana, match.thread, "replay")
    assert "5 times in 10 minutes" in await look_up(world.ana, match.thread, "replay")
    assert "4 moves" in await look_up(world.ben, match.thread, "replay")
    await world.wait(600)
    assert "4 moves" in await look_up(world.ana, match.thread, "replay")


async def test_replays_wait_for_each_other_and_no_turn_waits_for_them(world, monkeypatch):
    table = await (await play(world, {world.ana: HIGH, world.ben: LOW})).table()
    studio, go, threads = world.bot.services.studio, threading.Event(), []

    def held(frames):
        threads.append(threading.current_thread())
        assert go.wait(30)
        return b"GIF"

    monkeypatch.setattr(encoding, "gif", held)
    films = [asyncio.create_task(studio.replay(table, "en")) for _ in range(MOST_REPLAYS)]
    try:
        assert (await studio.table(table, table.position, "en")).data
        assert not any(film.done() for film in films)
        with pytest.raises(Refusal, match="replay-busy"):
            studio.require_room_for_replay()
    finally:
        go.set()
    await asyncio.gather(*films)
    assert threads == threads[:1] * MOST_REPLAYS
    studio.require_room_for_replay()


async def test_being_turned_away_costs_no_use(world, monkeypatch):
    match = await play(world, {world.ana: HIGH, world.ben: LOW})
    with monkeypatch.context() as patch:
        patch.setattr("bot.chat.kit.studio.MOST_REPLAYS", 0)
        for _ in range(5):
            assert "Too many replays" in await look_up(world.ana, match.thread, "replay")
    assert "4 moves" in await look_up(world.ana, match.thread, "replay")
