from functools import reduce

import pytest
from msgspec.structs import replace

from bot.core.errors import UnusableRecord
from bot.games.hutan import rules
from bot.games.hutan.components import Colour
from bot.words import LANGUAGES, Words
from tests.games.hutan.diagrams import CRAMPED, FULL, fault, forest, table

# A red flower on b6 makes a perfect habitat of b6 and c6.
ALMOST = """
    ~ r R y . .
    . . b . . .
"""


def after(state, *moves):
    return reduce(rules.apply, moves, state)


def test_the_first_planting_may_go_anywhere():
    assert after(table(), "2 yellow f5 red f6").forest == forest("""
        ~ . . . . r
        . . . . . y
    """)


def test_a_flower_on_a_flower_of_its_colour_grows_a_tree():
    assert after(table("~ r . . . ."), "1 red b6 red c6").forest == forest("~ R r . . .")


@pytest.mark.parametrize(
    ("move", "code", "named"),
    [
        ("", "bad-notation", "`2 "),
        ("1 red g7 red b5", "bad-notation", "g7"),
        ("1 pink b6", "bad-notation", "pink"),
        ("4 red b6", "card-unavailable", "4"),
        ("pangolin red b6", "pangolin-unavailable", "angol"),
        ("1 red b6", "wrong-flowers", ","),
        ("3", "wrong-flowers", ","),
        ("1 red b5 red b5", "same-cell", "b5"),
        ("1 red a6 red b6", "lake", "a6"),
        ("3 red c6", "occupied", "c6"),
        ("3 blue b6", "colour-mismatch", "b6"),
        ("1 red b6 red a5", "not-connected", "a5"),
        ("3 red d4", "not-touching", "d4"),
        ("3 yellow d6 animal d6", "not-a-habitat", "d6"),
        ("3 red b6 animal c6", "not-a-habitat", "c6"),
        ("3 red b6 animal b6 red a5", "spread-not-adjacent", "a5"),
        ("3 red b6 animal b6 red a6", "lake", "a6"),
        ("3 red b6 animal b6 red c6", "occupied", "c6"),
        ("3 red b6 animal b6 red b5 red b5", "same-cell", "b5"),
    ],
)
def test_an_illegal_move_names_its_rule_and_its_cell(move, code, named):
    found = fault(rules.apply, table(ALMOST), move)
    assert found.code == code
    assert all(named in Words(language)(found.phrase("hutan")) for language in LANGUAGES)


def test_an_animal_replaces_the_last_tree_and_spreads_flowers():
    state = after(table("~ R r y . ."), "3 red c6 animal c6 yellow d6 blue c5")
    assert state.forest == forest("""
        ~ R R! Y . .
        . . b  . . .
    """)
    assert state.supply[Colour.RED] == 2


def test_the_chance_of_an_animal_does_not_come_back():
    state = after(table(ALMOST), "3 red b6")
    assert fault(rules.apply, state, "3 red b5 animal b6").code == "not-a-habitat"


def test_an_animal_must_be_in_the_supply():
    state = table(ALMOST, supply=dict.fromkeys(Colour, 0))
    assert fault(rules.apply, state, "3 red b6 animal b6").code == "no-animal-left"


def test_two_players_share_two_of_each_animal_and_the_others_three():
    markets = {1: "* * *", 2: "* * *", 3: "* " * 5, 4: "* " * 7}
    supplies = [table("", market, seats=seats).supply for seats, market in markets.items()]
    assert [supply[Colour.GREY] for supply in supplies] == [3, 2, 3, 3]


def test_the_family_variant_has_no_spread():
    move = "3 red b6 animal b6 red b5"
    assert fault(rules.apply, table(ALMOST, family=True), move).code == "spread-not-allowed"


def test_any_card_is_wild_when_none_fits():
    state = table(CRAMPED, "RR YB WG")
    assert after(state, "2 red b6").forest == forest(FULL)
    assert fault(rules.apply, state, "1 red b6 red c6").code == "occupied"
    assert "any colour" in Words("en")(fault(rules.apply, state, "2").phrase("hutan"))


def test_no_card_is_wild_while_another_fits():
    assert fault(rules.apply, table(CRAMPED, "RR YB *"), "2 red b6").code == "wrong-flowers"


def test_the_pangolin_does_not_count_as_a_card_that_fits():
    state = table(CRAMPED, "RR YB WG", seats=2, mover=1, taken=frozenset({1}))
    assert rules.takeable(state) == [2, 3, None]


def test_a_full_forest_takes_a_card_and_plants_nothing():
    assert after(table(FULL), "2").round == 1


def test_the_pangolin_lies_in_the_market_from_the_first_turn_until_it_is_taken():
    state = table(FULL, seats=2)
    assert rules.slots(state) == [1, 2, 3]
    assert rules.slots(after(state, "2")) == [1, 3, None]
    assert rules.slots(after(state, "2", "pangolin")) == [1, 3]


@pytest.mark.parametrize(("moves", "leader"), [("1 pangolin 2 3", 1), ("1 2 pangolin 3", 0)])
def test_whoever_takes_the_pangolin_leads_the_next_round(moves, leader):
    state = after(table(FULL, seats=2), *moves.split())
    assert (state.round, rules.to_move(state)) == (1, leader)


def test_a_solo_match_has_eighteen_turns():
    state = after(table(FULL), *"1" * 18)
    assert rules.to_move(state) is None
    assert fault(rules.apply, state, "1").code == "game-over"


def test_a_move_cannot_be_made_from_a_face_down_stack():
    with pytest.raises(UnusableRecord, match="round 2"):
        after(rules.view(table(FULL)), "1", "1")


def test_a_queued_move_means_something_else_in_another_round():
    state = table()
    assert rules.meaning(state, "3 red b6") != rules.meaning(replace(state, round=1), "3 red b6")
