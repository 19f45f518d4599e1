"""Rectangles, and ways to cut them up. Pixels count from the top left."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[int, int]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, centre: Point, width: int, height: int) -> "Box":
        return cls(centre[0] - width // 2, centre[1] - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.left + round(self.width * across), self.top + round(self.height * down)

    def shifted(self, across: int, down: int) -> "Box":
        return Box(self.left + across, self.top + down, self.width, self.height)

    def inset(self, margin: int) -> "Box":
        left, top, width, height = self
        return Box(left + margin, top + margin, width - 2 * margin, height - 2 * margin)

    def cut_top(self, height: int, gap: int = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest."""
        rest = Box(self.left, self.top + height + gap, self.width, self.height - height - gap)
        return Box(self.left, self.top, self.width, height), rest

    def cut_left(self, width: int, gap: int = 0) -> tuple["Box", "Box"]:
        """A strip off the left, and the rest."""
        rest = Box(self.left + width + gap, self.top, self.width - width - gap, self.height)
        return Box(self.left, self.top, width, self.height), rest

    def grid(self, columns: int, rows: int = 1, gap: int = 0) -> list["Box"]:
        """Boxes of one size, in reading order."""
        across, down = (self.width + gap) // columns, (self.height + gap) // rows
        return [
            Box(self.left + column * across, self.top + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]
