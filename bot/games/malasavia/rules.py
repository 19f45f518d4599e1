"""Turns and rounds: which moves are legal, and what they lead to."""

from dataclasses import replace

from msgspec import structs

from bot.core.errors import IllegalMove, UnusableRecord
from bot.games.malasavia import actions, claims
from bot.games.malasavia.actions import has_room
from bot.games.malasavia.notation import DONE, Branch, Move, parse
from bot.games.malasavia.scoring import verdict as verdict
from bot.games.malasavia.state import State, Turn


def to_move(state: State) -> int | None:
    return None if state.over else state.mover


def apply(state: State, move: str) -> State:
    if state.over:
        raise IllegalMove("game-over")
    played = preview(state, parse(move))
    return _roll(played) if played.turn_open else _pass_turn(played)


def preview(state: State, move: Move) -> State:
    """The state after a move, short of rolling a die or passing the turn. Raises IllegalMove."""
    if move == DONE and not state.turn_open:
        raise IllegalMove("turn-not-open")
    played, gained = structs.replace(state, turn_open=False) if state.turn_open else state, None
    if move.sow is not None:
        played = actions.sow(state, move.sow)
    if move.trade is not None:
        played, gained = actions.trade(state, move.trade), state.sheet.box(move.trade)
        if gained.random and (move.extend or move.grow):
            raise IllegalMove("roll-first", box=move.trade)
    played, move = _grow(_extend(played, move), move)
    won = claims.due(played)
    turn = Turn(state.mover, move, gained, None, won, state.forest, played.forest)
    claimed = {**state.claimed, **dict.fromkeys(won, state.mover)}
    return structs.replace(played, claimed=claimed, turns=(*state.turns, turn))


def can_grow(state: State) -> bool:
    groups = state.player.groups
    return bool(groups) and has_room(state, groups[0])


def has_turn(state: State) -> bool:
    """Whether the mover can do anything. A seed action is a whole turn by itself."""
    return bool(actions.sowing_cells(state) or actions.boxes_on_offer(state)) or can_grow(state)


def _pass_turn(state: State) -> State:
    """Go on to the next player who has a legal turn, or end the game."""
    order = state.order(state.round)
    waiting = [(state.round, seat) for seat in order[order.index(state.mover) + 1 :]]
    waiting += [(state.round + 1, seat) for seat in state.order(state.round + 1)]
    for round_, seat in waiting:
        if has_turn(passed := structs.replace(state, round=round_, mover=seat)):
            return passed
    return structs.replace(state, over=True)


def view(state: State) -> State:
    return structs.replace(state, dice=state.dice[: state.rolled])


def revealed(state: State) -> int:
    return state.rolled


def turns(state: State) -> int:
    return state.sheet.seeds + len(state.sheet.groups)


def as_mover(state: State, seat: int) -> State | None:
    if state.over:
        return None
    if seat == state.mover:
        return state
    trial = structs.replace(state, mover=seat, turn_open=False, arrows=None)
    return trial if has_turn(trial) else None


def can_plan(state: State, seat: int) -> bool:
    """Always true, since nothing is dealt between turns."""
    return True


def meaning(state: State, move: str) -> str:
    # The same cell can fall to another tree once the forest has changed.
    return str(preview(state, parse(move)).turns[-1].move)


def _extend(state: State, move: Move) -> State:
    if state.arrows is not None and len(move.extend) > state.arrows.amount:
        raise IllegalMove("too-many-cells", arrows=state.arrows.amount, cells=len(move.extend))
    for cell in move.extend:
        state = actions.extend(state, cell)
    if cells := actions.extension_cells(state):
        raise IllegalMove("arrows-unused", cell=cells[0].name)
    return state if state.arrows is None else structs.replace(state, arrows=None)


def _grow(state: State, move: Move) -> tuple[State, Move]:
    """Spend and place a group. The move comes back with every branch's tree named."""
    if move.grow:
        state = actions.spend_group(state, len(move.grow))
    placed = []
    for branch in move.grow:
        tree = actions.tree_for(state, branch)
        state = actions.grow(state, tree, branch.cell)
        placed.append(Branch(branch.cell, tree.seed))
    return state, replace(move, grow=tuple(placed))


def _roll(state: State) -> State:
    """Settle the random trade that has just been made."""
    if state.rolled >= len(state.dice):
        raise UnusableRecord(f"a random trade needs die {state.rolled + 1}, which is missing")
    *earlier, trade = state.turns
    assert trade.gained is not None
    die = state.dice[state.rolled]
    result = state.sheet.tables[trade.gained.kind][die - 1]
    turns = (*earlier, replace(trade, gained=result, die=die))
    return structs.replace(actions.gain(state, result), turns=turns)
