"""The panel's buttons: each pick's label, what it scores, and where its cell lies."""

from dataclasses import replace
from typing import TypeAlias

from bot.core.cells import Cell
from bot.core.phrases import Phrase
from bot.core.steps import Choice, Tone
from bot.drawing.text import signed
from bot.games.malasavia import claims
from bot.games.malasavia.half_move import Asking, HalfMove
from bot.games.malasavia.preview import is_blocked
from bot.games.malasavia.scoring import score
from bot.games.malasavia.sheet import Kind, Mission
from bot.games.malasavia.terms import improvement_name

_ACTION_EMOJI = {"sow": "🌰", "trade": "🔄", "extend": "📐", "grow": "🌿", "done": "✅"}
_BOX_EMOJI = {
    Kind.GROUP: "🌿",
    Kind.UP: "⬆️",
    Kind.DOWN: "⬇️",
    Kind.LEFT: "⬅️",
    Kind.RIGHT: "➡️",
    Kind.RANDOM_GROUP: "🎲",
    Kind.RANDOM_SIZE: "🎲",
}

# The mover's score with the claims that are due, and how many of those there are.
_Worth: TypeAlias = tuple[int, int]


def choices(half: HalfMove) -> tuple[Choice, ...]:
    if not half.offers:
        return ()
    worth = _worth(half)
    return tuple(_choice(half, pick, worth) for pick in half.offers)


def _place(half: HalfMove, pick: str) -> tuple[int, int] | None:
    """A cell's row and column from the top left of the picture that it is in."""
    if (cell := Cell.parse(pick.removeprefix("@"))) is None:
        return None
    sheet = half.state.sheet
    rows = sheet.species.rows if half.asking is Asking.ARROW else sheet.rows
    return rows - 1 - cell.row, cell.column


def _choice(half: HalfMove, pick: str, worth: _Worth) -> Choice:
    after, name = half.offers[pick], Phrase("verbatim", text=pick)
    at = _place(half, pick)
    match half.asking:
        case Asking.ACTION:
            plain = Choice(pick, Phrase(f"malasavia-pick-{pick}"), _ACTION_EMOJI[pick])
            # Growing can leave no choice at all, and so be the tap that loses the points.
            scored = _scored(plain, worth, after) if pick == "grow" else plain
            return scored if scored.tone is Tone.COSTLY else plain
        case Asking.BOX:
            box = half.state.sheet.box(int(pick))
            label = Phrase("malasavia-pick-box", box=pick, gain=improvement_name(box))
            plain = Choice(pick, label, _BOX_EMOJI[box.kind])
            return _scored(plain, worth, after) if box.random else plain
        case Asking.ARROW:
            return Choice(pick, name, at=at)
        case Asking.SEED if is_blocked(after):
            blocked = Choice(pick, Phrase("malasavia-pick-blocked", cell=pick), at=at)
            return replace(_scored(blocked, worth, after), emoji=None, tone=Tone.COSTLY)
        case Asking.TREE:
            name = Phrase("malasavia-pick-tree", seed=pick[1:])
    return _scored(Choice(pick, name, at=at), worth, after)


def _scored(choice: Choice, worth: _Worth, after: HalfMove) -> Choice:
    """Add to a choice's label the points that it gains, on the better tree if two could take it."""
    outcomes = map(_settled, after.offers.values() if after.contested else [after])
    (old_points, old_claims), (points, claimed) = worth, max(map(_worth, outcomes))
    change = points - old_points
    if not change:
        return choice
    label = Phrase("malasavia-pick-scoring", name=choice.label, change=signed(change))
    if change < 0:
        return replace(choice, label=label, emoji="🌑", tone=Tone.COSTLY)
    emoji = choice.emoji or ("⭐" if claimed > old_claims else "☀️")
    return replace(choice, label=label, emoji=emoji, tone=Tone.GOOD)


def _settled(half: HalfMove) -> HalfMove:
    """The half-made move after any picks that are forced, which the panel makes by itself."""
    while not half.legal and len(half.offers) == 1:
        (half,) = half.offers.values()
    return half


def _worth(half: HalfMove) -> _Worth:
    # A mission that is met stays met, but a shape counts only where a group can end.
    whole = len(half.move.grow) in half.state.player.groups
    due = sum(whole or isinstance(claim, Mission) for claim in claims.due(half.state))
    return score(half.state, half.state.mover).total + due, due
