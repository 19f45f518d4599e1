"""Moves as people type them: in English or Spanish, in any case, with commas or without."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.games.malasavia import rules
from bot.games.malasavia.half_move import HalfMove
from bot.games.malasavia.notation import DONE, Branch, Move, parse
from bot.games.malasavia.state import State

_SUGGESTIONS = 25
# The first word for each part of a move is the one that suggestions use.
_SPANISH = {
    "sow": ("sembrar", "siembra", "siembro"),
    "trade": ("canjear", "canjea", "canjeo", "canje"),
    "extend": ("ampliar", "amplia", "amplio"),
    "grow": ("poner", "pon", "pongo", "ramas", "rama", "crecer"),
    "done": ("listo", "hecho", "terminar", "fin"),
}
_ENGLISH = {word: keyword for keyword, words in _SPANISH.items() for word in words}
_FILLERS = ("and", "then", "box", "y", "en", "casilla")


def read(state: State, typed: str) -> str:
    if state.over:
        raise IllegalMove("game-over")
    move = parse(" ".join(_in_english(state, _words(typed))))
    rules.preview(state, move)
    return str(move)


def suggest(state: State, typed: str, language: str) -> list[str]:
    if state.over:
        return []
    words = _words(typed)
    unfinished = re.search(r"[\w@]\Z", typed) and words and words[-1] not in (*_ENGLISH, *_FILLERS)
    begun = words.pop() if unfinished else ""
    if Cell.parse(begun.partition("@")[0]) and not words:
        words = _in_english(state, [begun])[:1]
    halves = _continuations(HalfMove(state), _in_english(state, words), begun)
    endings = _endings(islice(halves, _SUGGESTIONS))
    moves = (_pinned(half) if "@" in typed else half.move for half in endings)
    return [_written(move, language) for move in islice(moves, _SUGGESTIONS)]


def _words(typed: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", typed) if not unicodedata.combining(c))
    return re.findall(r"[^\s,;.:`]+", re.sub(r"\s*@\s*", "@", plain.lower()))


def _in_english(state: State, typed: Sequence[str]) -> list[str]:
    """The notation's words. Cells with no word before them are the arrows due, or else branches."""
    words: list[str] = []
    for word in typed:
        english = _ENGLISH.get(word, word)
        # "poner ramas" is one word of the notation.
        if word not in _FILLERS and not (english == "grow" and words[-1:] == ["grow"]):
            words.append(english)
    if words and Cell.parse(words[0].partition("@")[0]):
        words.insert(0, "extend" if "extend" in HalfMove(state).offers else "grow")
    return words


def _written(move: Move, language: str) -> str:
    if language != "es":
        return str(move)
    return " ".join(_SPANISH.get(word, (word,))[0] for word in str(move).split())


def _pinned(half: HalfMove) -> Move:
    """The move so far, with every branch's tree named."""
    tree_at = half.state.forest.tree_at
    return replace(half.move, grow=tuple(Branch(c, tree_at[c].seed) for c, _ in half.move.grow))


def _continuations(half: HalfMove, words: Sequence[str], begun: str) -> Iterator[HalfMove]:
    """The shortest half-made moves that have all the words, and then one that starts as `begun`."""
    made = str(_pinned(half)).split() if half.move != DONE or half.legal else []
    pairs = zip(words, made, strict=False)
    if any(word not in (full, full.partition("@")[0]) for word, full in pairs):
        return
    if len(made) < len(words) + bool(begun):
        for after in half.offers.values():
            yield from _continuations(after, words, begun)
    elif not begun or any(
        form.startswith(begun) for form in (made[len(words)], *_SPANISH.get(made[len(words)], ()))
    ):
        yield half


def _endings(halves: Iterator[HalfMove]) -> Iterator[HalfMove]:
    """Legal moves, taken from each half-made one in turn so that the first few are varied."""
    queue = deque(map(_legal_from, halves))
    while queue:
        endings = queue.popleft()
        if (ending := next(endings, None)) is not None:
            yield ending
            queue.append(endings)


def _legal_from(half: HalfMove) -> Iterator[HalfMove]:
    if half.legal:
        yield half
    yield from _endings(iter(half.offers.values()))
