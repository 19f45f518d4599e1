"""The art in `assets/art`, which `scripts/sprites` turns from SVG into PNG."""

from PIL import Image

from bot.assets import ASSETS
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
