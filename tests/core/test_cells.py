import pytest

from bot.core.cells import Cell, joined_groups


@pytest.mark.parametrize(("name", "cell"), [("a1", Cell(0, 0)), ("c12", Cell(2, 11))])
def test_cells_are_named_as_on_a_chessboard(name, cell):
    assert (Cell.parse(name), cell.name) == (cell, name)


@pytest.mark.parametrize("text", ["", "a", "a0", "1a", "a1 ", "a²", "ñ1"])
def test_other_text_is_no_cell(text):
    assert Cell.parse(text) is None


def test_groups_are_joined_by_sides_and_not_by_corners():
    groups = joined_groups(map(Cell.parse, ["a1", "a2", "b2", "c3"]))
    assert sorted(sorted(cell.name for cell in group) for group in groups) == [
        ["a1", "a2", "b2"],
        ["c3"],
    ]
