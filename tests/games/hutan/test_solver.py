from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bot.core.game import Level
from bot.games.hutan import dealer, rules
from bot.games.hutan.components import SIDES
from bot.games.hutan.computer import choose
from bot.games.hutan.computer.analyst import values
from bot.games.hutan.computer.solver import STEPS, best_line, moves
from bot.games.hutan.notation import Move
from bot.games.hutan.puzzles import chance_lost, face_up
from bot.words import Words
from tests.games.hutan.diagrams import CRAMPED, FULL, table

# An animal can come to a6 or b6, with empty cells and a flower to spread on.
HABITAT = """
    ~ r r . Y Y
    B . w G G G
    B W W G R R
    Y Y Y B W W
    ~ Y R B ~ W
    b b R W W W
"""


def legal_moves(state):
    for slot in rules.takeable(state):
        for flowers in rules.plantings(state, slot):
            yield Move(slot, flowers)
            planted = state.forest.planted(flowers)
            for cell in rules.animal_cells(state, planted, flowers):
                offered = rules.spread_flowers(state, planted.with_animal(cell), cell)
                by_side = [[None, *(f for f in offered if f.cell == side)] for side in SIDES[cell]]
                for spread in product(*by_side):
                    yield Move(slot, flowers, cell, tuple(filter(None, spread)))


def brute_force(state):
    if state.over:
        return rules.verdict(state).scores[0]
    return max(brute_force(rules.play(state, move)) for move in legal_moves(state))


def after(state, line):
    for move in line:
        state = rules.apply(state, move)
    return state


def forests(states):
    return {frozenset(state.forest.plots.items()) for state in states}


def check(state):
    end = after(state, best_line(state, STEPS))
    assert end.over
    assert rules.verdict(end).scores[0] == brute_force(state)
    found = [rules.apply(state, move) for move in moves(state)]
    assert forests(found) == forests(rules.play(state, move) for move in legal_moves(state))
    assert len(found) == len(forests(found))


def last_turns(diagram, *stacks, **changes):
    stacks = tuple(tuple(stack.split()) for stack in stacks)
    return face_up(replace(table(diagram, **changes), stacks=stacks))


@pytest.mark.parametrize("seed", [0, 7, 8])
def test_the_solver_agrees_with_brute_force_on_a_matchs_last_two_turns(seed):
    rng, variant = Random(seed), ("standard", "family", "advanced")[seed % 3]
    state = dealer.start(dealer.deal({"variant": variant}, 1, rng), 1)
    while state.round < 16:
        state = rules.apply(state, choose(rules.view(state), Level.NORMAL, seed))
    check(face_up(state))


@pytest.mark.parametrize("diagram", [HABITAT, CRAMPED, FULL], ids=["habitat", "cramped", "full"])
def test_it_agrees_over_three_turns_with_spreads_wild_cards_and_no_room(diagram):
    check(last_turns(diagram, "RR BB RYB", "GG YY RW", "WW * BB"))


def test_it_agrees_when_the_animals_run_out():
    state = last_turns(HABITAT, "RR BB GG", "RR BB GG")
    check(replace(state, supply=dict.fromkeys(state.supply, 0)))


def test_it_declines_secret_cards_rivals_and_too_few_steps():
    shown = last_turns(HABITAT, "RR BB GG", "RR BB GG")
    assert best_line(shown, STEPS)
    assert best_line(replace(shown, face_up=False), STEPS) is None
    assert best_line(shown, 10) is None
    assert best_line(last_turns(HABITAT, "RR BB GG", seats=2), STEPS) is None


def test_hard_and_the_analyst_play_the_last_turn_exactly():
    view = replace(last_turns(HABITAT, "RR BB WW"), face_up=False)
    best = brute_force(view)
    assert rules.verdict(after(view, [choose(view, Level.HARD, 0)])).scores == (best,)
    assert max(value.score for value in values(view, [], 0).values()) == best


@pytest.mark.parametrize(
    ("best", "worse", "chance"),
    [
        ("1 red b6 red c6 animal b6", "1 red b6 red c6", "brings the orangutan to the area of b6"),
        ("2 red b6", "2 blue d6", "grows one more tree in the area of b6"),
    ],
)
def test_a_lost_chance_is_named_by_its_area(best, worse, chance):
    state = last_turns(HABITAT, "RR * GG")
    assert chance in Words("en")(chance_lost(after(state, [best]), after(state, [worse]), 0))
