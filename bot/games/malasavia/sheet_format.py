"""A sheet as JSON data: reading it, with every fault named, and writing it back."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from bot.assets import ASSETS
from bot.core.cells import Cell
from bot.games.malasavia.fields import Field, quoted
from bot.games.malasavia.sheet import (
    ARROWS,
    DIE,
    TABLES,
    Improvement,
    Kind,
    Mission,
    Shape,
    Sheet,
    Species,
)

_KEYS = (
    *("forest", "species", "seeds", "groups", "group_slots"),
    *("boxes", "tables", "shapes", "missions"),
)
_SOWING_ROWS = 3
_IMPROVEMENT = re.compile(r"(group|up|down|left|right) ?([0-9]{1,9})")

# The cells of a picture, by their mark.
_Marks: TypeAlias = dict[str, frozenset[Cell]]


@dataclass(frozen=True)
class Limits:
    """The most that a sheet may have of each thing. Pictures are given as columns and rows."""

    forest: tuple[int, int]
    species: tuple[int, int]
    seeds: int
    groups: int
    group_slots: int
    group_size: int
    arrows: int
    boxes: int
    shapes: int
    name: int


# A record only has to be refereed, so these are the limits of the notation. The size of a group
# is the exception: it bounds the search for a legal turn.
RECORD_LIMITS = Limits(
    forest=(26, 99),
    species=(26, 99),
    seeds=99,
    groups=99,
    group_slots=99,
    group_size=12,
    arrows=99,
    boxes=99,
    shapes=99,
    name=100,
)


def read(data: object, limits: Limits = RECORD_LIMITS) -> Sheet:
    """The sheet that untrusted JSON data describes. Raises Refusal."""
    part = Field(data).having(_KEYS)
    columns, rows, sowable = _forest(part["forest"], limits)
    tables = part["tables"].having(TABLES.values())
    groups = part["groups"].entries(0, limits.groups)
    return Sheet(
        columns=columns,
        rows=rows,
        sowable=sowable,
        species=_species(part["species"], limits),
        seeds=part["seeds"].number(1, limits.seeds),
        groups=tuple(sorted(group.number(1, limits.group_size) for group in groups)),
        group_slots=part["group_slots"].number(0, limits.group_slots),
        boxes=tuple(_improvement(box, limits) for box in part["boxes"].entries(0, limits.boxes)),
        tables={kind: _table(tables[name], kind, limits) for kind, name in TABLES.items()},
        shapes=_shapes(part["shapes"], limits),
        missions=_missions(part["missions"]),
    )


def written(sheet: Sheet) -> dict[str, Any]:
    species = sheet.species
    marks = {"+": species.limit, "#": species.outline, "o": [Cell(0, 0)]}
    corners = [Cell(0, 0), Cell(species.columns - 1, species.rows - 1)]
    return {
        "forest": _drawn(
            {"s": sheet.sowable}, [Cell(0, 0), Cell(sheet.columns - 1, sheet.rows - 1)]
        ),
        "species": _drawn(marks, [species.offset_of(corner) for corner in corners]),
        "seeds": sheet.seeds,
        "groups": list(sheet.groups),
        "group_slots": sheet.group_slots,
        "boxes": [str(box) for box in sheet.boxes],
        "tables": {name: list(map(str, sheet.tables[kind])) for kind, name in TABLES.items()},
        "shapes": {
            shape.name: _drawn({"#": shape.branches, "o": [Cell(0, 0)]}) for shape in sheet.shapes
        },
        "missions": [mission.value for mission in sheet.missions],
    }


def _picture(field: Field, marks: str, size: tuple[int, int]) -> tuple[int, int, _Marks]:
    lines = field.entries(1, size[1])
    columns = len(lines[0].text())
    found: dict[str, set[Cell]] = {mark: set() for mark in marks}
    for row, line in zip(reversed(range(len(lines))), lines, strict=True):
        text = line.text()
        if not 1 <= len(text) <= size[0]:
            raise line.fault("columns", count=len(text), most=size[0])
        if len(text) != columns:
            raise line.fault("ragged", count=len(text), first=columns)
        for column, mark in enumerate(text):
            if mark not in found:
                raise line.fault("mark", word=quoted(mark), at=column + 1, marks=" ".join(marks))
            found[mark].add(Cell(column, row))
    return columns, len(lines), {mark: frozenset(cells) for mark, cells in found.items()}


def _around_seed(field: Field, marks: _Marks) -> _Marks:
    """The same cells, as offsets from the picture's one seed."""
    if len(marks["o"]) != 1:
        raise field.fault("seed", count=len(marks["o"]))
    [(x, y)] = marks["o"]
    return {mark: frozenset(c.shifted(-x, -y) for c in cells) for mark, cells in marks.items()}


