import pytest
from PIL import ImageColor

from bot.drawing import chart, encoding, text
from bot.drawing.palette import LOSS
from bot.drawing.seats import SEATS
from bot.words import Words


def drawn(history, language="en"):
    return chart.scores(history, text.scene(["W" * 32] * len(history[0]), Words(language)))


def height_of(seat, picture, x):
    """Where a seat's line crosses a column of pixels."""
    ink, rgb = ImageColor.getrgb(SEATS[seat].ink), picture.convert("RGB")
    return min(y for y in range(rgb.height) if rgb.getpixel((x, y)) == ink)


def test_a_higher_score_has_a_higher_line():
    picture = drawn([(0, 0, 0), (30, -12, 90)])
    assert height_of(2, picture, 500) < height_of(0, picture, 500) < height_of(1, picture, 500)


def test_a_line_of_many_turns_is_unbroken():
    picture = drawn([(score,) for score in range(30)]).convert("RGB")
    ink = ImageColor.getrgb(SEATS[0].ink)
    for x in range(100, 780):
        assert ink in {rgb for _, rgb in picture.crop((x, 90, x + 1, 530)).getcolors()}, x


@pytest.mark.parametrize(
    "history",
    [[(0,)], [(0,) * 6] * 73, [(0, 0), (-3, -250)], [(n, 5 * n, n % 7, 9) for n in range(200)]],
    ids=["unstarted", "all tied", "losses", "long"],
)
def test_any_history_gives_a_small_landscape_chart_with_every_seat(history):
    picture = drawn(history, "es")
    shown = {rgb for _, rgb in picture.convert("RGB").getcolors()}
    assert shown >= {ImageColor.getrgb(seat.ink) for seat in SEATS[: len(history[0])]}
    assert picture.width > picture.height
    assert len(encoding.png(picture)) < 100_000


@pytest.mark.parametrize(
    ("line", "marked", "final"),
    [({1: 0.0}, [], None), ({2: -3.5, 4: -20.0, 6: 4.0}, [4, 2], -30), ({70: 140.2}, [70], 141)],
)
def test_the_expected_score_is_drawn_with_its_costly_moves_marked(line, marked, final):
    picture = chart.expected(line, marked, final, 1, text.scene(["A", "B"], Words("es")))
    colours = {rgb for _, rgb in picture.convert("RGB").getcolors()}
    assert ImageColor.getrgb(SEATS[1].ink) in colours
    assert (ImageColor.getrgb(LOSS) in colours) == bool(marked)
