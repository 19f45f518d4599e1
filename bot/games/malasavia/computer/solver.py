"""Exact play in the ending of a match of two, by alpha-beta search over every legal turn."""

from collections.abc import Iterator

from bot.core.solving import Line, OutOfSteps
from bot.games.malasavia.computer.ground import spots
from bot.games.malasavia.computer.instinct import Play
from bot.games.malasavia.computer.table import Table
from bot.games.malasavia.state import State

STEPS = 30_000
# With more seeds and groups than this still to spend, those steps are nearly always too few.
_MOST_LEFT = 7
# Beyond any lead.
_FAR = 10_000

_Branches = tuple[tuple[int, int], ...]


def best_line(view: State, steps: int) -> Line | None:
    """A best line for both seats. None unless there are two, no die is left and the steps do."""
    if view.over:
        return ()
    table = Table(view)
    if view.seats != 2 or _may_roll(table):
        return None
    try:
        _, plays = _Search(steps).lead(table, -_FAR, _FAR)
    except OutOfSteps:
        return None
    return tuple(str(play.as_move(table.ground)) for play in plays)


def quick_line(view: State, effort: float) -> Line | None:
    """`best_line` for a search that has other means: it gives up at once where it is hopeless."""
    left = sum(player.seeds + len(player.groups) for player in view.players)
    return best_line(view, int(effort * STEPS)) if view.over or left <= _MOST_LEFT else None


def moves(view: State) -> list[str]:
    """Every legal move, one for each different result. No die may be left."""
    table = Table(view)
    return [str(play.as_move(table.ground)) for play, _ in _turns(table)]


def _may_roll(table: Table) -> bool:
    boxes = map(table.ground.sheet.box, table.boxes)
    return any(
        seeds and (slots or not box.needs_slot)
        for box in boxes
        if box.random
        for seeds, slots in zip(table.seeds, table.slots, strict=True)
    )


class _Search:
    """A step is one turn tried."""

    def __init__(self, steps: int) -> None:
        self._steps = steps

    def lead(self, table: Table, least: int, most: int) -> tuple[int, tuple[Play, ...]]:
        """The first seat's final lead, and its line. Only a bound, if not within these two."""
        if table.over:
            return table.points[0] - table.points[1], ()
        sign = -1 if table.mover else 1
        best = -sign * _FAR
        best_plays: tuple[Play, ...] = ()
        for play, after in self._ordered(table, sign):
            lead, plays = self.lead(after, least, most)
            if sign * lead > sign * best:
                best, best_plays = lead, (play, *plays)
                least, most = (max(least, lead), most) if sign > 0 else (least, min(most, lead))
                if least >= most:
                    break
        if best_plays:
            return best, best_plays
        # The forest only fills up, so a player with no legal turn never has one again.
        table = table.copy()
        table.retire()
        table.end_turn()
        return self.lead(table, least, most)

    def _ordered(self, table: Table, sign: int) -> Iterator[tuple[Play, Table]]:
        """Turns that end the game as they come, since one may settle it; then the best first."""
        others = []
        for play, after in _turns(table):
            self._steps -= 1
            if self._steps < 0:
                raise OutOfSteps
            if after.over:
                yield play, after
            else:
                others.append((play, after))
        yield from sorted(others, key=lambda turn: sign * (turn[1].points[1] - turn[1].points[0]))


def _turns(table: Table) -> Iterator[tuple[Play, Table]]:
    """Each legal turn, with the table after it."""
    for sow, trade, begun in _seed_actions(table):
        for extend, extended in _extensions(begun).items():
            groups = extended.groups[table.mover]
            for grow, grown in _growths(extended, max(groups, default=0), (), {}):
                if len(grow) in groups or (not grow and (begun is not table or table.turn_open)):
                    after = grown.copy()
                    if grow:
                        after.spend_group(len(grow))
                    after.end_turn()
                    yield Play(sow, trade, extend, grow), after


def _seed_actions(table: Table) -> Iterator[tuple[int | None, int | None, Table]]:
    """The spot sown or the box taken, if either, with the table after that."""
    yield None, None, table
    if table.turn_open or not table.seeds[table.mover]:
        return
    for spot in table.ground.sowable:
        if table.empty >> spot & 1:
            sown = table.copy()
            sown.sow(spot)
            yield spot, None, sown
    # Of equal boxes, one will do.
    boxes = {table.ground.sheet.box(number): number for number in reversed(table.boxes)}
    for box, number in boxes.items():
        if table.slots[table.mover] or not box.needs_slot:
            traded = table.copy()
            traded.trade(number)
            yield None, number, traded


def _extensions(table: Table) -> dict[tuple[int, ...], Table]:
    """One way to each outline that the arrows in hand can give, with the table after it."""
    ways: dict[tuple[int, ...], Table] = {(): table}
    if table.arrows is None:
        return ways
    for _ in range(table.arrows.amount):
        by_outline = {}
        for added, before in ways.items():
            for spot in spots(before.extensions(table.arrows.kind)):
                after = before.copy()
                after.outlines[table.mover] |= 1 << spot
                by_outline[after.outlines[table.mover]] = (*added, spot), after
        # Every order of the arrows runs out of room at the same outline.
        ways = dict(by_outline.values()) or ways
    return ways


def _growths(
    table: Table, most: int, grown: _Branches, passed_over: dict[int, int]
) -> Iterator[tuple[_Branches, Table]]:
    """Each set of up to `most` branches that adds to those grown, once.

    `passed_over` has, by tree, the spots whose sets have all been given already.
    """
    yield grown, table
    if len(grown) == most:
        return
    passed_over = passed_over.copy()
    for tree in table.trees[table.mover]:
        for spot in spots(table.buds(tree) & ~passed_over.get(tree, 0)):
            after = table.copy()
            after.grow(tree, spot)
            yield from _growths(after, most, (*grown, (tree, spot)), passed_over)
            passed_over[tree] = passed_over.get(tree, 0) | 1 << spot
