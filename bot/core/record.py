"""The record: a whole match as one JSON file."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from bot.core.errors import UnusableRecord
from bot.core.game import AnyGame, Setup
from bot.core.position import Position

FORMAT = 1
MOST_BYTES = 1_000_000
_DEEPEST = 20
_TOO_DEEP = f"the JSON is nested more than {_DEEPEST} levels deep"


class Handover(msgspec.Struct, frozen=True):
    """From this index into the moves on, a seat's moves are another player's."""

    move: int
    seat: int
    player: str


class Leaver(msgspec.Struct, frozen=True):
    """Someone who began in a seat, and is placed last for leaving it."""

    seat: int
    player: str


class SeatChange(msgspec.Struct, frozen=True):
    """Something that befell a seat before the move at this index, and who held it afterwards."""

    move: int
    seat: int
    cause: str
    player: str


class Award(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one person was given. Rivals are named by their indexes among the awards."""

    seat: int
    player: str
    place: int
    why: str | None = None
    beat: tuple[int, ...] = ()
    tied: tuple[int, ...] = ()
    rating_change: int | None = None
    # The score counts for means, records and the daily deal's board.
    unaided: bool = False


class History(msgspec.Struct, frozen=True, omit_defaults=True):
    """Who really played, and what came of it: enough to check that a result was earned."""

    kind: str
    assisted: bool = False
    # The seats that began with the computer, and the indexes of the moves that it made.
    computers: tuple[int, ...] = ()
    by_computer: tuple[int, ...] = ()
    seat_changes: tuple[SeatChange, ...] = ()
    # Why the match stopped before its last move.
    ending: str | None = None
    # By seat, in a finished match.
    places: tuple[int, ...] | None = None
    awards: tuple[Award, ...] = ()


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    format: int
    game: str
    players: tuple[str, ...]
    setup: Setup
    moves: tuple[str, ...]
    handovers: tuple[Handover, ...] = ()
    # The seat of the last person at the table, if the match ended because the others had left.
    conceded_to: int | None = None
    leavers: tuple[Leaver, ...] = ()
    history: History | None = None


def read(data: bytes) -> Record:
    """Raises UnusableRecord, with one line that names the cause."""
    document = _document(data)
    if not isinstance(document, dict):
        raise UnusableRecord("a record is a JSON object, and this file holds something else")
    # Another format may have other fields, so this fault comes before theirs.
    if type(found := document.get("format")) is int and found != FORMAT:
        raise UnusableRecord(f"unknown format {found}: this version reads format {FORMAT}")
    try:
        # Through JSON again, since msgspec refuses what Python lets in, such as half a character.
        return msgspec.json.decode(json.dumps(document), type=Record)
    except msgspec.DecodeError as error:
        raise UnusableRecord(f"a field is missing or has the wrong type: {error}") from None


def write(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"


def record_of(position: Position, players: Iterable[str]) -> Record:
    """The match so far, without anything that is still secret."""
    game = position.game
    setup = game.dealer.setup_of(position.view)
    return Record(FORMAT, game.name, tuple(map(str, players)), setup, position.moves)


def start_of(record: Record, games: Mapping[str, AnyGame]) -> Position:
    """The position before the record's first move. Raises UnusableRecord."""
    game = games.get(record.game)
    if game is None:
        raise UnusableRecord(f"unknown game {record.game[:40]!r}: try {' or '.join(games)}")
    seats = len(record.players)
    if seats not in game.seats:
        takes = f"{game.seats[0]} to {game.seats[-1]}"
        raise UnusableRecord(f"there are {seats} players, but {game.name} takes {takes}")
    named = [("handovers", handover.seat) for handover in record.handovers]
    named += (("leavers", leaver.seat) for leaver in record.leavers)
    for key, seat in (*named, ("conceded_to", record.conceded_to or 0)):
        if seat not in range(seats):
            raise UnusableRecord(f"{key} names seat {seat}, but the seats are 0 to {seats - 1}")
    places = record.history.places if record.history else None
    if places is not None and (len(places) != seats or not {*places} <= {*range(1, seats + 1)}):
        raise UnusableRecord(f"places must give each of the seats a place from 1 to {seats}")
    return Position.start(game, record.setup, seats)


def _document(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise UnusableRecord("the file is over 1 MB, which is too large for a record")
    try:
        document = json.loads(data)
    except RecursionError:
        raise UnusableRecord(_TOO_DEEP) from None
    except ValueError as error:
        raise UnusableRecord(f"the file is {_fault(error)}") from None
    if _is_too_deep(document):
        raise UnusableRecord(_TOO_DEEP)
    return document


def _fault(error: ValueError) -> str:
    """What is wrong with a file that is not JSON, as the end of a sentence."""
    match error:
        case UnicodeDecodeError() if error.reason.startswith(("unexpected end", "truncated")):
            return "cut short, in the middle of a character"
        case UnicodeDecodeError():
            return f"not UTF-8 or UTF-16 text (byte {error.start})"
        case json.JSONDecodeError() if not error.doc.strip():
            return "empty"
        case json.JSONDecodeError() if error.pos == len(error.doc) or "Unterminated" in error.msg:
            return "cut short, in the middle of its JSON"
    return f"not valid JSON: {error}"


def _is_too_deep(document: Any) -> bool:
    level = [document]
    for _ in range(_DEEPEST):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    return any(isinstance(each, dict | list) for each in level)
