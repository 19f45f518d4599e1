"""Time banks: each seat at a league's table has a share of the season for all of its turns.

A bank runs while its player can move, whatever their quiet hours or time away. Only one runs at a
time, so a table that nothing holds up ends by the season's close.
"""

from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.play import clocks, leaving, pings
from bot.matches.table import Table
from bot.model.events import Seating
from bot.model.match import Seat
from bot.model.notices import PingReason

# The first warning comes with a quarter of the bank left, or this much if that is less.
_FIRST_WARNING = 3 * DAY
# Each later one comes with a sixth as much left as the last, down to this.
_LAST_WARNING = HOUR
# How long a table that has stopped can keep its season open, for its players to mend it.
_TO_MEND = DAY


def add(seat: Seat, seconds: int) -> None:
    seat.bank = (seat.bank or 0) + seconds
    seat.low_bank = min(seat.bank // 4, _FIRST_WARNING)


def run_out(table: Table) -> None:
    if seat := table.mover:
        leaving.vacate(table, seat, Seating.OUT_OF_TIME)


def warning_at(table: Table) -> int | None:
    seat, ends = table.mover, clocks.bank_ends(table)
    if seat is None or ends is None or not seat.low_bank:
        return None
    return clocks.in_time(table, ends - seat.low_bank, ends)


def warn(table: Table) -> None:
    """Ping the mover, once for all the warnings that are due."""
    while (seat := table.mover) and (due := warning_at(table)) is not None and due <= table.now:
        seat.low_bank = seat.low_bank // 6 if seat.low_bank // 6 >= _LAST_WARNING else 0
    clocks.remind(table, PingReason.BANK)


def time_needed(table: Table) -> int:
    """Say how much longer a table may go on. One that has long been stopped has no claim."""
    if table.halt or (pings.awaited(table) and clocks.bank_ends(table) is None):
        return max(_TO_MEND - table.match.clock.held, 0)
    return max(sum(seat.bank or 0 for seat in table.seats if seat.user_id), MINUTE)
