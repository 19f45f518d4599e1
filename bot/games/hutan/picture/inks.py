"""Hutan's colours, besides those of its sprites."""

from typing import NamedTuple

from bot.drawing.palette import Ink, Palette


class Soil(NamedTuple):
    ground: Ink
    # For undergrowth, and for the seams between cells.
    shade: Ink
    bank: Ink


# Darker than any soil, so that areas stand apart without colour too.
WATER = "#1f7fb0"
SHALLOWS = "#49b9d0"
# Neighbouring tiles differ a little, since some ecosystems count by quarter.
SOILS = (Soil("#7fc15b", "#66ad4e", "#2f7440"), Soil("#97cf68", "#7fc15b", "#2f7440"))
# Where colours are mixed, so that the area can never be completed.
WITHERED = Soil("#c4ab76", "#a8905c", "#75603a")
PANGOLIN_CARD = "#dccfa8"
GOOD = "#1d6038"
COSTLY = "#ab222c"

PALETTE = Palette(
    "hutan", [WATER, SHALLOWS, *SOILS[0], *SOILS[1], *WITHERED, PANGOLIN_CARD, GOOD, COSTLY]
)
