"""Leaving or ending a match at whatever stage it is, as a lobby or under way."""

from bot.matches.play import leaving
from bot.matches.start import lobby
from bot.matches.table import Table
from bot.model.events import Seating
from bot.model.match import Status


def resign(table: Table, user_id: int) -> None:
    """Leave a match at whatever stage it is. A lobby closes when its last person leaves."""
    if table.match.status is not Status.LOBBY:
        leaving.vacate(table, table.player(user_id), Seating.RESIGNED)
    else:
        lobby.leave(table, user_id)


def call_off(table: Table, *, by: int) -> None:
    """End a lobby or a match, on the word of whoever runs the server."""
    if table.match.status is Status.LOBBY:
        lobby.close(table)
    else:
        leaving.call_off(table, by=by)
