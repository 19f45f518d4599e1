import pickle
import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from bot.core import review
from bot.core.analysis import Side
from bot.core.game import Level
from bot.core.position import Position
from bot.drawing import text
from bot.games.hutan.components import WILD
from bot.games.hutan.game import GAME as HUTAN
from bot.games.hutan.review import ANALYST
from bot.words import Words
from tests.games.hutan.diagrams import CRAMPED, FULL, table

# The area of 6 from a3 lacks only b2.
NEARLY_COMPLETE = "~ . . . . .\n. . . . . .\n. . . . . .\nr r r . . ."
NEARLY_PERFECT = "~ R r . . ."


def judged(state, move):
    return review.judge(review.question(Position(HUTAN, state), move))


def why(state, worse, better):
    return Words("en")(ANALYST.contrast(state, worse, better, ["Ana", "Ben"]).reason)


def positions(seats, **options):
    rng = Random(seats)
    found = [Position.start(HUTAN, HUTAN.dealer.deal(options, seats, rng), seats)]
    while found[-1].to_move is not None:
        found.append(found[-1].after(HUTAN.computer(found[-1].view, Level.EASY, len(found))))
    return found


def test_a_planted_blunder_is_found_and_explained():
    state = table(NEARLY_COMPLETE, "R YB WG", round=15)
    judgement = judged(state, "2 yellow b2 blue b1")
    assert judgement.loss > 8
    assert "red b2" in judgement.best
    reason = why(state, judgement.played, judgement.best)
    assert "the area at b2 (worth 6)" in reason


def test_the_last_move_loses_exactly_what_the_score_sheet_would_show():
    state = table(NEARLY_PERFECT, "R R R", round=17)
    judgement = judged(state, "1 red c6")
    played, best = (
        Position(HUTAN, state).after(move).verdict.scores[0]
        for move in (judgement.played, judgement.best)
    )
    assert (judgement.expected, judgement.loss) == (played, best - played)
    assert best > played


@pytest.mark.parametrize(("diagram", "move"), [(FULL, "2"), (CRAMPED, "3 red b6")])
def test_a_forced_move_costs_nothing(diagram, move):
    state = table(diagram, "RY BB RYG", round=15)
    judgement = judged(replace(state, supply=dict.fromkeys(state.supply, 0)), move)
    assert (judgement.best, judgement.loss) == (move, 0)


def test_the_order_of_a_moves_flowers_and_the_other_moves_asked_about_change_no_value():
    view, move = table(NEARLY_COMPLETE, "RR RR WG", round=16), "1 red b2 red b3"
    alone = ANALYST.values(view, [move], 0)
    together = ANALYST.values(view, ["3 white a4 grey a5", "2 red b3 red b2", move], 0)
    assert alone.items() <= together.items()
    assert together["2 red b3 red b2"] == alone[move]


@pytest.mark.parametrize(("seats", "variant"), [(1, "family"), (2, "advanced"), (4, "standard")])
def test_every_suggested_move_is_legal_and_can_be_shown(seats, variant):
    match = positions(seats, variant=variant)
    for before in match[-3 * seats : -1 : max(seats - 1, 1)]:
        played = match[-1].moves[len(before.moves)]
        for move in ANALYST.values(before.view, [played], 0):
            assert before.after(move).moves[-1] == move
    scene = text.scene(["Ana"] * seats, Words("es"))
    picture = ANALYST.picture(before.view, scene, (Side("Jugada", played), Side("Mejor", move)))
    assert picture.width > picture.height


def test_the_cards_face_down_change_no_verdict():
    *_, before, after = positions(2)[:27]
    state = before.state
    known, hidden = state.stacks[: state.round + 1], state.stacks[state.round + 1 :]
    wild = replace(state, stacks=known + tuple((WILD,) * len(stack) for stack in hidden))
    assert wild != state
    assert judged(wild, after.moves[-1]) == judged(state, after.moves[-1])


def test_the_worker_reads_a_question_without_pillow():
    asked = review.question(Position(HUTAN, table()), "3 red b6")
    code = "import pickle, sys; pickle.load(sys.stdin.buffer); assert 'PIL' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], input=pickle.dumps(asked), check=True)


@pytest.mark.parametrize(
    ("diagram", "market", "round_", "worse", "better", "reason"),
    [
        (NEARLY_PERFECT, "R R R", 5, "1 red d6", "1 red c6 animal c6", "the orangutan on c6"),
        (NEARLY_PERFECT, "R R R", 5, "1 red c6", "1 red c6 animal c6", "away for good"),
        (NEARLY_COMPLETE, "R R R", 9, "1 red a3", "1 red b2", "completes the area at b2 (worth 6)"),
        (NEARLY_COMPLETE, "R Y Y", 3, "1 red d3", "2 yellow d3", "9 of the 65 coloured cards"),
        (NEARLY_COMPLETE, "R RR Y", 17, "1 red a3", "2 red a3 red b3", "grows 2 trees"),
    ],
)
def test_a_reason_names_what_tells_the_moves_apart(diagram, market, round_, worse, better, reason):
    assert reason in why(table(diagram, market, round=round_), worse, better)


def test_a_rivals_gain_counts_the_spread_and_its_picture_shows_that_rival():
    state = table("~ R r y . .", "R Y B", seats=2, round=4)
    state = replace(state, forests=(table().forest, state.forest), next_leader=1)
    moves, scene = ("2 yellow d6", "1 red d6"), text.scene(["Ana", "Ben"], Words("en"))
    reason, *evidence = ANALYST.contrast(state, *moves, scene.names)
    assert Words("en")(reason).startswith("It holds Ben to")
    assert "animal on c6, spread: " in Words("en")(reason)
    plain = [Side("", move) for move in moves]
    shown = [side._replace(evidence=each) for side, each in zip(plain, evidence, strict=True)]
    without, with_rival = (ANALYST.picture(state, scene, sides) for sides in (plain, shown))
    assert with_rival.height > 1.5 * without.height
