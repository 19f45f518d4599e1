"""What the host may change about a lobby: its size, its pace, its options, and being friendly."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.core.errors import Refusal
from bot.matches.sheets import choosing
from bot.matches.start import lobby, roll_call
from bot.matches.table import Table
from bot.model.match import Kind, Match
from bot.model.notices import ShowLobby
from bot.model.sheets import SavedSheet


def sizes(table: Table) -> list[int]:
    """The table sizes that have room for everyone who is seated or invited."""
    taken = len(table.seats) + len(table.match.invited)
    return [size for size in table.game.seats if size >= taken]


def set_size(table: Table, host_id: int, size: int | None) -> None:
    with _changing(table, host_id) as match:
        if size is not None and size not in sizes(table):
            raise Refusal("size-too-small", least=min(sizes(table)))
        match.size = size


def set_pace(table: Table, host_id: int, pace: int | None) -> None:
    with _changing(table, host_id) as match:
        if pace != match.pace:
            match.pace, match.lobby.here, match.lobby.live_since = pace, {}, table.now


def set_friendly(table: Table, host_id: int, *, friendly: bool) -> None:
    with _changing(table, host_id) as match:
        if match.lobby.own_sheet and not friendly:
            raise Refusal("sheet-not-rated")
        match.kind = Kind.FRIENDLY if friendly else Kind.ORDINARY


def set_sheet(table: Table, host_id: int, sheet: str | None, source: SavedSheet | None) -> None:
    with _changing(table, host_id):
        choosing.choose(table, sheet, source)


def set_option(table: Table, host_id: int, name: str, value: str | None) -> None:
    """Set or unset an option. Earlier choices that the game refuses beside it give way."""
    with _changing(table, host_id) as match:
        options = {} if value is None else {name: value}
        table.game.dealer.check(options)
        for other, chosen in match.options.items():
            if other != name and _playable(table, options | {other: chosen}):
                options[other] = chosen
        match.options = options


def _playable(table: Table, options: dict[str, str]) -> bool:
    try:
        table.game.dealer.check(options)
    except Refusal:
        return False
    return True


@contextmanager
def _changing(table: Table, host_id: int) -> Iterator[Match]:
    lobby.require_host(table, host_id)
    yield table.match
    roll_call.call_off(table)
    roll_call.note_here(table, host_id)
    table.tell(ShowLobby())
