"""What each person earned in a match, and why, read from its log.

A gain comes only from a person's own moves, or from a rival's own leaving or lateness.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import median_low

from bot.core.game import Level
from bot.core.verdict import Verdict
from bot.matches import kinds
from bot.matches.log import moves_in_force
from bot.matches.table import Table
from bot.model.events import Ended, Moved, Seated, Seating
from bot.model.match import Status
from bot.model.results import NOWHERE, Earned, Outcome, Part, Placing, Result, Unrated, Why

_WHY = {
    Seating.RESIGNED: Why.RESIGNED,
    Seating.REPLACED: Why.SILENT,
    Seating.OUT_OF_TIME: Why.OUT_OF_TIME,
    Seating.STEPPED_IN: Why.STEPPED_IN,
    Seating.REMOVED: Why.REMOVED,
}


@dataclass(eq=False)
class _Person:
    """One person's part in a match, from when they first sat down."""

    sat: Seated
    # The moves in force that they made themselves, before any `why` befell them.
    moves: int = 0
    turn_times: list[int] = field(default_factory=list)
    why: Why | None = None
    # Most of the seat's moves are theirs, or it has none.
    own_play: bool = True
    # They made less than half of a whole match's moves.
    early: bool = False
    last: bool = False
    place: int = 1

    @property
    def began(self) -> bool:
        return self.sat.cause is Seating.START

    @property
    def forfeited(self) -> bool:
        """Whether they are last by their own doing. A substitute has nothing to lose."""
        return self.last and self.began and self.why is not Why.REMOVED


def of(table: Table) -> Outcome:
    """Work out an ended match's result. It reads no database, and changes nothing."""
    match, people = table.match, _people(table)
    verdict = _verdict(table, people)
    _place(people, verdict)
    unrated = _unrated(table, people)
    rated = len(table.seats) > 1 and unrated is None
    earned = [_earned(table, person, people, rated=rated) for person in people]
    result = Result(
        match_id=match.id,
        guild_id=match.guild_id or NOWHERE,
        game=match.game,
        verdict=verdict,
        rated=any(each.rated_against for each in earned),
        unrated=unrated,
    )
    numbered = enumerate(zip(people, earned, strict=True))
    return Outcome(result, [_placing(table, verdict, n, *each) for n, each in numbered])


def verdict_of(table: Table) -> Verdict:
    """How a match stands: by its stored result if it has one, whatever has become of the rules."""
    if table.outcome:
        return table.outcome.result.verdict
    return table.position.verdict


def conceded_to(table: Table) -> int | None:
    """The seat of the last person at the table, if the match ended because the others had left."""
    last = table.events[-1] if table.events else None
    return last.seat if isinstance(last, Ended) else None


def level_beaten(table: Table, verdict: Verdict) -> Level | None:
    """The strongest of the computers that began a match and finished behind its winner."""
    places = verdict.places or ()
    began = (e for e in table.events if isinstance(e, Seated) and e.cause is Seating.START)
    behind = [sat.level for sat in began if sat.level and places and places[sat.seat] > 1]
    return max(behind, key=list(Level).index, default=None)


def is_late(table: Table) -> bool:
    """Whether a daily try ended after its day, when its cards were public."""
    closes = kinds.closes_at(table.match)
    return closes is not None and table.match.active_at >= closes


def _people(table: Table) -> list[_Person]:
    """Each person who began the match, and each substitute who saw it out."""
    in_force = {id(moved) for moved in moves_in_force(table.events)}
    people: list[_Person] = []
    seated: dict[int, _Person] = {}
    for event in table.events:
        if isinstance(event, Moved) and (mover := seated.get(event.seat)):
            mover.moves += event.cause.own and id(event) in in_force and not mover.why
            mover.turn_times += [] if event.cause.computers_turn else [event.took]
        elif isinstance(event, Seated) and event.cause in _WHY:
            person = seated.pop(event.seat) if event.cause.vacates else seated[event.seat]
            person.why = person.why or _WHY[event.cause]
        elif isinstance(event, Seated) and event.cause.seats_someone and not event.level:
            # Someone who comes back is the same person, and so stays last.
            back = (each for each in people if event.user_id and each.sat.user_id == event.user_id)
            seated[event.seat] = person = next(back, None) or _Person(event)
            people += [] if person in people else [person]
    people = [person for person in people if person.began or person in seated.values()]
    for person in people:
        _judge(table, person)
    return people


