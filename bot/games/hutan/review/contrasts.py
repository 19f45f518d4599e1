"""Why one move is better than another.

The network gives no reasons. So the two positions are compared, each difference that speaks for the
better move is given a rough weight in points, and the heaviest is named.
"""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple, TypeAlias

from bot.core.analysis import Contrast, Evidence, weightiest
from bot.core.cells import Cell
from bot.core.phrases import Fact, Phrase, UserText
from bot.games.hutan import rules
from bot.games.hutan.components import WILD, Area
from bot.games.hutan.computer.judge import unseen_cards
from bot.games.hutan.computer.market import turns_after
from bot.games.hutan.effects import areas_completed, areas_spoiled, trees_grown
from bot.games.hutan.forest import Forest, animal_homes, flowers_to_habitat, open_areas
from bot.games.hutan.notation import PANGOLIN
from bot.games.hutan.review.outcome import Outcome, wanting
from bot.games.hutan.scoring import TREE_POINTS, score
from bot.games.hutan.state import State, Turn
from bot.games.hutan.teaching.teacher import in_words
from bot.games.hutan.wording import animal_name, colour_name, flowers_on_cells, names_of

_Found: TypeAlias = Iterator[tuple[float, Contrast]]

# With fewer turns left than this, what is not done at once may never be.
_LATE = 4
# An area that needs more flowers than this is too far off to be a reason.
_NEAR = 3
# The share of a prize that is left for each flower that it still needs.
_CHANCE = 0.7


class Pair(NamedTuple):
    worse: Outcome
    better: Outcome
    names: Sequence[UserText]

    @property
    def view(self) -> State:
        return self.worse.view

    @property
    def turns_left(self) -> int:
        return turns_after(self.view)

    @property
    def urgency(self) -> float:
        """The share of a gain that is lost by putting it off."""
        return max(1 - self.turns_left / (2 * _LATE), 0.3)

    @property
    def cards_to_come(self) -> bool:
        return self.view.round + 1 < len(self.view.stacks)


def contrast(view: State, worse: str, better: str, names: Sequence[UserText]) -> Contrast:
    return weightiest(contrasts(Pair(Outcome(view, worse), Outcome(view, better), names)))


def contrasts(pair: Pair) -> _Found:
    """Every difference that speaks for the better move, with its weight."""
    for kind in (_animals, _areas, _points, _starting, _nearing, _room, _sequels, _scarce):
        yield from kind(pair)


def _animals(pair: Pair) -> _Found:
    worse, better, area_at = pair.worse.move, pair.better.move, pair.view.layout.area_at
    if (cell := better.animal) is None:
        return
    points = area_at[cell].footprint
    if worse.animal is None:
        for_good = pair.worse.forest.is_perfect_habitat(area_at[cell])
        key, weight = ("animal-lost", 2.0) if for_good else ("animal", pair.urgency)
        animal = animal_name(pair.better.forest.plots[cell].colour)
        yield points * weight + 1, _about(cell, key, animal=animal, points=points)
        return
    if (more := len(better.spread) - len(worse.spread)) > 0:
        yield 1.5 * more, _plain("spread", better=len(better.spread), worse=len(worse.spread))
    if (other := area_at[worse.animal].footprint) < points:
        yield (points - other) * pair.urgency, _plain("larger-animal", better=points, worse=other)


def _areas(pair: Pair) -> _Found:
    before, worse, better = pair.view.forest, pair.worse.forest, pair.better.forest
    for key, weight, more, fewer in (
        ("mixes", 1.5, areas_spoiled(before, worse), areas_spoiled(before, better)),
        (
            "fills",
            2 * pair.urgency,
            areas_completed(before, better),
            areas_completed(before, worse),
        ),
    ):
        if (points := sum(a.value for a in more) - sum(a.value for a in fewer)) > 0:
            area = max((each for each in more if each not in fewer), key=lambda each: each.value)
            cell = _changed(area, before, worse if key == "mixes" else better)
            yield weight * points, _about(cell, key, value=area.value)


def _points(pair: Pair) -> _Found:
    """What the moves score at once. The whole says least, so any part of it weighs more."""
    view, forests = pair.view, (pair.worse.forest, pair.better.forest)
    scores = [score(forest, view.ecosystems, family=view.family) for forest in forests]
    for key, weight, (worse, better) in (
        ("trees", TREE_POINTS, [len(trees_grown(view.forest, forest)) for forest in forests]),
        ("ecosystems", 1, [sum(each.ecosystems.values()) for each in scores]),
        ("score", 0.1, [each.total for each in scores]),
    ):
        if (more := better - worse) > 0:
            facts = {"better": better, "worse": worse} if key == "trees" else {"more": more}
            yield weight * more * pair.urgency, _plain(key, **facts)


def _starting(pair: Pair) -> _Found:
    """Areas that the worse move begins, and the better one leaves empty."""
    before, worse, better = pair.view.forest, pair.worse.forest, pair.better.forest
    if pair.view.family and not pair.turns_left:
        return
    for area in (each for each in open_areas(worse) if not better.colours_in(each)):
        cell, colours = _changed(area, before, worse), worse.colours_in(area)
        if pair.turns_left < _LATE and not pair.view.family:
            late = _about(cell, "begins-late", value=area.value, turns=pair.turns_left)
            yield area.value * pair.urgency, late
        count, other = (
            sum(forest.colours_in(each) == colours for each in open_areas(forest))
            for forest in (worse, better)
        )
        if pair.turns_left and count > max(other, 1):
            yield 1.2, _about(cell, "same-colour", colour=colour_name(*colours), count=count)
    count, other = (
        sum(bool(forest.colours_in(a)) and not before.colours_in(a) for a in before.layout.areas)
        for forest in (worse, better)
    )
    if pair.cards_to_come and count > other:
        yield 0.8 * (count - other), _plain("begins-fewer", better=other, worse=count)


