"""The values of moves, for a review."""

from collections.abc import Sequence

from bot.core.analysis import Values
from bot.games.hutan import rules
from bot.games.hutan.computer.board import PANGOLIN_HELD
from bot.games.hutan.computer.judge import Judges
from bot.games.hutan.computer.market import Choice, turns_after
from bot.games.hutan.computer.network import trained_network
from bot.games.hutan.computer.planner import Plan
from bot.games.hutan.computer.search import Search
from bot.games.hutan.computer.solver import STEPS, best_line
from bot.games.hutan.notation import PANGOLIN, parse
from bot.games.hutan.state import State

# How many times as many steps it takes as `hard`.
_EFFORT = 1.5


def values(view: State, moves: Sequence[str], seed: int) -> Values:
    """Value these moves and the best others. The search draws no cards, so the seed is unused."""
    judges = Judges(view, trained_network())
    exact = (best_line(view, STEPS) or ())[:1]
    given = {move: _as_choice(view, judges, move) for move in (*exact, *moves)}
    found = Search(view, judges, _EFFORT).values(list(dict.fromkeys(given.values())))
    own = {str(choice.move): found[choice] for choice in found if choice not in given.values()}
    return own | {move: found[choice] for move, choice in given.items()}


def _as_choice(view: State, judges: Judges, text: str) -> Choice:
    """A written move as the search's choice. It has its slot and its board, but no flowers."""
    move = parse(text)
    board = judges.ground.board_of(rules.play(view, move), view.mover)
    # The state forgets who took the pangolin when the round ends.
    if move.slot is PANGOLIN or view.next_leader == view.mover:
        board |= PANGOLIN_HELD
    return Choice(move.slot, Plan(judges[turns_after(view)].value(board), board, ()))
