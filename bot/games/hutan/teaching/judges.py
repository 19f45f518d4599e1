"""Each lesson's test of a move. They look only at what it led to, so any good answer passes."""

from collections.abc import Callable

from bot.core.phrases import Fact, Phrase
from bot.core.teaching import Feedback
from bot.drawing.text import signed
from bot.games.hutan import rules, wording
from bot.games.hutan.components import Area, Colour
from bot.games.hutan.effects import animals_lost, areas_completed, areas_spoiled
from bot.games.hutan.scoring import score
from bot.games.hutan.state import State, Turn


def judge(test: Callable[[Turn], Feedback], _before: State, after: State) -> Feedback:
    """Put a move to a lesson's test. If it mixed colours, say so too, whether or not it passes."""
    turn = after.turns[-1]
    feedback, spoilt = test(turn), areas_spoiled(turn.before, turn.after)
    notes = [wording.spoilt(area, turn.before, turn.after) for area in spoilt]
    return Feedback(feedback.passed, wording.lines([feedback.why, *notes]))


def plant(turn: Turn) -> Feedback:
    areas = _areas_begun(turn)
    if len(areas) > 1:
        return _wrong("split", cost=sum(area.value for area in areas))
    if areas_completed(turn.before, turn.after):
        return _right("planted-and-filled", value=areas[0].value)
    return _right("planted", value=areas[0].value)


def fill(turn: Turn) -> Feedback:
    (area,) = (a for a in turn.before.layout.areas if turn.before.colours_in(a))
    if turn.after.is_complete(area):
        return _right("filled", value=area.value, gain=2 * area.value)
    (cell,) = wording.names_of(area.cells - turn.before.plots.keys())
    return _wrong("not-filled", cell=cell, value=area.value)


def trees(turn: Turn) -> Feedback:
    count = sum(cell in turn.before.plots for _, cell in turn.move.flowers)
    return _right("trees") if count >= 2 else _wrong("few-trees", count=count)


def unfinished(turn: Turn) -> Feedback:
    if cost := -score(turn.after).failed:
        return _wrong("left-open", cost=cost)
    return _right("nothing-open", change=signed(_change(turn)))


def mixed(turn: Turn) -> Feedback:
    return _wrong("mixed") if areas_spoiled(turn.before, turn.after) else _right("unmixed")


def animal(turn: Turn) -> Feedback:
    if (cell := turn.move.animal) is not None:
        name = wording.animal_name(turn.after.plots[cell].colour)
        return _right("animal", animal=name, points=turn.after.layout.area_at[cell].footprint)
    for cell in rules.habitat_cells(turn.after, turn.move.flowers):
        return _wrong("passed-up", points=turn.after.layout.area_at[cell].footprint)
    return _wrong("no-habitat")


def spread(turn: Turn) -> Feedback:
    if turn.move.animal is None:
        return animal(turn)
    unspread = turn.before.planted(turn.move.flowers).with_animal(turn.move.animal)
    gain = score(turn.after).total - score(unspread).total
    if gain <= 0:
        return _wrong("poor-spread" if turn.move.spread else "no-spread")
    for colour in animals_lost(unspread, turn.after, dict.fromkeys(Colour, 1)):
        return _right("wasteful-spread", gain=gain, animal=wording.animal_name(colour))
    return _right("spread", gain=gain)


def pangolin(turn: Turn) -> Feedback:
    if turn.move.slot is not None:
        return _wrong("no-pangolin")
    for area in areas_completed(turn.before, turn.after):
        return _right("pangolin", gain=2 * area.value)
    return _wrong("pangolin-wasted")


def opening(turn: Turn) -> Feedback:
    change = _change(turn)
    return _right("opening", gain=change) if change > 0 else _wrong("opening", cost=-change)


def _areas_begun(turn: Turn) -> list[Area]:
    before, after = turn.before, turn.after
    return [a for a in after.layout.areas if after.colours_in(a) and not before.colours_in(a)]


def _change(turn: Turn) -> int:
    return score(turn.after).total - score(turn.before).total


def _right(why: str, **facts: Fact) -> Feedback:
    return Feedback(True, Phrase(f"hutan-right-{why}", **facts))


def _wrong(why: str, **facts: Fact) -> Feedback:
    return Feedback(False, Phrase(f"hutan-wrong-{why}", **facts))
