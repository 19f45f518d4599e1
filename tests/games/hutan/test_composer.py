from contextlib import suppress
from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest
from msgspec import structs

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.steps import Tone, follow
from bot.games.hutan import composer, rules
from bot.games.hutan.components import CELLS, DECK, WILD, Colour, flowers_of
from bot.games.hutan.forest import Flower, Forest, Growth, Plot
from bot.games.hutan.notation import Move, parse
from bot.games.hutan.teaching.diagrams import position
from bot.words import Words
from tests.games.hutan.diagrams import CRAMPED, FULL, LAYOUT, forest, table

say = Words("en")

BEGUN = """
    ~ r R r r .
    y . b . . .
"""


def labels(state, *picks):
    return {say(choice.label): choice.tone for choice in composer.compose(state, picks).choices}


def notes(state, *picks):
    return "\n".join(map(say, composer.compose(state, picks).notes))


def test_cards_show_their_slot_shapes_and_colours():
    state = table("", "RR YBG *", seats=2, mover=1, taken=frozenset({1}))
    assert list(labels(state)) == [
        "2 ⭐🔷🔳 yellow, blue and grey",
        "3 ✨ any colour",
        "Pangolin: any colour",
    ]


def test_a_card_of_three_flowers_takes_four_picks():
    step = composer.compose(table("", "RYB * *"), ("1", "b3", "d3", "c3"))
    assert (step.move, step.choices) == ("1 red b3 yellow d3 blue c3", ())


def test_cells_say_what_a_flower_would_do_there():
    assert labels(table(BEGUN), "3", "r") == {
        "a4 ⚠️": Tone.COSTLY,
        "b5 ⚠️": Tone.COSTLY,
        "b6 🏡": Tone.GOOD,
        "c4 ⚠️": Tone.COSTLY,
        "d5 −2": Tone.OUTLAY,
        "d6 🌳": Tone.GOOD,
        "e5 −2": Tone.OUTLAY,
        "e6 🌳": Tone.GOOD,
        "f6 ✅": Tone.GOOD,
    }
    assert "✅ fills an area" in notes(table(BEGUN), "3", "r")


def test_beginning_an_area_is_free_in_the_family_variant():
    assert labels(table(BEGUN, family=True), "3", "r")["d5"] is Tone.PLAIN
    assert "A minus is" in notes(table(BEGUN), "3", "r")
    assert "A minus is" not in notes(table(BEGUN, family=True), "3", "r")


def test_a_tree_that_joins_two_groves_shows_its_loss():
    state = table("~ R R r Y Y\n. . B . . G", ecosystems=(16,))
    assert labels(state, "3", "r")["d6 🌳 −3"] is Tone.COSTLY


def test_cells_come_in_the_order_of_the_picture_and_say_where_they_lie():
    choices = composer.compose(table(), ("1",)).choices
    places = [choice.at for choice in choices]
    assert (len(places), places) == (33, sorted(places))
    assert [(each.id, each.at) for each in (choices[0], choices[-1])] == [
        ("b6", (0, 1)),
        ("f1", (5, 5)),
    ]


def test_a_finished_move_shows_its_change_in_score():
    shown = notes(table(BEGUN), "3", "r", "f6")
    assert "−8 → **0** (+8)" in shown
    assert "⚠️" not in shown


def test_spoiling_an_area_is_warned_of():
    assert "Mixed colours: the area of a4" in notes(table(BEGUN), "3", "r", "a4")


def test_passing_up_an_animal_is_warned_of():
    assert "pass up" in notes(table(BEGUN), "3", "r", "b6")
    assert "pass up" not in notes(table(BEGUN), "3", "r", "b6", "@b6")


def test_a_habitat_without_an_animal_left_says_so():
    state = table(BEGUN, supply=dict.fromkeys(Colour, 0))
    assert "b6 🌳" in labels(state, "3", "r")
    assert "no orangutan is left" in notes(state, "3", "r", "b6")


def test_each_flower_of_a_spread_is_one_tap():
    step = composer.compose(table(BEGUN), ("3", "r", "b6", "@b6", "bb5"))
    assert step.move == "3 red b6 animal b6 blue b5"


def test_a_colour_and_a_cell_with_one_answer_are_skipped():
    draft = follow(composer, table(CRAMPED, "RR YB WG"), ("2",))
    assert (draft.step.move, draft.back) == ("2 red b6", ())


def test_the_sketch_shows_the_picks_so_far_and_the_next():
    state = table("~ r . . . .", "RYB * *")
    assert not composer.sketch(state, ()).taken
    sketch = composer.sketch(state, ("1", "b6"))
    assert (sketch.slot, sketch.forest) == (1, forest("~ R . . . ."))
    assert (sketch.placed, sketch.pending) == ((Cell(1, 5),), (Colour.YELLOW, Colour.BLUE))
    assert {cell.name for cell in sketch.offered} == {"a5", "b4", "b5", "c5", "c6", "d6"}
    assert sketch.offered[Cell(2, 5)] is Tone.COSTLY