def _nearing(pair: Pair) -> _Found:
    """The area that the better move brings nearest to paying, if it does more in all areas too."""
    for habitat in (False, True) if pair.turns_left else ():
        worse, better = pair.worse.needs(habitat=habitat), pair.better.needs(habitat=habitat)
        gains = {
            area: area.footprint
            * (_CHANCE ** better.get(area, inf) - _CHANCE ** worse.get(area, inf))
            for area in pair.view.layout.areas
        }
        near = [
            area
            for area, need in better.items()
            if 0 < need <= min(_NEAR, 2 * pair.turns_left) and need < worse.get(area, 0)
        ]
        if near and (total := sum(gains.values())) > 0:
            area, forest = max(near, key=gains.__getitem__), pair.better.forest
            cells, (colour,) = wanting(forest, area, habitat=habitat), forest.colours_in(area)
            reason = Phrase(
                "hutan-why-near-animal" if habitat else "hutan-why-near-full",
                better=better[area],
                worse=worse[area],
                colour=colour_name(colour),
                cells=names_of(cells),
                animal=animal_name(colour),
                points=area.footprint if habitat else area.value,
            )
            other = Evidence(wanting(pair.worse.forest, area, habitat=habitat))
            yield min(total, gains[area]), Contrast(reason, other, Evidence(cells))


def _room(pair: Pair) -> _Found:
    if not pair.cards_to_come:
        return
    deck = unseen_cards(pair.view)
    worse, better = (sum(deck[card] for card in each.room) for each in (pair.worse, pair.better))
    if worse < better:
        card = max((each for each in pair.better.room if each not in pair.worse.room), key=len)
        flowers, cards = pair.better.room[card], sum(deck.values()) - deck.get(WILD, 0)
        example = flowers_on_cells(flowers)
        reason = Phrase("hutan-why-room", better=better, worse=worse, cards=cards, line=example)
        evidence = Evidence(tuple(cell for _, cell in flowers))
        yield 5 * (better - worse) / cards, Contrast(reason, better=evidence)


def _sequels(pair: Pair) -> _Found:
    """What the cards that lie face up would score next, for the mover or for a rival."""
    view, points = pair.view, pair.worse.points
    for seat in sorted(pair.worse.sequels.keys() & pair.better.sequels.keys()):
        turns = pair.worse.sequels[seat], pair.better.sequels[seat]
        worse, better = (points(turn.after) - points(turn.before) for turn in turns)
        if seat != view.mover and worse > max(better, 0):
            name, line = pair.names[seat], in_words(view, str(turns[0].move))
            reason = Phrase(
                "hutan-why-rival", name=name, line=line, worse=worse, better=max(better, 0)
            )
            weight = (worse - better) * max(pair.urgency, 0.5) / (view.seats - 1)
            yield weight, Contrast(reason, *(Evidence((), seat, str(t.move)) for t in turns))
        ahead = points(turns[1].after) - points(turns[0].after)
        if seat == view.mover and better > max(worse, 0) and ahead > 0:
            line = in_words(view, str(turns[1].move))
            reason = Phrase("hutan-why-prepares", line=line, better=better, worse=max(worse, 0))
            weight = min(better - worse, ahead) * max(pair.urgency, 0.5)
            yield weight, Contrast(reason, better=_sequel(turns[1]))


def _scarce(pair: Pair) -> _Found:
    """What the better move takes of which there is only one."""
    view, worse, better = pair.view, pair.worse, pair.better
    if pair.cards_to_come and better.move.slot is PANGOLIN and worse.move.slot is not PANGOLIN:
        yield 0.7, _plain("pangolin")
    for seat, forest in enumerate(view.forests):
        if seat == view.mover or not (pair.cards_to_come or rules.can_plan(view, seat)):
            continue
        for colour, area in animal_homes(forest, worse.state.supply).items():
            if not better.state.supply[colour] and (need := flowers_to_habitat(forest, area)) <= 2:
                animal, name = animal_name(colour), pair.names[seat]
                evidence = Evidence(wanting(forest, area, habitat=True), seat)
                reason = Phrase("hutan-why-last-animal", animal=animal, name=name, count=need)
                yield 2 * area.footprint, Contrast(reason, evidence, evidence)


def _changed(area: Area, before: Forest, after: Forest) -> Cell:
    """An area goes by a cell of it that a move has planted."""
    return min(cell for cell in area.cells if before.plots.get(cell) != after.plots.get(cell))


def _sequel(turn: Turn) -> Evidence:
    cells = tuple(cell for _, cell in (*turn.move.flowers, *turn.move.spread))
    return Evidence(cells, sequel=str(turn.move))


def _plain(key: str, **facts: Fact) -> Contrast:
    return Contrast(Phrase(f"hutan-why-{key}", **facts))


def _about(cell: Cell, key: str, **facts: Fact) -> Contrast:
    return Contrast(Phrase(f"hutan-why-{key}", cell=cell.name, **facts), *[Evidence((cell,))] * 2)
