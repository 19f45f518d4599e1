"""What the arrival of a turn's post, or of its ping, does to the turn's clock."""

from dataclasses import replace

from msgspec import structs

from bot.matches.play import clocks, pings
from bot.matches.table import Table
from bot.model.notices import Notice, TurnPost


def bears_on_clock(table: Table, notice: Notice) -> bool:
    return clocks.timed(table) and pings.is_for_this_turn(table, notice)


def note_arrival(table: Table, notice: Notice, *, with_board: bool = True) -> None:
    if not bears_on_clock(table, notice):
        return
    clock = table.match.clock
    if isinstance(notice, TurnPost):
        if with_board and clock.boardless:
            clock.used = clock.reminded = 0
            clock.warned = False
        clock.unposted = False
        clock.boardless = 0 if with_board else clock.boardless + 1
    elif clock.unpinged:
        clock.unpinged = False
        # The ping names the deadline, so no overdue reminder or warning need follow it.
        clock.reminded = max(clock.reminded, clock.used)
        warning = clocks.warning_at(table)
        clock.warned |= warning is not None and warning <= table.now


def as_it_arrives(table: Table, notice: Notice, *, with_board: bool = True) -> Table:
    """A copy to put a notice into words from, with the deadline that its arrival will set."""
    match = structs.replace(table.match, clock=structs.replace(table.match.clock), obstacle=None)
    shown = replace(table, match=match)
    note_arrival(shown, notice, with_board=with_board)
    match.deadline = clocks.deadline(shown)
    return shown
