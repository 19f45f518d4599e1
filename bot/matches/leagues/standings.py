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


def of(entrants: Sequence[Entrant], fixtures: Iterable[Fixture]) -> list[Line]:
    """By points, then head to head among those level on points, then margin."""
    lines = {entrant.number: Line(entrant) for entrant in entrants}
    beaten: Counter[tuple[int, int]] = Counter()
    for fixture in (each for each in fixtures if each.entrants[0] in lines):
        for number in fixture.entrants:
            lines[number].matches += 1
            lines[number].played += fixture.outcome is not None
        finishes = zip(fixture.entrants, fixture.outcome or (), strict=False)
        for (number, own), (rival, theirs) in permutations(finishes, 2):
            lines[number].margin += _margin(own, theirs)
            if own.place == theirs.place:
                lines[number].points += _FOR_A_TIE
            elif own.place < theirs.place:
                lines[number].points += _FOR_A_WIN
                beaten[number, rival] += 1

    def merit(number: int) -> tuple[int, int, int]:
        line = lines[number]
        level = (rival for rival, other in lines.items() if other.points == line.points)
        # Wins less losses, since those who are level may not have met equally often.
        head_to_head = sum(beaten[number, rival] - beaten[rival, number] for rival in level)
        return line.points, head_to_head, line.margin

    merits = {number: merit(number) for number in lines}
    for number, line in lines.items():
        line.place = 1 + sum(other > merits[number] for other in merits.values())
    return sorted(lines.values(), key=lambda line: line.place)


def champions(top_division: Sequence[Line]) -> list[Entrant]:
    """The best of those who saw the season out. Nobody wins without a point."""
    rivals = [line for line in top_division if line.points and not line.entrant.gone]
    return [line.entrant for line in rivals if line.place == rivals[0].place]


def _margin(own: Finish, theirs: Finish) -> int:
    """A leaver keeps a deficit, but not a lead."""
    lead = own.score - theirs.score
    return 0 if (own.left and lead > 0) or (theirs.left and lead < 0) else lead


# Two change places between divisions of at least this size, and one between smaller ones.
_LARGE = 6


def ladder(divisions: Sequence[Sequence[Line]]) -> list[list[Entrant]]:
    """The divisions after promotion and relegation. Leavers are at the foot of their own."""
    rungs = [sorted((line.entrant for line in lines), key=lambda e: e.gone) for lines in divisions]
    for upper, lower in pairwise(rungs):
        count = 2 if len(lower) >= _LARGE else 1
        upper[-count:], lower[:count] = lower[:count], upper[-count:]
    return rungs


def moves(divisions: Sequence[Sequence[Line]]) -> dict[int, int]:
    """By entrant's number: 1 for going up, -1 for going down, and 0 for staying."""
    return {
        entrant.number: entrant.division - division
        for division, entrants in enumerate(ladder(divisions))
        for entrant in entrants
    }
