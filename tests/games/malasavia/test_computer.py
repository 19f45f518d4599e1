from random import Random

import pytest
from msgspec.structs import replace

from bot.core.game import Level
from bot.core.steps import any_move
from bot.games.malasavia import composer, dealer, rules
from bot.games.malasavia.computer.instinct import Instinct
from bot.games.malasavia.computer.player import choose
from bot.games.malasavia.computer.table import Table
from bot.games.malasavia.sheet import Mission
from tests.games.malasavia.diagrams import (
    CRAMPED,
    LARGEST,
    ROOMY,
    SMALLEST,
    easy_game,
    sheet,
    start,
    table,
)

# A small part of the real search, to keep the tests quick.
EFFORT = 0.2


def move_of(level, view, rng):
    if level is None:
        return any_move(composer, view, rng)
    return choose(view, level, rng.getrandbits(32), EFFORT)


def margin(level, other, games):
    """The mean lead of one level over another, with the seats rotated. None plays at random."""
    lead = 0
    for game in range(games):
        rng, seat = Random(game), game % 2
        state = dealer.start(dealer.deal({}, 2, rng), 2)
        while not state.over:
            mover = level if state.mover == seat else other
            state = rules.apply(state, move_of(mover, rules.view(state), rng))
        scores = rules.verdict(state).scores
        lead += scores[seat] - scores[1 - seat]
    return lead / games


@pytest.mark.parametrize(
    ("level", "weaker", "games"),
    [(Level.EASY, None, 10), (Level.NORMAL, Level.EASY, 10), (Level.HARD, Level.NORMAL, 6)],
)
def test_each_level_beats_the_one_below(level, weaker, games):
    assert margin(level, weaker, games) > 1


def test_the_fast_table_keeps_step_with_the_rules():
    claimed = set()
    for seed in range(36):
        data = (sheet(), CRAMPED, sheet(species=ROOMY, groups=[3] * 5))[seed % 3]
        state = dealer.start({"sheet": data, "dice": [1 + seed % 6, 6]}, 2 + seed % 2)
        fast, instinct = Table(state), Instinct(Random(seed))
        while not state.over:
            if fast.mover != state.mover or (play := instinct.play(fast, 2)) is None:
                # The fast table finds out only on their turn that a player is stuck.
                fast = Table(state)
                continue
            state = rules.apply(state, str(play.as_move(fast.ground)))
            if fast.rolling:
                fast.roll(state.turns[-1].die)
            assert tuple(fast.points) == rules.verdict(state).scores
        claimed.update(state.claimed)
    assert claimed > set(Mission)


@pytest.mark.parametrize("data", [CRAMPED, LARGEST, SMALLEST], ids=["cramped", "large", "small"])
def test_every_level_moves_legally_on_any_sheet(data):
    turns = easy_game(data, 3, seed=2)
    for state, _ in turns[:: -1 - len(turns) // 4]:
        for level in Level:
            assert rules.apply(state, choose(rules.view(state), level, 0, EFFORT)).turns


@pytest.mark.parametrize("level", Level)
def test_unused_dice_never_change_a_choice(level):
    moves = {choose(start(dice=dice), level, 7, EFFORT) for dice in [(), (1, 1), (6, 6)]}
    assert len(moves) == 1


def test_hard_takes_the_branch_that_cannot_be_answered():
    # Both c3 and a3 would be lit, but seat 1 has the last branch and could cover c3.
    diagram = """
        . . . x
        . a . x
        . a . X
        . A . .
    """
    state = table(diagram, species=["###", ".#.", ".o."], groups=[1])
    state = replace(state, players=tuple(replace(player, seeds=0) for player in state.players))
    assert choose(state, Level.HARD, 0, EFFORT) == "grow a3@b1"


def test_a_group_that_fits_only_one_way_is_still_found():
    diagram = """
        x . y
        a . b
        A Z b
        X Y B
    """
    state = table(diagram, species=["###", ".##", ".o."], groups=[2])
    state = state.with_player(replace(state.player, seeds=0))
    moves = {rules.meaning(state, choose(state, Level.EASY, seed)) for seed in range(40)}
    assert moves == {"grow b3@a2 b4@a2"}
