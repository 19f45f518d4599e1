"""A reminder to the mover on somebody's request, at most once a day for each turn."""

from bot.core.errors import Refusal
from bot.matches.durations import DAY
from bot.matches.play import pings
from bot.matches.table import Table
from bot.model.notices import Ping, PingReason


def awaited(table: Table) -> int | None:
    """The person whose move a running match is waiting for."""
    mover = table.mover
    return mover.user_id if mover and table.running and not table.computer_to_move else None


def nudge(table: Table) -> int:
    """Gives the time of the ping, which waits for quiet hours and time away. Raises Refusal.

    The caller checks who is asking.
    """
    user_id, clock = awaited(table), table.match.clock
    if user_id is None:
        raise Refusal("nobody-to-nudge")
    if clock.nudged_at is not None and table.now < clock.nudged_at + DAY:
        raise Refusal("nudged-already")
    clock.nudged_at = table.now
    ping = Ping(user_id, PingReason.REMINDER, table.match.seq)
    table.tell(ping)
    return pings.nudge_at(table, ping)
