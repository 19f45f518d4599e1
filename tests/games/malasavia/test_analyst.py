from dataclasses import replace
from functools import partial

import pytest
from msgspec import structs

from bot.core import review
from bot.core.analysis import Side
from bot.core.position import Position
from bot.drawing import text
from bot.games.malasavia import rules
from bot.games.malasavia.computer.analyst import values
from bot.games.malasavia.game import GAME
from bot.games.malasavia.review import ANALYST
from bot.words import Words
from tests.games.malasavia.diagrams import (
    CRAMPED,
    EXAMPLE,
    LARGEST,
    ROOMY,
    SMALLEST,
    after,
    easy_game,
    sheet,
    start,
    table,
)

# A small part of the real search, to keep the tests quick.
quick_values = partial(values, effort=0.02)
MALASAVIA = replace(GAME, analyst=replace(ANALYST, values=quick_values))
# Both c3 and a3 would be lit, but seat 1 has the last branch and could cover c3.
LAST_BRANCHES = """
    . . . x
    . a . x
    . a . X
    . A . .
"""


def judged(state, move):
    return review.judge(review.question(Position(MALASAVIA, state), move))


def why(state, worse, better):
    return Words("en")(ANALYST.contrast(state, worse, better, ["Ana", "Ben", "Cai"]).reason)


def without_seeds(state):
    return structs.replace(
        state, players=tuple(structs.replace(player, seeds=0) for player in state.players)
    )


def test_a_planted_blunder_is_found_and_explained():
    state = without_seeds(table(LAST_BRANCHES, species=["###", ".#.", ".o."], groups=[1]))
    judgement = judged(state, "grow c3")
    assert (judgement.best, judgement.loss) == ("grow a3@b1", 1)
    reason = why(state, judgement.played, judgement.best)
    assert reason.startswith(
        "The other move leaves Ben a reply that wins 1 point and costs the others 1."
    )
    assert reason.endswith("Grow c4")


def test_a_forced_move_costs_nothing():
    state = without_seeds(table(". .\nA X", species=["#", "o"], groups=[1]))
    judgement = judged(state, "grow a2")
    assert (judgement.best, judgement.loss) == ("grow a2", 0)


@pytest.mark.parametrize("move", ["trade 9", "sow a1"])
def test_the_unrolled_dice_change_no_verdict(move):
    first, second = (after(start(dice=dice), *EXAMPLE[:5]) for dice in [(1, 1), (6, 4)])
    assert judged(first, move) == judged(second, move)


def test_the_order_of_a_moves_branches_and_the_other_moves_asked_about_change_no_value():
    view, move = rules.view(after(start(), *EXAMPLE[:3])), "trade 2 grow c3 e3"
    alone = quick_values(view, [move], 3)
    together = quick_values(view, ["sow a1", "trade 3 grow e3 c3", move], 3)
    assert together["trade 3 grow e3 c3"] == alone[move]
    assert all(together[each] == value for each, value in alone.items())


@pytest.mark.parametrize("data", [sheet(), CRAMPED, LARGEST, SMALLEST], ids=range(4))
def test_every_suggested_move_is_legal_and_can_be_shown(data):
    turns, scene = easy_game(data, 3, seed=2), text.scene(["Ana"] * 3, Words("es"))
    for state, played in turns[:: -1 - len(turns) // 5]:
        view = rules.view(state)
        for move in quick_values(view, [played], 0):
            assert rules.apply(state, move).turns
            assert why(view, played, move)
        picture = ANALYST.picture(view, scene, (Side("Jugada", played), Side("Mejor", move)))
        assert picture.height < 1.2 * picture.width


@pytest.mark.parametrize(
    ("diagram", "worse", "better", "reason"),
    [
        (". . .\n. a .\n. A .", "grow b3", "grow a2", "column a,"),
        (". . .\n. a x\n. a X\n. A .", "grow b4 a4", "grow b4 c4", "rival tree at c2 with no"),
        ("x x .\n. x .\nA X B", "grow a2", "grow c2", "tree at a1 with no light"),
        (". .\nX .\n. .", "sow a1", "sow b1", "a1, where there is no room for a trunk"),
        (". .\n. .\n. .", "sow a1", "trade 1", "adds a group of 3. That makes 11 branches"),
        (". . .\n. . .\n. A .", "sow a1", "trade 4", "↳ Grow b2"),
    ],
)
def test_a_reason_names_what_tells_the_moves_apart(diagram, worse, better, reason):
    assert reason in why(table(diagram, species=ROOMY), worse, better)


def test_a_claim_that_is_missed_is_named():
    state = table(". . .\nA . .", missions=["edges"])
    assert why(state, "sow b1", "sow c1").startswith("It claims Edges (seeds in the first and last")
