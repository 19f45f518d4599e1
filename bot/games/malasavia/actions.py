"""The parts of a turn, one at a time: what the mover may do, and the state after doing it."""

from msgspec.structs import replace

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.games.malasavia.forest import Tree
from bot.games.malasavia.notation import Branch
from bot.games.malasavia.sheet import ARROWS, Improvement, Kind
from bot.games.malasavia.state import State


def sowing_cells(state: State) -> list[Cell]:
    if state.turn_open or not state.player.seeds:
        return []
    return sorted(state.sheet.sowable.difference(state.forest.tree_at))


def sow(state: State, cell: Cell) -> State:
    state = _spend_seed(state)
    _check_free(state, cell)
    if cell not in state.sheet.sowable:
        raise IllegalMove("not-sowable", cell=cell.name)
    return replace(state, forest=state.forest.sown(state.mover, cell))


def boxes_on_offer(state: State) -> list[int]:
    if state.turn_open or not state.player.seeds:
        return []
    return [
        number
        for number, box in enumerate(state.sheet.boxes, 1)
        if number not in state.taken and (state.player.free_slots or not box.needs_slot)
    ]


def trade(state: State, number: int) -> State:
    """Take a box. A random one gives nothing until its die is rolled."""
    state = _spend_seed(state)
    if number > len(state.sheet.boxes):
        raise IllegalMove("no-such-box", box=number, boxes=len(state.sheet.boxes))
    if number in state.taken:
        raise IllegalMove("box-taken", box=number)
    box, player = state.sheet.box(number), state.player
    if box.needs_slot:
        if not player.free_slots:
            raise IllegalMove("no-group-slot", box=number)
        state = state.with_player(replace(player, free_slots=player.free_slots - 1))
    state = replace(state, taken={**state.taken, number: state.mover}, turn_open=box.random)
    return state if box.random else gain(state, box)


def gain(state: State, improvement: Improvement) -> State:
    if improvement.kind is not Kind.GROUP:
        return replace(state, arrows=improvement)
    groups = tuple(sorted((*state.player.groups, improvement.amount)))
    return state.with_player(replace(state.player, groups=groups))


def extension_cells(state: State) -> list[Cell]:
    """The cells of the species picture that the next arrow could add."""
    if state.arrows is None:
        return []
    species, outline = state.sheet.species, state.player.outline
    right, up = ARROWS[state.arrows.kind]
    # Searches call this at every step, and a plain pair is much quicker to make than a cell.
    reached = (o for o in species.limit - outline if (o.column - right, o.row - up) in outline)
    return sorted(map(species.cell_at, reached))


def extend(state: State, cell: Cell) -> State:
    """Use one arrow."""
    if state.arrows is None:
        raise IllegalMove("no-arrows", cell=cell.name)
    offset, player = state.sheet.species.offset_of(cell), state.player
    if offset not in state.sheet.species.limit:
        raise IllegalMove("outside-limit", cell=cell.name)
    if offset in player.outline:
        raise IllegalMove("already-in-outline", cell=cell.name)
    if cell not in extension_cells(state):
        raise IllegalMove("wrong-direction", cell=cell.name, direction=state.arrows.kind.value)
    left = state.arrows.amount - 1
    state = replace(state, arrows=Improvement(state.arrows.kind, left) if left else None)
    return state.with_player(replace(player, outline=player.outline | {offset}))


def buds(state: State) -> dict[Cell, list[Tree]]:
    """Where the mover's next branch could go, with the trees that could take it there."""
    found: dict[Cell, list[Tree]] = {}
    for tree in state.trees:
        for cell in tree.connected.difference(state.forest.tree_at):
            if tree.offset_of(cell) in state.player.outline and state.sheet.in_forest(cell):
                found.setdefault(cell, []).append(tree)
    return dict(sorted(found.items()))


def tree_for(state: State, branch: Branch) -> Tree:
    """The tree that a branch would join. Raises IllegalMove."""
    cell, seed = branch
    _check_free(state, cell)
    trees = [tree for tree in state.trees if seed in (None, tree.seed)]
    if not trees:
        raise IllegalMove("no-tree", cell=cell.name, seed=seed.name if seed else "none")
    trees = [tree for tree in trees if cell in tree.connected]
    if not trees:
        raise IllegalMove("not-connected", cell=cell.name, seed=seed.name if seed else "none")
    trees = [tree for tree in trees if tree.offset_of(cell) in state.player.outline]
    if not trees:
        raise IllegalMove("outside-outline", cell=cell.name)
    if len(trees) > 1:
        forms = tuple(str(Branch(cell, tree.seed)) for tree in trees)
        raise IllegalMove("ambiguous-tree", cell=cell.name, forms=forms)
    return trees[0]


def grow(state: State, tree: Tree, cell: Cell) -> State:
    """Place one branch on a tree that can take it. The caller spends the group."""
    return replace(state, forest=state.forest.grown(tree, cell))


def spend_group(state: State, size: int) -> State:
    groups = list(state.player.groups)
    if size not in groups:
        raise IllegalMove("no-such-group", size=size, left=len(groups), groups=tuple(groups))
    groups.remove(size)
    return state.with_player(replace(state.player, groups=tuple(groups)))


def _spend_seed(state: State) -> State:
    if state.turn_open:
        raise IllegalMove("turn-open")
    if not state.player.seeds:
        raise IllegalMove("no-seeds-left")
    return state.with_player(replace(state.player, seeds=state.player.seeds - 1))


def _check_free(state: State, cell: Cell) -> None:
    if not state.sheet.in_forest(cell):
        last = Cell(state.sheet.columns - 1, state.sheet.rows - 1)
        raise IllegalMove("off-forest", cell=cell.name, last=last.name)
    if cell in state.forest.tree_at:
        raise IllegalMove("cell-occupied", cell=cell.name)


def has_room(state: State, branches: int) -> bool:
    """Whether the mover could place this many branches, one after another.

    Counting free cells will not do: a cell that one tree takes can cut another off.
    """
    return _has_room(state, branches, frozenset())


def _has_room(state: State, branches: int, barred: frozenset[tuple[Cell, Cell]]) -> bool:
    """Search for room, skipping the `barred` pairs of a cell and a seed, which have failed.

    The search goes on only while there are fewer buds than branches, so it stays narrow.
    """
    if branches <= 0:
        return True
    open_buds = [
        (cell, tree)
        for cell, trees in buds(state).items()
        for tree in trees
        if (cell, tree.seed) not in barred
    ]
    if len({cell for cell, _ in open_buds}) >= branches:
        return True
    for cell, tree in open_buds:
        if _has_room(grow(state, tree, cell), branches - 1, barred):
            return True
        barred |= {(cell, tree.seed)}
    return False
