"""What a board is worth: its points so far, and those that the network expects it to gain.

A move changes little, so each part of the sum is cached by the bits of the board that it reads.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial
from operator import getitem
from typing import TypeAlias

from bot.games.hutan.components import DECK, Card
from bot.games.hutan.computer import facts
from bot.games.hutan.computer.board import (
    FIELD,
    PANGOLIN_HELD,
    SUPPLY,
    Board,
    Ground,
    Spot,
    supply_of,
)
from bot.games.hutan.computer.facts import Fact, Stage
from bot.games.hutan.computer.memo import Memo
from bot.games.hutan.computer.network import (
    AREA,
    CARRIED,
    GLANCE,
    SCALE,
    WHOLE_FOREST,
    Network,
    Vector,
    network_of,
    output,
)
from bot.games.hutan.computer.points import Scorer
from bot.games.hutan.state import State

# How many copies there are of each card.
Deck: TypeAlias = Mapping[Card, int]


def unseen_cards(view: State) -> Deck:
    """The deck less the cards seen. No match shows them all, whatever cards its record holds."""
    seen = Counter(card for stack in view.stacks[: view.round + 1] for card in stack or ())
    return Counter(DECK) - seen


# What a glance allows for the spread that comes with an animal.
_SPREAD_POINTS = 4
# Once the last turn is played, nothing is left to gain.
_NO_HOPE = network_of({})


class Judges:
    """A match's judges, by the number of turns that the player has left."""

    def __init__(self, view: State, network: Network) -> None:
        self.ground = Ground(view.layout)
        self.scorer = Scorer(self.ground, view.ecosystems, family=view.family)
        self.seats = view.seats
        self.network = network
        self.unseen = unseen_cards(view)
        # What does not depend on the turn is shared by all the judges.
        self.stages = [
            Memo(partial(_points_and_stage, self.scorer, number), limit=1000)
            for number in range(len(self.ground.areas))
        ]
        self.cells = {
            spot: Memo(partial(_cell_vector, network, spot, sides), limit=200)
            for spot, sides in self.ground.sides.items()
        }
        self._judges: dict[int, Judge] = {}

    def __getitem__(self, turns: int) -> "Judge":
        if turns not in self._judges:
            self._judges[turns] = Judge(self, turns)
        return self._judges[turns]

    @property
    def steps(self) -> int:
        """How many boards have been valued: the measure of a search's work."""
        return sum(judge.steps for judge in self._judges.values())


class Judge:
    """Values the boards of a player who has so many turns left."""

    def __init__(self, judges: Judges, turns: int) -> None:
        scorer, seats = judges.scorer, judges.seats
        network = judges.network if turns else _NO_HOPE
        game = _heard(network, facts.game_facts(scorer, seats, turns))
        colours = _heard(network, facts.colour_facts(scorer, judges.unseen))
        plenty = facts.plenty_of(judges.unseen)

        def alone(key: tuple[Stage, int]) -> tuple[Vector, int]:
            """An area's vector and its glance, from its stage and its colour's supply."""
            rich = plenty.get(key[0].colour, 0)
            known = facts.area_facts(*key, turns, family=scorer.family, plenty=rich)
            vector = _heard(network, known)
            return vector, output(vector + game, GLANCE)

        def table(bits: Board) -> Vector:
            return game + colours + _heard(network, facts.table_facts(bits, seats, turns))

        stages = Memo(alone, limit=1000)
        areas = [
            _AreaJudge(judges, number, game, stages, last=not turns)
            for number in range(len(scorer.ground.areas))
        ]
        self.scorer = scorer
        self.steps = 0
        # For each area, the bits that a glance reads, and its rough worth by those bits.
        self.glances = [(area.own, Memo(area.glance, limit=1000)) for area in areas]
        self._network = network
        self._turns = turns
        self._windows = [*(area.window for area in areas), SUPPLY | PANGOLIN_HELD]
        self._vectors = [*(Memo(area.vector, limit=250) for area in areas), Memo(table, limit=50)]

    def value(self, board: Board) -> float:
        """The final score to be expected. With no turns left, it is exact."""
        self.steps += 1
        vector = sum(map(getitem, self._vectors, map(board.__and__, self._windows)))
        earned = 0
        for card in self.scorer.spanning_cards:
            points = self.scorer.card_points(board, card)
            progress = facts.card_facts(self.scorer, board, card, points, self._turns)
            vector += _heard(self._network, progress)
            earned += points
        return earned + output(vector, WHOLE_FOREST) / SCALE


class _AreaJudge:
    """One area's part in a value. A glance reads its `own` bits; a vector, the wider `window`."""

    def __init__(
        self,
        judges: Judges,
        number: int,
        game: Vector,
        alone: Memo[tuple[Stage, int], tuple[Vector, int]],
        *,
        last: bool,
    ) -> None:
        self._ground = judges.ground
        self._spots = judges.ground.areas[number]
        self._stages = judges.stages[number]
        self._game = game
        self._alone = alone
        self._spread = 0 if judges.scorer.family else SCALE * _SPREAD_POINTS
        # After the last turn, no cell has prospects.
        spots = [] if last else self._spots
        self._cells = [((spot.unit | spot.beside) * FIELD, judges.cells[spot]) for spot in spots]
        self._fields = judges.ground.area_masks[number] * FIELD
        self.own = self.window = self._fields | SUPPLY
        for window, _ in self._cells:
            self.window |= window

    def vector(self, bits: Board) -> Vector:
        """The area's facts as a vector for the whole forest's blocks, with its worth in CARRIED."""
        points, stage = self._stages[bits & self._fields]
        vector, _ = self._alone[stage, supply_of(bits, stage.colour)]
        size = stage.size
        left = 2 * stage.empty + stage.flowers if size else 0
        for window, memo in self._cells:
            vector += memo[bits & window, size, left]
        return vector + (points + output(vector + self._game, AREA)) * CARRIED

    def glance(self, bits: Board) -> int:
        """The area's rough worth, supposing that a perfect habitat gets its animal."""
        points, stage = self._stages[bits & self._fields]
        animals = supply_of(bits, stage.colour)
        if animals and stage.status == "finished":
            return self.glance(self._spots[0].with_animal(bits, stage.colour)) + self._spread
        return points + self._alone[stage, animals][1]


def _points_and_stage(scorer: Scorer, number: int, bits: Board) -> tuple[int, Stage]:
    return SCALE * scorer.area_points(bits, number), facts.stage_of(scorer, bits, number)


def _cell_vector(
    network: Network, spot: Spot, sides: list[Spot], key: tuple[Board, int, int]
) -> Vector:
    bits, size, left = key
    return _heard(network, facts.cell_facts(bits, spot, sides, size, left))


def _heard(network: Network, known: Iterable[Fact]) -> Vector:
    return sum(map(network.__getitem__, known))
