"""Holding each match's summary against its log, and rebuilding it from there."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from bot.matches.log import DamagedMatch, moves_in_force
from bot.matches.play import clocks, turns
from bot.matches.scores import earnings, ratings
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.events import Ended, Ending, Seated, Seating
from bot.model.match import Seat, Status
from bot.model.results import Outcome
from bot.storage import matches, outbox, preferences, results, upkeep
from bot.storage.file.session import Session

_NEVER_DEALT = (Status.LOBBY, Status.CANCELLED, Status.EXPIRED)


@dataclass
class Findings:
    matches: int = 0
    # By match: why it cannot be replayed.
    damaged: dict[str, str] = field(default_factory=dict)
    # By match: the parts of its summary that its log contradicts.
    astray: dict[str, list[str]] = field(default_factory=dict)
    # The matches whose stored results are not what their logs earn.
    unearned: list[str] = field(default_factory=list)


async def examine(store: Store) -> Findings:
    """Replay every match, changing nothing. Safe while the bot runs."""
    findings = Findings()
    async with store.database.reading() as session:
        for match_id in await upkeep.match_ids(session):
            findings.matches += 1
            try:
                table = await _as_stored(store, session, match_id)
                if wrong := _rebuild(table):
                    findings.astray[match_id] = wrong
                elif not _is_earned(table):
                    findings.unearned.append(match_id)
            except DamagedMatch as error:
                findings.damaged[match_id] = str(error)
    return findings


async def mend(store: Store, astray: Sequence[str], discarded: Sequence[str]) -> None:
    """Rebuild these summaries and then every rating, and remove matches that are past mending."""
    async with store.writing() as session:
        for match_id in discarded:
            await upkeep.discard(session, match_id)
        for match_id in astray:
            table = await _as_stored(store, session, match_id)
            _rebuild(table)
            clocks.restart(table)
            await upkeep.drop_notices_after(session, match_id, len(table.events))
            await outbox.release(session, match_id, table.now)
            if table.match.status.under_way:
                # The buttons in its thread may be for the wrong turn.
                turns.post_again(table, caller_id=0)
            await store.save(session, table, logged=len(table.events))
        await ratings.rebuild(session)


async def _as_stored(store: Store, session: Session, match_id: str) -> Table:
    """Load a match without trusting its summary. Raises DamagedMatch."""
    if await upkeep.log_has_gaps(session, match_id):
        raise DamagedMatch(f"match {match_id} has lost an event of its log")
    try:
        match = await matches.load(session, match_id)
        assert match is not None
        table = store.new_table(match)
        table.seats = await matches.seats(session, match_id)
        table.events = await matches.log(session, match_id)
        table.people = await preferences.people_at(session, match_id)
        table.outcome = await results.outcome(session, match_id)
    except (msgspec.DecodeError, LookupError) as error:
        raise DamagedMatch(f"match {match_id} cannot be read: {error!r}") from error
    return table


def _rebuild(table: Table) -> list[str]:
    """Make the summary follow from the log, and name what that changed. Raises DamagedMatch."""
    match = table.match
    if match.status in _NEVER_DEALT and not table.events:
        return []
    before = _summary(table)
    table.seats = _seats(table)
    position = table.position
    if position.movers != tuple(moved.seat for moved in moves_in_force(table.events)):
        raise DamagedMatch(f"match {match.id} has a move from a seat that was not to move")
    for seat, score in zip(table.seats, position.verdict.scores, strict=True):
        seat.score = score
    match.seq = max(
        seq
        for seq, event in enumerate(table.events, 1)
        if not isinstance(event, Seated) or event.cause is Seating.START
    )
    match.status = _status(table)
    match.mover = position.to_move if match.status.under_way else None
    return [name for name, value in _summary(table).items() if value != before[name]]


def _is_earned(table: Table) -> bool:
    """Whether a stored result is what the log earns, as far as that can still be told."""
    stored = table.outcome
    if stored is None or not all(placing.earned for placing in stored.placings):
        return True
    # Once erased, someone who came back to a seat cannot be told from a newcomer.
    seatings = (event for event in table.events if isinstance(event, Seated))
    if any(sat.cause is Seating.TOOK_OVER and sat.user_id is None for sat in seatings):
        return True
    return _awards(stored) == _awards(earnings.of(table))


def _awards(outcome: Outcome) -> object:
    people = [(p.user_id, p.part, p.place, p.score, p.variant, p.earned) for p in outcome.placings]
    return outcome.result.verdict.places, outcome.result.rated, people


def _summary(table: Table) -> dict[str, object]:
    return {
        "status": table.match.status,
        "seq": table.match.seq,
        "mover": table.match.mover,
        "scores": [seat.score for seat in table.seats],
        "seats": [(seat.number, seat.user_id, seat.level, seat.vacated) for seat in table.seats],
    }


def _seats(table: Table) -> list[Seat]:
    holders = {event.seat: event for event in table.events if isinstance(event, Seated)}
    drawn = [e.seat for e in table.events if isinstance(e, Seated) and e.cause is Seating.START]
    if len(holders) not in table.game.seats or drawn != list(range(len(holders))):
        raise DamagedMatch(f"match {table.match.id} has a log that does not fill its seats")
    stored = {(seat.number, seat.user_id): seat for seat in table.seats}
    seats = []
    for number, held in sorted(holders.items()):
        # The stored seat holds more than the log, such as time away, so it is kept if it has the
        # right player.
        fresh = Seat(number=number, user_id=held.user_id, name=held.name, active_at=table.now)
        seat = stored.get((number, held.user_id), fresh)
        seat.level, seat.vacated = held.level, held.cause.vacates
        seats.append(seat)
    return seats


def _status(table: Table) -> Status:
    ending = next((event.cause for event in table.events if isinstance(event, Ended)), None)
    if ending not in (None, Ending.CONCEDED):
        return Status.ABANDONED
    if ending or table.position.to_move is None:
        return Status.FINISHED
    return table.match.status if table.match.status.under_way else Status.PLAYING
