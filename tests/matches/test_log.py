from bot.matches.log import Positions
from bot.model.match import Match
from tests.games.tiny.game import TINY


def test_a_start_that_was_never_saved_leaves_no_deal_behind_for_the_next():
    positions = Positions()
    match = Match(
        id="m",
        game="tiny",
        options={},
        language="en",
        host_id=1,
        created_at=0,
        guild_id=1,
        channel_id=2,
    )
    for bonus, seats in (("1", 2), ("3", 2), ("3", 3)):
        match.setup = {"bonuses": [bonus, "2"]}
        state = positions.after(TINY, match, seats, ["1"]).state
        assert (state.bonuses[0], len(state.said)) == (bonus, seats)