def crowded(seed):
    """A late position, with habitats near to perfect and few enough moves to try them all."""
    rng = Random(seed)
    plots = {}
    for area in LAYOUT.areas:
        colour = rng.choice(list(Colour))
        for cell in sorted(area.cells):
            if growth := rng.choices([None, Growth.FLOWER, Growth.TREE], [2, 3, 2 + seed])[0]:
                plots[cell] = Plot(colour, growth)
    state = table(
        market=" ".join(rng.sample(DECK, 3)),
        seats=2,
        family=seed % 5 == 4,
        mover=seed % 2,
        supply={colour: rng.randrange(3) for colour in Colour},
    )
    return structs.replace(state, forests=(Forest(LAYOUT, plots),) * 2)


def unordered(move):
    return move.slot, frozenset(move.flowers), move.animal, frozenset(move.spread)


def accepted(state, moves):
    for move in moves:
        with suppress(IllegalMove):
            rules.play(state, move)
            yield move


def by_brute_force(state):
    """Every move that the rules accept, found without their lists of what is possible."""
    trees = state.forest.holding(Growth.TREE)
    cells = [cell for cell in CELLS if cell not in trees]
    tries = []
    for slot, card in [*state.market.items(), (None, WILD)]:
        orders = {(), *((colour,) for colour in Colour)}
        orders |= set() if card == WILD else set(permutations(flowers_of(card)))
        for order in orders:
            groups = filter(is_compact, combinations(cells, len(order)))
            tries += (Move(slot, tuple(map(Flower, order, group))) for group in groups)
    plantings = list(accepted(state, tries))
    animals = (replace(move, animal=cell) for move in plantings for _, cell in move.flowers)
    found = list(plantings)
    for animal in accepted(state, animals):
        spreads = [animal]
        for side in animal.animal.sides():
            more = [
                replace(move, spread=(*move.spread, Flower(colour, side)))
                for move in spreads
                for colour in Colour
            ]
            spreads += accepted(state, more)
        found += spreads
    return set(map(unordered, found))


def is_compact(group):
    return all(abs(a.column - b.column) + abs(a.row - b.row) < 3 for a, b in combinations(group, 2))


def by_taps(state):
    found = set()
    waiting = [()]
    while waiting:
        picks = waiting.pop()
        step = composer.compose(state, picks)
        assert step.move or step.choices, f"{picks} is a dead end"
        if step.move:
            move = unordered(parse(step.move))
            if move in found:
                continue
            found.add(move)
        waiting += ((*picks, choice.id) for choice in step.choices)
    return found


def test_taps_reach_exactly_the_legal_moves_of_late_positions():
    moves = set()
    for seed in range(20):
        legal = by_brute_force(crowded(seed))
        assert by_taps(crowded(seed)) == legal, f"seed {seed}"
        moves |= legal
    assert {len(flowers) for _, flowers, _, _ in moves} == {1, 2, 3}
    assert {len(spread) for _, _, animal, spread in moves if animal} >= {0, 1, 2}


@pytest.mark.parametrize(
    ("diagram", "market"),
    [("", "RR RY *"), (BEGUN, "RRY * WG"), (CRAMPED, "RR YB WG"), (FULL, "RR YB *")],
    ids=["bare", "begun", "no card fits", "no room"],
)
def test_taps_reach_exactly_the_legal_moves_at_the_extremes(diagram, market):
    state = table(diagram, market)
    assert by_taps(state) == by_brute_force(state)


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ({}, True),
        ({"supply": {**dict.fromkeys(Colour, 1), Colour.WHITE: 0}}, False),
        ({"round": 17}, False),
    ],
    ids=["rhinoceros left", "none left", "last turn"],
)
def test_a_spread_that_loses_an_animal_is_marked_and_warned_of(changes, lost):
    state = structs.replace(position("~ R r w W W", "* YY GG"), **changes)
    welcomed = ("1", "r", "c6", "@c6")
    (choice,) = (each for each in composer.compose(state, welcomed).choices if each.id == "wd6")
    assert choice.tone is (Tone.COSTLY if lost else Tone.GOOD)
    assert ("rhinoceros is lost for good" in notes(state, *welcomed, "wd6")) == lost
    assert "lost for good" not in notes(state, *welcomed)


def test_the_second_of_two_habitats_made_at_once_is_warned_of():
    state = position("~ R r w W W", "RW YY GG")
    assert "rhinoceros is lost for good" in notes(state, "1", "c6", "d6", "@c6")
