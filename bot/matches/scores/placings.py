"""Reading a finished match's log for who took part, and how each of them fared."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import median_low

from bot.core.verdict import Verdict
from bot.matches import kinds
from bot.matches.log import moves_in_force
from bot.matches.table import Table
from bot.model.events import Ended, Moved, Seated, Seating
from bot.storage.results import NOWHERE, Part, Placing, Result

MOVES_TO_BE_RATED = 2


def result_of(table: Table) -> Result:
    match = table.match
    return Result(
        match_id=match.id,
        guild_id=match.guild_id or NOWHERE,
        game=match.game,
        verdict=verdict_of(table),
        rated=_is_rated(table),
    )


def placings_of(table: Table, verdict: Verdict) -> list[Placing]:
    match, places, placings = table.match, verdict.places or (), []
    for number, (sat, part) in enumerate(_people(table)):
        left = part is Part.LEFT
        scored = part is Part.STAYED and table.position.to_move is None
        placings.append(
            Placing(
                match_id=match.id,
                number=number,
                guild_id=match.guild_id or NOWHERE,
                channel_id=NOWHERE if match.kind.personal else match.channel_id,
                game=match.game,
                solo=len(table.seats) == 1,
                finished_at=match.active_at,
                user_id=sat.user_id,
                name=sat.name if left else table.seats[sat.seat].name,
                seat=sat.seat,
                part=part,
                place=len(places) + 1 if left else places[sat.seat],
                score=verdict.scores[sat.seat] if scored else None,
                variant=verdict.variant if scored and is_unaided(table, sat.seat) else None,
                turn=_usual_turn(table, sat.user_id),
            )
        )
    return placings


def is_unaided(table: Table, seat: int) -> bool:
    """Whether a seat's score is its player's own work, and so may set a record or be ranked."""
    helped = any(m.seat == seat and m.cause.computers_turn for m in moves_in_force(table.events))
    return not (table.match.assisted or helped or is_late(table))


def is_late(table: Table) -> bool:
    """Whether a daily try ended after its day, when its cards were public."""
    closes = kinds.closes_at(table.match)
    return closes is not None and table.match.active_at >= closes


def conceded_to(table: Table) -> int | None:
    """The seat that won before the last move, because everyone else had left."""
    last = table.events[-1] if table.events else None
    return last.seat if isinstance(last, Ended) else None


def verdict_of(table: Table) -> Verdict:
    verdict, winner = table.position.verdict, conceded_to(table)
    if winner is None:
        return verdict
    return replace(verdict, places=tuple(1 if s.number == winner else 2 for s in table.seats))


def _is_rated(table: Table) -> bool:
    starters = _seatings(table, Seating.START)
    moves = Counter(moved.seat for moved in moves_in_force(table.events))
    return (
        kinds.policy(table.match).rated
        and len(starters) > 1
        and not any(sat.level for sat in starters)
        and all(moves[sat.seat] >= MOVES_TO_BE_RATED for sat in starters)
    )


def _people(table: Table) -> Iterator[tuple[Seated, Part]]:
    """Each person who began the match, and each newcomer who saw it out."""
    holders = {s.number: s.user_id for s in table.seats if s.user_id and not s.level}
    starters = [sat for sat in _seatings(table, Seating.START) if not sat.level]
    for sat in starters:
        stayed = sat.user_id is not None and holders.get(sat.seat) == sat.user_id
        yield sat, Part.STAYED if stayed else Part.LEFT
    # Leaving and coming back does not earn a substitute's protection.
    began = {sat.user_id for sat in starters}
    for sat in {sat.seat: sat for sat in _seatings(table, Seating.TOOK_OVER)}.values():
        if sat.seat in holders and sat.user_id not in began:
            yield sat, Part.SUBSTITUTE


def _seatings(table: Table, cause: Seating) -> list[Seated]:
    return [event for event in table.events if isinstance(event, Seated) and event.cause is cause]


def _usual_turn(table: Table, user_id: int | None) -> int | None:
    holders, times = {}, []
    for event in table.events:
        if isinstance(event, Seated):
            holders[event.seat] = event.user_id
        elif isinstance(event, Moved) and not event.cause.computers_turn:
            times += [event.took] if holders[event.seat] == user_id else []
    return median_low(times) if times and user_id else None
