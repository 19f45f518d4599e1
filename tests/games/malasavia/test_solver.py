import pytest

from bot.core.game import Level
from bot.games.malasavia import rules
from bot.games.malasavia.computer.analyst import values
from bot.games.malasavia.computer.player import choose
from bot.games.malasavia.computer.solver import STEPS, best_line, moves
from bot.games.malasavia.half_move import HalfMove
from bot.games.malasavia.puzzles import chance_lost
from bot.words import Words
from tests.games.malasavia.diagrams import CRAMPED, ROOMY, after, easy_game, sheet, start, table

# Seeds last to the end here, and players run out of room.
NO_DICE = CRAMPED | {"boxes": ["group 2", "group 2", "down 2", "left 1", "up 2"]}


def legal_moves(half):
    if half.legal:
        yield str(half.move)
    for further in half.offers.values():
        yield from legal_moves(further)


def result(state):
    trees = frozenset((tree.seed, frozenset(tree.branches)) for tree in state.forest.trees)
    return trees, state.players, tuple(sorted(str(state.sheet.box(box)) for box in state.taken))


def next_states(state):
    states = (rules.apply(state, move) for move in legal_moves(HalfMove(state)))
    return {result(each): each for each in states}


def lead(state):
    first, second = rules.verdict(state).scores
    return first - second


def brute_force(state):
    if state.over:
        return lead(state)
    return (min if state.mover else max)(map(brute_force, next_states(state).values()))


def ending(data, seed, left):
    """A match's first position with only so many seeds and groups to spend, or else its last."""
    for state, _ in easy_game(data, 2, seed):
        if sum(player.seeds + len(player.groups) for player in state.players) <= left:
            break
    return rules.view(state)


@pytest.mark.parametrize(
    ("data", "seed", "left"),
    [(NO_DICE, seed, 5) for seed in (4, 5, 7, 8, 10)] + [(sheet(), seed, 3) for seed in (4, 5, 10)],
)
def test_every_move_of_the_solvers_line_agrees_with_brute_force(data, seed, left):
    state = ending(data, seed, left)
    line = best_line(state, STEPS)
    end = after(state, *line)
    assert end.over
    for move in line:
        assert brute_force(state) == lead(end)
        state = rules.apply(state, move)


@pytest.mark.parametrize("seed", range(2))
def test_it_lists_each_different_legal_move_once(seed):
    states = [state for state, _ in easy_game(NO_DICE, 2, seed)]
    rolled = [after(start(dice=(die,)), "sow d1 grow d2", "trade 9") for die in (3, 5)]
    for state in (*states, after(start(dice=(2,)), "sow d1", "sow f1", "trade 4"), rolled[seed]):
        found = [result(rules.apply(state, move)) for move in moves(state)]
        assert len(found) == len(set(found))
        assert set(found) == next_states(state).keys()


def test_it_declines_a_die_a_third_player_and_too_few_steps():
    small = {"seeds": 1, "groups": [1]}
    assert best_line(start(boxes=[], **small), STEPS)
    assert best_line(start(boxes=["random group"], group_slots=0, **small), STEPS)
    assert best_line(start(boxes=["random size"], **small), STEPS) is None
    assert best_line(start(3, boxes=[], **small), STEPS) is None
    assert best_line(start(boxes=[], **small), 10) is None


def test_hard_and_the_analyst_are_exact_in_an_ending():
    view = ending(NO_DICE, 4, 5)
    sign = -1 if view.mover else 1
    assert brute_force(rules.apply(view, choose(view, Level.HARD, 0))) == brute_force(view)
    for move, value in values(view, moves(view), 0).items():
        assert value.lead == sign * brute_force(rules.apply(view, move))


@pytest.mark.parametrize(
    ("diagram", "best", "worse", "chance"),
    [
        (". . .\n. a .\n. A .", "grow a2", "grow b3", "better for light in column a."),
        (". . .\n. a .\n. A .", "sow c1", "sow c2", "claims Floor."),
        (". . .\n. a x\n. a X\n. A .", "grow b4 c4", "grow b4 a4", "rival's trees in the shade"),
    ],
)
def test_a_lost_chance_is_named(diagram, best, worse, chance):
    state = table(diagram, species=ROOMY, missions=["floor"])
    assert chance in Words("en")(chance_lost(after(state, best), after(state, worse), 0))
