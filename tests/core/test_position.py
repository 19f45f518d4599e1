import pytest

from bot.core.errors import IllegalMove
from bot.core.position import Position, recent
from tests.games.tiny.game import TINY

START = Position.start(TINY, {"bonuses": ["1", "2"]}, 2)


def test_a_position_remembers_its_moves_and_who_made_them():
    positions = START.through("123")
    assert [position.moves for position in positions] == [(), ("1",), ("1", "2"), ("1", "2", "3")]
    assert positions[-1].movers == (0, 1, 0)


def test_no_move_follows_the_last():
    with pytest.raises(IllegalMove, match="game-over"):
        START.through("12312")


@pytest.mark.parametrize(
    ("movers", "to_move", "unseen"),
    [
        ((), 0, []),
        ((0, 1), 2, [0, 1]),
        ((0, 1, 2, 0), 1, [2, 3]),
        ((0, 1), 1, [1]),
        ((0, 1, 0), None, [2]),
    ],
)
def test_the_recent_moves_are_those_since_the_movers_own(movers, to_move, unseen):
    assert list(recent(movers, to_move)) == unseen
