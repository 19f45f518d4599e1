"""Why one move is worse than another.

The network gives no reasons. So the two forests are compared, each difference that speaks for the
better move is given a rough weight in points, and the heaviest is named.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from bot.core.phrases import Phrase
from bot.games.hutan import rules
from bot.games.hutan.components import Area
from bot.games.hutan.computer.market import turns_after
from bot.games.hutan.effects import areas_completed, areas_spoiled, trees_grown
from bot.games.hutan.notation import PANGOLIN, parse
from bot.games.hutan.review import measures
from bot.games.hutan.scoring import TREE_POINTS, score
from bot.games.hutan.state import State, Turn
from bot.games.hutan.wording import animal_name, colour_name, source

_Reasons: TypeAlias = Iterator[tuple[float, Phrase]]

# With fewer turns left than this, what is not done at once may never be.
_LATE = 4


class _Pair(NamedTuple):
    view: State
    worse: Turn
    better: Turn

    @property
    def turns_left(self) -> int:
        return turns_after(self.view)

    @property
    def urgency(self) -> float:
        """The share of a gain that is lost by putting it off."""
        return max(1 - self.turns_left / (2 * _LATE), 0.3)


def fault(view: State, worse: str, better: str) -> Phrase:
    pair = _Pair(view, *(rules.play(view, parse(move)).turns[-1] for move in (worse, better)))
    own = (_animals, _mixing, _completing, _starting, _growing, _ecosystems, _room)
    kinds = (*own, _last_animal, _rivals)
    reasons = [reason for kind in kinds for reason in kind(pair)]
    return max(reasons, key=lambda reason: reason[0])[1] if reasons else _outlook(pair)


def _animals(pair: _Pair) -> _Reasons:
    worse, better = pair.worse, pair.better
    if (cell := better.move.animal) is None:
        return
    area, animal = better.after.layout.area_at[cell], animal_name(better.after.plots[cell].colour)
    if worse.move.animal is None:
        for_good = worse.after.is_perfect_habitat(area)
        key = "hutan-why-animal-lost" if for_good else "hutan-why-animal"
        weight = area.footprint * (2 if for_good else pair.urgency) + 1
        yield weight, Phrase(key, animal=animal, cell=cell.name, points=area.footprint)
        return
    if (fewer := len(better.move.spread) - len(worse.move.spread)) > 0:
        counts = {"count": len(worse.move.spread), "better": len(better.move.spread)}
        yield 1.5 * fewer, Phrase("hutan-why-spread", **counts)
    own = worse.after.layout.area_at[worse.move.animal].footprint
    if own < area.footprint:
        phrase = Phrase("hutan-why-smaller-animal", points=own, better=area.footprint)
        yield (area.footprint - own) * pair.urgency, phrase


def _last_animal(pair: _Pair) -> _Reasons:
    view, worse, better = pair
    if better.move.animal is None or worse.move.animal is not None:
        return
    colour = better.after.plots[better.move.animal].colour
    rivals = [forest for seat, forest in enumerate(view.forests) if seat != view.mover]
    if view.supply[colour] == 1 and any(measures.nears_habitat(each, colour) for each in rivals):
        weight = 2 * better.after.layout.area_at[better.move.animal].footprint
        if pair.turns_left:
            yield weight, Phrase("hutan-why-last-animal", animal=animal_name(colour))


def _mixing(pair: _Pair) -> _Reasons:
    worse, better = (areas_spoiled(turn.before, turn.after) for turn in (pair.worse, pair.better))
    more = sum(area.value for area in worse) - sum(area.value for area in better)
    if more > 0 and (areas := [area for area in worse if area not in better]):
        area = max(areas, key=lambda area: area.value)
        yield 1.5 * more, Phrase("hutan-why-mixes", **_named(area, pair.worse))


def _completing(pair: _Pair) -> _Reasons:
    worse, better = (areas_completed(turn.before, turn.after) for turn in (pair.worse, pair.better))
    more = sum(area.value for area in better) - sum(area.value for area in worse)
    if more > 0 and (areas := [area for area in better if area not in worse]):
        area = max(areas, key=lambda area: area.value)
        yield 2 * more * pair.urgency, Phrase("hutan-why-unfinished", **_named(area, pair.better))


def _starting(pair: _Pair) -> _Reasons:
    """Areas that the worse move starts, and the better one leaves alone or gives another colour."""
    before, worse, better = pair.view.forest, pair.worse.after, pair.better.after
    for area in before.layout.areas:
        colours = worse.colours_in(area)
        if before.colours_in(area) or len(colours) != 1 or colours == better.colours_in(area):
            continue
        (colour,), named = colours, _named(area, pair.worse)
        at_risk = not (pair.view.family or worse.is_complete(area) or better.colours_in(area))
        if at_risk and pair.turns_left < _LATE:
            phrase = Phrase("hutan-why-starts-late", turns=pair.turns_left, **named)
            yield area.value * pair.urgency, phrase
        if measures.open_areas(worse, colour) > max(measures.open_areas(better, colour), 1):
            count, name = measures.open_areas(worse, colour), colour_name(colour)
            yield 1.2, Phrase("hutan-why-same-colour", colour=name, count=count, **named)
    begun = [sum(bool(f.colours_in(a)) for a in before.layout.areas) for f in (worse, better)]
    if pair.turns_left and begun[0] > begun[1]:
        already = sum(bool(before.colours_in(area)) for area in before.layout.areas)
        counts = {"count": begun[0] - already, "better": begun[1] - already}
        yield 0.8 * (begun[0] - begun[1]), Phrase("hutan-why-starts-more", **counts)


def _growing(pair: _Pair) -> _Reasons:
    turns = pair.worse, pair.better
    count, better = (len(trees_grown(turn.before, turn.after)) for turn in turns)
    if count < better:
        weight = TREE_POINTS * (better - count) * pair.urgency
        yield weight, Phrase("hutan-why-trees", count=count, better=better)
    count, better = map(measures.useful_flowers, turns)
    if count < better and pair.turns_left:
        yield 1.5 * (better - count), Phrase("hutan-why-flowers", count=count, better=better)


def _ecosystems(pair: _Pair) -> _Reasons:
    worse, better = (
        sum(score(turn.after, pair.view.ecosystems).ecosystems.values())
        for turn in (pair.worse, pair.better)
    )
    if worse < better:
        weight = (better - worse) * pair.urgency
        yield weight, Phrase("hutan-why-ecosystems", count=better - worse)


def _room(pair: _Pair) -> _Reasons:
    if not pair.turns_left:
        return
    for key, measure, weight in (
        ("hutan-why-room", measures.cards_that_fit, 0.25),
        ("hutan-why-adding", measures.cards_that_add, 0.15),
    ):
        count, better = (measure(turn.after) for turn in (pair.worse, pair.better))
        if count < better:
            counts = {"count": count, "better": better, "kinds": len(measures.KINDS_OF_CARD)}
            yield weight * (better - count), Phrase(key, **counts)


def _rivals(pair: _Pair) -> _Reasons:
    view, worse, better = pair
    if view.solo or worse.card == better.card:
        return
    if better.move.slot is PANGOLIN and pair.turns_left > 1:
        yield 1, Phrase("hutan-why-pangolin")
    rivals = [seat for seat in range(view.seats) if seat != view.mover]
    forests = [view.forests[seat] for seat in rivals if rules.can_plan(view, seat)]
    taken, left = (
        max((measures.best_gain(view, forest, turn.card) for forest in forests), default=0)
        for turn in (worse, better)
    )
    if left > taken:
        phrase = Phrase("hutan-why-rival", source=source(better.move.slot), count=left)
        yield (left - taken) * max(pair.urgency, 0.5) / len(rivals), phrase


def _outlook(pair: _Pair) -> Phrase:
    """When no single thing stands out, all that can be said is what the better move does."""
    if pair.worse.card != pair.better.card:
        return Phrase("hutan-why-card", source=source(pair.better.move.slot))
    return Phrase("hutan-why-place")


def _named(area: Area, turn: Turn) -> dict[str, str | int]:
    """An area goes by its value, and by a cell of it that a move plants."""
    planted = [cell for _, cell in (*turn.move.flowers, *turn.move.spread) if cell in area.cells]
    return {"value": area.value, "cell": planted[0].name}
