"""A move by taps: sow, trade or grow; then any arrows; then the branches, one by one."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.core.cells import Cell
from bot.core.phrases import Phrase
from bot.core.steps import Picks, Step
from bot.games.malasavia import actions, rules
from bot.games.malasavia.choices import choices
from bot.games.malasavia.half_move import Asking, HalfMove
from bot.games.malasavia.notation import parse
from bot.games.malasavia.preview import notes
from bot.games.malasavia.state import State


class Zone(Enum):
    FOREST = auto()
    BOXES = auto()
    SPECIES = auto()


@dataclass(frozen=True)
class Sketch:
    """A half-made move, for the painter."""

    # What the present choice needs to show; with no choice left, where the last one was made.
    zone: Zone
    # As it would be with the picks so far, and the same mover. Once they make a legal move, the
    # group is spent and the claims are made.
    state: State
    # The picks so far: the seed and branches in the forest, the box, the cells of the species.
    placed: tuple[Cell, ...]
    box: int | None
    extended: tuple[Cell, ...]
    # On offer, under their names. The cells are the zone's.
    offered_cells: tuple[Cell, ...]
    offered_boxes: tuple[int, ...]
    # A branch that two trees could take. The cells on offer are then those trees' seeds.
    contested: Cell | None
    # Whether branches are on offer.
    growing: bool = False


def compose(state: State, picks: Picks) -> Step:
    half = _after(state, picks)
    return Step(
        prompt=_prompt(half),
        choices=choices(half),
        move=str(half.move) if half.legal else None,
        notes=tuple(notes(state, half)),
    )


def picks_for(state: State, move: str) -> Picks:
    played = rules.preview(state, parse(move)).turns[-1].move
    picks = str(played).split()[: 2 if played.spends_seed else 1]
    picks += (cell.name for cell in played.extend)
    for cell, seed in played.grow:
        picks.append(cell.name)
        if seed and _after(state, tuple(picks)).asking is Asking.TREE:
            picks.append(f"@{seed.name}")
    return tuple(picks)


def sketch(state: State, picks: Picks) -> Sketch:
    half = _after(state, picks)
    move = half.move
    cells = (Cell.parse(pick.removeprefix("@")) for pick in half.offers)
    return Sketch(
        zone=_zone(half),
        state=rules.preview(state, move) if half.legal else half.state,
        placed=(*([move.sow] if move.sow else []), *(branch.cell for branch in move.grow)),
        box=move.trade,
        extended=move.extend,
        offered_cells=tuple(cell for cell in cells if cell),
        offered_boxes=tuple(map(int, half.offers)) if half.asking is Asking.BOX else (),
        contested=half.contested,
        growing=half.asking is Asking.BRANCH and bool(half.offers),
    )


def _after(state: State, picks: Picks) -> HalfMove:
    half = HalfMove(state)
    for pick in picks:
        half = half.offers[pick]
    return half


def _zone(half: HalfMove) -> Zone:
    finished = not half.offers and not half.move.grow
    if actions.extension_cells(half.state) or (finished and half.move.extend):
        return Zone.SPECIES
    if half.asking is Asking.BOX or (finished and half.move.trade):
        return Zone.BOXES
    return Zone.FOREST


def _prompt(half: HalfMove) -> Phrase:
    state, placed = half.state, len(half.move.grow)
    groups = state.player.groups or Phrase("malasavia-none")
    match half.asking:
        case Asking.ACTION if state.turn_open:
            return Phrase("malasavia-ask-open")
        case Asking.ACTION:
            return Phrase("malasavia-ask-action", seeds=state.player.seeds, groups=groups)
        case Asking.SEED:
            return Phrase("malasavia-ask-seed")
        case Asking.BOX:
            return Phrase("malasavia-ask-box")
        case Asking.ARROW if arrows := state.arrows:
            return Phrase("malasavia-ask-arrow", count=arrows.amount, direction=arrows.kind.value)
        case Asking.TREE if half.contested:
            return Phrase("malasavia-ask-tree", cell=half.contested.name)
        case Asking.BRANCH if half.offers and placed:
            key = "malasavia-ask-larger-group" if half.legal else "malasavia-ask-rest-of-group"
            return Phrase(key, count=half.missing, size=placed + half.missing)
        case Asking.BRANCH if half.offers:
            key = "malasavia-ask-any-branch" if half.legal else "malasavia-ask-branch"
            return Phrase(key, groups=groups)
        case Asking.NOTHING if half.move.trade:
            return Phrase("malasavia-ask-roll")
    return Phrase("malasavia-ask-nothing")
