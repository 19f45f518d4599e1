from functools import reduce

import pytest

from bot.core.phrases import UserText
from bot.games.hutan import composer, narrator, rules
from bot.words import Words
from tests.games.hutan.diagrams import FULL, table

ANA, LUIS = NAMES = (UserText("Ana"), UserText("Luis"))


def text(phrases, language="en"):
    return "\n".join(map(Words(language), phrases))


def test_a_turn_is_told_with_its_animal_spread_and_damage():
    state = rules.apply(table("~ R r y . .\n. b . . . ."), "3 red c6 animal c6 yellow d6 red c5")
    assert text([narrator.played(state, 0, ANA)]) == (
        "Ana took card 3 and planted ❤️ red on c6: orangutan on c6, "
        "a spread (c5 and d6) and 1 area mixed."
    )


@pytest.mark.parametrize(
    ("moves", "again"),
    [
        (["1 red b6", "2 red b6", "3 red c6", "pangolin red c6"], True),
        (["1 red b6", "pangolin red b6", "2 red c6", "3 red c6"], True),
        (["1 red b6", "2 red b6", "pangolin red c6", "3 red c6"], False),
    ],
)
def test_moving_twice_running_is_explained(moves, again):
    state = reduce(rules.apply, moves, table("", "* * *", seats=2))
    assert ("move again" in text([composer.compose(state, ()).prompt])) == again
    for later in (state, rules.apply(state, "1 red d6")):
        told = ["next round" in text([narrator.played(later, at, ANA)]) for at in range(4)]
        assert told == [False, False, False, again]


def test_a_turn_without_room_is_told():
    state = rules.apply(table(FULL), "2")
    assert text([narrator.played(state, 0, ANA)], "es") == (
        "Ana tomó la carta 2, sin sitio para plantar nada."
    )


def test_the_position_gives_all_that_a_picture_would():
    told = text(narrator.position(table("~ R R! y b .", seats=2), NAMES))
    for part in (
        "Ana is to move",
        "card 2 (red and yellow)",
        "Ana has the pangolin",
        "tiger (yellow) 2",
        "Lakes: a2, a6 and e2",
        "b6 c6, value 2, footprint 3: complete, with red tree on b6 and orangutan on c6.",
        "d6 e6 f6, value 4, footprint 6: mixed, with yellow flower on d6 and blue flower on e6.",
        "a3 b2 b3 c3, value 6, footprint 9: empty.",
        "The forest of Luis",
    ):
        assert part in told


def test_a_tie_break_is_explained():
    state = table(FULL, seats=2, round=9, leader=1)
    assert "goes to Luis" in text(narrator.outcome(state, NAMES))


def test_a_solo_match_ends_with_its_stars():
    assert text(narrator.outcome(table(round=18), [ANA])) == (
        "☆☆☆☆☆ No star this time.\nThe next star comes at 50 points."
    )
