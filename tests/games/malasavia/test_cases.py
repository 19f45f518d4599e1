"""Records with the verdicts of a referee that was written apart from this engine."""

import json
from pathlib import Path

import pytest

from bot.core.errors import IllegalMove
from bot.games.malasavia import dealer, rules
from bot.words import LANGUAGES, Words

LINES = Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()
CASES = {case["name"]: case for case in map(json.loads, LINES)}


def judged(record):
    state = dealer.start(record["setup"], len(record["players"]))
    for index, move in enumerate(record["moves"]):
        try:
            state = rules.apply(state, move)
        except IllegalMove as error:
            assert len({Words(language)(error.phrase("malasavia")) for language in LANGUAGES}) == 2
            return {"illegal_move": index, "code": error.code}
    verdict = rules.verdict(state)
    return {
        "over": state.over,
        "to_move": rules.to_move(state),
        "scores": list(verdict.scores),
        "breakdown": list(verdict.breakdown),
        "winners": list(verdict.winners) if state.over else None,
    }


@pytest.mark.parametrize("name", CASES)
def test_a_record_gets_the_referees_verdict(name):
    assert judged(CASES[name]["record"]) == CASES[name]["expect"]
