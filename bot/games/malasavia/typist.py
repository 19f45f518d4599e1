"""Moves as people type them: `sow d1 d2 d3`, `canjear la casilla 9`."""

from contextlib import suppress

from bot.core.errors import IllegalMove
from bot.core.typed import spellings
from bot.games.malasavia import rules
from bot.games.malasavia.notation import Move
from bot.games.malasavia.shorthand import move_of
from bot.games.malasavia.state import State
from bot.games.malasavia.suggestions import continuations
from bot.games.malasavia.vocabulary import SPANISH, meanings_of


def read(state: State, typed: str) -> str:
    return str(_meant(state, typed))


def suggest(state: State, typed: str, language: str) -> list[str]:
    if state.over:
        return []
    moves = continuations(state, typed)
    if not moves:
        with suppress(IllegalMove):
            moves = [_meant(state, typed)]
    return list(dict.fromkeys(_written(move, language) for move in moves))


def _meant(state: State, typed: str) -> Move:
    if state.over:
        raise IllegalMove("game-over")
    moves = []
    faults = []
    for text in spellings(typed):
        try:
            move = move_of(state, meanings_of(text))
            rules.preview(state, move)
        except IllegalMove as fault:
            faults.append(fault)
        else:
            moves.append(move)
    if not moves:
        raise faults[0]
    if len(moves) > 1:
        raise IllegalMove("ambiguous", moves=tuple(f"`{move}`" for move in moves))
    return moves[0]


def _written(move: Move, language: str) -> str:
    if language != "es":
        return str(move)
    return " ".join(SPANISH.get(word, (word,))[0] for word in str(move).split())
