"""What time does to a lobby, and the calls that ask those seated to start it."""

from collections.abc import Iterable

from bot.matches.durations import DAY, HOUR
from bot.matches.play import pings
from bot.matches.table import Table
from bot.model.match import Lobby, Reason, Status
from bot.model.notices import PingReason, ShowLobby

LOBBY_LIFE = 7 * DAY
_LIVE_LIFE = HOUR
# For this long only the host may start the match.
_HOSTS_ALONE = DAY
_WARNING = DAY
# A warning that is late, because the bot was down, still leaves this long.
_LEAST_WARNING = 12 * HOUR


def due(table: Table) -> int | None:
    """Say when `tick` next has something to do."""
    match = table.match
    if match.status is not Status.LOBBY:
        return None
    if table.plays_live:
        return expires_at(table)
    if not match.lobby.anyone_starts:
        return match.created_at + _HOSTS_ALONE
    if match.lobby.warned_at is None:
        return match.created_at + LOBBY_LIFE - _WARNING
    return expires_at(table)


def expires_at(table: Table) -> int:
    match = table.match
    if table.plays_live:
        return max(match.created_at, match.lobby.live_since) + _LIVE_LIFE
    return max(match.created_at + LOBBY_LIFE, (match.lobby.warned_at or 0) + _LEAST_WARNING)


def tick(table: Table) -> None:
    """Take a lobby's next step: let anyone start it, warn that it will expire, or close it."""
    match, lobby = table.match, table.match.lobby
    table.tell(ShowLobby())
    if table.plays_live:
        close(table, Status.EXPIRED)
    elif not lobby.anyone_starts:
        lobby.anyone_starts = True
        guests = [user_id for user_id in table.user_ids if user_id != match.host_id]
        if guests and has_enough(table) and table.now < (due(table) or 0):
            call(table, Reason.ANYONE, guests)
    elif lobby.warned_at is None:
        lobby.warned_at = table.now
        call(table, Reason.EXPIRING, table.user_ids)
    else:
        close(table, Status.EXPIRED)


def has_enough(table: Table) -> bool:
    return len(table.seats) in table.game.seats


def call(table: Table, reason: Reason, user_ids: Iterable[int]) -> None:
    """Have a call posted in place of the last, when the lobby is next shown."""
    lobby = table.match.lobby
    lobby.call, lobby.pings = reason, list(pings.call(table, user_ids, PingReason.NEWS))
    lobby.calls += 1


def close(table: Table, status: Status) -> None:
    """Forget all about the lobby, except the call that is still to be taken down."""
    match = table.match
    match.status, match.invited, match.lobby = status, [], Lobby(posted=match.lobby.posted)
