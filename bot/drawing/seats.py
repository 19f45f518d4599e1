"""How the seats are told apart in every game: by a colour and, as well, by a shape."""

from typing import NamedTuple

from bot.drawing.palette import Ink


class Seat(NamedTuple):
    ink: Ink
    # The seat's shape in its colour, with a dark outline.
    sprite: str


SEATS = (
    Seat("#ff9f3d", "common/seat-triangle"),
    Seat("#6cd0ff", "common/seat-moon"),
    Seat("#e8639f", "common/seat-cross"),
    Seat("#eef7a0", "common/seat-hexagon"),
    Seat("#b79cff", "common/seat-drop"),
    Seat("#4fe0b0", "common/seat-hourglass"),
)
