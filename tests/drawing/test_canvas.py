from math import dist

import pytest
from PIL import Image, ImageColor

from bot.assets import ASSETS
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import BACKDROP, ENTRIES, GOLD, PAPER, PLATE, Palette
from bot.drawing.sprites import sprite

PALETTE = Palette()


def colours(canvas):
    return canvas.finish().convert("RGB")


@pytest.mark.parametrize("folder", [path.name for path in (ASSETS / "art").iterdir()])
def test_flat_colours_come_through_a_palette_all_but_unchanged(folder):
    palette = Palette(folder)
    assert len(palette.entries) <= 3 * ENTRIES
    for ink in palette.flat:
        entry = palette.nearest(Image.new("RGB", (1, 1), ink)).getpixel((0, 0))
        assert dist(palette.rgb(entry), ImageColor.getrgb(ink)) < 8


def test_a_palette_refuses_more_colours_than_it_can_hold():
    with pytest.raises(ValueError, match="too many colours"):
        Canvas(Palette(inks=[f"#0000{blue:02x}" for blue in range(255)])).finish()


@pytest.mark.parametrize("ground", [BACKDROP, PAPER])
def test_a_stamp_looks_like_its_art_blended_in_full_colour(ground):
    canvas = Canvas(PALETTE, (64, 64), ground)
    canvas.sprite("common/crown", (32, 32), 64)
    exact = Image.new("RGBA", (64, 64), ground)
    exact.alpha_composite(sprite("common/crown", 64))
    pairs = zip(colours(canvas).tobytes(), exact.convert("RGB").tobytes(), strict=True)
    assert sum(abs(ours - true) for ours, true in pairs) / (64 * 64 * 3) < 2


@pytest.mark.parametrize("side", [40, 300])
def test_a_plate_of_any_size_fills_its_box_but_for_the_corners(side):
    canvas = Canvas(PALETTE, (side + 20, side + 20))
    canvas.plate(Box(10, 10, side, side), PLATE, 12)
    picture = canvas.finish()
    assert picture.getbbox() == (10, 10, side + 10, side + 10)
    assert picture.getpixel((10, 10)) == picture.getpixel((side + 9, side + 9)) == 0
    assert picture.getpixel((18, 18)) == PALETTE.flat[PLATE]


def test_what_lies_over_the_edge_is_cut_off():
    canvas = Canvas(PALETTE, (40, 40))
    canvas.plate(Box(-50, -50, 60, 60), GOLD, 4)
    canvas.plate(Box(500, 500, 20, 20), GOLD, 4)
    assert canvas.finish().getbbox() == (0, 0, 10, 10)


def test_a_canvas_never_draws_on_a_picture_that_is_kept_and_starts_blank():
    def filled(ink):
        canvas = Canvas(PALETTE, (40, 30))
        canvas.fill(canvas.box, ink)
        return canvas.finish()

    kept = filled(GOLD)
    filled(PAPER)
    blank = Canvas(PALETTE, (30, 20)).finish()
    assert kept.getcolors() == [(1200, PALETTE.flat[GOLD])]
    assert blank.getcolors() == [(600, PALETTE.flat[BACKDROP])]


def test_the_foot_of_a_stamp_stands_on_its_point():
    def post():
        image = Image.new("RGB", (4, 10), GOLD)
        image.paste(PAPER, (0, 8, 4, 10))
        return image

    canvas = Canvas(PALETTE, (8, 8))
    canvas.stamp_foot(post, (), (4, 7), 3, on=BACKDROP)
    image = colours(canvas)
    inks = [BACKDROP, GOLD, PAPER, PAPER, BACKDROP]
    assert [image.getpixel((2, y)) for y in range(3, 8)] == list(map(ImageColor.getrgb, inks))
    assert image.getpixel((1, 5)) == image.getpixel((6, 5)) == ImageColor.getrgb(BACKDROP)
