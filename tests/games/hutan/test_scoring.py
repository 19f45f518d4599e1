from dataclasses import replace

import pytest
from msgspec import structs

from bot.core.cells import Cell
from bot.games.hutan.components import SCENARIOS, Area, Layout, lay_out
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.forest import Forest
from bot.games.hutan.scoring import Score, score, verdict
from tests.games.hutan.diagrams import FULL, forest, table

LUSH = """
    ~  R  R! Y  Y  Y!
    B! W  W  g  G  G!
    B  W! W  g  .  r
    Y  Y  Y! b  .  .
    ~  Y  R! b  ~  .
    B! B  R  w  w  .
"""


def test_trees_animals_and_areas_add_up():
    assert score(forest(LUSH)) == Score(26, 39, 30, -6, {})


def test_a_mixed_area_fails_once_even_when_full():
    assert score(forest("~ . . r y b")) == Score(0, 0, 0, -4, {})


def test_the_family_variant_has_no_penalty():
    assert score(forest(LUSH), family=True) == Score(26, 39, 30, 0, {})


def test_the_published_example_scores_fifteen():
    top, below = ([Cell(column, row) for column in range(1, 5)] for row in (5, 4))
    areas = (Area(frozenset(top), value=3, footprint=4), Area(frozenset(below), 2, 3))
    layout = Layout((), areas, frozenset(), {cell: a for a in areas for cell in a.cells})
    drawn = forest("""
        ~ R R R R! .
        . B B . .  .
    """)
    points = score(Forest(layout, drawn.plots))
    assert (points, points.total) == (Score(10, 4, 3, -2, {}), 15)


@pytest.mark.parametrize(("card", "letter"), list(enumerate("RYBGW", 1)))
def test_cards_1_to_10_reward_areas_and_trees_of_one_colour(card, letter):
    drawn = forest("~ X X! X X x".replace("X", letter).replace("x", letter.lower()))
    points = {number: ECOSYSTEMS[number](drawn) for number in range(1, 11)}
    assert points == {**dict.fromkeys(points, 0), card: 2 * 3, card + 5: 3 * 2}


@pytest.mark.parametrize(
    ("card", "points"),
    {
        11: 7 * 2,
        12: 3 * 6 + 2 * 10,
        13: 5 * 2,
        14: 7 + 11,
        15: 6,
        16: 3 * 5,
        17: 2 + 4,
        18: 2 * 4,
        19: 8 * 2 + 2 * 4,
        20: 5 * 4,
        21: 3 * 4,
        22: 3 * 4,
        23: 2 * (8 + 4),
        24: 4 * 6,
    }.items(),
)
def test_cards_11_to_24_score_a_lush_forest_and_not_a_bare_one(card, points):
    assert (ECOSYSTEMS[card](forest(LUSH)), ECOSYSTEMS[card](forest())) == (points, 0)


def test_a_hornbill_by_a_lake_scores_six():
    assert ECOSYSTEMS[18](forest("~ G! G . . .")) == 6


def test_a_tree_counts_for_each_lake_that_it_is_around():
    tree = forest("~ R . . . .")
    two_lakes = replace(tree.layout, lakes=frozenset({Cell(0, 5), Cell(2, 4)}))
    assert ECOSYSTEMS[17](Forest(two_lakes, tree.plots)) == 2


@pytest.mark.parametrize(("leader", "places"), [(0, (1, 2, 3)), (1, (3, 1, 2)), (2, (2, 3, 1))])
def test_a_tie_goes_to_whoever_would_move_first(leader, places):
    assert verdict(table(LUSH, "* " * 5, seats=3, round=9, leader=leader)).places == places


def test_solo_stars_are_harder_to_earn_with_ecosystems():
    plain, advanced = (verdict(table(LUSH, ecosystems=cards)) for cards in ((), (1, 2, 3, 4, 5)))
    assert (plain.scores, plain.stars) == ((89,), 4)
    assert (advanced.scores, advanced.stars) == ((119,), 2)


def test_a_scenario_is_known_by_its_layout_and_ecosystems():
    scenario = SCENARIOS["C"]
    state = table(FULL, ecosystems=scenario.ecosystems)
    assert (verdict(state).variant, verdict(state).target) == ("advanced", None)
    state = structs.replace(state, forests=(Forest(lay_out(scenario.tiles), {}),))
    assert (verdict(state).variant, verdict(state).target) == ("C", 85)
