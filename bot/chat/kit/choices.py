"""A step's choices as rows of buttons and menus, laid out to match the picture."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeAlias

from discord import ButtonStyle, SelectOption
from discord.ui import Button, Select, View

from bot.chat.kit.actions import Verb
from bot.chat.kit.message import MENU_OPTIONS, MESSAGE_ROWS, ROW_BUTTONS, Row, option
from bot.core.phrases import Say
from bot.core.steps import Choice, Tone

# The last row holds Back, Reset and Confirm.
_CHOICE_ROWS = MESSAGE_ROWS - 1
_MOST_LISTED = 4
_STYLES = {
    Tone.GOOD: ButtonStyle.success,
    Tone.PLAIN: ButtonStyle.secondary,
    Tone.OUTLAY: ButtonStyle.secondary,
    Tone.COSTLY: ButtonStyle.danger,
}

# None is a gap, where the picture has a cell that is not on offer.
_Grid: TypeAlias = Sequence[Sequence[Choice | None]]


def choice_button(does: Verb, choice: Choice, label: Say, at: Sequence[object]) -> Button[View]:
    """A button that calls an action with the arguments `at`."""
    return does.button(label(choice.label), *at, style=_STYLES[choice.tone], emoji=choice.emoji)


def choice_rows(
    choices: Sequence[Choice],
    label: Say,
    button: Callable[[Choice], Button[View]],
    menu: Callable[[str, Sequence[SelectOption], int], Select[View]],
) -> list[Row]:
    """Lay out choices in at most four rows of buttons and menus.

    `menu` is given a placeholder, options whose values are the choices' ids, and a number that
    tells it from the other menus.
    """
    on_buttons, in_menus = split(choices)
    grid = _lay_out(on_buttons, _CHOICE_ROWS - len(in_menus))
    rows: list[Row] = [
        [button(each) if each else _gap(row, column) for column, each in enumerate(line)]
        for row, line in enumerate(grid)
    ]
    for number, rest in enumerate(in_menus):
        options = [option(label(each.label), each.id, emoji=each.emoji) for each in rest]
        rows.append([menu(_placeholder(options, label), options, number)])
    return rows


def split(choices: Sequence[Choice]) -> tuple[list[Choice], list[list[Choice]]]:
    """Buttons for as many choices as fit, the most promising first, and menus for the rest."""
    if all(choice.at for choice in choices):
        choices = sorted(choices, key=_place)
    spare = len(choices) - _CHOICE_ROWS * ROW_BUTTONS
    menus = max(-(-spare // (MENU_OPTIONS - ROW_BUTTONS)), 0)
    ranked = sorted(choices, key=lambda choice: choice.tone.value)
    best = {choice.id for choice in ranked[: (_CHOICE_ROWS - menus) * ROW_BUTTONS]}
    rest = [choice for choice in choices if choice.id not in best]
    return [choice for choice in choices if choice.id in best], _in_runs(rest, MENU_OPTIONS)


def _lay_out(choices: Sequence[Choice], rows: int) -> _Grid:
    """Arrange buttons like the picture's cells, or like its rows, or else simply in order."""
    if choices and all(choice.at for choice in choices):
        lines = [list(line) for _, line in groupby(choices, key=lambda each: _place(each)[0])]
        apart = [run for line in lines for run in _in_runs(line, ROW_BUTTONS)]
        if len(apart) <= rows:
            return _aligned(lines) or apart
    return _in_runs(choices, ROW_BUTTONS)


def _aligned(lines: Sequence[Sequence[Choice]]) -> _Grid | None:
    """A grid with gaps that keep the columns in line. None if too wide, or a cell is shared."""
    places = [_place(choice) for line in lines for choice in line]
    columns = sorted({column for _, column in places})
    if len(columns) > ROW_BUTTONS or len(set(places)) < len(places):
        return None
    by_column = ({_place(choice)[1]: choice for choice in line} for line in lines)
    return [[line.get(c) for c in columns if c <= max(line)] for line in by_column]


def _place(choice: Choice) -> tuple[int, int]:
    return choice.at or (0, 0)


def _in_runs(choices: Sequence[Choice], length: int) -> list[list[Choice]]:
    return [list(choices[at : at + length]) for at in range(0, len(choices), length)]


def _placeholder(options: Sequence[SelectOption], label: Say) -> str:
    """A menu's summary of its options, short enough not to be cut off on a phone."""
    if len(options) <= _MOST_LISTED:
        return label("panel-more", choices=", ".join(each.label for each in options))
    first, last = options[0].label, options[-1].label
    return label("panel-many-more", count=len(options), first=first, last=last)


def _gap(row: int, column: int) -> Button[View]:
    return Button(label="·", custom_id=f"gap:{row}:{column}", disabled=True)