def _forest(field: Field, limits: Limits) -> tuple[int, int, frozenset[Cell]]:
    columns, rows, marks = _picture(field, ".s", limits.forest)
    for cell in sorted(marks["s"]):
        if cell.row >= _SOWING_ROWS:
            raise field.fault("too-high", cell=cell.name, most=_SOWING_ROWS)
    return columns, rows, marks["s"]


def _species(field: Field, limits: Limits) -> Species:
    columns, rows, marks = _picture(field, ".o#+", limits.species)
    offsets = _around_seed(field, marks)
    return Species(columns, rows, min(marks["o"]), offsets["#"], offsets["#"] | offsets["+"])


def _improvement(field: Field, limits: Limits) -> Improvement:
    text = field.words()
    # The name that players see. It is never written, so that earlier releases can read any file.
    if text == "random arrows":
        return Improvement(Kind.RANDOM_SIZE)
    if text in TABLES:
        return Improvement(Kind(text))
    found = _IMPROVEMENT.fullmatch(text)
    if not found:
        raise field.fault("box", word=quoted(text))
    kind = Kind(found[1])
    most = limits.arrows if kind in ARROWS else limits.group_size
    if not 1 <= int(found[2]) <= most:
        raise field.fault("amount", word=text, most=most)
    return Improvement(kind, int(found[2]))


def _table(field: Field, kind: Kind, limits: Limits) -> tuple[Improvement, ...]:
    results = []
    for entry in field.entries(len(DIE), len(DIE)):
        result = _improvement(entry, limits)
        if result.kind not in (ARROWS if kind is Kind.RANDOM_SIZE else (Kind.GROUP,)):
            raise entry.fault("table", table=TABLES[kind])
        results.append(result)
    return tuple(results)


def _shapes(field: Field, limits: Limits) -> tuple[Shape, ...]:
    pictures = field.members()
    if len(pictures) > limits.shapes:
        raise field.fault("entries", count=len(pictures), least=0, most=limits.shapes)
    shapes = []
    for name, picture in pictures.items():
        if not 1 <= len(name) <= limits.name or not name.isprintable():
            raise picture.fault("name", most=limits.name)
        branches = _around_seed(picture, _picture(picture, ".o#", limits.species)[2])["#"]
        if not branches:
            raise picture.fault("no-branch")
        shapes.append(Shape(name, branches))
    return tuple(shapes)


def _missions(field: Field) -> tuple[Mission, ...]:
    known = tuple(mission.value for mission in Mission)
    missions: list[Mission] = []
    for entry in field.entries(0, len(known)):
        name = entry.words()
        if name not in known:
            raise entry.fault("mission", word=quoted(name), missions=known)
        if name in missions:
            raise entry.fault("twice", word=name)
        missions.append(Mission(name))
    return tuple(missions)


def _drawn(marks: Mapping[str, Iterable[Cell]], corners: Sequence[Cell] = ()) -> list[str]:
    """The smallest picture that holds the marks and the corners. Later marks cover earlier."""
    mark_at = {cell: mark for mark, cells in marks.items() for cell in cells}
    xs, ys = zip(*mark_at, *corners, strict=True)
    return [
        "".join(mark_at.get(Cell(x, y), ".") for x in range(min(xs), max(xs) + 1))
        for y in range(max(ys), min(ys) - 1, -1)
    ]


def _shipped(name: str) -> dict[int, Sheet]:
    sheets = json.loads((ASSETS / "data" / name).read_bytes())
    return {int(seats): read(data) for seats, data in sheets.items()}


# Our own sheets, by the number of players.
SHEETS = _shipped("malasavia-sheets.json")
# Those that are no longer dealt. A match on one of them is still a standard match.
EARLIER_SHEETS = _shipped("malasavia-earlier-sheets.json")
