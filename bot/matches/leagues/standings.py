"""The standings, from the outcomes of the tables, and who goes up and down between divisions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

from bot.model.leagues import Entrant, Finish, Fixture

_FOR_A_WIN, _FOR_A_TIE = 2, 1


@dataclass
class Line:
    entrant: Entrant
    place: int = 1
    points: int = 0
    # Their score less each rival's, over all tables.
    margin: int = 0
    played: int = 0
    matches: int = 0
    # They have made a move of their own.
    moved: bool = False


def of(entrants: Sequence[Entrant], fixtures: Iterable[Fixture]) -> list[Line]:
    """Rank a division by points, then head to head among those level on points, then margin."""
    lines = {entrant.number: Line(entrant) for entrant in entrants}
    beaten: Counter[tuple[int, int]] = Counter()
    for fixture in (each for each in fixtures if each.entrants[0] in lines):
        for number in fixture.entrants:
            lines[number].matches += 1
            lines[number].played += fixture.outcome is not None
        outcome = fixture.outcome or ()
        for seat, other in permutations(range(len(outcome)), 2):
            number, rival = fixture.entrants[seat], fixture.entrants[other]
            line, points = lines[number], _points(outcome, seat, other)
            line.points += points
            line.moved |= outcome[seat].moved
            beaten[number, rival] += points == _FOR_A_WIN
            if points or _points(outcome, other, seat):
                line.margin += _margin(outcome[seat], outcome[other])

    def merit(number: int) -> tuple[int, ...]:
        line = lines[number]
        level = (rival for rival, other in lines.items() if other.points == line.points)
        # Wins less losses, since those who are level may not have met equally often.
        head_to_head = sum(beaten[number, rival] - beaten[rival, number] for rival in level)
        return not line.entrant.aside, line.points, head_to_head, line.margin

    merits = {number: merit(number) for number in lines}
    for number, line in lines.items():
        line.place = 1 + sum(other > merits[number] for other in merits.values())
    return sorted(lines.values(), key=lambda line: line.place)


def champions(top_division: Sequence[Line]) -> list[Entrant]:
    """Give the best of those who saw the season out. Nobody wins without a point and a move."""
    rivals = [line for line in top_division if line.points and line.moved and _vies(line.entrant)]
    return [line.entrant for line in rivals if line.place == rivals[0].place]


def _vies(entrant: Entrant) -> bool:
    return not (entrant.gone or entrant.aside)


def _points(outcome: Sequence[Finish], seat: int, other: int) -> int:
    own = outcome[seat]
    if own.beat is None:
        won, tied = own.place < outcome[other].place, own.place == outcome[other].place
    else:
        won, tied = other in own.beat, other in own.tied
    return _FOR_A_WIN * won + _FOR_A_TIE * tied


def _margin(own: Finish, theirs: Finish) -> int:
    """A leaver keeps a deficit, but not a lead."""
    lead = own.score - theirs.score
    return 0 if (own.left and lead > 0) or (theirs.left and lead < 0) else lead


# Two change places between divisions of at least this size, and one between smaller ones.
_LARGE = 6


def ladder(divisions: Sequence[Sequence[Line]]) -> list[list[Entrant]]:
    """Give the divisions after promotion and relegation. Leavers go down first, and never up."""
    rungs = [
        sorted((line.entrant for line in lines), key=lambda each: (each.aside, each.gone))
        for lines in divisions
    ]
    for upper, lower in pairwise(rungs):
        if count := going_up(lower):
            upper[-count:], lower[:count] = lower[:count], upper[-count:]
    return rungs


def going_up(division: Sequence[Entrant], without: Entrant | None = None) -> int:
    """Count those who go up from a lower division, and so also those who come down to it."""
    vying = sum(_vies(each) for each in division if each is not without)
    return min(2 if len(division) >= _LARGE else 1, vying)


def moves(divisions: Sequence[Sequence[Line]]) -> dict[int, int]:
    """By entrant's number: 1 for going up, -1 for going down, and 0 for staying."""
    return {
        entrant.number: entrant.division - division
        for division, entrants in enumerate(ladder(divisions))
        for entrant in entrants
    }
