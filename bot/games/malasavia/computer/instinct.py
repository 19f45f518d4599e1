"""Plausible turns, made without looking ahead. They are the search's candidates and playouts."""

from random import Random
from typing import NamedTuple

from bot.games.malasavia.computer.ground import Ground, spots
from bot.games.malasavia.computer.table import Table
from bot.games.malasavia.notation import Branch, Move
from bot.games.malasavia.sheet import Kind

# How often a turn spends a seed, how often that seed is sown, and how often a group follows.
_SPEND_SEED = 0.95
_SOW = 0.5
_GROW = 0.7
# The appeal of a box, for each of its branches or arrows.
_BOX_APPEAL = {Kind.GROUP: 0.6, Kind.UP: 0.25}
_OTHER_BOX_APPEAL = 0.25
_RANDOM_BOX_APPEAL = 1.0
# The appeal of each row of height, and of each point that a rival loses.
_HEIGHT = 0.08
_SEED_HEIGHT = 0.7
_STEAL = 1.0
# The whim of a playout.
_CALM = 0.6


class Play(NamedTuple):
    """A move, in spots."""

    sow: int | None
    trade: int | None
    extend: tuple[int, ...]
    # Each branch's tree and spot.
    grow: tuple[tuple[int, int], ...]

    def as_move(self, ground: Ground) -> Move:
        return Move(
            sow=None if self.sow is None else ground.cell(self.sow),
            trade=self.trade,
            extend=tuple(map(ground.cell, self.extend)),
            grow=tuple(Branch(ground.cell(spot), ground.cell(tree)) for tree, spot in self.grow),
        )


class Instinct:
    """Makes turns at random, leaning towards light and height, and counts its work in `steps`."""

    def __init__(self, rng: Random) -> None:
        self.random = rng.random
        self.steps = 0

    def play(self, table: Table, whim: float = _CALM) -> Play | None:
        """Make a move on the table. With more `whim` it is less greedy.

        None if that was no legal move, because the mover had none or a group ran out of room.
        The table is then still good enough to finish a playout.
        """
        self.steps += 20 + 3 * len(table.trees[table.mover])
        seat, random = table.mover, self.random
        sow = trade = None
        if table.seeds[seat] and not table.turn_open:
            if random() < _SPEND_SEED or not self._can_grow(table):
                sow, trade = self._spend_seed(table, whim)
            if table.rolling:
                return Play(None, trade, (), ())
        extend = self._extend(table, whim) if table.arrows else ()
        must_grow = sow is None and trade is None and not table.turn_open
        grow: tuple[tuple[int, int], ...] | None = ()
        if (must_grow or random() < _GROW) and self._can_grow(table):
            grow = self._grow(table, whim)
        elif must_grow:
            grow = None
            table.retire()
        table.end_turn()
        return None if grow is None else Play(sow, trade, extend, grow)

    def play_out(self, table: Table) -> None:
        while not table.over:
            if table.rolling:
                table.roll(self.die())
            self.play(table)

    def die(self) -> int:
        return 1 + int(6 * self.random())

    def _can_grow(self, table: Table) -> bool:
        return bool(table.groups[table.mover]) and any(map(table.buds, table.trees[table.mover]))

    def _spend_seed(self, table: Table, whim: float) -> tuple[int | None, int | None]:
        if self.random() < _SOW or not (table.trees[table.mover] or whim > _CALM):
            spot = self._sowing_spot(table, whim)
            box = self._box(table, whim) if spot is None else None
        else:
            box = self._box(table, whim)
            spot = self._sowing_spot(table, whim) if box is None else None
        if spot is not None:
            table.sow(spot)
        if box is not None:
            table.trade(box)
        return spot, box

    def _sowing_spot(self, table: Table, whim: float) -> int | None:
        ground, empty, random = table.ground, table.empty, self.random
        self.steps += len(ground.sowable) // 2
        trunks_lit = (table.sky & empty) >> 1
        best, best_appeal = None, -1.0
        for spot in ground.sowable:
            if empty >> spot & 1:
                appeal = 2 * whim * random()
                if trunks_lit >> spot & 1:
                    appeal += 0.5 + _SEED_HEIGHT * (spot % ground.stride)
                if appeal > best_appeal:
                    best, best_appeal = spot, appeal
        return best

    def _box(self, table: Table, whim: float) -> int | None:
        boxes, has_slot = table.ground.sheet.boxes, table.slots[table.mover]
        self.steps += len(table.boxes)
        best, best_appeal = None, -1.0
        for number in table.boxes:
            box = boxes[number - 1]
            if has_slot or not box.needs_slot:
                appeal = box.amount * _BOX_APPEAL.get(box.kind, _OTHER_BOX_APPEAL)
                appeal = (appeal or _RANDOM_BOX_APPEAL) + whim * self.random()
                if appeal > best_appeal:
                    best, best_appeal = number, appeal
        return best

    def _extend(self, table: Table, whim: float) -> tuple[int, ...]:
        assert table.arrows is not None
        stride, random = table.ground.stride, self.random
        added: list[int] = []
        while len(added) < table.arrows.amount and (room := table.extensions(table.arrows.kind)):
            self.steps += 2 + room.bit_count()
            _, spot = max((_HEIGHT * (s % stride) + whim * random(), s) for s in spots(room))
            table.outlines[table.mover] |= 1 << spot
            added.append(spot)
        return tuple(added)

    def _grow(self, table: Table, whim: float) -> tuple[tuple[int, int], ...] | None:
        groups = table.groups[table.mover]
        size = groups[int(len(groups) * self.random())]
        table.spend_group(size)
        branches = []
        for _ in range(size):
            if (branch := self._best_bud(table, whim)) is None:
                return None
            table.grow(*branch)
            branches.append(branch)
        return tuple(branches)

    def _best_bud(self, table: Table, whim: float) -> tuple[int, int] | None:
        seat, stride, random = table.mover, table.ground.stride, self.random
        sky, lit, holders, owners = table.sky, table.lit, table.holders, table.owners
        best, best_appeal = None, -9.0
        for tree in table.trees[seat]:
            buds = table.buds(tree)
            self.steps += 2 + buds.bit_count()
            while buds:
                spot = buds.bit_length() - 1
                buds ^= 1 << spot
                appeal = _HEIGHT * (spot % stride) + whim * random()
                if sky >> spot & 1:
                    holder = holders.get(spot // stride)
                    if holder is None:
                        appeal += 1
                    elif owners[holder] != seat:
                        appeal += 1 + _STEAL * (1 + (lit[holder] == 1))
                    elif holder != tree and lit[holder] == 1:
                        appeal -= 1
                    if not lit[tree] and table.crowns[tree]:
                        appeal += 1
                elif not table.crowns[tree]:
                    appeal -= 1
                if appeal > best_appeal:
                    best, best_appeal = (tree, spot), appeal
        return best
