from argparse import ArgumentParser

import pytest
from PIL import Image

from bot.cli import Failure, render
from tests.cli.records import MOVES, saved


def run(record, out, *arguments):
    parser = ArgumentParser()
    render.configure(parser)
    assert render.main(parser.parse_args([str(record), "--out", str(out), *arguments])) == 0
    return out.read_bytes()


def test_a_running_match_is_drawn_in_either_language(tmp_path):
    out = tmp_path / "table.PNG"
    assert run(saved(tmp_path), out) != run(saved(tmp_path), out, "--language", "es")
    with Image.open(out) as picture:
        assert picture.format == "PNG"


def test_an_earlier_turn_is_drawn_as_it_stood_even_if_an_illegal_move_follows(tmp_path):
    out = tmp_path / "table.png"
    earlier = run(saved(tmp_path, moves=[*MOVES, "nonsense"]), out, "--turn", "1")
    assert earlier == run(saved(tmp_path, moves=MOVES[:1]), out)
    assert earlier != run(saved(tmp_path), out)


def test_a_gif_has_a_frame_for_the_start_and_for_each_move(tmp_path):
    run(saved(tmp_path), tmp_path / "replay.gif")
    with Image.open(tmp_path / "replay.gif") as animation:
        assert animation.n_frames == 1 + len(MOVES)


@pytest.mark.parametrize(
    ("changes", "out", "arguments", "cause"),
    [
        ({"format": 2}, "table.png", (), "unknown format 2"),
        ({"moves": ["3 red a6"]}, "table.png", (), "a6 is a lake"),
        ({}, "table.png", ("--turn", "4"), "from 0 to 3"),
        ({}, "table.png", ("--turn", "-1"), "from 0 to 3"),
        ({}, "table.jpg", (), "must end in .png or .gif"),
        ({}, "absent/table.png", (), "cannot write"),
    ],
)
def test_a_failure_names_its_cause_and_writes_nothing(tmp_path, changes, out, arguments, cause):
    with pytest.raises(Failure, match=cause):
        run(saved(tmp_path, **changes), tmp_path / out, *arguments)
    assert not (tmp_path / out).exists()
