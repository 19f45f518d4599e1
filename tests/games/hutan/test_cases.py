"""Records with the verdicts of a referee that was written apart from this engine."""

import json
from pathlib import Path

import pytest

from bot.core import record
from bot.core.errors import IllegalMove
from bot.games.hutan import rules
from bot.games.registry import GAMES

LINES = Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def cases_with(key):
    chosen = {case["name"]: case for case in CASES if key in case or key in case["expect"]}
    return pytest.mark.parametrize("case", chosen.values(), ids=chosen)


def position_in(case, moves=None):
    match = record.read(json.dumps(case["record"]).encode())
    return record.start_of(match, GAMES).through(match.moves[:moves])[-1]


@cases_with("scores")
def test_a_legal_record_gets_the_referees_verdict(case):
    position = position_in(case)
    verdict = position.verdict
    assert case["expect"] == {
        "over": position.to_move is None,
        "to_move": position.to_move,
        "scores": list(verdict.scores),
        "breakdown": list(verdict.breakdown),
        "winners": verdict.winners and list(verdict.winners),
    }


@cases_with("illegal_move")
def test_an_illegal_move_gets_the_referees_code(case):
    index = case["expect"]["illegal_move"]
    position = position_in(case, index)
    with pytest.raises(IllegalMove) as caught:
        position.after(case["record"]["moves"][index])
    assert caught.value.code == case["expect"]["code"]


@cases_with("plantings")
def test_the_mover_has_as_many_plantings_as_the_referee_counts(case):
    view = position_in(case).view
    assert sum(len(rules.plantings(view, slot)) for slot in rules.slots(view)) == case["plantings"]
