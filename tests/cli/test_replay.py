import json
from argparse import ArgumentParser
from random import Random

import pytest

from bot.cli import replay
from bot.core.position import Position
from bot.core.steps import any_move
from bot.games.registry import GAMES
from tests.cli.records import MOVES, SETUP, saved


def run(*arguments):
    parser = ArgumentParser()
    replay.configure(parser)
    return replay.main(parser.parse_args(map(str, arguments)))


def verdicts(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_legal_record_gets_its_scores_so_far(tmp_path, capsys):
    assert run("--json", saved(tmp_path)) == 0
    (verdict,) = verdicts(capsys)
    assert verdict.pop("breakdown")[0] == {
        "trees": 2,
        "animals": 0,
        "complete": 2,
        "failed": 0,
        "ecosystems": {"1": 3, "6": 2, "11": 2, "15": 1, "17": 1},
    }
    assert verdict == {"over": False, "to_move": 1, "scores": [13, -4], "winners": None}


def test_each_file_gets_a_line_in_order_and_the_worst_sets_the_status(tmp_path, capsys):
    legal, illegal = saved(tmp_path), saved(tmp_path, "lake.json", moves=[MOVES[0], "3 red a6"])
    assert run("--json", illegal, legal) == 1
    capsys.readouterr()
    assert run("--json", illegal, tmp_path / "absent.json", legal) == 2
    first, second, third = verdicts(capsys)
    assert (first["illegal_move"], first["code"]) == (1, "lake")
    assert "cannot be read" in second["error"]
    assert third["scores"] == [13, -4]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"setup": {}}, "tiles"),
        ({"moves": [*MOVES, "pangolin red d6", "1 red d6 red e6"]}, "round 2"),
    ],
)
def test_an_unusable_record_gets_one_line_for_people(tmp_path, capsys, changes, cause):
    assert run(saved(tmp_path, **changes)) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "match.json: " in line
    assert cause in line


def test_an_illegal_move_is_explained_to_people(tmp_path, capsys):
    assert run(saved(tmp_path, moves=["3 red a6"])) == 1
    assert "move 1 ('3 red a6') is illegal: a6 is a lake" in capsys.readouterr().err


def test_people_get_a_score_table(tmp_path, capsys):
    assert run(saved(tmp_path, setup=SETUP | {"ecosystems": []})) == 0
    assert capsys.readouterr().out.splitlines()[1:-1] == [
        "                  Ana  Luis",
        "Trees               2     0",
        "Animals             0     0",
        "Complete areas      2     0",
        "Unfinished areas    0    -4",
        "Total               4    -4",
        "To move: Luis",
    ]


def test_a_finished_match_names_its_winner(tmp_path, capsys):
    game, rng = GAMES["hutan"], Random(1)
    setup = game.dealer.deal({}, 2, rng)
    position = Position.start(game, setup, 2)
    while position.to_move is not None:
        position = position.after(any_move(game.composer, position.view, rng))
    assert run(saved(tmp_path, setup=setup, moves=position.moves)) == 0
    assert f"Won by {('Ana', 'Luis')[position.verdict.winners[0]]}" in capsys.readouterr().out


def test_a_name_cannot_command_the_terminal(tmp_path, capsys):
    run(saved(tmp_path, players=["\x1b[2JAna", "Lu\nis"]))
    assert "?[2JAna  Lu?is" in capsys.readouterr().out


def test_a_name_with_loose_accents_keeps_its_column(tmp_path, capsys):
    run(saved(tmp_path, players=["Ana", "Rau\u0301l"]))
    _, names, trees, *_ = capsys.readouterr().out.splitlines()
    assert names.endswith("Raúl")
    assert len(names) == len(trees)
