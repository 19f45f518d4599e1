"""A move in the making, one pick at a time. Only picks that can end in a legal move are offered.

The picks of `trade 7 extend b3 a3 grow h5 g5@h3` are `trade 7 b3 a3 h5 g5 @h3`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, partial
from typing import TypeAlias

from bot.core.cells import Cell
from bot.games.malasavia import actions
from bot.games.malasavia.actions import has_room
from bot.games.malasavia.forest import Tree
from bot.games.malasavia.notation import DONE, Branch, Move
from bot.games.malasavia.rules import can_grow
from bot.games.malasavia.state import State

_Picks: TypeAlias = dict[str, Callable[[], "HalfMove"]]


class Asking(Enum):
    ACTION = auto()
    SEED = auto()
    BOX = auto()
    ARROW = auto()
    BRANCH = auto()
    TREE = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class HalfMove:
    # With the picks so far carried out. The group is not spent, and nothing is claimed.
    state: State
    asking: Asking = Asking.ACTION
    # It names a branch's tree only where the rules require that.
    move: Move = DONE
    # The cell of a branch that two trees could take, until one is picked.
    contested: Cell | None = None

    @property
    def legal(self) -> bool:
        """Whether the move could end here."""
        if self.asking is not Asking.BRANCH:
            return self.asking is Asking.NOTHING
        if self.move.grow:
            return len(self.move.grow) in self.state.player.groups
        return self.move != DONE

    @property
    def missing(self) -> int:
        """How many more branches would make the next larger group; 0 if there is none."""
        placed = len(self.move.grow)
        return next((size - placed for size in self.state.player.groups if size > placed), 0)

    @cached_property
    def offers(self) -> dict[str, "HalfMove"]:
        """Each pick on offer, and where it leads."""
        return {pick: follow() for pick, follow in self.picks.items()}

    @cached_property
    def picks(self) -> _Picks:
        """Like `offers`, but each pick is followed only on demand, for a search that needs few."""
        state = self.state
        match self.asking:
            case Asking.ACTION:
                return self._actions()
            case Asking.SEED:
                return {cell.name: partial(self._sow, cell) for cell in actions.sowing_cells(state)}
            case Asking.BOX:
                return {str(n): partial(self._trade, n) for n in actions.boxes_on_offer(state)}
            case Asking.ARROW:
                return {c.name: partial(self._extend, c) for c in actions.extension_cells(state)}
            case Asking.BRANCH:
                return self._branches()
            case Asking.TREE if self.contested:
                return self._trees(self.contested)
        return {}

    def _actions(self) -> _Picks:
        state = self.state
        if actions.extension_cells(state):
            return {"extend": partial(replace, self, asking=Asking.ARROW)}
        possible = (
            ("sow", Asking.SEED, actions.sowing_cells(state)),
            ("trade", Asking.BOX, actions.boxes_on_offer(state)),
            ("grow", Asking.BRANCH, can_grow(state)),
            ("done", Asking.NOTHING, state.turn_open),
        )
        return {pick: partial(replace, self, asking=ask) for pick, ask, can in possible if can}

    def _sow(self, cell: Cell) -> "HalfMove":
        return HalfMove(actions.sow(self.state, cell), Asking.BRANCH, Move(sow=cell))

    def _trade(self, box: int) -> "HalfMove":
        state = actions.trade(self.state, box)
        asking = Asking.NOTHING if state.turn_open else _after_arrow(state)
        return HalfMove(state, asking, Move(trade=box))

    def _extend(self, cell: Cell) -> "HalfMove":
        state = actions.extend(self.state, cell)
        move = replace(self.move, extend=(*self.move.extend, cell))
        return HalfMove(state, _after_arrow(state), move)

    def _branches(self) -> _Picks:
        buds = actions.buds(self.state) if self.missing else {}
        # With a bud for every missing branch, no choice can spoil the group.
        roomy = len(buds) >= self.missing
        return {
            cell.name: (
                partial(replace, self, asking=Asking.TREE, contested=cell)
                if len(trees) > 1
                else partial(self._grow, trees[0], Branch(cell))
            )
            for cell, trees in buds.items()
            if roomy or any(self._leaves_room(tree, cell) for tree in trees)
        }

    def _trees(self, cell: Cell) -> _Picks:
        return {
            f"@{tree.seed.name}": partial(self._grow, tree, Branch(cell, tree.seed))
            for tree in actions.buds(self.state)[cell]
            if self._leaves_room(tree, cell)
        }

    def _leaves_room(self, tree: Tree, cell: Cell) -> bool:
        return has_room(actions.grow(self.state, tree, cell), self.missing - 1)

    def _grow(self, tree: Tree, branch: Branch) -> "HalfMove":
        state = actions.grow(self.state, tree, branch.cell)
        return HalfMove(state, Asking.BRANCH, replace(self.move, grow=(*self.move.grow, branch)))


def _after_arrow(state: State) -> Asking:
    return Asking.ARROW if actions.extension_cells(state) else Asking.BRANCH
