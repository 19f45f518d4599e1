from collections import Counter
from random import Random

import pytest

from bot.core.errors import Refusal, UnusableRecord
from bot.games.hutan import dealer
from bot.games.hutan.components import DECK
from bot.words import LANGUAGES, Words

TILES = [["red-circle", 90], ["blue-square", 0], ["pink-circle", 180], ["white-circle", 0]]


def test_the_stacks_come_from_the_deck_of_seventy():
    stacks = dealer.deal({}, 4, Random(1))["stacks"]
    assert [len(stack) for stack in stacks] == [7] * 9
    assert Counter(card for stack in stacks for card in stack) <= Counter(DECK)
    assert len(DECK) == 70


@pytest.mark.parametrize(
    "layout",
    [
        "red-circle 90, blue-square, pink-circle 180, white-circle",
        "Rojo-Círculo 90, azul cuadrado, rosa-circulo 180°, blanco-círculo",
    ],
)
def test_the_host_may_arrange_the_tiles_in_either_language(layout):
    assert dealer.deal({"layout": layout}, 2, Random(1))["tiles"] == TILES


@pytest.mark.parametrize(
    "options",
    [
        {"scenario": "A", "variant": "family"},
        {"scenario": "A", "layout": "random"},
        {"layout": "red-circle, red-square, pink-circle, white-circle"},
        {"layout": "red-circle 45, blue-square, pink-circle, white-circle"},
        {"layout": "a nice one"},
    ],
)
def test_options_that_cannot_be_dealt_are_refused_in_words(options):
    with pytest.raises(Refusal) as caught:
        dealer.check(options)
    assert all(" " in Words(language)(caught.value.phrase) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tiles": TILES[:3]}, "one each"),
        ({"tiles": [["green-circle", 0], *TILES[1:]]}, "green-circle"),
        ({"ecosystems": [1, 1, 2, 3, 4]}, "five different"),
        ({"ecosystems": [1, 2, 3, 4, 25]}, "five different"),
        ({"family": "no"}, "family"),
        ({"stacks": [["*"] * 3] * 8}, "8 stacks"),
        ({"stacks": [["*"] * 2] * 9}, "2 cards"),
        ({"stacks": [["*", "*", "RRRR"]] * 9}, "RRRR"),
    ],
)
def test_an_unusable_setup_names_its_fault(change, cause):
    with pytest.raises(UnusableRecord, match=cause):
        dealer.start(dealer.deal({}, 2, Random(1)) | change, 2)
