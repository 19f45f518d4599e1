"""Why one move is worse than another.

Playouts give no reasons. So the two sheets are compared, each difference that speaks for the
better move is given a rough weight in points, and the heaviest is named.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from bot.core.phrases import Phrase
from bot.games.malasavia import actions, rules
from bot.games.malasavia.forest import Tree, light_change
from bot.games.malasavia.notation import parse
from bot.games.malasavia.sheet import Kind
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import cell_names, claim_name, column_names, improvement_name

_Reasons: TypeAlias = Iterator[tuple[float, Phrase]]

# With this many seeds and groups in hand, the light of the moment says little about the end.
_EARLY = 10


class _Pair(NamedTuple):
    """The position, and the states after the two moves. The mover is the same in all three."""

    view: State
    worse: State
    better: State

    @property
    def urgency(self) -> float:
        """The share of the light won now that is likely to last."""
        player = self.view.player
        return max(1 - (player.seeds + len(player.groups) - 2) / _EARLY, 0.3)


def fault(view: State, worse: str, better: str) -> Phrase:
    pair = _Pair(view, *(rules.preview(view, parse(move)) for move in (worse, better)))
    kinds = [_claims, _light, _shade, _exposure, _sowing, _trading, _spending]
    # The turn goes on after a random trade, so its branches are still to come.
    if pair.worse.turn_open or pair.better.turn_open:
        kinds = [_sowing, _trading]
    reasons = [reason for kind in kinds for reason in kind(pair)]
    return max(reasons, key=lambda reason: reason[0])[1] if reasons else _outlook(pair)


def _claims(pair: _Pair) -> _Reasons:
    worse, better = pair.worse.turns[-1].claims, pair.better.turns[-1].claims
    if len(worse) < len(better):
        missed = tuple(claim_name(claim) for claim in better if claim not in worse)
        yield 1.6 * (len(better) - len(worse)), Phrase("malasavia-why-claims", claims=missed)


def _light(pair: _Pair) -> _Reasons:
    worse, better = (light_change(pair.view.forest, state.forest) for state in pair[1:])
    for key, own, other in (
        ("malasavia-why-light", worse.won, better.won),
        ("malasavia-why-rival-light", worse.stolen, better.stolen),
    ):
        if len(own) < len(other):
            columns = column_names(column for column in other if column not in own)
            phrase = Phrase(key, count=len(columns), columns=columns)
            yield 1.5 * (len(other) - len(own)) * pair.urgency, phrase


def _shade(pair: _Pair) -> _Reasons:
    for own in (True, False):
        worse, better = (
            {tree.seed for tree in _shaded(state) if (tree.seat == state.mover) == own}
            for state in pair[1:]
        )
        more, fewer = (worse, better) if own else (better, worse)
        if len(more) > len(fewer):
            key = "malasavia-why-shaded" if own else "malasavia-why-rival-lit"
            seeds = cell_names(sorted(more - fewer))
            yield 1.7 * len(seeds) * pair.urgency, Phrase(key, count=len(seeds), seeds=seeds)


def _exposure(pair: _Pair) -> _Reasons:
    worse, better = _exposed(pair.worse), _exposed(pair.better)
    if len(worse) > len(better):
        columns = column_names(sorted(worse - better))
        phrase = Phrase("malasavia-why-exposed", count=len(columns), columns=columns)
        yield 0.9 * (len(worse) - len(better)), phrase


def _sowing(pair: _Pair) -> _Reasons:
    worse, better = pair.worse.turns[-1].move.sow, pair.better.turns[-1].move.sow
    if worse is not None:
        tree, forest = pair.worse.forest.trees[-1], pair.worse.forest
        blocked = (c in forest.tree_at or not pair.view.sheet.in_forest(c) for c in tree.connected)
        if tree.bare and any(blocked) and pair.view.player.groups:
            yield 1.2, Phrase("malasavia-why-blocked", cell=worse.name)
    if better is None or better == worse:
        return
    if worse is None:
        yield 0.6 + 0.2 * better.row, Phrase("malasavia-why-no-seed", better=better.name)
    elif worse.row < better.row:
        phrase = Phrase("malasavia-why-low-seed", cell=worse.name, better=better.name)
        yield 0.5 + 0.5 * (better.row - worse.row), phrase
    else:
        yield 0.4, Phrase("malasavia-why-other-seed", cell=worse.name, better=better.name)


def _trading(pair: _Pair) -> _Reasons:
    worse, better = pair.worse.turns[-1], pair.better.turns[-1]
    if worse.gained and worse.gained.kind is not Kind.GROUP and not worse.gained.random:
        lost = worse.gained.amount - len(worse.move.extend)
        if lost and worse.gained != better.gained:
            yield 0.7 * lost, Phrase("malasavia-why-arrows", count=lost)
    if better.gained and better.move.trade and better.gained != worse.gained:
        gain, box = improvement_name(better.gained), better.move.trade
        weight = 0.6 * max(better.gained.amount, 2) if better.gained.needs_slot else 0.9
        yield weight, Phrase("malasavia-why-box", gain=gain, box=box)


def _spending(pair: _Pair) -> _Reasons:
    """The last branch over a column is the one that counts, so it pays to keep some."""
    count, better = (len(state.turns[-1].move.grow) for state in pair[1:])
    rivals = [each for seat, each in enumerate(pair.view.players) if seat != pair.view.mover]
    if count > better and pair.better.player.groups and any(each.groups for each in rivals):
        yield 0.6 * (count - better), Phrase("malasavia-why-early", count=count, better=better)


def _outlook(pair: _Pair) -> Phrase:
    """When no single thing stands out, all that can be said is what the better move does."""
    worse, better = pair.worse.turns[-1], pair.better.turns[-1]
    if worse.gained and not better.gained:
        return Phrase("malasavia-why-needless-box", gain=improvement_name(worse.gained))
    if worse.move.sow and not better.move.spends_seed:
        return Phrase("malasavia-why-needless-seed", cell=worse.move.sow.name)
    if cells := [each.cell for each in better.move.grow if each not in worse.move.grow]:
        return Phrase("malasavia-why-branches", cells=cell_names(cells))
    if better.move.extend and set(better.move.extend) != set(worse.move.extend):
        return Phrase("malasavia-why-outline", cells=cell_names(better.move.extend))
    return Phrase("malasavia-why-other")


def _shaded(state: State) -> list[Tree]:
    return list(filter(state.forest.is_shaded, state.forest.trees))


def _exposed(state: State) -> set[int]:
    """The mover's lit columns that a rival could overgrow with a group that it has in hand."""
    forest, reached = state.forest, set()
    for seat, rival in enumerate(state.players):
        if seat == state.mover:
            continue
        # Each pass grows every bud at once, so a cell is reached by its shortest chain.
        for tree in forest.trees_of(seat):
            trial = replace(state, mover=seat)
            for _ in range(max(rival.groups, default=0)):
                for cell, trees in actions.buds(trial).items():
                    if any(each.seed == tree.seed for each in trees):
                        trial = actions.grow(trial, trial.forest.tree_at[tree.seed], cell)
                        reached.add(cell)
    return {
        cell.column
        for cell in reached
        if forest.lit_by(cell.column) == state.mover and cell.row > forest.lit[cell.column].row
    }
