"""A game with more seats than either of ours."""

from dataclasses import replace

import pytest

from bot.core.game import MOST_SEATS
from bot.drawing.seats import SEATS
from tests.chat import world as worlds
from tests.chat.world import answer
from tests.games.tiny.game import TINY


@pytest.fixture(autouse=True)
def large_table(monkeypatch):
    monkeypatch.setitem(worlds.ALL_GAMES, "tiny", replace(TINY, seats=range(1, MOST_SEATS + 1)))


def test_no_game_has_more_seats_than_can_be_told_apart():
    assert max(max(game.seats) for game in worlds.ALL_GAMES.values()) == MOST_SEATS <= len(SEATS)


async def test_the_largest_table_is_invited_plays_and_is_looked_up(world):
    host, *guests = (world.add(f"{n} " + "long name " * 3) for n in range(MOST_SEATS))
    invited = {f"player{n}": guest for n, guest in enumerate(guests, 2)}
    match = await world.start("tiny", host, *guests, **invited)
    await match.finish()

    assert len(await match.moves()) == 2 * MOST_SEATS
    assert "🏆" in match.last.content
    for command in ("score", "replay", "board", "leaderboard"):
        assert answer(await host.slash(match.thread, command))
    assert answer(await host.slash(world.channel, "score"))