def _judge(table: Table, person: _Person) -> None:
    """Settle whether a person's play was their own, and whether they are placed last."""
    position, seat = table.position, person.sat.seat
    seats_moves = position.movers.count(seat)
    person.own_play = 2 * person.moves > seats_moves or not seats_moves
    person.early = 2 * person.moves < table.game.rules.turns(position.state)
    person.last = person.why is not None
    if person.last or len(table.seats) == 1:
        return
    played_out = position.to_move is None
    if played_out and table.seats[seat].level:
        person.why = Why.OUT_OF_TIME
    elif not person.own_play:
        person.why = Why.FEW_MOVES
    person.last = played_out and person.why is not None


def _verdict(table: Table, people: Sequence[_Person]) -> Verdict:
    """The game's verdict, with the seats that nobody earned moved to the last place."""
    verdict, seats = table.position.verdict, range(len(table.seats))
    if table.match.status is not Status.FINISHED:
        return verdict
    order = verdict.places or [1 if seat == conceded_to(table) else 2 for seat in seats]
    held = {person.sat.seat for person in people if not person.last}
    held |= {*seats} - {person.sat.seat for person in people}
    places = (
        1 + sum(order[other] < order[seat] for other in held) if seat in held else len(seats)
        for seat in seats
    )
    return replace(verdict, places=tuple(places))


def _place(people: Sequence[_Person], verdict: Verdict) -> None:
    """Those who are last come after all the seats, and those who forfeited after the rest."""
    after_seats = len(verdict.scores) + 1
    excused = any(person.last and not person.forfeited for person in people)
    for person in people:
        if person.last:
            person.place = after_seats + (person.forfeited and excused)
        elif verdict.places:
            person.place = verdict.places[person.sat.seat]


def _unrated(table: Table, people: Sequence[_Person]) -> Unrated | None:
    """Why a match of several seats can move no rating."""
    if len(table.seats) == 1:
        return None
    if not kinds.policy(table.match).rated:
        return Unrated.FRIENDLY
    if sum(person.began for person in people) < len(table.seats):
        return Unrated.COMPUTER
    chose = any(person.why in (Why.RESIGNED, Why.STEPPED_IN) for person in people)
    return None if chose or any(person.moves for person in people) else Unrated.NO_MOVES


def _earned(table: Table, person: _Person, people: Sequence[_Person], *, rated: bool) -> Earned:
    others = {number: other for number, other in enumerate(people) if other is not person}
    played_out = table.position.to_move is None
    # Scores decide only between those who both played the match to its end.
    met = [n for n, other in others.items() if played_out and not (person.last or other.last)]
    gains = person.own_play and (not person.last or person.why is Why.REMOVED)
    outlasted = [n for n, other in others.items() if gains and other.forfeited]
    if person.forfeited:
        against = [n for n, other in others.items() if other.began]
    else:
        against = [*met, *(n for n in outlasted if person.moves and not others[n].early)]
    return Earned(
        own_moves=person.moves,
        why=person.why,
        early=rated and person.forfeited and person.early,
        beat=(*(n for n in met if others[n].place > person.place), *outlasted),
        tied=tuple(n for n in met if others[n].place == person.place),
        rated_against=tuple(against) if rated else (),
    )


def _placing(
    table: Table, verdict: Verdict, number: int, person: _Person, earned: Earned
) -> Placing:
    match, position, sat = table.match, table.position, person.sat
    part = Part.SUBSTITUTE if not person.began else Part.LEFT if person.last else Part.STAYED
    scored = part is Part.STAYED and position.to_move is None
    all_own = person.moves == position.movers.count(sat.seat)
    unaided = scored and all_own and not (match.assisted or is_late(table))
    won = unaided and verdict.variant is not None and person.place == 1
    return Placing(
        match_id=match.id,
        number=number,
        guild_id=match.guild_id or NOWHERE,
        channel_id=NOWHERE if match.kind.personal else match.channel_id,
        game=match.game,
        solo=len(table.seats) == 1,
        finished_at=match.active_at,
        user_id=sat.user_id,
        name=sat.name,
        seat=sat.seat,
        part=part,
        place=person.place,
        score=verdict.scores[sat.seat] if scored else None,
        variant=verdict.variant if unaided else None,
        beaten=level_beaten(table, verdict) if won else None,
        turn=median_low(person.turn_times) if person.turn_times else None,
        earned=earned,
    )
