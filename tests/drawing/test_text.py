from random import Random

import pytest

from bot.drawing import text
from bot.drawing.canvas import Canvas
from bot.drawing.palette import Palette
from bot.words import Words

PALETTE = Palette()


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Íñigo Muñoz", "Íñigo Muñoz"),
        ("Дима", "Дима"),
        ("Jose\u0301", "José"),
        ("🌴 Ana 👩‍🌾", "Ana"),
        ("𝓜𝓪𝓻í𝓪", "María"),
        ("Ana\u202e\x00\n\tLuz", "Ana Luz"),
        ("Z\u0336\u0337o\u0338e", "Zoe"),
        ("Haruki 春", "Haruki"),
        ("**{ $x }**", "**{ $x }**"),
    ],
)
def test_a_name_keeps_what_the_font_can_draw(name, drawn):
    assert text.scene([name], Words("en")).names == (drawn,)


@pytest.mark.parametrize("name", ["田中", "田中太郎 x", "محمد", "🌴🌴", "", " ", "\u200b", "..."])
def test_an_unreadable_name_gives_way_to_its_seat(name):
    assert text.scene(["Ana", name], Words("en")).names == ("Ana", "Player 2")
    assert text.scene([name], Words("es")).names == ("Jugador 1",)


def test_no_name_is_drawn_outside_its_width():
    rng = Random(1)
    for _ in range(40):
        name = "".join(chr(rng.randrange(0x500)) for _ in range(rng.randrange(40)))
        (drawn,) = text.scene([name], Words("en")).names
        canvas = Canvas(PALETTE, (400, 80))
        canvas.text(drawn, (100, 40), 32, align="left", width=200)
        left, _, right, _ = canvas.finish().getbbox()
        # A letter such as j reaches a little beyond its place.
        assert 96 <= left < right <= 304, name


def test_only_words_that_are_too_wide_are_cut_short():
    width = text.width_of("Maximilian", 30)
    assert text.fit("Maximilian", 30, width) == "Maximilian"
    assert text.fit("Maximilian", 30, width - 1) == "Maximili…"


def test_losses_have_a_true_minus_sign_and_nothing_has_no_sign():
    assert [text.signed(points) for points in (-4, 0, 6)] == ["−4", "0", "+6"]


def test_a_name_loses_its_aside_before_any_of_its_letters():
    assert text.fit("CPU 3 (normal)", 24, 140) == "CPU 3"
    assert text.size_to_fit("CPU 3 (normal)", 24, 140) == 24
    assert text.fit("CPU 3 (normal)", 24, 200) == "CPU 3 (normal)"


def test_a_name_shrinks_a_little_before_it_is_cut():
    width = text.width_of("Maximilian", 32) - 1
    assert text.fit("Maximilian", text.size_to_fit("Maximilian", 32, width), width) == "Maximilian"
    assert text.size_to_fit("W" * 32, 32, width) == 24


def test_a_paragraph_shrinks_to_its_box_and_is_cut_only_as_a_last_resort():
    words = "Fill an area in one colour"
    assert text.lines_to_fit(words, 32, 240, 80) == (["Fill an area in", "one colour"], 32)
    assert text.lines_to_fit(words, 32, 340, 40) == ([words], 28)
    assert text.lines_to_fit(words, 32, 160, 40) == (["Fill an area i…"], 24)
