"""The position after a move, and what a player could count or try out in it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, reduce
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.games.malasavia import rules
from bot.games.malasavia.computer import solver
from bot.games.malasavia.computer.instinct import Instinct
from bot.games.malasavia.computer.judge import candidates
from bot.games.malasavia.computer.table import Table
from bot.games.malasavia.notation import Move, parse
from bot.games.malasavia.scoring import score
from bot.games.malasavia.sheet import DIE
from bot.games.malasavia.state import State, Turn

# How many turns are tried in looking for one that could follow.
_TRIES = 120
# The share of its usual steps that the solver is given, since a reader is waiting.
_EFFORT = 0.2


class Sequel(NamedTuple):
    """A move that could follow, with the points that it wins and those that rivals lose by it."""

    before: State
    move: Move
    wins: int
    takes: int

    @property
    def swing(self) -> int:
        return self.wins + self.takes

    @property
    def cells(self) -> tuple[Cell, ...]:
        return cells_of(self.move)


@dataclass(frozen=True)
class Outcome:
    view: State
    written: str

    @cached_property
    def state(self) -> State:
        """No die is rolled in it, and the mover is still the same."""
        return rules.preview(self.view, parse(self.written))

    @property
    def turn(self) -> Turn:
        return self.state.turns[-1]

    @cached_property
    def itself(self) -> Sequel:
        return _played(self.view, self.turn.move)

    @cached_property
    def sequels(self) -> list[list[Sequel]]:
        """For each seat, good moves that it would have if it moved next, the best first."""
        return [_sequels(self._for(seat)) for seat in range(self.view.seats)]

    def tried(self, seat: int, moves: Iterable[Move]) -> list[Sequel]:
        """Those of some moves that a seat could play next."""
        found = []
        for move in moves:
            with suppress(IllegalMove):
                found.append(_played(self._for(seat), move))
        return found

    @cached_property
    def middling_roll(self) -> tuple[Turn, Sequel] | None:
        """After a random trade, a roll that is neither lucky nor unlucky, and how the turn ends."""
        found = []
        for die in DIE:
            rolled = rules.apply(replace(self.view, dice=(*self.view.dice, die)), self.written)
            found += [(rolled.turns[-1], best) for best in _sequels(rolled)[:1]]
        found.sort(key=lambda each: each[1].swing)
        return found[(len(found) - 1) // 2] if found else None

    @cached_property
    def ending(self) -> tuple[tuple[str, ...], State] | None:
        """Best play for both seats and where it ends, if the solver finds that quickly."""
        if self.state.turn_open:
            return None
        after = rules.apply(self.view, self.written)
        line = solver.quick_line(after, _EFFORT)
        return (line, reduce(rules.apply, line, after)) if line else None

    @cached_property
    def heights(self) -> list[Cell]:
        """In each column, the mover's highest cell, grown or in reach, if it tops all rivals'."""
        tops = [
            dict(sorted(reach.union(*(tree.branches for tree in self.state.forest.trees_of(seat)))))
            for seat, reach in enumerate(self.reaches)
        ]
        own = tops.pop(self.view.mover)
        return [
            Cell(column, row)
            for column, row in own.items()
            if all(row > rival.get(column, -1) for rival in tops)
        ]

    @cached_property
    def winnable(self) -> list[Cell]:
        """In each column whose light the mover has or could grow to, the cell to hold it."""
        forest, seat = self.state.forest, self.view.mover
        lowest = {
            cell.column: cell
            for cell in sorted(self.reaches[seat], reverse=True)
            if cell.column not in forest.lit or cell.row > forest.lit[cell.column].row
        }
        held = {column: top for column, top in forest.lit.items() if forest.lit_by(column) == seat}
        return sorted((lowest | held).values())

    @cached_property
    def reaches(self) -> list[set[Cell]]:
        """For each seat, the empty cells to which it could grow with its branches in hand."""
        state = self.state
        reaches: list[set[Cell]] = [set() for _ in state.players]
        for tree in state.forest.trees:
            player = state.players[tree.seat]
            outline = (tree.seed.shifted(*offset) for offset in player.outline)
            free = set(filter(state.sheet.in_forest, outline)).difference(state.forest.tree_at)
            buds = free & tree.connected
            for _ in range(sum(player.groups)):
                reaches[tree.seat] |= buds
                free -= buds
                buds = {side for bud in buds for side in bud.sides() if side in free}
        return reaches

    def _for(self, seat: int) -> State:
        return replace(self.state, mover=seat)


def cells_of(move: Move) -> tuple[Cell, ...]:
    """The cells of the forest that a move fills."""
    return (*([move.sow] if move.sow else []), *(branch.cell for branch in move.grow))


def _sequels(state: State) -> list[Sequel]:
    """The best few moves that need no die. Of equal ones, those that spend least come first."""
    table, seat = Table(state), state.mover
    found = [c for c in candidates(table, Instinct(Random(0)), _TRIES) if not c.table.rolling]
    found.sort(
        key=lambda c: (
            sum(c.table.points) - 2 * c.table.points[seat],
            c.table.seeds[seat] < table.seeds[seat],
            len(c.play.grow),
        )
    )
    return [_played(state, each.play.as_move(table.ground)) for each in found[:3]]


def _played(state: State, move: Move) -> Sequel:
    after = rules.preview(state, move)
    gains = [score(after, seat).total - score(state, seat).total for seat in range(state.seats)]
    return Sequel(state, move, gains[state.mover], gains[state.mover] - sum(gains))
