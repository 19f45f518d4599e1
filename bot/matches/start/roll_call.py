"""A live match starts only when all its players have just said that they are there."""

from bot.matches.durations import LIVE
from bot.matches.play import lobby_clock
from bot.matches.table import Table
from bot.model.match import Reason
from bot.model.notices import ShowLobby


def note_here(table: Table, user_id: int) -> None:
    if table.plays_live:
        table.match.lobby.here[user_id] = table.now


def under_way(table: Table) -> bool:
    return table.match.lobby.call is Reason.ROLL


def take(table: Table) -> bool:
    """Say whether the match may start. If not, call those who are missing, unless they were."""
    lobby = table.match.lobby
    missing = [each for each in table.user_ids if lobby.here.get(each, 0) < table.now - LIVE]
    if not (table.plays_live and missing):
        return True
    if not (under_way(table) and set(missing) <= set(lobby.missing)):
        lobby_clock.call(table, Reason.ROLL, missing)
    lobby.missing = missing
    table.tell(ShowLobby())
    return False


def call_off(table: Table) -> None:
    if under_way(table):
        table.match.lobby.call, table.match.lobby.missing = None, []
