"""The closing day, on which the computer finishes a table for everyone at it.

Waiting for that day must not pay. So the scores are never frozen as they stand, and the computer
plays weakly for those who held the table up and as well as it can for those who were kept waiting.
"""

import zlib

from bot.core.game import Level
from bot.matches.computer.thinker import RandomMove, Thinker
from bot.matches.log import moves_in_force
from bot.matches.play import leaving, turns
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.events import By, Ending
from bot.model.match import Seat
from bot.model.notices import TurnPost


def levels(table: Table) -> list[Level]:
    """By seat. To take an even share of the table's time, or more, is to have held it up."""
    taken = {seat.number: _time_taken(table, seat) for seat in table.seats if not seat.level}

    def level(seat: Seat) -> Level:
        slow = seat.timeouts or taken[seat.number] * len(taken) >= sum(taken.values())
        return Level.EASY if slow else Level.HARD

    return [seat.level or level(seat) for seat in table.seats]


def _time_taken(table: Table, seat: Seat) -> int:
    """Time away counts, though it stops a turn's clock, or a holiday would be a way to stall."""
    past = sum(moved.took for moved in moves_in_force(table.events) if moved.seat == seat.number)
    return past + seat.away_used + (table.match.clock.used if seat is table.mover else 0)


async def finish(store: Store, thinker: Thinker, match_id: str) -> None:
    """Does nothing if a move was made while the computer was thinking. Raises DamagedMatch."""
    seen = await store.look(match_id)
    if seen.match.post_id is None and not seen.position.moves:
        await _call_off(store, match_id)
        return
    position, by_seat, moves = seen.position, levels(seen), []
    while (mover := position.to_move) is not None:
        seed = zlib.crc32(f"{match_id}:{len(position.moves)}".encode())
        moves.append(await thinker.choose(seen.game, position.view, by_seat[mover], seed))
        position = position.after(moves[-1])
    async with store.change(match_id) as table:
        if table.match.seq != seen.match.seq or not table.match.status.under_way:
            return
        for seat in table.seats:
            seat.plan = None
        for move, number in zip(moves, position.movers[-len(moves) :], strict=True):
            by = By.CHANCE if isinstance(move, RandomMove) else By.COMPUTER
            turns.submit(table, table.seats[number], str(move), by)
        # Only the final post goes out, and it pings nobody: the league pings each player once.
        table.notices = [TurnPost(table.match.seq)]


async def _call_off(store: Store, match_id: str) -> None:
    """A table that Discord never showed to its players must not move their points or ratings."""
    async with store.change(match_id) as table:
        leaving.abandon(table, Ending.ADMIN)
