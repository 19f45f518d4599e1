import json
from argparse import ArgumentParser
from pathlib import Path

import pytest
from PIL import Image

from bot.cli import Failure, render
from tests.cli.records import MOVES, saved

EXAMPLE = Path(__file__).parents[2] / "docs/example-sheet.json"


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
        ({}, "table.jpg", (), "must end in .png, .gif or .pdf"),
        ({}, "sheet.pdf", (), "hutan has no sheet to print"),
        ({"format": 2}, "sheet.pdf", (), "unknown format 2"),
        ({}, "absent/table.png", (), "cannot write"),
    ],
)
def test_a_failure_names_its_cause_and_writes_nothing(tmp_path, changes, out, arguments, cause):
    with pytest.raises(Failure, match=cause):
        run(saved(tmp_path, **changes), tmp_path / out, *arguments)
    assert not (tmp_path / out).exists()


def test_a_sheet_is_printed_from_its_own_file_or_from_a_record(tmp_path):
    def page(file, *arguments):
        pdf = run(file, tmp_path / "sheet.pdf", *arguments)
        return pdf[pdf.index(b"stream") : pdf.index(b"endstream")]

    setup = {"sheet": json.loads(EXAMPLE.read_bytes()), "dice": []}
    record = saved(tmp_path, game="malasavia", players=["Ana", "Ben"], setup=setup, moves=[])
    assert page(EXAMPLE) == page(record) != page(EXAMPLE, "--language", "es")


def test_a_sheets_fault_is_named_as_a_sheets(tmp_path):
    file = tmp_path / "sheet.json"
    file.write_text(EXAMPLE.read_text().replace('"seeds": 5', '"seeds": 50'))
    with pytest.raises(Failure, match="“seeds”: the number"):
        run(file, tmp_path / "sheet.pdf")
