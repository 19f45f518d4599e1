"""Legal moves that continue what is being typed.

Only picks that can end in a legal move are on offer, and a pick is followed only when its move is
wanted. So the work grows with the number of suggestions, not with the moves that a sheet allows.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from bot.core.typed import is_cell, is_number, is_unfinished, plain, split
from bot.games.malasavia.half_move import Asking, HalfMove
from bot.games.malasavia.notation import DONE, Branch, Move
from bot.games.malasavia.state import State
from bot.games.malasavia.vocabulary import SPANISH, usual_wording

MOST = 25
_KEYWORD = {Asking.ARROW: "extend", Asking.BRANCH: "grow"}


def continuations(state: State, typed: str) -> list[Move]:
    begun = split(typed)[-1] if is_unfinished(typed) else ""
    found = _moves(state, plain(typed).removesuffix(begun), begun)
    # The last word may be a whole one that no suggestion has, such as "on" or "branches".
    return found or (_moves(state, typed, "") if begun and _is_filler(typed, begun) else [])


def _is_filler(typed: str, last: str) -> bool:
    return usual_wording(typed) == usual_wording(plain(typed).removesuffix(last))


def _moves(state: State, whole: str, begun: str) -> list[Move]:
    wording = usual_wording(whole)
    if wording.unknown:
        return []
    picks = " ".join(wording.words).replace("@ ", "@").split()
    if picks[-1:] == ["@"]:
        begun = picks.pop() + begun
    start, first = HalfMove(state), picks[0] if picks else begun
    if is_cell(first):
        picks.insert(0, "extend" if "extend" in start.picks else "grow")
    elif is_number(first):
        picks.insert(0, "trade")
    endings = islice(_endings(islice(_following(start, picks, begun), MOST)), MOST)
    named = any("@" in pick for pick in (*picks, begun))
    return [_pinned(half) if named else half.move for half in endings]


def _following(half: HalfMove, picks: Sequence[str], begun: str) -> Iterator[HalfMove]:
    """The shortest half-made moves that have all the picks, and then one that starts as `begun`."""
    if not picks and not begun:
        yield half
        return
    pick, rest = picks[0] if picks else begun, picks[1:]
    if half.asking is Asking.TREE and not pick.startswith("@"):
        for after in _after_each(half):
            yield from _following(after, picks, begun)
    elif half.asking is Asking.BRANCH and pick.startswith("@"):
        tree = "".join(f"@{seed.name}" for _, seed in _pinned(half).grow[-1:] if seed)
        if tree == pick or (not picks and tree.startswith(begun)):
            yield from _following(half, rest, begun if picks else "")
    elif not picks:
        if _starts(_keyword_due(half), begun):
            yield from _after_each(half)
        yield from _after_each(half, begun)
    elif pick in half.picks:
        yield from _following(half.picks[pick](), rest, begun)
    elif pick == _keyword_due(half):
        yield from _following(half, rest, begun) if rest else _after_each(half, begun)


def _keyword_due(half: HalfMove) -> str:
    """The keyword that the notation puts before the next pick, if any."""
    placed = half.move.extend if half.asking is Asking.ARROW else half.move.grow
    return "" if placed or half.move == DONE else _KEYWORD.get(half.asking, "")


def _starts(word: str, begun: str) -> bool:
    return any(form.startswith(begun) for form in (word, *SPANISH.get(word, ())))


def _after_each(half: HalfMove, begun: str = "") -> Iterator[HalfMove]:
    return (follow() for pick, follow in half.picks.items() if _starts(pick, begun))


def _pinned(half: HalfMove) -> Move:
    """The move so far, with every branch's tree named."""
    tree_at = half.state.forest.tree_at
    return replace(half.move, grow=tuple(Branch(c, tree_at[c].seed) for c, _ in half.move.grow))


def _endings(halves: Iterable[HalfMove]) -> Iterator[HalfMove]:
    """Legal moves, taken from each half-made one in turn so that the first few are varied."""
    queue: deque[Iterator[HalfMove]] = deque()
    for endings in map(_legal_from, halves):
        yield from islice(endings, 1)
        queue.append(endings)
    while queue:
        endings = queue.popleft()
        if (ending := next(endings, None)) is not None:
            yield ending
            queue.append(endings)


def _legal_from(half: HalfMove) -> Iterator[HalfMove]:
    if half.legal:
        yield half
    yield from _endings(_after_each(half))
