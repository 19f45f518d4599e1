"""The values of moves, for a review.

One search names the best few moves. Then each of those, and each move that is asked about, has a
search of its own, all of one length and from one seed. So no move gains by having been a favourite.
An ending that the solver can finish is valued exactly instead.
"""

from collections.abc import Hashable, Sequence
from functools import reduce
from random import Random

from bot.core.analysis import Value, Values
from bot.games.malasavia import rules
from bot.games.malasavia.computer.instinct import Instinct
from bot.games.malasavia.computer.search import margin, outlook, ranked_plays
from bot.games.malasavia.computer.solver import quick_line
from bot.games.malasavia.computer.table import Table
from bot.games.malasavia.notation import parse
from bot.games.malasavia.state import State

_ALTERNATIVES = 3
_STEPS_TO_FIND = 500_000
_STEPS_TO_VALUE = 300_000
# A sheet that gives each player more seeds and groups than this gets shorter searches.
_USUAL_SUPPLY = 14


def values(view: State, moves: Sequence[str], seed: int, effort: float = 1) -> Values:
    """`effort` scales the length of the searches."""
    sheet, table = view.sheet, Table(view)
    effort *= min(1, _USUAL_SUPPLY / (sheet.seeds + len(sheet.groups) + sheet.group_slots))
    if line := quick_line(view, effort):
        best = [line[0]]
    else:
        plays = ranked_plays(table, Instinct(Random(seed)), int(effort * _STEPS_TO_FIND))
        best = [str(play.as_move(table.ground)) for play in plays[:_ALTERNATIVES]]
    results = {move: _result_of(view, move) for move in (*best, *moves)}
    found: dict[Hashable, Value] = {}
    for move, result in results.items():
        if result not in found:
            found[result] = _value(view, move, seed, effort)
    return {move: found[result] for move, result in results.items()}


def _result_of(view: State, text: str) -> Hashable:
    """The same for moves that differ only in their order, or in which of two equal boxes."""
    turn = rules.preview(view, parse(text)).turns[-1]
    return turn.move.sow, turn.gained, frozenset(turn.move.extend), frozenset(turn.move.grow)


def _value(view: State, text: str, seed: int, effort: float) -> Value:
    move, seat = parse(text), view.mover
    if move.trade is not None and view.sheet.box(move.trade).random:
        # The view has no die for it, and the search tries all six.
        table = Table(view)
        table.trade(move.trade)
    else:
        after = rules.apply(view, text)
        if (line := quick_line(after, effort)) is not None:
            points = rules.verdict(reduce(rules.apply, line, after)).scores
            return Value(points[seat], margin(points, seat))
        table = Table(after)
    return outlook(table, seat, Instinct(Random(seed)), int(effort * _STEPS_TO_VALUE))
