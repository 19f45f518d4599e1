"""Monte Carlo tree search over whole turns.

A turn can be played in thousands of ways, so a node tries its candidates in the judge's order,
and admits more of them as its visits grow.
"""

from math import log, sqrt, tanh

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


class _Node:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.visits = 0
        # The sum of the rewards of the seat that chose this node.
        self.reward = 0.0
        self.candidates: list[Candidate] | None = None
        # By candidate, or by die if one is about to be rolled.
        self.children: dict[int, _Node] = {}


def search(table: Table, instinct: Instinct, steps: int) -> Play | None:
    """The most visited move after so many steps; None if no legal one turned up."""
    root = _Node(table)
    root.candidates = candidates(table, instinct, min(_ROOT_TRIES, steps // _STEPS_PER_ROOT_TRY))
    if len(root.candidates) < 2:
        return root.candidates[0].play if root.candidates else None
    while instinct.steps < steps or not root.children:
        _visit(root, instinct)
    best = max(root.children, key=lambda at: (root.children[at].visits, root.children[at].reward))
    return root.candidates[best].play


def _visit(node: _Node, instinct: Instinct) -> list[float]:
    """Go down to a leaf and play it out. Returns each seat's reward."""
    table = node.table
    node.visits += 1
    instinct.steps += 10 + len(node.children)
    if table.rolling:
        return _visit(_rolled(node, instinct.die()), instinct)
    if node.candidates is None and node.visits > _RIPE and not table.over:
        node.candidates = candidates(table, instinct, _TRIES)
    if not node.candidates:
        ending = table.copy()
        instinct.play_out(ending)
        return _rewards(ending.points)
    child = _select(node, node.candidates)
    rewards = _visit(child, instinct)
    child.reward += rewards[table.mover]
    return rewards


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


def _rewards(points: list[int]) -> list[float]:
    """From 0 to 1, by the margin over the best rival. A margin tells more than a win or a loss."""
    second, first = sorted(points)[-2:]
    return [0.5 + tanh((own - (second if own == first else first)) / _MARGIN) / 2 for own in points]
