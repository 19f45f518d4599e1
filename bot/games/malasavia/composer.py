"""A move by taps: sow, trade or grow; then any arrows; then the branches, one by one."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.core.cells import Cell
from bot.core.phrases import Phrase
from bot.core.steps import Choice, Picks, Step, Tone
from bot.games.malasavia import actions, claims, rules
from bot.games.malasavia.half_move import Asking, HalfMove
from bot.games.malasavia.notation import parse
from bot.games.malasavia.preview import is_blocked, notes
from bot.games.malasavia.scoring import score
from bot.games.malasavia.sheet import Kind, Mission
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import improvement_name

_ACTION_EMOJI = {"sow": "🌰", "trade": "🔄", "extend": "📐", "grow": "🌿", "done": "✅"}
_BOX_EMOJI = {
    Kind.GROUP: "🌿",
    Kind.UP: "⬆️",
    Kind.DOWN: "⬇️",
    Kind.LEFT: "⬅️",
    Kind.RIGHT: "➡️",
    Kind.RANDOM_GROUP: "🎲",
    Kind.RANDOM_SIZE: "🎲",
}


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


def compose(state: State, picks: Picks) -> Step:
    half = _after(state, picks)
    return Step(
        prompt=_prompt(half),
        choices=tuple(replace(_choice(half, pick), at=_place(half, pick)) for pick in half.offers),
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


def _place(half: HalfMove, pick: str) -> tuple[int, int] | None:
    """A cell's row and column from the top left of the picture that it is in."""
    if (cell := Cell.parse(pick.removeprefix("@"))) is None:
        return None
    sheet = half.state.sheet
    rows = sheet.species.rows if half.asking is Asking.ARROW else sheet.rows
    return rows - 1 - cell.row, cell.column


def _choice(half: HalfMove, pick: str) -> Choice:
    after = half.offers[pick]
    match half.asking:
        case Asking.ACTION:
            return Choice(pick, Phrase(f"malasavia-pick-{pick}"), _ACTION_EMOJI[pick])
        case Asking.BOX:
            box = half.state.sheet.box(int(pick))
            label = Phrase("malasavia-pick-box", box=pick, gain=improvement_name(box))
            return Choice(pick, label, _BOX_EMOJI[box.kind])
        case Asking.ARROW:
            return Choice(pick, Phrase("verbatim", text=pick))
        case Asking.SEED if is_blocked(after):
            return Choice(pick, Phrase("malasavia-pick-blocked", cell=pick), tone=Tone.COSTLY)
        case Asking.TREE:
            return _scoring_choice(pick, Phrase("malasavia-pick-tree", seed=pick[1:]), half, after)
    return _scoring_choice(pick, Phrase("verbatim", text=pick), half, after)


def _scoring_choice(pick: str, name: Phrase, half: HalfMove, after: HalfMove) -> Choice:
    """A choice that tells what it adds to the score, on the better tree if two could take it."""
    outcomes = after.offers.values() if after.contested else [after]
    (old_points, old_claims), (points, claimed) = _worth(half), max(map(_worth, outcomes))
    change = points - old_points
    if not change:
        return Choice(pick, name)
    label = Phrase("malasavia-pick-scoring", name=name, change=f"{change:+}")
    if change < 0:
        return Choice(pick, label, "🌑", Tone.COSTLY)
    return Choice(pick, label, "⭐" if claimed > old_claims else "☀️", Tone.GOOD)


def _worth(half: HalfMove) -> tuple[int, int]:
    """The mover's score with the claims that are due, and how many of those there are."""
    # A mission that is met stays met, but a shape counts only where a group can end.
    whole = len(half.move.grow) in half.state.player.groups
    due = sum(whole or isinstance(claim, Mission) for claim in claims.due(half.state))
    return score(half.state, half.state.mover).total + due, due
