"""A fast, mutable copy of a position, on which games are played out."""

from bot.games.malasavia.computer.ground import Ground
from bot.games.malasavia.computer.missions import TESTS
from bot.games.malasavia.scoring import score
from bot.games.malasavia.sheet import Improvement, Kind, Mission
from bot.games.malasavia.state import State


class Table:
    """A position that trusts its caller to make legal moves. A tree goes by its seed's spot."""

    def __init__(self, view: State) -> None:
        ground = self.ground = Ground(view.sheet)
        forest, seats = view.forest, range(view.seats)
        # By seat.
        self.points = [score(view, seat).total for seat in seats]
        self.seeds = [player.seeds for player in view.players]
        self.groups = [player.groups for player in view.players]
        self.slots = [player.free_slots for player in view.players]
        self.outlines = [ground.offsets(player.outline) for player in view.players]
        self.trees = [tuple(ground.spot(t.seed) for t in forest.trees_of(seat)) for seat in seats]
        # By tree: its seat, its branches, and how many of those are lit.
        self.owners = {ground.spot(tree.seed): tree.seat for tree in forest.trees}
        self.crowns = {ground.spot(tree.seed): ground.mask(tree.branches) for tree in forest.trees}
        self.lit = dict.fromkeys(self.crowns, 0)
        # By column: the tree that has its light.
        self.holders = {c: ground.spot(forest.tree_at[top].seed) for c, top in forest.lit.items()}
        self.empty = ground.forest & ~ground.mask(forest.tree_at)
        # The cells with no branch in or above them.
        self.sky = ground.forest
        for column, top in forest.lit.items():
            self.lit[self.holders[column]] += 1
            self.sky &= ~((2 << top.row) - 1 << column * ground.stride)
        self.boxes = tuple(n for n in range(1, len(view.sheet.boxes) + 1) if n not in view.taken)
        self.shapes = [forms for shape, forms in ground.forms.items() if shape not in view.claimed]
        self.missions = [m for m in view.sheet.missions if m not in view.claimed]
        self.mover = view.mover
        self.first_round = view.round == 0
        self.turn_open = view.turn_open
        self.arrows = view.arrows
        # The kind of random box whose die is about to be rolled.
        self.rolling: Kind | None = None

    def copy(self) -> "Table":
        twin = object.__new__(Table)
        twin.__dict__ = self.__dict__.copy()
        # The lists of shapes and missions are replaced, never changed.
        twin.points, twin.seeds, twin.groups = self.points[:], self.seeds[:], self.groups[:]
        twin.slots, twin.outlines, twin.trees = self.slots[:], self.outlines[:], self.trees[:]
        twin.owners, twin.crowns = self.owners.copy(), self.crowns.copy()
        twin.lit, twin.holders = self.lit.copy(), self.holders.copy()
        return twin

    @property
    def over(self) -> bool:
        return not (self.turn_open or any(self.seeds) or any(self.groups))

    def sow(self, spot: int) -> None:
        seat = self.mover
        self.seeds[seat] -= 1
        self.trees[seat] += (spot,)
        self.owners[spot], self.crowns[spot], self.lit[spot] = seat, 0, 0
        self.empty ^= 1 << spot

    def trade(self, number: int) -> None:
        box = self.ground.sheet.box(number)
        self.seeds[self.mover] -= 1
        self.slots[self.mover] -= box.needs_slot
        self.boxes = tuple([other for other in self.boxes if other != number])
        if not box.random:
            self._gain(box)
            return
        self.rolling, self.turn_open = box.kind, True
        if Mission.GAMBLER in self.missions:
            self._claim(Mission.GAMBLER)

    def roll(self, die: int) -> None:
        assert self.rolling is not None
        self._gain(self.ground.sheet.tables[self.rolling][die - 1])
        self.rolling = None

    def extensions(self, direction: Kind) -> int:
        outline, step = self.outlines[self.mover], self.ground.steps[direction]
        return (outline << step if step > 0 else outline >> -step) & self.ground.limit & ~outline

    def reach(self, seat: int) -> int:
        """The empty cells within the outline of any of a seat's trees."""
        outline, covered = self.outlines[seat], 0
        for tree in self.trees[seat]:
            covered |= outline << tree
        return covered >> self.ground.origin & self.empty

    def buds(self, tree: int) -> int:
        crown, ground = self.crowns[tree], self.ground
        connected = ground.sides(crown) if crown else 2 << tree
        return connected & self.empty & self.outlines[self.mover] << tree >> ground.origin

    def grow(self, tree: int, spot: int) -> None:
        seat, lit = self.mover, self.lit
        was_bare = not self.crowns[tree]
        self.crowns[tree] |= 1 << spot
        self.empty ^= 1 << spot
        self.points[seat] -= was_bare
        if not self.sky >> spot & 1:
            return
        column, row = divmod(spot, self.ground.stride)
        self.sky &= ~((2 << row) - 1 << spot - row)
        # A tree's first light is worth two points, since it also lifts the tree out of the shade.
        if (holder := self.holders.get(column)) is not None:
            lit[holder] -= 1
            self.points[self.owners[holder]] -= 1 if lit[holder] else 2
        self.points[seat] += 1 if lit[tree] else 2
        lit[tree] += 1
        self.holders[column] = tree

    def spend_group(self, size: int) -> None:
        groups = self.groups[self.mover]
        at = groups.index(size)
        self.groups[self.mover] = groups[:at] + groups[at + 1 :]

    def retire(self) -> None:
        """Drop what the mover cannot use."""
        self.seeds[self.mover], self.groups[self.mover] = 0, ()

    def end_turn(self) -> None:
        """Make the mover's claims, and go on to the next seat with something left to spend."""
        crowns = {tree: self.crowns[tree] for tree in self.trees[self.mover]}
        for mission in self.missions:
            if TESTS[mission](self.ground, crowns):
                self._claim(mission)
        if self.shapes:
            grown = {crown << self.ground.origin >> tree for tree, crown in crowns.items()}
            left = [forms for forms in self.shapes if grown.isdisjoint(forms)]
            self.points[self.mover] += len(self.shapes) - len(left)
            self.shapes = left
        self.turn_open, self.arrows = False, None
        if not self.over:
            self._next_seat()
            while not (self.seeds[self.mover] or self.groups[self.mover]):
                self._next_seat()

    def _next_seat(self) -> None:
        if not self.first_round:
            self.mover = (self.mover - 1) % len(self.points)
        elif self.mover < len(self.points) - 1:
            self.mover += 1
        else:
            self.first_round = False

    def _gain(self, improvement: Improvement) -> None:
        if improvement.kind is Kind.GROUP:
            self.groups[self.mover] = tuple(sorted((*self.groups[self.mover], improvement.amount)))
        else:
            self.arrows = improvement

    def _claim(self, mission: Mission) -> None:
        self.points[self.mover] += 1
        self.missions = [other for other in self.missions if other is not mission]
