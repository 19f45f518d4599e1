"""Playing on from a reviewed position, against the computer and for nothing."""

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.core.position import Position
from bot.matches.start import admission, starting
from bot.matches.store import Store
from bot.matches.table import Table, User
from bot.model.match import Kind, Match, Seat
from bot.storage import reviews
from bot.storage.file.session import Session

MOST_RUNNING = 3


async def check(store: Store, user_id: int) -> None:
    """Check that a person may start another practice match. Raises Refusal."""
    async with store.database.reading() as session:
        await _require_room(session, user_id)


def match_like(store: Store, original: Table, user_id: int, language: str, title: str) -> Match:
    """A practice match with the original's game and options. The caller gives it a DM."""
    return Match(
        id=store.new_id(),
        game=original.match.game,
        options=dict(original.match.options),
        language=language,
        kind=Kind.PRACTICE,
        title=title,
        host_id=user_id,
        created_at=store.now(),
        guild_id=None,
        channel_id=0,
    )


async def start(
    store: Store, match: Match, player: User, original: Table, position: Position, number: int
) -> Table:
    """Start a practice match from a position, in the seat with this number. Raises Refusal.

    In the other seats a computer keeps its level, and `normal` stands in for a person.
    """
    seats = [
        Seat(number=seat.number, user_id=player.id, name=player.name)
        if seat.number == number
        else Seat(number=seat.number, level=(not seat.user_id and seat.level) or Level.NORMAL)
        for seat in original.seats
    ]
    async with store.writing() as session:
        await _require_room(session, player.id)
        table = await starting.start(
            store, session, match, seats, original.match.setup, position.moves
        )
        await reviews.note_practice(session, match.id, table.match.seq)
    return table


async def _require_room(session: Session, user_id: int) -> None:
    await admission.require_room(session, user_id)
    if await reviews.count_practising(session, user_id) >= MOST_RUNNING:
        raise Refusal("practice-limit", limit=MOST_RUNNING)
