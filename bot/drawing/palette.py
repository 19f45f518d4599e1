"""Colours: those that every game shares, and the fixed palette that a picture is drawn in."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations, product
from math import dist
from typing import TypeAlias

from PIL import Image

from bot.assets import ASSETS

# Written as in the SVG sources: "#rrggbb", in lower case.
Ink: TypeAlias = str
_Rgb: TypeAlias = tuple[int, ...]

BACKDROP = "#12332c"
PLATE = "#1d4a3e"
LINE = "#36695a"
MUTED = "#a5cbb4"
PAPER = "#fdf4dc"
DARK = "#1c1a1f"
GOLD = "#ffd23f"
GAIN = "#b5f08a"
LOSS = "#ff9d8a"
SHARED = (BACKDROP, PLATE, LINE, MUTED, PAPER, DARK, GOLD, GAIN, LOSS)

# A GIF needs the last of its 256 entries to mean "as in the frame before".
ENTRIES = 255
# Pillow looks colours up in cubes of 4 a side, so it may confuse any two that are nearer.
_APART = 8


class Palette:
    """A game's flat colours, with enough shades between them for smooth edges.

    The flat colours are the shared ones, `inks`, and all that are written in the SVG files of
    `assets/art/common` and of the game's `folder` there. Make one per game, once.
    """

    def __init__(self, folder: str = "common", inks: Iterable[Ink] = ()) -> None:
        self._folder = folder
        self._inks = (*SHARED, *inks)

    @cached_property
    def flat(self) -> dict[Ink, int]:
        """Each flat colour's entry."""
        inks = list(self._inks)
        for folder in ("common", self._folder):
            for source in sorted((ASSETS / "art" / folder).glob("*.svg")):
                inks += re.findall(r"#[0-9a-f]{6}\b", source.read_text(encoding="utf-8"))
        return {ink: entry for entry, ink in enumerate(dict.fromkeys(inks))}

    @cached_property
    def entries(self) -> bytes:
        """Red, green and blue for each entry in turn."""
        flat = [_rgb(ink) for ink in self.flat]
        if len(flat) >= ENTRIES:
            raise ValueError(f"the art of {self._folder} has too many colours: {len(flat)}")
        shades = _shades(flat, [_rgb(ink) for ink in self._inks], ENTRIES - len(flat))
        apart = [shade for shade in shades if min(dist(shade, rgb) for rgb in flat) >= _APART]
        return b"".join(map(bytes, flat + apart))

    def rgb(self, entry: int) -> _Rgb:
        return tuple(self.entries[3 * entry : 3 * entry + 3])

    def nearest(self, image: Image.Image) -> Image.Image:
        """The entry nearest to each pixel of an RGB image, as a greyscale image."""
        mapped = image.quantize(palette=self._sample, dither=Image.Dither.NONE)
        return Image.frombytes("L", image.size, mapped.tobytes())

    @cached_property
    def _sample(self) -> Image.Image:
        # Pillow remembers its look-ups in this image's palette.
        sample = Image.new("P", (1, 1))
        sample.putpalette(self.entries)
        sample.load()
        return sample


def _rgb(ink: Ink) -> _Rgb:
    return tuple(bytes.fromhex(ink[1:]))


def _shades(flat: list[_Rgb], grounds: list[_Rgb], count: int) -> list[_Rgb]:
    """The colours that best stand for the edges between flat colours and what they lie on."""
    pairs = [*product(flat, grounds), *combinations(grounds, 2)]
    ends = [
        Image.frombytes("RGB", (len(pairs), 1), b"".join(map(bytes, end)))
        for end in zip(*pairs, strict=True)
    ]
    blends = Image.new("RGB", (len(pairs), 4))
    for row in range(blends.height):
        blends.paste(Image.blend(ends[0], ends[1], (row + 1) / (blends.height + 1)), (0, row))
    found = blends.quantize(count, Image.Quantize.MAXCOVERAGE).getpalette() or []
    return [tuple(found[at : at + 3]) for at in range(0, len(found), 3)][:count]
