"""When the thread of a match that has ended is archived. A server may have only so many open."""

from bot.matches import kinds
from bot.matches.durations import DAY
from bot.matches.table import Table
from bot.model.match import Status

# Long enough for everyone to see the result, and to talk it over.
_OPEN_AFTER_END = DAY


def ahead(table: Table) -> int | None:
    """The moment, if it is still to come."""
    moment = _moment(table)
    return moment if moment is not None and table.now < moment else None


def has_come(table: Table) -> bool:
    """True for one tick only, since the match then has no timer."""
    moment = _moment(table)
    return moment is not None and table.match.due is not None and table.now >= moment


def _moment(table: Table) -> int | None:
    match = table.match
    ended = match.status in (Status.FINISHED, Status.ABANDONED)
    in_thread = match.thread_id not in (None, match.channel_id) and not kinds.in_dm(match)
    return match.active_at + _OPEN_AFTER_END if ended and in_thread else None
