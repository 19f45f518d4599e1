"""Tables in memory, for the tests that need no Discord and no database."""

from random import Random

from bot.core.game import Level
from bot.matches.log import Positions
from bot.matches.play import alarms, clocks, turns
from bot.matches.start import starting
from bot.matches.table import Table, User
from bot.model.match import Match, Seat
from tests.games.tiny.game import TINY

ANA, BEN, CAI, DEE = (User(n, name) for n, name in enumerate(("Ana", "Ben", "Cai", "Dee"), 1))


def seated(*players, game=TINY, **terms):
    match = Match(
        id="m",
        game=game.name,
        options={},
        language="en",
        host_id=1,
        created_at=0,
        guild_id=1,
        channel_id=2,
        thread_id=3,
        **terms,
    )
    seats = [
        Seat(number=0, level=each)
        if isinstance(each, Level)
        else Seat(number=0, user_id=each.id, name=each.name)
        for each in players
    ]
    table = Table(game, match, seats, [], {}, Positions(), now=0, downtime=0)
    dealt = game.dealer.deal({}, len(seats), Random(0))
    starting.begin(table, {"bonuses": ["1", "2"]} if game is TINY else dealt)
    return table


def move(table, user, said="1"):
    turns.play(table, user, table.match.seq, said)


def wait(table, seconds):
    """Do what the timers would, each time that the match is due."""
    end = table.now + seconds
    while True:
        alarms.set_timer(table)
        table.now = max(min(table.match.due or end, end), table.now)
        clocks.read(table)
        if table.match.due is None or table.match.due > end:
            return
        alarms.tick(table)
