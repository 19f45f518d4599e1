"""The things of the game as phrases, for the panel, the narrator and the pictures."""

from collections.abc import Iterable
from functools import reduce

from bot.core.cells import Cell
from bot.core.phrases import Fact, Phrase, UserText
from bot.games.malasavia.sheet import Claim, Improvement, Kind, Mission, Shape
from bot.games.malasavia.sheet_format import SHEETS

OUR_SHAPES = {shape.name for sheet in SHEETS.values() for shape in sheet.shapes}


def improvement_name(improvement: Improvement) -> Phrase:
    if improvement.kind is Kind.GROUP:
        return Phrase("malasavia-group", size=improvement.amount)
    if improvement.random:
        return Phrase(f"malasavia-{improvement.kind.replace(' ', '-')}")
    return Phrase("malasavia-arrows", count=improvement.amount, direction=improvement.kind.value)


def claim_name(claim: Claim) -> Phrase:
    if isinstance(claim, Mission):
        return Phrase("malasavia-mission", mission=claim.value)
    if claim.name in OUR_SHAPES:
        return Phrase("malasavia-shape", shape=claim.name)
    return Phrase("verbatim", text=UserText(claim.name))


def mission_goal(mission: Mission) -> Phrase:
    return Phrase("malasavia-mission-goal", mission=mission.value)


def shape_cells(shape: Shape) -> dict[str, Fact]:
    """A shape's seed and branches, as the cells of a picture of its own."""
    columns, rows = zip(Cell(0, 0), *shape.branches, strict=True)
    seed = Cell(-min(columns), -min(rows))
    cells = cell_names(sorted(seed.shifted(*offset) for offset in shape.branches))
    return {"seed": seed.name, "cells": cells}


def lines(phrases: Iterable[Phrase]) -> Phrase:
    """One phrase of several, a line each."""
    return reduce(lambda first, last: Phrase("malasavia-lines", first=first, last=last), phrases)


def cell_names(cells: Iterable[Cell]) -> tuple[str, ...]:
    return tuple(cell.name for cell in cells)


def column_names(columns: Iterable[int]) -> tuple[str, ...]:
    return tuple(Cell(column, 0).name[0] for column in columns)
