"""What all four pictures share: named forests on the left, and a column to their right."""

from collections.abc import Sequence

from PIL.Image import Image

from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import BACKDROP
from bot.games.hutan.picture import forests
from bot.games.hutan.picture.inks import PALETTE
from bot.games.hutan.picture.players import Players, draw_name

# The sides of cells: in a forest that fills the picture's height, and in one that fills half.
_LARGE = 98
_MEDIUM = 62
_MARGIN = 12
# The room around a forest, for its coordinates and its owner's name.
_LEFT, _ABOVE, _RIGHT, _BELOW = 36, 62, 16, 38
_JUNGLE = Box(0, 0, 450, 150)
_LEAST_JUNGLE = 70


class Page:
    """A canvas with the forests of some seats drawn on it, two abreast."""

    def __init__(
        self, players: Players, seats: Sequence[int], column: int, least_height: int = 0
    ) -> None:
        self._players = players
        side = _LARGE if len(seats) == 1 else _MEDIUM
        extent = forests.extent(side)
        room = Box(0, 0, _LEFT + extent + _RIGHT, _ABOVE + extent + _BELOW)
        rooms = [room.shifted(at % 2 * room.width, at // 2 * room.height) for at in range(4)]
        width, height = rooms[len(seats) > 1].right, max(least_height, rooms[len(seats) - 1].bottom)
        self.canvas = Canvas(PALETTE, (width + column + _MARGIN, height))
        self.column = Box(width, _MARGIN, column, height - 2 * _MARGIN)
        # Two or three forests leave a place free.
        self.spare: Box | None = None
        if len(seats) in (2, 3):
            left, top = rooms[len(seats)].left + _LEFT, rooms[len(seats)].top + _MARGIN
            self.spare = Box(left, top, width - _RIGHT - left, height - _MARGIN - top)
        self.forests: dict[int, forests.Drawn] = {}
        for seat, room in zip(seats, rooms, strict=False):
            left, top = room.left + _LEFT, room.top + _ABOVE
            draw_name(self.canvas, players, seat, Box(left, room.top + 8, extent, _ABOVE - 14))
            forest = players.state.forests[seat]
            self.forests[seat] = forests.Drawn(self.canvas, forest, (left, top), side)
            self.forests[seat].coordinates()

    def annotate(self) -> None:
        """Mark the latest moves, and each area's value."""
        for seat, forest in self.forests.items():
            forest.mark(self._players.changed(seat))
            forest.values(family=self._players.state.family)

    def finish(self, unused: Box) -> Image:
        """The picture, with jungle growing in whatever room is left at its foot."""
        for box in filter(None, (unused, self.spare)):
            if box.height >= _LEAST_JUNGLE:
                self._jungle(box)
        return self.canvas.finish()

    def _jungle(self, box: Box) -> None:
        clumps = max(1, round(box.width / _JUNGLE.width))
        for room in box.grid(clumps):
            width = min(room.width + _MARGIN, _JUNGLE.width)
            height = width * _JUNGLE.height // _JUNGLE.width
            y = max(room.top, self.canvas.box.bottom - height) + height // 2
            self.canvas.sprite("hutan/jungle", (room.centre[0], y), width, on=BACKDROP)
