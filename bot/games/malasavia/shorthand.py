"""From the words of a typed move, in any order and with keywords left out, to a move."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.errors import IllegalMove
from bot.core.typed import is_cell, is_number
from bot.games.malasavia import actions
from bot.games.malasavia.notation import KEYWORDS, Move, parse, unreadable
from bot.games.malasavia.ordering import arrows_in_order, branches_in_order
from bot.games.malasavia.state import State


def move_of(state: State, words: Sequence[str]) -> Move:
    """The move in an order that the rules accept, if it has one. Raises IllegalMove."""
    parts = _parts(state, " ".join(words).replace(" @ ", "@").replace(" @", "@").split())
    unmarked = parts.pop("", [])
    if len(parts) > 1 or unmarked:
        parts.pop("done", None)
    if len(parts.get("sow", [])) + len(parts.get("trade", [])) > 1:
        raise IllegalMove("two-seeds")
    spent = [word for key in ("sow", "trade") if key in parts for word in (key, *parts[key])]
    ready = _after_seed(state, parse(" ".join(spent))) if spent else state
    # Cells after no keyword use the arrows that are due, and the rest are branches.
    if unmarked and "extend" not in parts and actions.extension_cells(ready):
        parts["extend"], unmarked = (unmarked, []) if "grow" in parts else _shared(ready, unmarked)
    if unmarked:
        parts["grow"] = [*unmarked, *parts.get("grow", [])]
    move = parse(" ".join(" ".join([key, *parts[key]]) for key in KEYWORDS if key in parts))
    if ready.turn_open and move.trade:
        return move
    extend, ready = arrows_in_order(ready, move.extend)
    return replace(move, extend=extend, grow=branches_in_order(ready, move.grow))


def _parts(state: State, words: Sequence[str]) -> dict[str, list[str]]:
    """The words that each keyword governs. Those that follow none are under the empty key."""
    parts: dict[str, list[str]] = {}
    # With no tree in the forest, a cell can only be a seed.
    bare = words and is_cell(words[0]) and not (state.trees or state.turn_open or "sow" in words)
    key = "sow" if bare and not any(map(is_number, words)) else ""
    if words[1:] in (["sow"], ["trade"]):
        words = words[::-1]
    for word in words:
        if word in KEYWORDS:
            key = word
            parts.setdefault(key, [])
        elif is_number(word) and key in ("", "trade"):
            parts.setdefault("trade", []).append(word)
            key = ""
        elif key in ("", "done") and not is_cell(word.partition("@")[0]):
            raise unreadable("part", [word])
        else:
            key = "" if key == "done" else key
            parts.setdefault(key, []).append(word)
            key = "" if key in ("sow", "trade") else key
    return parts


def _after_seed(state: State, move: Move) -> State:
    if move.sow is not None:
        return actions.sow(state, move.sow)
    return state if move.trade is None else actions.trade(state, move.trade)


def _shared(state: State, cells: list[str]) -> tuple[list[str], list[str]]:
    """Cut the cells where the arrows run out."""
    for count in range(1, min(len(cells), state.arrows.amount if state.arrows else 0) + 1):
        _, after = arrows_in_order(state, parse(" ".join(["extend", *cells[:count]])).extend)
        if not actions.extension_cells(after):
            return cells[:count], cells[count:]
    return cells, []
