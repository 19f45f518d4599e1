import pickle
from dataclasses import replace
from random import Random

import msgspec
import pytest

from bot.core import review
from bot.core.analysis import Value
from bot.core.game import Analyst, Level
from bot.core.position import Position
from bot.core.review import Judgement, UsualMove
from tests.games.tiny.game import TINY

LEADS = {
    "blunder": 1.0,
    "poor": 4.0,
    "slack": 7.9,
    "near": 8.1,
    "fine": 8.5,
    "twin": 9.0,
    "best": 9.0,
}


def values(view, moves, seed):
    return {move: Value(50 + LEADS[move], LEADS[move]) for move in ("best", *moves)}


def computer(view, level, seed):
    return "blunder" if level is Level.EASY else "poor"


def asked(played):
    game = replace(TINY, computer=computer, analyst=Analyst(values, None, None, 1.0, {}))
    return review.question(Position.start(game, game.dealer.deal({}, 2, Random(0)), 2), played)


def judged(index, loss, *, seat=0, normal=0, easy=0):
    usual = (UsualMove(Level.NORMAL, "n", normal), UsualMove(Level.EASY, "e", easy))
    return Judgement(index, seat, "played", "best", loss, 0, usual)


def test_a_loss_is_the_distance_from_the_best_move_of_the_same_search():
    usual = (UsualMove(Level.NORMAL, "poor", 5), UsualMove(Level.EASY, "blunder", 8))
    assert review.judge(asked("fine")) == Judgement(0, 0, "fine", "best", 0.5, 58.5, usual)


def test_a_move_as_good_as_the_best_is_the_best():
    judgement = review.judge(asked("twin"))
    assert (judgement.best, judgement.loss) == ("twin", 0)


def test_a_question_travels_to_the_worker_and_its_judgement_can_be_stored():
    judgement = review.judge(pickle.loads(pickle.dumps(asked("poor"))))
    assert msgspec.json.decode(msgspec.json.encode(judgement), type=Judgement) == judgement


def test_a_game_without_an_analyst_has_no_questions():
    game = replace(TINY, analyst=None)
    with pytest.raises(ValueError, match="no analyst"):
        review.question(Position.start(game, game.dealer.deal({}, 2, Random(0)), 2), "1")


@pytest.mark.parametrize(
    ("played", "retry", "expected"),
    [
        ("blunder", "best", (8, 0, True)),
        ("blunder", "fine", (7.5, 0.5, True)),
        ("blunder", "poor", (3, 5, False)),
        ("poor", "blunder", (-3, 8, False)),
        ("fine", "fine", (0, 0.5, False)),
        ("slack", "near", (0.2, 0.9, False)),
        ("slack", "fine", (0.6, 0.5, True)),
    ],
)
def test_a_retry_must_be_near_the_best_and_nearer_it_than_the_original(played, retry, expected):
    assert review.judge_retry(asked(played), "best", retry) == expected


def test_the_three_costliest_moves_of_a_seat_are_shown_if_they_are_above_the_noise():
    moves = [judged(n, loss) for n, loss in enumerate([2, 1, 5, 2, 1.5])] + [judged(5, 9, seat=1)]
    assert [each.index for each in review.costliest(moves, 0, noise=1)] == [2, 0, 3]
    assert [each.index for each in review.costliest(moves, 0, noise=2)] == [2]
    assert (review.mean_loss(moves, 0), review.mean_loss(moves, 2)) == (2.3, 0)


def test_the_best_find_is_sound_and_beats_the_strongest_level_that_it_can():
    unsound, over_easy = judged(0, 1.5, normal=9), judged(1, 0, normal=1, easy=8)
    over_normal = [judged(2, 0, normal=2), judged(3, 0.5, normal=4), judged(4, 0, seat=1, normal=9)]

    def find(*moves):
        found = review.best_find(moves, 0, noise=1)
        return found and (found.judgement.index, found.usual.level, found.gain)

    assert find(unsound) is None
    assert find(unsound, over_easy) == (1, Level.EASY, 8)
    assert find(unsound, over_easy, *over_normal) == (3, Level.NORMAL, 3.5)


@pytest.mark.parametrize(
    ("scores", "move"),
    [
        # A lead of 9-0 that ends in a tie, for each of the two.
        ([(0, 0), (9, 0), (8, 2), (6, 5), (7, 5), (7, 7)], 2),
        ([(0, 0), (0, 9), (2, 8), (5, 6), (5, 7), (7, 7)], 2),
        # The largest gain comes before the low point, so it turned nothing.
        ([(0, 0), (8, 0), (8, 9), (10, 9), (13, 9)], 3),
        # Only the best rival counts.
        ([(0, 0, 0), (0, 6, 0), (0, 6, 7), (1, 6, 7)], 0),
        ([(0,), (-4,), (6,), (8,)], 1),
        ([(0, 0), (0, 0)], 0),
    ],
)
def test_the_turning_point_is_the_greatest_swing_towards_the_result(scores, move):
    assert review.turning_point(scores, 0) == move
