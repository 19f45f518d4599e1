"""From the words of a typed move, in any order and with keywords left out, to a move."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core.errors import IllegalMove
from bot.core.typed import is_cell
from bot.games.malasavia import actions
from bot.games.malasavia.notation import KEYWORDS, Branch, Move, parse
from bot.games.malasavia.ordering import arrows_in_order, branches_in_order
from bot.games.malasavia.state import State


class Candidate(NamedTuple):
    move: Move
    # Some cells had no keyword, and the notation does not say which they take.
    guessed: bool
    # The first branch that another tree could take instead, on the tree that it was given.
    contested: Branch | None = None


def candidate_of(state: State, words: Sequence[str]) -> Candidate:
    """The move in an order that the rules accept, if it has one. Raises IllegalMove."""
    parts = _parts(state, " ".join(words).replace(" @ ", "@").replace(" @", "@").split())
    unmarked = parts.pop("", [])
    if len(parts) > 1 or unmarked:
        parts.pop("done", None)
    if len(parts.get("sow", [])) + len(parts.get("trade", [])) > 1:
        raise IllegalMove("two-seeds")
    _check_whole(parts, unmarked)
    guessed = bool(unmarked and any(parts.values())) or ("sow" in parts and "sow" not in words)
    spent = [word for key in ("sow", "trade") if key in parts for word in (key, *parts[key])]
    ready = _after_seed(state, parse(" ".join(spent))) if spent else state
    # Cells after no keyword use the arrows that are due, and the rest are branches.
    branches = unmarked
    if unmarked and "extend" not in parts and actions.extension_cells(ready):
        parts["extend"], branches = (unmarked, []) if "grow" in parts else _shared(ready, unmarked)
    if branches:
        parts["grow"] = [*branches, *parts.get("grow", [])]
    guessed = guessed or (bool(unmarked) and len(parts) > 1)
    move = parse(" ".join(" ".join([key, *parts[key]]) for key in KEYWORDS if key in parts))
    if ready.turn_open and move.trade:
        return Candidate(move, guessed)
    extend, ready = arrows_in_order(ready, move.extend)
    grow, contested = branches_in_order(ready, move.grow)
    return Candidate(replace(move, extend=extend, grow=grow), guessed, contested)


def _parts(state: State, words: Sequence[str]) -> dict[str, list[str]]:
    """The words that each keyword governs. Those that follow none are under the empty key."""
    parts: dict[str, list[str]] = {}
    # With no tree in the forest, a cell can only be a seed.
    bare = words and is_cell(words[0]) and not (state.trees or state.turn_open or "sow" in words)
    key = "sow" if bare and "trade" not in words else ""
    if words[1:] == ["sow"]:
        words = words[::-1]
    for word in words:
        if word in KEYWORDS:
            parts.setdefault(word, [])
            key = "" if word == "done" else word
        else:
            parts.setdefault(key, []).append(word)
            key = "" if key in ("sow", "trade") else key
    return parts


def _check_whole(parts: dict[str, list[str]], unmarked: Sequence[str]) -> None:
    if not parts and not unmarked:
        raise IllegalMove("no-move")
    for key, governed in parts.items():
        if not governed and key != "done" and not (unmarked and key == "grow"):
            raise IllegalMove("unfinished", part=key, word=key)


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
