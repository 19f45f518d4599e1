from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.drawing.palette import GOLD, Palette
from bot.drawing.stamps import Stamps

PALETTE = Palette()
BUDGET = 100_000


class Squares:
    """Art that notes each time that it is made."""

    def __init__(self):
        self.made = []

    def __call__(self, name):
        self.made.append(name)
        return Image.new("RGBA", (50, 50), GOLD)


def test_the_cache_keeps_to_its_budget_among_threads():
    stamps, art = Stamps(BUDGET), Squares()
    with ThreadPoolExecutor(4) as pool:
        got = list(pool.map(lambda n: stamps.get(art, (n // 3,), PALETTE, 0), range(300)))
    assert {stamp.entries.size for stamp in got} == {(50, 50)}
    assert BUDGET // 2 < stamps.weight <= BUDGET


def test_one_off_art_does_not_push_out_art_that_has_been_used_again():
    stamps, art = Stamps(BUDGET), Squares()
    for name in ["tree", "tree", *range(100), "tree", 0]:
        stamps.get(art, (name,), PALETTE, 0)
    assert art.made.count("tree") == 1
    assert art.made.count(0) == 2


def test_art_that_is_no_longer_used_makes_way():
    stamps, art = Stamps(BUDGET), Squares()
    for name in range(100):
        stamps.get(art, (name,), PALETTE, 0)
        stamps.get(art, (name,), PALETTE, 0)
    assert art.made == list(range(100))
    assert stamps.weight <= BUDGET


def test_art_in_constant_use_outlasts_art_that_came_after_it():
    stamps, art = Stamps(BUDGET), Squares()
    for number in range(100):
        for name in (number, number, "tree"):
            stamps.get(art, (name,), PALETTE, 0)
    assert art.made.count("tree") == 1
