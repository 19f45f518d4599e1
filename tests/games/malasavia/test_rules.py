import pytest
from msgspec import structs

from bot.core.cells import Cell
from bot.core.errors import UnusableRecord
from bot.games.malasavia import dealer, rules
from bot.games.malasavia.actions import has_room
from bot.words import LANGUAGES, Words
from tests.games.malasavia.diagrams import EXAMPLE, after, claims_of, fault, start, table

# Both of seat 0's trees could take c3.
GAP = """
    . . . . . .
    . . . . . .
    . a . b . .
    . a . b . x
    . A . B . X
"""


def test_the_example_game_leaves_three_lit_branches_each_and_one_mission():
    state = after(start(), *EXAMPLE)
    assert [each["light"] for each in rules.verdict(state).breakdown] == [3, 3]
    assert (claims_of(state, 0), claims_of(state, 1)) == (["gambler"], [])


def test_the_first_round_runs_up_the_seats_and_all_others_down():
    state = after(start(3), *(f"sow {column}1" for column in "abcdefghi"))
    assert [turn.seat for turn in state.turns] == [0, 1, 2, 2, 1, 0, 2, 1, 0]


@pytest.mark.parametrize(
    ("move", "code", "named"),
    [
        ("sow a01", "bad-notation", "a01"),
        ("trade 0", "bad-notation", "0"),
        ("sow a1 c1", "bad-notation", "c1"),
        ("sow a1 trade 1", "bad-notation", "trade"),
        ("grow a3@", "bad-notation", "a3@"),
        ("grow a3 done", "bad-notation", "done"),
        ("sow g1", "off-forest", "g1"),
        ("sow a4", "not-sowable", "a4"),
        ("sow f2", "cell-occupied", "f2"),
        ("grow a3 a3", "cell-occupied", "a3"),
        ("trade 10", "no-such-box", "10"),
        ("trade 4 grow a3", "roll-first", "4"),
        ("sow a1 extend d5", "no-arrows", "d5"),
        ("trade 6 extend c5 d5", "too-many-cells", "2"),
        ("trade 6 extend d1", "outside-limit", "d1"),
        ("trade 6 extend d4", "already-in-outline", "d4"),
        ("trade 5 extend d6 d5", "wrong-direction", "d6"),
        ("trade 5 extend c5", "arrows-unused", "c6"),
        ("grow a3 a4 b4", "no-such-group", "3"),
        ("grow f3@f1", "no-tree", "f1"),
        ("grow a4", "not-connected", "a4"),
        ("grow f3", "not-connected", "f3"),
        ("grow a3@d1", "not-connected", "d1"),
        ("grow a2", "outside-outline", "a2"),
        ("grow c3", "ambiguous-tree", "c3@d1"),
    ],
)
def test_an_illegal_move_names_its_rule_and_its_cell(move, code, named):
    found = fault(rules.apply, table(GAP), move)
    assert found.code == code
    assert all(named in Words(language)(found.phrase("malasavia")) for language in LANGUAGES)


def test_a_tree_need_not_be_named_if_the_other_cannot_reach_the_cell():
    state = table("""
        . . . .
        a . b .
        a . b .
        A . b .
        . . B .
    """)
    assert rules.meaning(state, "grow b3") == "grow b3@c1"


def test_a_seed_on_a_trunks_cell_stops_that_tree():
    assert fault(rules.apply, table(". .\nX .\nA ."), "grow a2").code == "cell-occupied"


def test_only_the_highest_branch_is_lit_and_a_tree_without_light_costs_a_point():
    state = table("""
        x x x .
        a x b .
        A X b C
        . . B .
    """)
    assert [(each["light"], each["shaded"]) for each in rules.verdict(state).breakdown] == [
        (0, -2),
        (3, 0),
    ]


def test_arrows_that_do_not_fit_are_lost():
    state = after(start(species=["+#.", ".o."], boxes=["left 3"]), "trade 1 extend a2")
    assert state.players[0].outline == {Cell(0, 1), Cell(-1, 1)}
    assert (state.mover, state.arrows) == (1, None)


def test_a_spent_group_frees_no_slot():
    state = after(table(GAP, group_slots=1), "trade 2 grow a3 a4", "sow a1", "sow c1")
    assert fault(rules.apply, state, "trade 3").code == "no-group-slot"


def test_a_random_trade_shows_its_die_and_leaves_the_turn_open():
    state = after(start(dice=(6, 1)), "trade 4")
    assert (state.mover, state.player.groups) == (0, (1, 1, 2, 2, 2, 3))
    assert rules.verdict(state).turn_open
    assert (rules.revealed(state), dealer.setup_of(rules.view(state))["dice"]) == (1, [6])
    assert fault(rules.apply, state, "sow a1").code == "turn-open"
    assert rules.to_move(after(state, "done")) == 1


def test_a_view_can_weigh_a_random_trade_but_not_play_it():
    view = rules.view(start())
    assert rules.meaning(view, "TRADE 9") == "trade 9"
    with pytest.raises(UnusableRecord, match="die 1"):
        rules.apply(view, "trade 9")


def test_a_waiting_seat_does_not_inherit_an_open_turn():
    trial = rules.as_mover(after(start(), "trade 9"), 1)
    assert rules.meaning(trial, "sow a1") == "sow a1"


def test_two_trees_cannot_both_pass_through_one_gap():
    # Four cells are within reach: a4, c3, and beyond it c4 for tree A or c2 for tree B.
    diagram = """
        . . . . .
        a a . b b
        A . . . b
        . . . . B
    """
    state = table(diagram, species=["###.#", "#.###", "..o.."])
    assert has_room(state, 3)
    assert not has_room(state, 4)


def test_a_player_whose_smallest_group_has_no_room_is_skipped():
    state = table(". . .\na . x\nA . X", species=["#", "#", "o"], groups=[2], seeds=1)
    stuck = structs.replace(
        state.with_player(structs.replace(state.player, seeds=0)), mover=1, round=1
    )
    assert rules.as_mover(stuck, 0) is None
    assert rules.to_move(after(stuck, "trade 6")) is None


def test_equal_scores_share_the_win():
    state = after(
        start(3, seeds=1, groups=[1]), "sow a1 grow a2", "sow c1 grow c2", "trade 6 extend c5"
    )
    assert rules.verdict(state).places == (1, 1, 3)
