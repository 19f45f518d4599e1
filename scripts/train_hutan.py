"""Teach Hutan's computer player to value a forest, by playing against itself.

The network starts from random weights and always plays the move that it values most. It learns by
TD(lambda): each board's value is drawn towards the values of the boards that followed it, and in
the end towards the real score. Needs the `train` extra.
"""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

# Sums that are split among threads would make the result depend on the number of cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import msgspec
import numpy as np

from bot.games.hutan import dealer, rules
from bot.games.hutan.computer import facts
from bot.games.hutan.computer.board import Board, supply_of
from bot.games.hutan.computer.facts import Fact
from bot.games.hutan.computer.judge import Judges
from bot.games.hutan.computer.market import choices, offer_in, turns_after
from bot.games.hutan.computer.memo import Memo
from bot.games.hutan.computer.network import (
    KINDS,
    SCALE,
    WEIGHTS_FILE,
    Feature,
    Weights,
    listeners,
    network_of,
)
from bot.games.hutan.computer.planner import Breadth, Plan
from bot.games.hutan.state import State

# The variant, the seats and the number of matches at each table of a lesson. A table keeps its
# layout and ecosystems, so that its judges' caches serve all of its matches.
LESSON = (
    *[("standard", 1, 6)] * 4,
    *[("advanced", 1, 3)] * 4,
    ("family", 1, 3),
    ("standard", 2, 4),
    ("advanced", 2, 1),
    ("family", 2, 1),
    ("advanced", 3, 1),
    ("standard", 4, 1),
)
TURNS_PER_LESSON = sum(18 * seats * matches for _, seats, matches in LESSON)
BREADTH = Breadth(beam=5, plantings=4)
LAMBDA = 0.6
# Old examples tell of weaker play, so only the latest third is studied, and at most this many.
MEMORY = 60_000
BATCH = 128
BATCHES_PER_LESSON = 32
FIRST_RATE, LAST_RATE = 0.03, 0.004
SMOOTHING = 0.002
# Slows the features that are seldom met, whose gradients are mostly noise.
DAMPING = 0.15
STEPS_PER_COVARIANCE = 100

MOST_AREAS = 13
PER_AREA = ("area", "glance")
# A board is a row of counts: for each block, how often it hears each feature.
FEATURES = {"forest": 624, "colour": 176, "pair": 48, "area": 592, "glance": 416}
BLOCKS = {name: MOST_AREAS if name in PER_AREA else len(KINDS[name].colours) for name in KINDS}
SIZES = [BLOCKS[name] * FEATURES[name] for name in KINDS]
STARTS = dict(zip(KINDS, np.cumsum([0, *SIZES]).tolist(), strict=False))


class Example(NamedTuple):
    """The counts of a board, and the points that were still to come."""

    columns: np.ndarray
    gain: float


class Layer:
    """The weights of one kind of block.

    Features come together so often that plain gradient descent crawls. So each step is divided by
    the features' covariance, as in least squares.
    """

    def __init__(self, name: str, rng: np.random.Generator) -> None:
        shape = FEATURES[name], KINDS[name].neurons
        self.rows: dict[Feature, int] = {}
        self._weights = rng.normal(0, 0.05, shape).astype(np.float32)
        # A running mean of the weights, which plays better than their latest values.
        self.smoothed = self._weights.copy()
        self._signs = np.resize(np.float32([1, -1]), shape[1])
        self._momentum = np.zeros(shape, np.float32)
        self._covariance = np.zeros((shape[0], shape[0]), np.float32)
        self._steps = 0

    def forward(self, counts: np.ndarray) -> np.ndarray:
        """From counts by board, block and feature to each board's output."""
        self._counts = counts.reshape(-1, counts.shape[2])
        self._sums = (self._counts @ self._weights).reshape(*counts.shape[:2], -1)
        return np.maximum(self._sums, 0).sum(axis=1) @ self._signs

    def backward(self, errors: np.ndarray, rate: float) -> None:
        if self._steps % STEPS_PER_COVARIANCE == 0:
            self._measure_covariance()
        self._steps += 1
        slopes = (self._sums > 0) * self._signs * errors[:, None, None]
        gradient = self._counts.T @ slopes.reshape(len(self._counts), -1) / BATCH
        self._momentum += 0.2 * (gradient - self._momentum)
        self._weights -= rate * min(self._steps / 20, 1) * (self._inverse @ self._momentum)
        self.smoothed += max(8 / (self._steps + 7), SMOOTHING) * (self._weights - self.smoothed)

    def _measure_covariance(self) -> None:
        # A board's blocks all answer for one error, so features count across blocks too.
        boards = self._counts.reshape(BATCH, -1, self._counts.shape[1]).sum(axis=1)
        sample = (self._counts.T @ self._counts + boards.T @ boards) / (2 * BATCH)
        share = max(STEPS_PER_COVARIANCE / (self._steps + STEPS_PER_COVARIANCE), 0.1)
        self._covariance += share * (sample - self._covariance)
        damping = DAMPING * np.eye(len(sample), dtype=np.float32)
        self._inverse = np.linalg.inv(self._covariance + damping)


