import pytest

from tests.games.malasavia.diagrams import ROOMY, after, claims_of, table

# A forest, a move that meets the mission there, and one that just misses it.
MISSIONS = {
    "floor": (". . .\n. . .\nA X .", "sow c1", "sow c2"),
    "edges": (". . .\nA . .\n. . X", "sow c3", "sow b1"),
    "three-trees": (". . . .\na b . x\nA B . X", "sow c1 grow c2@c1", "sow c1 grow a3"),
    "tall-pair": ("a . .\na . b\na . b\nA . B", "grow c4", "grow b4@a1"),
    "neighbours": (". . .\n. a .\n. A .", "sow a2 grow a3", "sow a1 grow b3"),
    "touching": ("a . . .\na . . .\na . . b\nA . . B", "grow b2 c2@d1", "grow b3 c2"),
    "wide": (". . . . . .\na a a a . .\nA . . . . B", "grow e2", "grow f2"),
    "ceiling": (". x\n. x\na x\nA X", "grow a3 a4", "grow a3"),
    "twelve": (". . . . .\na a b b b\na a b b b\nA . B . .", "grow a4 e4", "grow a4"),
    "gambler": (". .\n. .", "trade 4", "trade 1"),
}
HOOK = {"hook": ["##", "#.", "o."]}
POST = """
    . . . .
    . a . .
    . a . x
    . A . X
"""


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_mission_is_claimed_as_soon_as_it_is_met(mission):
    diagram, hit, miss = MISSIONS[mission]
    state = table(diagram, missions=[mission], species=ROOMY)
    assert claims_of(after(state, hit), 0) == [mission]
    assert claims_of(after(state, miss), 0) == []


@pytest.mark.parametrize(
    ("move", "claims"),
    [("grow c3", ["hook"]), ("grow a3", ["hook"]), ("grow c2", []), ("grow c3 c4", [])],
)
def test_a_shape_must_be_exact_or_mirrored_when_the_move_ends(move, claims):
    assert claims_of(after(table(POST, shapes=HOOK, species=ROOMY), move), 0) == claims


def test_a_claim_stays_with_the_first_to_make_it():
    state = table(POST, shapes=HOOK, species=ROOMY)
    state = after(state, "grow a3", "grow d3 c3", "sow a1", "grow a4")
    assert (claims_of(state, 0), claims_of(state, 1)) == (["hook"], [])


def test_a_shape_may_have_a_missions_name():
    state = table(POST, shapes={"ceiling": ["#", "#", "#", "o"]}, missions=["ceiling"])
    assert claims_of(after(state, "grow b4"), 0) == ["ceiling", "ceiling"]
