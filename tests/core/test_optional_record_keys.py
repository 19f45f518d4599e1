"""The optional keys of a record: a win before the last move, and seats that changed hands."""

import pytest

from tests.cli import test_render, test_replay
from tests.cli.records import saved

HANDOVER = {"move": 1, "seat": 1, "player": "Dee"}


def test_a_conceded_record_is_finished(tmp_path, capsys):
    path = saved(tmp_path, conceded_to=1)
    assert test_replay.run("--json", path) == 0
    (verdict,) = test_replay.verdicts(capsys)
    assert (verdict["over"], verdict["to_move"], verdict["winners"]) == (True, None, [1])
    test_replay.run(path)
    assert "Won by Luis, as the last player" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("places", "winners", "said"), [([1, 2], [0], "Won by Ana"), ([2, 2], [], "Nobody earned")]
)
def test_the_history_says_who_earned_the_win(tmp_path, capsys, places, winners, said):
    path = saved(tmp_path, conceded_to=1, history={"kind": "ordinary", "places": places})
    test_replay.run("--json", path)
    (verdict,) = test_replay.verdicts(capsys)
    assert (verdict["over"], verdict["winners"]) == (True, winners)
    test_replay.run(path)
    assert said in capsys.readouterr().out


def test_only_the_last_picture_of_a_conceded_record_has_a_crown(tmp_path):
    def drawn(*arguments, **keys):
        return test_render.run(saved(tmp_path, **keys), tmp_path / "table.png", *arguments)

    assert len({drawn(), drawn(conceded_to=0), drawn(conceded_to=1)}) == 3
    assert drawn("--turn", "2", conceded_to=0) == drawn("--turn", "2")


def test_a_seat_that_changed_hands_is_headed_by_both_players(tmp_path, capsys):
    test_replay.run(saved(tmp_path, handovers=[HANDOVER]))
    assert "Luis / Dee" in capsys.readouterr().out


@pytest.mark.parametrize(
    "keys",
    [
        {"conceded_to": -1},
        {"handovers": [HANDOVER | {"seat": 2}]},
        {"leavers": [{"seat": 2, "player": "Ben"}]},
    ],
)
def test_a_key_that_names_no_seat_is_refused(tmp_path, capsys, keys):
    assert test_replay.run(saved(tmp_path, **keys)) == 2
    assert f"{next(iter(keys))} names seat" in capsys.readouterr().err


@pytest.mark.parametrize("places", [[], [1], [1, 3]])
def test_places_that_do_not_fit_the_seats_are_refused(tmp_path, capsys, places):
    assert test_replay.run(saved(tmp_path, history={"kind": "league", "places": places})) == 2
    assert "a place from 1 to 2" in capsys.readouterr().err
