"""Images to stamp: the art in `assets/art`, and plain shapes with smooth edges.

`scripts/sprites` turns the art from SVG into PNG.
"""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.assets import ASSETS
from bot.drawing.box import Point
from bot.drawing.palette import Ink


def sprite(name: str, width: int, tint: Ink | None = None) -> Image.Image:
    """A sprite such as `common/crown`, in RGBA. With a tint, its silhouette in that colour."""
    with Image.open(ASSETS / "art" / f"{name}.png") as source:
        height = max(1, round(source.height * width / source.width))
        # Sharper filters ring, and a halo of near colours costs both looks and bytes.
        image = source.convert("RGBA").resize((width, height), Image.Resampling.HAMMING)
    return tinted(image.getchannel("A"), tint) if tint else image


def tinted(cover: Image.Image, ink: Ink) -> Image.Image:
    """One colour in RGBA, as opaque as the greyscale `cover` is light."""
    image = Image.new("RGBA", cover.size, ink)
    image.putalpha(cover)
    return image


# Shapes are drawn this many times too large, and then shrunk.
_FINE = 3


def rounded(width: int, height: int, radius: int, ink: Ink, line: int = 0) -> Image.Image:
    """A rectangle with round corners in RGBA; only its outline, if `line` gives a thickness."""
    cover = Image.new("L", (width * _FINE, height * _FINE))
    bounds = (0, 0, cover.width - 1, cover.height - 1)
    fill = None if line else 255
    ImageDraw.Draw(cover).rounded_rectangle(bounds, radius * _FINE, fill, 255, line * _FINE)
    return tinted(cover.reduce(_FINE), ink)


def corner(x: int, y: int, radius: int, ink: Ink) -> Image.Image:
    """A quarter of a disc in RGBA: top left for 0 and 0, bottom right for 1 and 1."""
    disc = rounded(2 * radius, 2 * radius, radius, ink)
    return disc.crop((x * radius, y * radius, (x + 1) * radius, (y + 1) * radius))


def stroke(size: Point, points: Sequence[Point], width: int) -> Image.Image:
    """A line through the points with round joints and ends, in white on black."""
    cover = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    fine = [(x * _FINE, y * _FINE) for x, y in points]
    radius = width * _FINE // 2
    pen = ImageDraw.Draw(cover)
    pen.line(fine, 255, 2 * radius + 1)
    for point in fine:
        pen.circle(point, radius, 255)
    return cover.reduce(_FINE)
