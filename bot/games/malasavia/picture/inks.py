"""Malasavia's colours, besides those of its sprites."""

from typing import NamedTuple

from bot.drawing.palette import Ink, Palette


class Daylight(NamedTuple):
    """The scenery's colours in one kind of light, from the farthest to the nearest."""

    sky: Ink
    cloud: Ink
    ridge: Ink
    hill: Ink
    # Between cells.
    seam: Ink


OPEN = Daylight("#c9ebe2", "#e4f6ee", "#aedbc6", "#92cb9e", "#9cc9b8")
SUNBEAM = Daylight("#fff3b0", "#fffbdf", "#eeeb9e", "#d3df86", "#ecd679")
SHADE = Daylight("#6ea39c", "#6ea39c", "#60978a", "#528b72", "#4c8177")
GRASS = "#5ba449"
EARTH = "#4a2e1e"
BARK = "#8a5630"
CARD_EDGE = "#dccfa8"
FADED = "#7d7358"
COSTLY = "#ab222c"

PALETTE = Palette("malasavia", [*OPEN, *SUNBEAM, *SHADE, GRASS, EARTH, CARD_EDGE, FADED, COSTLY])
