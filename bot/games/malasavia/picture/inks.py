"""Malasavia's colours, besides those of its sprites."""

from typing import NamedTuple

from bot.drawing.palette import Ink, Palette


class Daylight(NamedTuple):
    """The scenery's colours in one kind of light, from the farthest to the nearest."""

    # Above the ceiling, where the suns are.
    zenith: Ink
    sky: Ink
    haze: Ink
    cloud: Ink
    ridge: Ink
    hill: Ink
    # Between cells.
    seam: Ink


OPEN = Daylight("#7cc4de", "#b4e3ea", "#a3d6d9", "#e9f8f6", "#93cdb9", "#7fc08c", "#88bdbd")
SHADE = Daylight("#5f9aa0", "#5f9aa0", "#5f9aa0", "#5f9aa0", "#548e88", "#498569", "#427673")
BEAM = "#fdeda0"
BEAM_CORE = "#fff8d0"
BEAM_SEAM = "#edd884"
GRASS = "#5ba449"
EARTH = "#4a2e1e"
BARK = "#8a5630"
GRAIN = "#b37844"
FADED = "#7d7358"
COSTLY = "#ab222c"

PALETTE = Palette(
    "malasavia", [*OPEN, *SHADE, BEAM, BEAM_CORE, BEAM_SEAM, GRASS, EARTH, GRAIN, FADED, COSTLY]
)
