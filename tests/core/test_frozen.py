import dataclasses

import pytest

from bot.core.frozen import replace


@dataclasses.dataclass(frozen=True)
class Point:
    x: int
    y: int


def test_a_copy_is_frozen_and_equal_to_the_standard_librarys():
    point = Point(1, 2)
    moved = replace(point, y=3)
    assert (moved, point) == (dataclasses.replace(point, y=3), Point(1, 2))
    with pytest.raises(dataclasses.FrozenInstanceError):
        moved.x = 0


def test_a_misspelt_field_is_refused():
    with pytest.raises(TypeError, match="no field z"):
        replace(Point(1, 2), z=3)
