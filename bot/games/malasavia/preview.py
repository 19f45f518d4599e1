"""The lines of the move panel that say what a half-made move does."""

from collections.abc import Iterator

from bot.core.phrases import Phrase
from bot.games.malasavia import rules
from bot.games.malasavia.half_move import Asking, HalfMove
from bot.games.malasavia.light import light_change
from bot.games.malasavia.scoring import score
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import cell_names, claim_name, column_names, improvement_name


def notes(state: State, half: HalfMove) -> Iterator[Phrase]:
    yield from _picked(state, half)
    yield from _light(state, half.state)
    if half.legal:
        yield from _result(state, rules.preview(state, half.move))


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


def _light(before: State, after: State) -> Iterator[Phrase]:
    change = light_change(before.forest, after.forest)
    for key, columns in (("won", change.won), ("stolen", change.stolen)):
        if columns:
            yield Phrase(f"malasavia-note-{key}", count=len(columns), columns=column_names(columns))
    for key, own in (("shades-rival", False), ("shades-own", True)):
        seeds = cell_names(t.seed for t in change.shaded if (t.seat == before.mover) == own)
        if seeds:
            yield Phrase(f"malasavia-note-{key}", count=len(seeds), seeds=seeds)


def _result(before: State, after: State) -> Iterator[Phrase]:
    if claims := after.turns[-1].claims:
        yield Phrase("malasavia-note-claims", claims=tuple(map(claim_name, claims)))
    old, new = (score(state, before.mover).total for state in (before, after))
    if new == old:
        yield Phrase("malasavia-note-same-score", score=str(old))
    else:
        yield Phrase("malasavia-note-score", old=str(old), new=str(new), change=f"{new - old:+}")
