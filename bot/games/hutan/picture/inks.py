"""Hutan's colours, besides those of its sprites."""

from typing import NamedTuple

from bot.drawing.palette import Ink, Palette


class Soil(NamedTuple):
    ground: Ink
    # For undergrowth, and for the seams between cells.
    shade: Ink
    bank: Ink


WATER = "#49b9d0"
SHALLOWS = "#93e0e0"
# Neighbouring tiles differ a little, since some ecosystems count by quarter.
SOILS = (Soil("#74b957", "#5ba449", "#2f7440"), Soil("#8cc862", "#74b957", "#2f7440"))
# Where colours are mixed, so that the area can never be completed.
WITHERED = Soil("#b8a06c", "#a08856", "#75603a")
CARD_EDGE = "#dccfa8"
GOOD = "#1d6038"
COSTLY = "#ab222c"

PALETTE = Palette("hutan", [WATER, SHALLOWS, *SOILS[0], *SOILS[1], *WITHERED, CARD_EDGE])
