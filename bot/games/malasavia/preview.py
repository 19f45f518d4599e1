"""The lines of the move panel that say what a half-made move does."""

from collections.abc import Iterator

from bot.core.phrases import Phrase
from bot.drawing.text import figure, signed
from bot.games.malasavia import rules
from bot.games.malasavia.half_move import Asking, HalfMove
from bot.games.malasavia.scoring import score
from bot.games.malasavia.sheet import ARROWS, Kind
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import cell_names, improvement_name


def notes(state: State, half: HalfMove) -> Iterator[Phrase]:
    if half.asking is Asking.BOX:
        yield from _boxes(half)
    yield from _picked(state, half)
    if half.legal:
        yield _result(state, rules.preview(state, half.move))


def _boxes(half: HalfMove) -> Iterator[Phrase]:
    """What each kind of box on offer does."""
    boxes = [half.state.sheet.box(int(pick)) for pick in half.offers]
    if any(box.kind is Kind.GROUP for box in boxes):
        yield Phrase("malasavia-note-box-group", slots=half.state.player.free_slots)
    if any(box.kind in ARROWS for box in boxes):
        yield Phrase("malasavia-note-box-arrows")
    if any(box.random for box in boxes):
        yield Phrase("malasavia-note-box-random")


def _picked(state: State, half: HalfMove) -> Iterator[Phrase]:
    move = half.move
    if state.turn_open and (roll := state.turns[-1]).gained and roll.die:
        yield Phrase("malasavia-note-rolled", die=roll.die, result=improvement_name(roll.gained))
    if move.sow is not None:
        yield Phrase("malasavia-note-sow", cell=move.sow.name)
        if is_blocked(half):
            yield Phrase("malasavia-note-blocked")
    if move.trade is not None:
        box = state.sheet.box(move.trade)
        yield Phrase("malasavia-note-trade", box=move.trade, gain=improvement_name(box))
        if box.random:
            results = tuple(map(improvement_name, state.sheet.tables[box.kind]))
            yield Phrase("malasavia-note-table", results=results)
    if move.extend:
        yield Phrase("malasavia-note-extend", cells=cell_names(move.extend))
    if half.state.arrows and half.asking not in (Asking.ACTION, Asking.ARROW):
        yield Phrase("malasavia-note-arrows-lost", count=half.state.arrows.amount)
    if move.grow:
        cells = cell_names(branch.cell for branch in move.grow)
        yield Phrase("malasavia-note-grow", count=len(cells), cells=cells)


def is_blocked(half: HalfMove) -> bool:
    """Whether the seed just sown can never have a trunk."""
    forest = half.state.forest
    tree = forest.trees[-1]
    return tree.bare and any(
        cell in forest.tree_at or not half.state.sheet.in_forest(cell) for cell in tree.connected
    )


def _result(before: State, after: State) -> Phrase:
    """How the mover's total changes. The teacher's reasons give its parts."""
    old, new = (score(state, before.mover).total for state in (before, after))
    if new == old:
        return Phrase("malasavia-note-same-score", score=figure(old))
    return Phrase(
        "malasavia-note-score", old=figure(old), new=figure(new), change=signed(new - old)
    )
