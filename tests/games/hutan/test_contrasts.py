"""Every reason of a review is true. The oracle knows the rules, and nothing of the review."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from msgspec import structs

from bot.core.cells import Cell
from bot.core.game import Level
from bot.core.steps import any_move
from bot.games.hutan import rules
from bot.games.hutan.components import DECK, WILD, flowers_of
from bot.games.hutan.forest import Flower, Growth
from bot.games.hutan.game import GAME
from bot.games.hutan.notation import parse
from bot.games.hutan.review import contrasts
from bot.games.hutan.scoring import score
from bot.games.hutan.wording import animal_name, colour_name, flowers_on_cells
from tests.games.contrasting import NAMES, check_reasons, reasons_of
from tests.games.hutan.diagrams import table


class Oracle:
    def __init__(self, view):
        self._view, self._seat, self._areas = view, view.mover, view.layout.areas
        self._after = cache(lambda move: rules.apply(view, move))
        self._most, self._fitting = cache(self._most), cache(self._fitting)
        self._gains = {}
        self._face_down = view.stacks[-1] is None
        seen = Counter(card for stack in view.stacks for card in stack or ())
        self._unseen = [card for card in (Counter(DECK) - seen).elements() if card != WILD]
        played = sum(turn.seat == view.mover for turn in view.turns) + 1
        self._turns_left = len(view.stacks) * (1 if view.solo else 2) - played

    def _forest(self, move):
        return self._after(move).forests[self._seat]

    def _score(self, forest):
        return score(forest, self._view.ecosystems, family=self._view.family)

    def _area(self, name):
        return self._view.layout.area_at[Cell.parse(name)]

    def _colours(self, move, area):
        return {
            plot.colour for cell, plot in self._forest(move).plots.items() if cell in area.cells
        }

    def _animals(self, move):
        return (self._score(self._forest(move)).animals) - self._score(self._view.forest).animals

    def _can_move(self, move, seat):
        """Whether a seat moves again before the market changes."""
        state = self._after(move)
        left = -len(state.turns) % (2 * state.seats)
        return not state.solo and seat in [(state.mover + n) % state.seats for n in range(left)]

    def _most(self, move, seat):
        """The most that a seat could add to its score, by trying every move and every spread."""
        state = structs.replace(self._after(move), mover=seat)
        return max(self._most_with(state, slot) for slot in rules.takeable(state))

    def _most_with(self, state, slot):
        key = id(state.forest), rules.card_as_taken(state, slot), *map(bool, state.supply.values())
        if key not in self._gains:
            forests = []
            for flowers in rules.plantings(state, slot):
                forests.append(planted := state.forest.planted(flowers))
                for cell in rules.animal_cells(state, planted, flowers):
                    single = rules.spread_flowers(state, planted, cell)
                    sides = [[None, *(f for f in single if f.cell == s)] for s in cell.sides()]
                    home = planted.with_animal(cell)
                    forests += (home.planted([*filter(None, each)]) for each in product(*sides))
            best = max(self._score(forest).total for forest in forests)
            self._gains[key] = best - self._score(state.forest).total
        return self._gains[key]

    def _shown(self, move, seat, evidence):
        """What the move in the picture adds to the seat's score."""
        state = structs.replace(self._after(move), mover=seat)
        after = rules.apply(state, evidence.sequel).forests[seat]
        return self._score(after).total - self._score(state.forest).total

    def _short(self, forest, area, colour, growth):
        """How many flowers, planted one by one, bring every cell of an area to this growth."""
        count = 0
        for cell in area.cells:
            while cell not in forest.plots or forest.plots[cell].growth.value < growth.value:
                forest, count = forest.planted([Flower(colour, cell)]), count + 1
        return count

    def _fitting(self, move):
        forest = self._forest(move)
        colours = {cell: self._colours(move, a) for a in self._areas for cell in a.cells}
        begun = {colour for each in colours.values() if len(each) == 1 for colour in each}
        ways = {
            card: [
                set(way)
                for way in forest.plantings(flowers_of(card))
                if all(colours[cell] == {colour} for colour, cell in way)
            ]
            for card in set(self._unseen)
            if begun.issuperset(flowers_of(card))
        }
        return [ways[card] for card in self._unseen if ways.get(card)]

    def animal(self, said, worse, better):
        colour, growth = self._forest(better).plots[Cell.parse(said.cell)]
        named = growth is Growth.ANIMAL and said.animal == animal_name(colour)
        return named and (self._animals(worse), self._animals(better)) == (0, said.points)

    def animal_lost(self, said, worse, better):
        plots = [self._forest(worse).plots[cell] for cell in self._area(said.cell).cells]
        habitat = len(set(plots)) == 1 and plots[0].growth is Growth.TREE
        return habitat and self.animal(said, worse, better)

    def larger_animal(self, said, worse, better):
        return 0 < self._animals(worse) == said.worse < said.better == self._animals(better)

    def spread(self, said, worse, better):
        counts = [len(move.split(" animal ")[1].split()) // 2 for move in (worse, better)]
        return counts[0] == said.worse < said.better == counts[1]

    def mixes(self, said, worse, better):
        area = self._area(said.cell)
        mixed = [len(self._colours(move, area)) > 1 for move in (worse, better)]
        return area.value == said.value and mixed == [True, False]

    def fills(self, said, worse, better):
        area = self._area(said.cell)
        complete = [self._forest(move).is_complete(area) for move in (worse, better)]
        return area.value == said.value and complete == [False, True]

    def trees(self, said, worse, better):
        had = self._score(self._view.forest).trees
        grown = [(self._score(self._forest(move)).trees - had) // 2 for move in (worse, better)]
        return grown[0] == said.worse < said.better == grown[1]

    def ecosystems(self, said, worse, better):
        parts = [self._score(self._forest(move)).ecosystems.values() for move in (worse, better)]
        return sum(parts[1]) - sum(parts[0]) == said.more > 0

    def score(self, said, worse, better):
        totals = [rules.verdict(self._after(move)).scores[self._seat] for move in (worse, better)]
        return totals[1] - totals[0] == said.more > 0

    def begins_late(self, said, worse, better):
        area = self._area(said.cell)
        begun = self._colours(worse, area) and not self._forest(worse).is_complete(area)
        facts = (said.value, said.turns) == (area.value, self._turns_left)
        return facts and begun and not self._colours(better, area) and not self._view.family

    def same_colour(self, said, worse, better):
        def waiting(move):
            return [
                area
                for area in self._areas
                if [*map(colour_name, self._colours(move, area))] == [said.colour]
                and not self._forest(move).is_complete(area)
            ]

        area = self._area(said.cell)
        begun = area in waiting(worse) and not self._view.forest.colours_in(area)
        counts = said.count == len(waiting(worse)) > len(waiting(better))
        return begun and counts and self._turns_left

    def begins_fewer(self, said, worse, better):
        empty = [area for area in self._areas if not self._view.forest.colours_in(area)]
        begun = [sum(bool(self._colours(move, a)) for a in empty) for move in (worse, better)]
        return begun[0] == said.worse > said.better == begun[1] and self._face_down

    def _near(self, said, worse, better, growth):
        area = self._area(said.cells[0])
        (colour,) = self._colours(better, area)
        needs = [
            self._short(
                self._forest(move), area, min(self._colours(move, area) or [colour]), growth
            )
            for move in (worse, better)
        ]
        plots = self._forest(better).plots
        cells = {
            c.name for c in area.cells if c not in plots or plots[c].growth.value < growth.value
        }
        named = said.colour == colour_name(colour) and set(said.cells) == cells
        counts = needs[0] == said.worse > said.better == needs[1] > 0
        return named and counts and self._turns_left and len(self._colours(worse, area)) < 2

    def near_full(self, said, worse, better):
        value = self._area(said.cells[0]).value
        return said.points == value and self._near(said, worse, better, Growth.FLOWER)

    def near_animal(self, said, worse, better):
        (colour,) = self._colours(better, area := self._area(said.cells[0]))
        named = (said.animal, said.points) == (animal_name(colour), area.footprint)
        left = self._after(better).supply[colour]
        return named and left and self._near(said, worse, better, Growth.TREE)

    def room(self, said, worse, better):
        fewer, more = self._fitting(worse), self._fitting(better)
        example = any({*flowers_on_cells(way)} == {*said.line} for ways in more for way in ways)
        counts = len(fewer) == said.worse < said.better == len(more)
        return counts and example and said.cards == len(self._unseen) and self._face_down

    def prepares(self, said, worse, better):
        seat = self._seat
        return (
            self._can_move(better, seat)
            and said.better
            == self._shown(better, seat, said.evidence[1])
            == self._most(better, seat)
            and said.better > said.worse == max(self._most(worse, seat), 0)
        )

    def rival(self, said, worse, better):
        seat = NAMES.index(said.name)
        return (
            seat != self._seat
            and self._can_move(worse, seat)
            and [each.rival for each in said.evidence] == [seat, seat]
            and said.worse == self._shown(worse, seat, said.evidence[0]) == self._most(worse, seat)
            and self._shown(better, seat, said.evidence[1]) == self._most(better, seat)
            and said.worse > said.better == max(self._most(better, seat), 0)
        )

    def pangolin(self, said, worse, better):
        takes = [move.startswith("pangolin") for move in (worse, better)]
        return takes == [False, True] and self._face_down

    def last_animal(self, said, worse, better):
        seat, cells = said.evidence[0].rival, said.evidence[0].cells
        forest, area = self._view.forests[seat], self._view.layout.area_at[cells[0]]
        (colour,) = forest.colours_in(area)
        return (
            (said.name, said.animal) == (NAMES[seat], animal_name(colour))
            and [self._after(move).supply[colour] for move in (worse, better)] == [1, 0]
            and said.count == self._short(forest, area, colour, Growth.TREE)
            and (self._face_down or self._can_move(worse, seat))
        )


def positions(seats, variant, every):
    """Some views of a match with one animal of each kind, with good, careless and random moves."""
    rng = Random(seats)
    state = GAME.dealer.start(GAME.dealer.deal({"variant": variant}, seats, rng), seats)
    state = structs.replace(state, supply=dict.fromkeys(state.supply, 1 if seats > 1 else 2))
    while not state.over:
        view = rules.view(state)
        played = parse(GAME.computer(view, Level.EASY, rng.getrandbits(32)))
        if len(state.turns) % every == 0 or played.animal:
            moves = [played, replace(played, spread=()), replace(played, spread=(), animal=None)]
            moves += (GAME.computer(view, Level.EASY, seed) for seed in range(3))
            moves += (any_move(GAME.composer, view, rng) for _ in range(7))
            yield view, list(dict.fromkeys(map(str, moves)))
        state = rules.play(state, played)


def test_thousands_of_reasons_hold_by_the_rules():
    matches = [(1, "advanced", 8), (2, "standard", 13), (3, "family", 49)]
    two_homes = rules.view(
        table("~ R r . . .\n. . . . . .\n. . . . . .\nR R R . . .\n~ r . . ~ .", "R R R")
    )
    views = [(two_homes, ["1 red c6 animal c6", "1 red b2 animal b2"])]
    views += (each for match in matches for each in positions(*match))
    counts = check_reasons(contrasts, Oracle, views)
    assert set(counts) == reasons_of(Oracle)
    assert counts.total() > 1000