class Learner:
    """All the layers, and the examples that they study."""

    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._layers = {name: Layer(name, self._rng) for name in KINDS}
        self._columns = [
            Memo(lambda fact, area=area: list(self._columns_of(fact, area)), limit=10_000)
            for area in range(MOST_AREAS)
        ]
        self._game_columns = Memo(self._columns_everywhere, limit=1000)
        self._counts = np.zeros((BATCH, sum(SIZES)), np.float32)
        self.memory: list[Example] = []

    def weights(self) -> Weights:
        weights = {}
        for name, layer in self._layers.items():
            rounded = np.rint(layer.smoothed * SCALE).astype(int).tolist()
            weights[name] = {feature: rounded[row] for feature, row in layer.rows.items()}
        return weights

    def describe(self, judges: Judges, board: Board, turns: int) -> tuple[list[int], int]:
        """The columns of all that a judge would tell the network, and the points so far."""
        scorer, ground, seats = judges.scorer, judges.ground, judges.seats
        columns, points = [], 0
        for fact in facts.game_facts(scorer, seats, turns):
            columns += self._game_columns[fact, len(ground.areas)]
        whole = [*facts.table_facts(board, seats, turns)]
        for card in scorer.spanning_cards:
            earned = scorer.card_points(board, card)
            whole += facts.card_facts(scorer, board, card, earned, turns)
            points += earned
        columns += self._heard(whole, 0)
        for area, spots in enumerate(ground.areas):
            points += scorer.area_points(board, area)
            stage = facts.stage_of(scorer, board, area)
            animals = supply_of(board, stage.colour)
            known = facts.area_facts(stage, animals, turns, family=scorer.family)
            columns += self._heard(known, area)
            for spot in spots:
                columns += self._heard(facts.cell_facts(board, spot, ground.sides[spot]), area)
        return columns, points

    def study(self, rate: float) -> None:
        """Take one step on a random batch. The glance is fitted apart, to the same gains."""
        batch = [self.memory[at] for at in self._rng.integers(len(self.memory), size=BATCH)]
        counts = self._counts
        counts.fill(0)
        for row, example in zip(counts, batch, strict=True):
            np.add.at(row, example.columns, np.float32(1))
        gains = np.float32([example.gain for example in batch])
        parts = np.split(counts, np.cumsum(SIZES)[:-1], axis=1)
        outputs = {
            name: layer.forward(part.reshape(BATCH, BLOCKS[name], -1))
            for (name, layer), part in zip(self._layers.items(), parts, strict=True)
        }
        glance = outputs.pop("glance")
        for name, layer in self._layers.items():
            guesses = glance if name == "glance" else sum(outputs.values())
            layer.backward(guesses - gains, rate)

    def _heard(self, known: Iterable[Fact], area: int) -> list[int]:
        return [column for fact in known for column in self._columns[area][fact]]

    def _columns_of(self, fact: Fact, area: int) -> Iterator[int]:
        for name, number in listeners(fact):
            rows = self._layers[name].rows
            row = rows.setdefault(fact[1:], len(rows))
            if row >= FEATURES[name]:
                sys.exit(f"FEATURES[{name!r}] is too small")
            yield STARTS[name] + (area if name in PER_AREA else number) * FEATURES[name] + row

    def _columns_everywhere(self, key: tuple[Fact, int]) -> list[int]:
        """Every block hears a fact about the game, and hears it once."""
        fact, areas = key
        return sorted({column for area in range(areas) for column in self._columns[area][fact]})


def tables(variant: str, seats: int, matches: int, rng: Random) -> list[State]:
    """First states that differ only in their cards."""
    setups = [dealer.deal({"variant": variant}, seats, rng) for _ in range(matches)]
    return [dealer.start({**setups[0], "stacks": setup["stacks"]}, seats) for setup in setups]


def play(learner: Learner, judges: Judges, state: State) -> float:
    """Play a match, remember its boards, and return its mean score."""
    paths: list[list[tuple[int, Plan]]] = [[] for _ in state.forests]
    while not state.over:
        turns, board = turns_after(state), judges.ground.board_of(state, state.mover)
        choice = choices(judges[turns], board, offer_in(state), BREADTH)[0]
        paths[state.mover].append((turns, choice.plan))
        state = rules.play(state, choice.move)
    for *earlier, (_, last) in paths:
        target = last.value
        for turns, plan in reversed(earlier):
            columns, points = learner.describe(judges, plan.board, turns)
            learner.memory.append(Example(np.array(columns, np.int16), target - points))
            target += (1 - LAMBDA) * (plan.value - target)
    return fmean(rules.verdict(state).scores)


def train(lessons: int, seed: int) -> Iterator[Weights]:
    """The weights at each report, and at the end."""
    learner, rng = Learner(seed), Random(f"training {seed}")
    scores: dict[tuple[str, int], list[float]] = {}
    for lesson in range(1, lessons + 1):
        network = network_of(learner.weights())
        for variant, seats, matches in LESSON:
            states = tables(variant, seats, matches, rng)
            judges = Judges(states[0], network)
            means = (play(learner, judges, state) for state in states)
            scores.setdefault((variant, seats), []).extend(means)
        del learner.memory[: -min((lesson + 5) * TURNS_PER_LESSON // 3, MEMORY)]
        for _ in range(BATCHES_PER_LESSON):
            learner.study(LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - lesson / lessons))
        if lesson % 20 == 0 or lesson == lessons:
            report = (f"{name} {seats}: {fmean(got):.1f}" for (name, seats), got in scores.items())
            print(f"lesson {lesson}", *report, sep=" | ", file=sys.stderr)
            scores.clear()
            yield learner.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    for weights in train(args.lessons, args.seed):
        args.out.write_bytes(msgspec.msgpack.encode(weights))


if __name__ == "__main__":
    main()
