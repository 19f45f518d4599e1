"""Which sheet a lobby is on, and whether a match on it can be rated.

A sheet can be made so that its author cannot lose, or so that a seat decides the match. So one is
rated only if the server has saved it, and whoever saved it cannot spring it on people who sat down
to another. A match on any other is friendly.
"""

from collections.abc import Iterable

from bot.core.options import Options
from bot.core.sheets import SHEET
from bot.matches.sheets import saved
from bot.matches.table import Table
from bot.model.match import Kind, Match
from bot.model.sheets import SavedSheet
from bot.storage import sheets as stored
from bot.storage.file.session import Session


async def open_lobby(session: Session, table: Table) -> None:
    """Settle a new lobby's sheet. It notes today's defaults, so no later change can reach it."""
    match = table.match
    if table.game.sheets is None:
        return
    on_offer = await stored.saved_in(session, match.guild_id, match.game)
    if SHEET in match.options:
        _judge(match, rated=saved.holding(on_offer, match.options[SHEET]) is not None)
    # A rematch stays on the sheet that was played.
    elif not match.lobby.order:
        match.lobby.default_sheets = saved.defaults(on_offer)


def choose(table: Table, sheet: str | None, source: SavedSheet | None) -> None:
    """Put a lobby on a sheet, or with None on the game's own. `source` is the server's copy."""
    match = table.match
    match.options.pop(SHEET, None)
    if sheet is not None:
        match.options[SHEET] = sheet
    # The host of a rematch knows the seats, so they are drawn again.
    match.lobby.default_sheets, match.lobby.order = {}, []
    fair = source is not None and not is_sprung(source, match.host_id, table.user_ids)
    _judge(match, rated=sheet is None or fair)


def is_sprung(source: SavedSheet, chooser: int | None, seated: Iterable[int | None]) -> bool:
    """Whether the one who saved a sheet is choosing it after others have joined."""
    return source.user_id == chooser and any(user_id != chooser for user_id in seated)


def _judge(match: Match, *, rated: bool) -> None:
    match.lobby.own_sheet = not rated and match.guild_id is not None
    if match.lobby.own_sheet:
        match.kind = Kind.FRIENDLY


def expected_seats(table: Table) -> int:
    match = table.match
    return match.size or max(len(table.seats) + len(match.invited), min(table.game.seats))


def options(table: Table, seats: int | None = None) -> Options:
    """A lobby's options, with the default sheet for so many players, or for those expected."""
    match = table.match
    default = match.lobby.default_sheets.get(seats or expected_seats(table))
    return match.options | {SHEET: default} if default else match.options
