"""Monte Carlo tree search over whole turns.

A turn can be played in thousands of ways, so a node tries its candidates in the judge's order,
and admits more of them as its visits grow.
"""

from collections.abc import Sequence
from math import log, sqrt, tanh
from statistics import fmean

from bot.core.analysis import Value
from bot.games.malasavia.computer.instinct import Instinct, Play
from bot.games.malasavia.computer.judge import Candidate, candidates
from bot.games.malasavia.computer.table import Table

# How many turns are tried in looking for candidates: at the root, and at any other node.
_ROOT_TRIES = 600
_TRIES = 24
# A short search tries fewer at the root, to leave most of its steps for playouts.
_STEPS_PER_ROOT_TRY = 400
# A node gets children once it has been played out this many times.
_RIPE = 8
# A node has this many children for the square root of its visits.
_WIDTH = 2
_EXPLORE = 0.25
# What a point of the judge's lead counts for, while a child has few visits.
_BIAS = 0.1
# The margin, in points, beyond which the reward levels off.
_MARGIN = 5
# A position is valued by its best line of play, as far as that has had this many visits.
_TRUSTED = 40


class _Node:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.visits = 0
        # The sum of the rewards of the seat that chose this node.
        self.reward = 0.0
        # The seats' points at the end of each playout that passed through here.
        self.endings: list[list[int]] = []
        self.candidates: list[Candidate] | None = None
        # By candidate, or by die if one is about to be rolled.
        self.children: dict[int, _Node] = {}


def search(table: Table, instinct: Instinct, steps: int) -> Play | None:
    """The most visited move after so many steps; None if no legal one turned up."""
    return next(iter(ranked_plays(table, instinct, steps)), None)


def ranked_plays(table: Table, instinct: Instinct, steps: int) -> list[Play]:
    """The moves that a search of so many steps tries, the most visited first."""
    root = _Node(table)
    root.candidates = candidates(table, instinct, min(_ROOT_TRIES, steps // _STEPS_PER_ROOT_TRY))
    if len(root.candidates) < 2:
        return [candidate.play for candidate in root.candidates]
    while instinct.steps < steps or not root.children:
        _visit(root, instinct)
    order = sorted(root.children, key=lambda at: _standing(root.children[at]), reverse=True)
    return [root.candidates[at].play for at in order]


def outlook(table: Table, seat: int, instinct: Instinct, steps: int) -> Value:
    """What a seat can expect of a position, whoever is to move, after so many steps."""
    root = _Node(table)
    while instinct.steps < steps or not root.visits:
        _visit(root, instinct)
    return _along_best_line(root, seat)


def _standing(node: _Node) -> tuple[int, float]:
    return node.visits, node.reward


def _along_best_line(node: _Node, seat: int) -> Value:
    """Value a node by its best line, since its own mean counts the poor moves tried below it."""
    if node.table.rolling:
        rolls = [_along_best_line(child, seat) for child in node.children.values()]
        return Value(*map(fmean, zip(*rolls, strict=True)))
    best = max(node.children.values(), key=_standing, default=None)
    if best is not None and best.visits >= _TRUSTED:
        return _along_best_line(best, seat)
    return Value(
        score=fmean([points[seat] for points in node.endings]),
        lead=fmean([margin(points, seat) for points in node.endings]),
    )


def _visit(node: _Node, instinct: Instinct) -> list[int]:
    """Go down to a leaf and play it out. Returns each seat's points."""
    table = node.table
    node.visits += 1
    instinct.steps += 10 + len(node.children)
    if table.rolling:
        return _visit(_rolled(node, instinct.die()), instinct)
    if node.candidates is None and node.visits > _RIPE and not table.over:
        node.candidates = candidates(table, instinct, _TRIES)
    if node.candidates:
        child = _select(node, node.candidates)
        points = _visit(child, instinct)
        # From 0 to 1. A margin tells more than a win or a loss.
        child.reward += 0.5 + tanh(margin(points, table.mover) / _MARGIN) / 2
    else:
        ending = table.copy()
        instinct.play_out(ending)
        points = ending.points
    node.endings.append(points)
    return points


def _rolled(node: _Node, die: int) -> _Node:
    if die not in node.children:
        table = node.table.copy()
        table.roll(die)
        node.children[die] = _Node(table)
    return node.children[die]


def _select(node: _Node, ranked: list[Candidate]) -> _Node:
    tried = len(node.children)
    if tried < min(len(ranked), _WIDTH * sqrt(node.visits)):
        node.children[tried] = _Node(ranked[tried].table)
        return node.children[tried]
    curiosity = _EXPLORE * sqrt(log(node.visits))
    best = ranked[0].lead

    def promise(at: int) -> float:
        child = node.children[at]
        doubt = curiosity + _BIAS * (ranked[at].lead - best)
        return child.reward / child.visits + doubt / sqrt(child.visits)

    return node.children[max(node.children, key=promise)]


def margin(points: Sequence[int], seat: int) -> int:
    """A seat's points less those of its best rival."""
    second, first = sorted(points)[-2:]
    return points[seat] - (second if points[seat] == first else first)
