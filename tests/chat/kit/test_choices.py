import pytest

from bot.chat.kit.actions import Verb
from bot.chat.kit.choices import choice_button, choice_rows
from bot.core.cells import Cell
from bot.core.phrases import Phrase
from bot.core.steps import Choice
from bot.words import Words


def laid_out(names):
    cells = sorted(map(Cell.parse, names.split()))
    choices = [
        Choice(c.name, Phrase("verbatim", text=c.name), at=(9 - c.row, c.column)) for c in cells
    ]
    label, verb = Words("en"), Verb("tap")
    rows = choice_rows(
        choices, label, lambda each: choice_button(verb, each, label, [each.id]), verb.menu
    )
    return [" ".join(getattr(i, "label", None) or i.placeholder for i in row) for row in rows]


@pytest.mark.parametrize(
    "rows",
    [
        ["· b3", "a2 · c2", "· b1"],
        ["a6", "· f1"],
        ["a3 b3 c3", "d2 e2 f2"],
        ["a2 b2 c2 d2 e2", "f2", "c1"],
        ["a6 a5 b4 a3 a2", "a1"],
    ],
)
def test_cells_lie_as_in_the_picture_where_they_fit_and_else_by_rows(rows):
    assert laid_out(" ".join(rows).replace("·", "")) == rows


def test_the_lowest_of_too_many_cells_go_in_a_menu_that_names_them():
    rows = laid_out(" ".join(f"{column}{row}" for column in "abcde" for row in range(1, 7)))
    assert rows == ["a6 b6 c6 d6 e6", "a5 b5 c5 d5 e5", "a4 b4 c4 d4 e4", "15 more, from a3 to e1"]
