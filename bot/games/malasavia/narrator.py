"""Malasavia in words: moves, positions and scores."""

from collections.abc import Iterator, Sequence

from bot.core.cells import Cell
from bot.core.options import Options
from bot.core.phrases import Phrase, UserText
from bot.core.verdict import Breakdown
from bot.games.malasavia.forest import Forest, Tree
from bot.games.malasavia.scoring import score, verdict
from bot.games.malasavia.sheet import TABLES, Mission, Shape
from bot.games.malasavia.state import State, Turn
from bot.games.malasavia.terms import (
    cell_names,
    claim_name,
    improvement_name,
    lines,
    mission_goal,
    shape_cells,
)

_NONE = Phrase("malasavia-none")


def options(options: Options) -> list[Phrase]:
    return [Phrase("malasavia-custom-sheet")] if "sheet" in options else []


def progress(state: State) -> Phrase:
    if state.over:
        return Phrase("malasavia-progress-over")
    return Phrase("malasavia-progress", round=state.round + 1)


def played(state: State, index: int, name: UserText) -> Phrase:
    """Describe a move, without its points, which the teacher explains."""
    deeds = tuple(_deeds(state, state.turns[index]))
    told = deeds or Phrase("malasavia-did-nothing")
    return Phrase("malasavia-played", name=name, deeds=told, again=_why_again(state, index))


def caption(state: State, names: Sequence[UserText]) -> Phrase:
    scores = tuple(
        Phrase("malasavia-caption-score", name=name, score=str(score(state, seat).total))
        for seat, name in enumerate(names)
    )
    return Phrase("malasavia-caption", trees=len(state.forest.trees), scores=scores)


def position(state: State, names: Sequence[UserText]) -> list[Phrase]:
    missions = [claim for claim in state.unclaimed if isinstance(claim, Mission)]
    shapes = [claim for claim in state.unclaimed if isinstance(claim, Shape)]
    return [
        lines(_overview(state, names)),
        *(
            paragraph
            for seat, name in enumerate(names)
            for paragraph in (lines(_player(state, seat, name)), _outline(state, seat, name))
        ),
        lines(free_boxes(state)),
        Phrase("malasavia-text-missions", missions=mission_list(missions)),
        *(Phrase("malasavia-text-shape", name=claim_name(s), **shape_cells(s)) for s in shapes),
    ]


def items(breakdown: Breakdown) -> list[tuple[Phrase, int]]:
    return [
        (Phrase(f"malasavia-item-{key}"), points)
        for key in ("light", "shaded", "shapes", "missions")
        if isinstance(points := breakdown[key], int)
    ]


def outcome(state: State, names: Sequence[UserText]) -> list[Phrase]:
    winners = tuple(names[seat] for seat in verdict(state).winners or ())
    return [Phrase("malasavia-shared-win", names=winners)] if len(winners) > 1 else []


def _deeds(state: State, turn: Turn) -> Iterator[Phrase]:
    move = turn.move
    if move.sow:
        yield Phrase("malasavia-did-sow", cell=move.sow.name)
    if move.trade and turn.gained:
        gain = improvement_name(turn.gained)
        if turn.die:
            box = improvement_name(state.sheet.box(move.trade))
            yield Phrase("malasavia-did-roll", box=move.trade, kind=box, die=turn.die, gain=gain)
        else:
            yield Phrase("malasavia-did-trade", box=move.trade, gain=gain)
    if move.extend:
        yield Phrase("malasavia-did-extend", cells=" ".join(cell_names(move.extend)))
    if move.grow:
        cells = cell_names(branch.cell for branch in move.grow)
        yield Phrase("malasavia-did-grow", count=len(cells), cells=" ".join(cells))


def _why_again(state: State, index: int) -> str:
    """Why the seat that made a move also makes the next one; "no" if it does not."""
    *earlier, turn = state.turns[: index + 1]
    movers = [later.seat for later in state.turns[index + 1 :]] + [state.mover] * (not state.over)
    if movers[:1] != [turn.seat]:
        return "no"
    if turn.die:
        return "roll"
    first = not any(each.seat == turn.seat and not each.die for each in earlier)
    return "reversal" if first and turn.seat == state.seats - 1 else "alone"


def _overview(state: State, names: Sequence[UserText]) -> Iterator[Phrase]:
    sheet = state.sheet
    yield Phrase(
        "malasavia-text-forest",
        progress=progress(state),
        last=Cell(sheet.columns - 1, sheet.rows - 1).name,
        cells=cell_names(sorted(sheet.sowable.difference(state.forest.tree_at))) or _NONE,
    )
    if state.over:
        return
    yield Phrase(
        "malasavia-text-order",
        name=names[state.mover],
        now=tuple(names[seat] for seat in state.order(state.round)),
        later=tuple(names[seat] for seat in state.order(state.round + 1)),
    )
    if state.turn_open and (gained := state.turns[-1].gained):
        yield Phrase("malasavia-text-open", gain=improvement_name(gained))


def _player(state: State, seat: int, name: UserText) -> Iterator[Phrase]:
    player, forest = state.players[seat], state.forest
    claims = tuple(claim_name(claim) for claim, owner in state.claimed.items() if owner == seat)
    yield Phrase(
        "malasavia-text-player",
        name=name,
        score=str(score(state, seat).total),
        seeds=player.seeds,
        groups=player.groups or _NONE,
        slots=player.free_slots,
        lit=cell_names(c for c in forest.lit.values() if forest.tree_at[c].seat == seat) or _NONE,
        claims=claims or _NONE,
    )
    yield from (_tree(forest, tree) for tree in forest.trees_of(seat))


def _tree(forest: Forest, tree: Tree) -> Phrase:
    key = "bare" if tree.bare else "shaded" if forest.is_shaded(tree) else "tree"
    return Phrase(f"malasavia-text-{key}", seed=tree.seed.name, cells=cell_names(tree.branches))


def _outline(state: State, seat: int, name: UserText) -> Phrase:
    species, outline = state.sheet.species, state.players[seat].outline
    return Phrase(
        "malasavia-text-outline",
        name=name,
        seed=species.seed.name,
        cells=cell_names(sorted(map(species.cell_at, outline))) or _NONE,
        spare=cell_names(sorted(map(species.cell_at, species.limit - outline))) or _NONE,
    )


def free_boxes(state: State) -> Iterator[Phrase]:
    free = [(n, box) for n, box in enumerate(state.sheet.boxes, 1) if n not in state.taken]
    named = tuple(
        Phrase("malasavia-text-box", box=str(number), gain=improvement_name(box))
        for number, box in free
    )
    yield Phrase("malasavia-text-boxes", boxes=named or _NONE)
    for kind in TABLES:
        if box := next((box for _, box in free if box.kind is kind), None):
            results = tuple(map(improvement_name, state.sheet.tables[kind]))
            yield Phrase("malasavia-text-table", kind=improvement_name(box), results=results)


def mission_list(missions: Sequence[Mission]) -> Phrase:
    listed = [
        Phrase("malasavia-text-mission", name=claim_name(mission), goal=mission_goal(mission))
        for mission in missions
    ]
    return lines(listed) if listed else _NONE
