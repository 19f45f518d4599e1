import json
import sys
from dataclasses import replace

import pytest

from bot import cli
from bot.core.analysis import Value
from bot.games.registry import GAMES
from tests.cli.records import MOVES, saved

BETTER = "3 red d6"


def values(view, moves, seed):
    """The first move loses 4.5 points, and the others are as good as any."""
    if view.turns:
        return {move: Value(60, 0 if move in MOVES else -3) for move in moves}
    return {BETTER: Value(60, 0)} | dict.fromkeys(moves, Value(55, -4.5))


@pytest.fixture
def quick(monkeypatch):
    hutan = GAMES["hutan"]
    monkeypatch.setitem(
        GAMES, "hutan", replace(hutan, analyst=replace(hutan.analyst, values=values))
    )


def review(*words):
    return cli.main(["review", *map(str, words)])


def test_json_is_one_line_with_every_move_of_an_unfinished_record(tmp_path, capsys):
    assert review("--json", saved(tmp_path, moves=MOVES[:2])) == 0
    out, err = capsys.readouterr()
    (line,) = out.splitlines()
    moves = json.loads(line)["moves"]
    assert [list(move) for move in moves] == [["seat", "played", "best", "loss"]] * 2
    assert [(move["seat"], move["played"]) for move in moves] == list(enumerate(MOVES[:2]))
    assert (min(move["loss"] for move in moves) >= 0, err) == (True, "")


def test_a_record_without_moves_has_an_empty_review(tmp_path, capsys):
    assert review("--json", saved(tmp_path, moves=[])) == 0
    assert capsys.readouterr().out == '{"moves": []}\n'


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            [
                "computer's opinion",
                "Move 1 loses 4.5 points",
                "Better: 3 red d6",
                "Best find",
                "Turning point",
            ],
        ),
        ("es", ["opinión del ordenador", "pierde 4,5 puntos", "Ningún error claro", "acierto"]),
    ],
)
def test_people_read_each_seats_mistakes_and_best_find(quick, tmp_path, capsys, language, expected):
    assert review(saved(tmp_path, players=["A\x1b[2J", "Luis"]), "--language", language) == 0
    out = capsys.readouterr().out
    assert [words for words in [*expected, "\nA?[2J\n", "\nLuis\n"] if words not in out] == []


def test_a_terminal_shows_the_progress(quick, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    review("--json", saved(tmp_path))
    assert "3/3" in capsys.readouterr().err.split("\r")[-1]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": ["1 red a6 red b6"]}, "move 1 ('1 red a6 red b6') is illegal"),
        ({"game": "go"}, "go"),
    ],
)
def test_a_bad_record_is_turned_down_with_its_cause(tmp_path, capsys, changes, cause):
    assert review("--json", saved(tmp_path, **changes)) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True)


def test_a_game_with_no_analyst_has_no_review(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(GAMES, "hutan", replace(GAMES["hutan"], analyst=None))
    assert review(saved(tmp_path)) == 2
    assert "hutan has no analyst" in capsys.readouterr().err
