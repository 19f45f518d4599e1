"""The pieces that a tree is made of, but for its wood. Each is an RGBA image."""

from enum import StrEnum
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.drawing.box import Point
from bot.drawing.palette import DARK, Ink
from bot.drawing.seats import SEATS
from bot.drawing.sprites import sprite
from bot.games.malasavia.picture.limbs import Fork, wood


class Kind(NamedTuple):
    name: str
    # The darkest colour of its leaves.
    deep: Ink


# By seat. They differ in the edge of their leaves as well as in colour.
KINDS = (
    Kind("maple", "#d9651f"),
    Kind("jacaranda", "#3b93d6"),
    Kind("cherry", "#b23c78"),
    Kind("willow", "#93b83e"),
)


class Look(StrEnum):
    """Each kind of tree has a sprite for each of these."""

    LIT = "lit"
    PLAIN = "plain"
    # Of a tree that has no light.
    SHADED = "shaded"
    # The outline, to go behind any of the others.
    RIM = "rim"


def leaves(seat: int, look: Look, size: Point) -> Image.Image:
    image = sprite(f"malasavia/{KINDS[seat].name}-{look}", 2 * max(size))
    if look is Look.RIM:
        return image.resize(size, Image.Resampling.HAMMING)
    # A pixel less all round keeps the outline visible at small sizes.
    inner = max(size[0] - 2, 1), max(size[1] - 2, 1)
    return image.resize(inner, Image.Resampling.HAMMING).crop((-1, -1, size[0] - 1, size[1] - 1))


def clump(seat: int, look: Look, size: Point) -> Image.Image:
    """Leaves in their outline."""
    return Image.alpha_composite(leaves(seat, Look.RIM, size), leaves(seat, look, size))


def tufts(seat: int, look: Look, cell: Point) -> Image.Image:
    """The few leaves on either side of a bole."""
    width, height = cell
    image, tuft = (
        Image.new("RGBA", cell),
        clump(seat, look, (width * 5 // 9 + 1, height * 5 // 9 + 1)),
    )
    image.alpha_composite(tuft, (0, height * 3 // 10))
    image.alpha_composite(tuft, (width - tuft.width, height // 8))
    return image


def blossom(seat: int, ink: Ink, size: int) -> Image.Image:
    """A seat's shape in another colour."""
    shape = sprite(SEATS[seat].sprite, size)
    image = ImageOps.colorize(shape.convert("L"), DARK, ink, blackpoint=28, whitepoint=140)
    image.putalpha(shape.getchannel("A"))
    return image


def foot(seat: int, fork: Fork, cell: Point) -> Image.Image:
    """A seed's cell: the seat's shape on a mound, with roots or, while it is bare, a sprout."""
    image, side = Image.new("RGBA", cell), min(cell)

    def put(name: str, width: float, above: float) -> None:
        part = sprite(name, max(round(width * side), 1))
        top = cell[1] - part.height - round(above * side)
        image.alpha_composite(part, ((cell[0] - part.width) // 2, top))

    put("malasavia/plot", 1, 0)
    if fork.outlets:
        image.alpha_composite(wood(fork, cell))
    else:
        put("malasavia/sprout", 0.52, 0.48)
    put(SEATS[seat].sprite, 0.56, 0.05)
    return image
